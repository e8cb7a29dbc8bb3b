//! What an ability does. Each sentence gives an effect for every verb in it that is known here.

use super::{
    ability::Ability,
    condition::Condition,
    mana::AddMana,
    search::LibrarySearch,
    words::{Object, land_types, words},
};
use crate::magic::cards::{land_type::LandTypes, traits::SpellKind};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Effect {
    pub action: Action,
    pub only_if: Option<Condition>,
    pub unless: Option<Condition>,
    /// Its sentence says "you may".
    pub is_optional: bool,
    /// Its sentence has a target.
    pub has_target: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    AddMana(AddMana),
    /// Limits the mana that the ability adds.
    SpendOnly(Spending),
    /// "Activate only if": any one of the conditions is enough. The list is empty if the text only
    /// limits when or how often.
    ActivateOnly(Vec<Condition>),
    Search(LibrarySearch),
    /// A land card goes onto the battlefield from the hand, or from the top of the library.
    PutLandIntoPlay,
    ReduceCosts,

    EnterTapped,
    /// The card enters as a copy of another permanent.
    EnterAsCopy,
    EnterWithCounters,
    /// It makes other permanents enter untapped.
    OthersEnterUntapped,
    /// The card does not untap as usual.
    StayTapped,
    Tap(Object),
    Untap(Object),
    Sacrifice(Object),
    Discard(Object),
    ReturnToHand(Object),
    /// Another player gains control of it.
    GiveAway(Object),
    PutCounters,
    PayLife,
    /// Revealing a card. Holds any basic land types that the text names.
    Reveal(LandTypes),
    GainLevel,

    Grant {
        to: Object,
        ability: Box<Ability>,
    },
    BecomeCopyOf(Object),
    /// A land gets a basic land type for a while, or by chance.
    ChangeLandType,
    EachLandIs(LandTypes),
    IsChosenType,
    IsEveryNonbasicType,
    /// A sentence with no verb that is known here.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spending {
    Spells(SpellKind),
    Abilities,
    /// Only on some spells, which the card data cannot identify.
    Other,
}

impl Effect {
    pub(super) fn parse_all(mut text: &str) -> Vec<Self> {
        let mut effects = Vec::new();
        while !text.is_empty() {
            let length = sentence_length(text);
            effects.extend(Self::in_sentence(text, length));
            text = text[length..].trim_start_matches(['.', ' ']);
        }
        effects
    }

    /// The effects of the sentence that takes up the first `length` bytes of `text`.
    fn in_sentence(text: &str, length: usize) -> Vec<Self> {
        let sentence = text[..length].trim_start_matches("then ");
        let (leading, sentence) = split_leading_condition(sentence);
        let text = &text[length - sentence.len()..];
        let (sentence, quoted) = sentence.split_once('"').unwrap_or((sentence, ""));
        let (sentence, unless) = split_trailing_condition(sentence, " unless ");
        let (clause, trailing) = match sentence.contains("activate only") {
            true => (sentence, None),
            false => split_trailing_condition(sentence, " if "),
        };

        let mut actions = Vec::new();
        let mut start = 0;
        for verb in clause.split(' ') {
            let end = clause.len().min(start + verb.len() + 1);
            actions.extend(Action::parse(verb, &clause[..start], &clause[end..], &text[end..]));
            start = end;
        }
        actions.extend(Action::granting(clause, quoted));
        if actions.is_empty() {
            actions.push(Action::Other);
        }
        let (is_optional, has_target) =
            (clause.contains("you may "), words(clause).any(|word| word == "target"));
        let only_if = leading.or(trailing);
        actions
            .into_iter()
            .map(|action| Self { action, only_if, unless, is_optional, has_target })
            .collect()
    }
}

impl Action {
    /// The action that `verb` stands for, if any. `before` and `after` are its clause on either
    /// side of it, and `to_end` is the text from after the verb to the end of the ability.
    fn parse(verb: &str, before: &str, after: &str, to_end: &str) -> Option<Self> {
        let is_about_itself = || matches!(words(before).last(), Some("~" | "it"));
        let next = after.split([' ', ',']).next().unwrap_or_default();
        Some(match (verb, next) {
            ("add" | "adds", _) => Self::AddMana(AddMana::parse(before, after)?),
            ("spend", "this") => {
                Self::SpendOnly(Spending::parse(after.strip_prefix("this mana only ")?))
            }
            ("spent", _) if before.ends_with("can't be ") => {
                Self::SpendOnly(Spending::excluding(after))
            }
            ("activate", "only") => {
                let conditions = after
                    .split_once("only if ")
                    .into_iter()
                    .flat_map(|(_, all)| all.split(" or if "));
                Self::ActivateOnly(conditions.map(Condition::parse).collect())
            }
            ("search" | "searches", _) => Self::Search(LibrarySearch::parse(before, to_end)?),
            ("put", _) if after.contains("counter") => Self::PutCounters,
            ("put", _) if after.contains("land card from your hand onto the battlefield") => {
                Self::PutLandIntoPlay
            }
            ("reveal", "the") if to_end.contains("land card is revealed this way, put it onto") => {
                Self::PutLandIntoPlay
            }
            ("less", "to") if after.starts_with("to cast") => Self::ReduceCosts,

            ("enter" | "enters", _) if is_about_itself() && after.contains("as a copy of") => {
                Self::EnterAsCopy
            }
            ("enter" | "enters", "tapped") if is_about_itself() => Self::EnterTapped,
            ("enter", "untapped") => Self::OthersEnterUntapped,
            ("with", _)
                if ["~ enters ", "~ enters tapped "].iter().any(|it| before.ends_with(it)) =>
            {
                Self::EnterWithCounters
            }
            ("doesn't", "untap") if before.ends_with("~ ") => Self::StayTapped,
            ("tap", _) => Self::Tap(Object::parse(after)),
            ("untap", _) => Self::Untap(Object::parse(after)),
            ("sacrifice", _) => Self::Sacrifice(Object::parse(after)),
            ("discard", _) => Self::Discard(Object::parse(after)),
            ("return", _) if after.contains("hand") => Self::ReturnToHand(Object::parse(after)),
            ("gains", "control") => {
                Self::GiveAway(Object::parse(after.strip_prefix("control of ")?))
            }
            ("pay", _) if after.ends_with(" life") => Self::PayLife,
            ("reveal" | "reveals", _) => Self::Reveal(land_types(after.split(" card").next()?)),
            ("level", _) if before.is_empty() && next.parse::<u8>().is_ok() => Self::GainLevel,

            ("becomes", "a") => {
                Self::BecomeCopyOf(Object::parse(after.strip_prefix("a copy of ")?))
            }
            ("becomes" | "gains", _) if after.contains("basic land type") => Self::ChangeLandType,
            ("is", _) if before == "each land " => Self::EachLandIs(land_types(after)),
            ("is", "the") if is_about_itself() && after.starts_with("the chosen type") => {
                Self::IsChosenType
            }
            ("is", "every") if after.starts_with("every nonbasic land type") => {
                Self::IsEveryNonbasicType
            }
            _ => return None,
        })
    }

    /// Reads an ability that is granted in quotation marks. `clause` is the text before the opening
    /// mark, and `quoted` the text after it.
    fn granting(clause: &str, quoted: &str) -> Option<Self> {
        let (ability, _) = quoted.split_once('"')?;
        let subject =
            [" has ", " have ", " gains "].iter().find_map(|verb| clause.strip_suffix(verb));
        let to = match subject.and_then(|subject| subject.rsplit(", ").next()) {
            Some("this saga") => Object::Itself,
            subject => subject.map_or(Object::Other, Object::parse),
        };
        Some(Self::Grant { to, ability: Box::new(Ability::parse(ability)) })
    }
}

impl Spending {
    /// `phrase` follows "spend this mana only".
    fn parse(phrase: &str) -> Self {
        const NARROWING: [&str; 5] = ["with ", " or a ", " or an ", " shares ", " whose "];
        if phrase.starts_with("to activate") {
            return Self::Abilities;
        }
        let spells = phrase.strip_prefix("to cast ").and_then(|spells| spells.split_once(" spell"));
        let kind = spells
            .filter(|(_, rest)| !NARROWING.iter().any(|words| rest.contains(words)))
            .and_then(|(kind, _)| {
                let kind = kind.trim_start_matches("an ").trim_start_matches("a ");
                SpellKind::named(&kind.replace("colorless", "colourless"))
            });
        kind.map_or(Self::Other, Self::Spells)
    }

    /// `phrase` follows "can't be spent". So "to cast a nonartifact spell" allows artifact spells
    /// only.
    fn excluding(phrase: &str) -> Self {
        let kind =
            phrase.strip_prefix("to cast a non").and_then(|kind| kind.strip_suffix(" spell"));
        kind.and_then(SpellKind::named).map_or(Self::Other, Self::Spells)
    }
}

/// The length of the first sentence. It ends at the first full stop outside quotation marks, or
/// with a quotation that ends in a full stop.
fn sentence_length(text: &str) -> usize {
    let mut is_quoted = false;
    for (index, letter) in text.char_indices() {
        is_quoted ^= letter == '"';
        match letter {
            '.' if !is_quoted => return index,
            '"' if !is_quoted && text[..index].ends_with('.') => return index + 1,
            _ => {}
        }
    }
    text.len()
}

fn split_leading_condition(sentence: &str) -> (Option<Condition>, &str) {
    let rest = sentence
        .strip_prefix("if ")
        .or_else(|| sentence.strip_prefix("when ").filter(|rest| rest.starts_with("you do,")));
    match rest.and_then(|rest| rest.split_once(", ")) {
        Some((condition, rest)) => (Some(Condition::parse(condition)), rest),
        None => (None, sentence),
    }
}

fn split_trailing_condition<'a>(sentence: &'a str, word: &str) -> (&'a str, Option<Condition>) {
    match sentence.split_once(word) {
        Some((rest, condition)) => (rest, Some(Condition::parse(condition))),
        None => (sentence, None),
    }
}
