//! Behaviour notation, for the embedded cards' table, the index file and a player's corrections.
//!
//! ```text
//! behaviour   = "nothing" | clause { "; " clause }
//! clause      = timing ": " instruction { ", " instruction } | one of `QUALIFIERS`
//! timing      = one of `OCCASIONS` | { kind } "spell" | one of `ACTIVATIONS` cost
//! instruction = one of `VERBS` | token count | "look" count "take" n { kind } [ "milling" ]
//!             | "add" letters | "creatures add" letters | "less" n { kind } | "pay sacrifice" { kind }
//! count       = n | "x" | "lands"
//! ```

use std::{fmt, str::FromStr};

use enumset::{EnumSet, EnumSetType};

use super::{
    Activation, Behaviour, CardAbility, CardKind, CardKinds, Count, Dig, Instruction, Timing,
};
use crate::magic::cards::{
    colour::{letters, parse_letters},
    cost::Cost,
};

/// The most abilities of a card, and the most instructions of an ability.
const MAX_PARTS: usize = 8;
const NOTHING: &str = "nothing";

// Each table has the words for an enum's variants, in their order.
const QUALIFIERS: [&str; 3] = ["pure", "mode", "partly"];
const OCCASIONS: [&str; 8] =
    ["played", "next turn", "upkeep", "attack", "end step", "landfall", "dies", "always"];
const TOKENS: [&str; 6] =
    ["treasure #", "spawn #", "clue #", "blood #", "creature #", "artifact #"];
const VERBS: [&str; 16] = [
    "draw #",
    "draw # next turn",
    "scry #",
    "surveil #",
    "mill #",
    "discard #",
    "pay discard #",
    "put back #",
    "reorder #",
    "reorder # or shuffle",
    "exile # this turn",
    "exile # until next turn",
    "land #",
    "land # tapped",
    "land drop #",
    "animate #",
];
const ACTIVATIONS: [(Activation, &str); 4] = [
    (Activation::EachTurn, "use"),
    (Activation::Sacrifice, "sacrifice"),
    (Activation::Discard, "discard"),
    (Activation::Flashback, "flashback"),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadBehaviour {
    #[error("“{0:.40}” does not say when and what. Try “played: draw 1”, or “nothing”")]
    Clause(String),
    #[error("“{0:.40}” is not a time. Try “played”, “upkeep”, “attack” or “sacrifice {{2}}”")]
    Timing(String),
    #[error("“{0:.40}” is not an instruction. Try “draw 1” or “scry 2”, with a number from 1 to 9")]
    Instruction(String),
    #[error(
        "“{0:.40}” is out of place. Only “always” takes “less” and “creatures add”, and besides those only “land drop”"
    )]
    Misplaced(String),
    #[error("a card may have at most {MAX_PARTS} abilities, of {MAX_PARTS} instructions each")]
    TooLong,
}

impl FromStr for Behaviour {
    type Err = BadBehaviour;

    fn from_str(text: &str) -> Result<Self, BadBehaviour> {
        let text = text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let mut behaviour = Self::default();
        for clause in text.split(';').map(str::trim).filter(|it| !["", NOTHING].contains(it)) {
            match named(&QUALIFIERS, clause) {
                Some(qualifier) => drop(behaviour.qualifiers.insert(qualifier)),
                None => behaviour.abilities.push(ability(clause)?),
            }
        }
        behaviour.is_within_limits().then_some(behaviour).ok_or(BadBehaviour::TooLong)
    }
}

impl Behaviour {
    pub(crate) fn is_within_limits(&self) -> bool {
        self.abilities.len() <= MAX_PARTS
            && self.abilities.iter().all(|ability| ability.instructions.len() <= MAX_PARTS)
    }
}

fn ability(clause: &str) -> Result<CardAbility, BadBehaviour> {
    let (when, what) = clause.split_once(':').ok_or(BadBehaviour::Clause(clause.to_owned()))?;
    let timing = timing(when.trim()).ok_or(BadBehaviour::Timing(when.trim().to_owned()))?;
    let mut instructions = Vec::new();
    for text in what.split(',').map(str::trim) {
        let read = instruction(text).ok_or(BadBehaviour::Instruction(text.to_owned()))?;
        if !read.suits(&timing) {
            return Err(BadBehaviour::Misplaced(text.to_owned()));
        }
        instructions.push(read);
    }
    Ok(CardAbility { timing, instructions })
}

fn timing(text: &str) -> Option<Timing> {
    if let Some(words) = text.strip_suffix("spell") {
        return kinds(&Vec::from_iter(words.split_whitespace())).map(Timing::Spell);
    }
    named(&OCCASIONS, text).map(Timing::When).or_else(|| {
        let (word, cost) = text.split_once(' ')?;
        let (activation, _) = ACTIVATIONS.into_iter().find(|(_, name)| *name == word)?;
        Some(Timing::Activated(activation, Cost::parse_lenient(cost).ok()?))
    })
}

fn instruction(text: &str) -> Option<Instruction> {
    let words: Vec<_> = text.split(' ').collect();
    let number = |word: &str| word.parse().ok().filter(|&it| Count::fixed(it).is_some());
    Some(match words[..] {
        ["add", mana] => Instruction::Add(parse_letters(mana)?),
        ["creatures", "add", mana] => Instruction::CreaturesAdd(parse_letters(mana)?),
        ["less", amount, ref rest @ ..] => Instruction::Reduce(number(amount)?, kinds(rest)?),
        ["pay", "sacrifice", ref rest @ ..] => Instruction::PaySacrifice(kinds(rest)?),
        ["look", depth, "take", take, ref rest @ ..] => {
            let wanted = rest.strip_suffix(&["milling"]).unwrap_or(rest);
            let (depth, take, mills) = (count(depth)?, number(take)?, wanted.len() < rest.len());
            Instruction::Dig(Dig { depth, take, kinds: kinds(wanted)?, mills })
        }
        _ => {
            let (at, count) =
                words.iter().enumerate().find_map(|(at, it)| Some((at, count(it)?)))?;
            let template = [&words[..at], &["#"], &words[at + 1..]].concat().join(" ");
            let token = || named(&TOKENS, &template).map(|it| Instruction::Create(it, count));
            named(&VERBS, &template).map(|verb| Instruction::Do(verb, count)).or_else(token)?
        }
    })
}

fn count(word: &str) -> Option<Count> {
    match word {
        "x" => Some(Count::X),
        "lands" => Some(Count::Lands),
        _ => Count::fixed(word.parse().ok()?),
    }
}

/// No words ask for any card.
fn kinds(words: &[&str]) -> Option<CardKinds> {
    let kinds: CardKinds = words.iter().map(|word| CardKind::named(word)).collect::<Option<_>>()?;
    Some(if kinds.is_empty() { CardKinds::all() } else { kinds })
}

/// Each kind's word with a space before it.
fn kind_words(kinds: CardKinds) -> String {
    let named = kinds.iter().filter(|_| kinds != CardKinds::all());
    named.flat_map(|kind| [" ", kind.word()]).collect()
}

fn named<T: EnumSetType>(table: &[&str], words: &str) -> Option<T> {
    EnumSet::<T>::all().iter().nth(table.iter().position(|entry| *entry == words)?)
}

impl fmt::Display for Behaviour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let abilities = self.abilities.iter().map(|CardAbility { timing, instructions }| {
            let instructions: Vec<_> = instructions.iter().map(ToString::to_string).collect();
            format!("{timing}: {}", instructions.join(", "))
        });
        let qualifiers = self.qualifiers.iter().map(|it| QUALIFIERS[it as usize].to_owned());
        let clauses = abilities.chain(qualifiers).collect::<Vec<_>>().join("; ");
        f.write_str(if clauses.is_empty() { NOTHING } else { &clauses })
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::When(occasion) => f.write_str(OCCASIONS[*occasion as usize]),
            Self::Spell(kinds) => f.write_str((kind_words(*kinds) + " spell").trim_start()),
            Self::Activated(how, cost) => write!(f, "{} {cost}", ACTIVATIONS[*how as usize].1),
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fill = |template: &str, count: Count| template.replace('#', &count.to_string());
        match *self {
            Self::Do(verb, count) => f.write_str(&fill(VERBS[verb as usize], count)),
            Self::Create(token, count) => f.write_str(&fill(TOKENS[token as usize], count)),
            Self::Dig(Dig { depth, take, kinds, mills }) => {
                let milling = if mills { " milling" } else { "" };
                write!(f, "look {depth} take {take}{}{milling}", kind_words(kinds))
            }
            Self::Add(mana) => write!(f, "add {}", letters(mana)),
            Self::CreaturesAdd(mana) => write!(f, "creatures add {}", letters(mana)),
            Self::PaySacrifice(kinds) => write!(f, "pay sacrifice{}", kind_words(kinds)),
            Self::Reduce(amount, kinds) => write!(f, "less {amount}{}", kind_words(kinds)),
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(count) => count.fmt(f),
            Self::X => f.write_str("X"),
            Self::Lands => f.write_str("lands"),
        }
    }
}

impl TryFrom<String> for Behaviour {
    type Error = BadBehaviour;

    fn try_from(text: String) -> Result<Self, BadBehaviour> {
        text.parse()
    }
}

impl From<Behaviour> for String {
    fn from(behaviour: Behaviour) -> Self {
        behaviour.to_string()
    }
}
