//! Ramp written out, for the table of ramp, the index file and corrections.
//!
//! ```text
//! ramp   = "ignored" | effect { "; " clause }
//! effect = ( "taps" | "stores" | "adds" ) letters { letters } [ "for" spells ]
//!        | "finds" n "+" n [ "basic" ] { type } [ "tapped" ]
//! clause = "or" letters | "costs" cost | "fee" cost | one of `Quirk::words`
//! ```

use std::{fmt, str::FromStr};

use enumset::EnumSet;

use super::{Effect, Finding, Output, Quirk, Ramp, Supply};
use crate::magic::cards::{
    Cost, Purpose,
    colour::{letters, parse_letters},
    land::{Entry, notation::search},
};

const SUPPLIES: [(Supply, &str); 3] =
    [(Supply::EachTurn, "taps"), (Supply::Stored, "stores"), (Supply::Burst, "adds")];

/// A clause that is not ramp notation.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0:.40}” does not describe ramp, as “taps G; slow” or “finds 1+0 basic tapped” does")]
pub struct BadRamp(String);

impl Quirk {
    fn words(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Aura => "aura",
            Self::Discarded => "discarded",
            Self::SacrificesLand => "sacrifices a land",
            Self::DiscardsLand => "discards a land",
            Self::CommanderColours => "commander",
            Self::AssumesLeast => "assumes least",
            Self::AssumesCondition => "assumes condition",
            Self::AssumesColour => "assumes colour",
        }
    }
}

impl FromStr for Ramp {
    type Err = BadRamp;

    fn from_str(text: &str) -> Result<Self, BadRamp> {
        let (first, rest) = text.split_once(';').unwrap_or((text, ""));
        let bad = |clause: &str| BadRamp(clause.trim().to_owned());
        let mut ramp = Self { effect: effect(first).ok_or_else(|| bad(first))?, ..Self::default() };
        for clause in rest.split(';').map(str::trim).filter(|clause| !clause.is_empty()) {
            ramp.apply(clause).ok_or_else(|| bad(clause))?;
        }
        Ok(ramp)
    }
}

fn effect(clause: &str) -> Option<Effect> {
    let (clause, only_for) = match clause.split_once(" for ") {
        Some((clause, spells)) => (clause, Some(Purpose::named(spells.trim())?)),
        None => (clause, None),
    };
    let allowed = 1..=usize::from(Ramp::MOST);
    match (&clause.split_whitespace().collect::<Vec<_>>()[..], only_for) {
        (["ignored"], None) => Some(Effect::Ignored),
        (["finds", counts, wanted @ ..], None) => {
            let (into_play, into_hand) = counts.split_once('+')?;
            let [into_play, into_hand] =
                [into_play, into_hand].map(|count| count.parse::<u8>().ok());
            let finding =
                Finding { search: search(wanted)?, into_play: into_play?, into_hand: into_hand? };
            let count = usize::from(finding.into_play) + usize::from(finding.into_hand);
            let is_plain = matches!(finding.search.entry, Entry::Tapped | Entry::Untapped);
            (is_plain && allowed.contains(&count)).then_some(Effect::Finds(finding))
        }
        ([verb, each @ ..], _) if allowed.contains(&each.len()) => {
            let (supply, _) = SUPPLIES.into_iter().find(|(_, word)| word == verb)?;
            let mana = each.iter().map(|letters| parse_letters(letters)).collect::<Option<_>>()?;
            Some(Effect::Makes(supply, Output { mana, only_for, ..Output::default() }))
        }
        _ => None,
    }
}

impl Ramp {
    fn apply(&mut self, clause: &str) -> Option<()> {
        match (clause.split_once(' '), &mut self.effect) {
            (Some(("or", mana)), Effect::Makes(_, output)) => {
                output.otherwise = parse_letters(mana)?
            }
            (Some(("costs", cost)), _) => self.cost = Some(Cost::typed(cost).ok()?),
            (Some(("fee", cost)), _) => self.fee = Some(Cost::typed(cost).ok()?),
            _ => self.quirks |= EnumSet::<Quirk>::all().iter().find(|it| it.words() == clause)?,
        }
        Some(())
    }
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.effect {
            Effect::Ignored => f.write_str("ignored")?,
            Effect::Makes(supply, Output { mana, only_for, otherwise }) => {
                f.write_str(SUPPLIES[*supply as usize].1)?;
                mana.iter().try_for_each(|&one| write!(f, " {}", letters(one)))?;
                only_for.iter().try_for_each(|spells| write!(f, " for {}", spells.name()))?;
                if !otherwise.is_empty() {
                    write!(f, "; or {}", letters(*otherwise))?;
                }
            }
            Effect::Finds(Finding { search, into_play, into_hand }) => {
                write!(f, "finds {into_play}+{into_hand}")?;
                let words = search.basic_only.then_some("basic").into_iter();
                let words = words.chain(search.types.iter().map(|land| land.name()));
                let mut words = words.chain((search.entry == Entry::Tapped).then_some("tapped"));
                words.try_for_each(|word| write!(f, " {word}"))?;
            }
        }
        self.cost.iter().try_for_each(|cost| write!(f, "; costs {cost}"))?;
        self.fee.iter().try_for_each(|fee| write!(f, "; fee {fee}"))?;
        self.quirks.iter().try_for_each(|quirk| write!(f, "; {}", quirk.words()))
    }
}

impl TryFrom<String> for Ramp {
    type Error = BadRamp;

    fn try_from(text: String) -> Result<Self, BadRamp> {
        text.parse()
    }
}

impl From<Ramp> for String {
    fn from(ramp: Ramp) -> Self {
        ramp.to_string()
    }
}
