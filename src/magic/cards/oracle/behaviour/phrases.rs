//! Short phrases about cards.

use crate::magic::cards::{
    behaviour::{CardKind, CardKinds, Count, Instruction, Verb},
    oracle::words::{has_any, words},
};

/// Whether the text gets its owner cards, a choice of cards, or mana in a way that ramp does not.
pub(super) fn is_about_cards(text: &str) -> bool {
    const PHRASES: [&str; 13] = [
        "scry ",
        "surveil ",
        "investigate",
        "connives",
        "explores",
        "top card of your library",
        "cards of your library",
        "the top of your library until",
        "treasure token",
        "clue token",
        "additional land",
        "you cast cost",
        "you cast from",
    ];
    const DRAWING: [&str; 4] = ["draw", "player draws", "then draws", "each draw"];
    let effects =
        text.split_once(", ").filter(|_| text.starts_with("when")).map_or(text, |it| it.1);
    let draws = DRAWING.iter().flat_map(|verb| effects.match_indices(verb)).any(|(at, verb)| {
        let next = effects[at + verb.len()..].strip_prefix(' ').and_then(|it| words(it).next());
        next.is_some_and(|next| count(next).is_some() || ["cards", "that"].contains(&next))
    });
    draws || has_any(effects, &PHRASES)
}

/// The line without a bullet, an ability word or a chapter number.
pub(super) fn without_label(line: &str) -> &str {
    let line = line.trim_start_matches("• ");
    line.split_once(" — ").filter(|(label, _)| !label.contains('"')).map_or(line, |(_, rest)| rest)
}

pub(super) fn count(word: &str) -> Option<Count> {
    const NUMBERS: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let spelt = || (1..).zip(NUMBERS).find(|(_, name)| *name == word).map(|(number, _)| number);
    match word {
        "a" | "an" => Some(Count::ONE),
        "x" => Some(Count::X),
        _ => Count::fixed(word.parse().ok().or_else(spelt)?),
    }
}

/// Reads "instant or sorcery" and the like, where no words mean any card. `None` for a kind that
/// the card data cannot tell, such as "Dragon" or "red creature".
pub(super) fn kinds(phrase: &str) -> Option<CardKinds> {
    let phrase = phrase
        .replace("noncreature, nonland", "noncreature")
        .replace("planeswalker", "enchantment");
    let is_joint = |word: &&str| ["or", "and", "and/or", "spells"].contains(word);
    let named: Vec<_> = words(&phrase).filter(|word| !is_joint(word)).collect();
    (named.len() <= 1 || words(&phrase).any(|word| is_joint(&word))).then_some(())?;
    let kinds: CardKinds = named.into_iter().map(CardKind::named).collect::<Option<_>>()?;
    Some(if kinds.is_empty() { CardKinds::all() } else { kinds })
}

/// Reads "discard a card" or "sacrifice another creature" as a price.
pub(super) fn payment(phrase: &str) -> Option<Instruction> {
    match words(phrase).collect::<Vec<_>>()[..] {
        ["discard", cards, "card" | "cards"]
        | ["discard", cards, "card" | "cards", "or", ..]
        | ["discard", "up", "to", cards, "cards"] => {
            Some(Instruction::Do(Verb::PayDiscard, count(cards)?))
        }
        ["sacrifice", "a" | "an" | "another", ref wanted @ ..] => {
            let wanted = kinds(&wanted.join(" "))? - CardKind::Land;
            (!wanted.is_empty()).then_some(Instruction::PaySacrifice(wanted))
        }
        _ => None,
    }
}
