//! Looking at, revealing, milling or exiling the top cards, and what then becomes of them.

use super::phrases::{count, kinds};
use crate::magic::cards::{
    behaviour::{CardKind, CardKinds, Count, Dig, Instruction, Verb},
    oracle::words::{has_any, words},
};

/// How a later sentence refers to the cards.
const REFERENCES: [&str; 11] = [
    "them",
    "those cards",
    "that card",
    "the rest",
    "the other",
    "you may shuffle",
    "exiled card",
    "this way",
    "milled cards",
    "you may play it",
    "from your graveyard to your hand",
];

pub(super) struct Look {
    pub instructions: Vec<Instruction>,
    /// How many of the later sentences belong to it.
    pub further_sentences: usize,
    /// Some of those have a condition, and were left out.
    pub is_partial: bool,
}

/// `None` unless `sentence` begins such an effect, and it is understood.
pub(super) fn read(sentence: &str, later: &[&str]) -> Option<Look> {
    let (verb, depth, tail) = opening(sentence)?;
    let refers = |it: &&&str| has_any(it, &REFERENCES);
    let further: Vec<_> = later.iter().take_while(refers).copied().collect();
    let is_certain = |it: &&str| !it.starts_with("if ") && !it.contains(" instead");
    let certain: Vec<_> =
        [tail].into_iter().chain(further.iter().copied()).filter(is_certain).collect();
    let text = certain.join(". ");
    let says = |phrase| text.contains(phrase);
    let all =
        |verbs: &[(Verb, Count)]| verbs.iter().map(|it| Instruction::Do(it.0, it.1)).collect();
    let instructions = match verb {
        "exile" if !says("you may play") && !says("you may cast") => return None,
        "exile" if says("your next") => all(&[(Verb::ImpulseUntilNextTurn, depth)]),
        "exile" => all(&[(Verb::Impulse, depth)]),
        "mill" if says("you may play") => all(&[(Verb::Impulse, depth)]),
        _ if says("put them back") && says("you may shuffle") => {
            all(&[(Verb::ReorderOrShuffle, depth)])
        }
        _ if says("put them back") => all(&[(Verb::Reorder, depth)]),
        // The best goes to the hand, the next to exile and the last to the bottom.
        _ if says("into your hand") && says("exile one of them") => {
            let [draw, exile, bottom] =
                [Verb::Draw, Verb::Impulse, Verb::Scry].map(|verb| (verb, Count::ONE));
            all(&[(Verb::Reorder, depth), draw, exile, bottom])
        }
        _ if depth == Count::ONE && says("put that card into your hand") && !says("if ") => {
            all(&[(Verb::Draw, depth)])
        }
        _ => {
            let (take, kinds) = taken(&text, depth)?;
            let mills = verb == "mill" || says("into your graveyard");
            vec![Instruction::Dig(Dig { depth, take, kinds, mills })]
        }
    };
    let is_partial = certain.len() <= further.len();
    Some(Look { instructions, further_sentences: further.len(), is_partial })
}

/// The verb, the number of cards, and the rest of the sentence.
fn opening(sentence: &str) -> Option<(&str, Count, &str)> {
    let (verb, rest) = sentence.split_once(' ')?;
    let (amount, tail) = match verb {
        "mill" => rest.split_once(" card").map(|(it, tail)| (it, tail.trim_start_matches('s')))?,
        "look" | "reveal" | "exile" => {
            let top = rest.trim_start_matches("at ").strip_prefix("the top ")?;
            let (cards, tail) = top.split_once(" of your library")?;
            (cards.strip_suffix(" cards").or((cards == "card").then_some("one"))?, tail)
        }
        _ => return None,
    };
    let depth = match tail.strip_prefix(", where x is ") {
        Some("the number of lands you control") => Count::Lands,
        Some(_) => return None,
        None => count(amount)?,
    };
    Some((verb, depth, tail))
}

/// How many cards go to the hand, and of what kinds.
fn taken(text: &str, depth: Count) -> Option<(u8, CardKinds)> {
    let (before, _) = text.split_once("to your hand")?;
    let before = before.rsplit(". ").next()?;
    let start = ["reveal ", "put ", "return "].iter().find_map(|verb| before.split_once(verb));
    let phrase = start?.1.trim_start_matches("up to ").replace("any number of", "all");
    let (amount, rest) = phrase.split_once(' ')?;
    let take = match (if amount == "all" { depth } else { count(amount)? }, depth) {
        (Count::Fixed(take), _) => take,
        _ if amount == "all" => Count::MAX,
        _ => return None,
    };
    if rest.starts_with("of th") || rest == "in" {
        return Some((take, CardKinds::all()));
    }
    let (wanted, after) = rest.split_once("card")?;
    let wanted = match words(after.trim_start_matches('s')).collect::<Vec<_>>()[..] {
        // "Choose creature or land", where a deck that plays it wants the creatures.
        ["of", "the", "chosen", "type", "revealed", ..] => CardKind::Creature.into(),
        ["from" | "revealed" | "milled", ..] => kinds(wanted)?,
        _ => return None,
    };
    Some((take, wanted))
}
