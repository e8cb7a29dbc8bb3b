//! Ramp notation: ramp as text, for the table of ramp, the index file and a player's corrections.
//!
//! ```text
//! ramp   = "ignored" | effect { "; " clause }
//! effect = ( "taps" | "stores" | "adds" ) letters { letters } [ "for" spells ]
//!        | "finds" n "+" n [ "basic" ] { type } [ "tapped" ]
//! clause = "or" letters | "costs" cost | "fee" cost | one of `Modifier::words`
//! ```

use std::{fmt, str::FromStr};

use enumset::EnumSet;

use super::{LandTutor, ManaOutput, Modifier, Ramp, RampKind, Recurrence};
use crate::magic::cards::{
    Cost, SpellKind,
    colour::{letters, parse_letters},
    land::{EntryRule, notation::search},
};

const RECURRENCES: [(Recurrence, &str); 3] =
    [(Recurrence::EachTurn, "taps"), (Recurrence::OneUse, "stores"), (Recurrence::Ritual, "adds")];

/// A clause that is not ramp notation.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0:.40}” does not describe ramp. Try “taps G; slow” or “finds 1+0 basic tapped”")]
pub struct BadRamp(String);

impl Modifier {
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

fn effect(clause: &str) -> Option<RampKind> {
    let (clause, only_for) = match clause.split_once(" for ") {
        Some((clause, spells)) => (clause, Some(SpellKind::named(spells.trim())?)),
        None => (clause, None),
    };
    let allowed = 1..=usize::from(Ramp::MAX);
    match (&clause.split_whitespace().collect::<Vec<_>>()[..], only_for) {
        (["ignored"], None) => Some(RampKind::Ignored),
        (["finds", counts, wanted @ ..], None) => {
            let (into_play, into_hand) = counts.split_once('+')?;
            let [into_play, into_hand] =
                [into_play, into_hand].map(|count| count.parse::<u8>().ok());
            let tutor =
                LandTutor { search: search(wanted)?, into_play: into_play?, into_hand: into_hand? };
            let count = usize::from(tutor.into_play) + usize::from(tutor.into_hand);
            let is_plain = matches!(tutor.search.entry, EntryRule::Tapped | EntryRule::Untapped);
            (is_plain && allowed.contains(&count)).then_some(RampKind::Finds(tutor))
        }
        ([verb, each @ ..], _) if allowed.contains(&each.len()) => {
            let (recurrence, _) = RECURRENCES.into_iter().find(|(_, word)| word == verb)?;
            let mana = each.iter().map(|letters| parse_letters(letters)).collect::<Option<_>>()?;
            Some(RampKind::Makes(
                recurrence,
                ManaOutput { mana, only_for, ..ManaOutput::default() },
            ))
        }
        _ => None,
    }
}

impl Ramp {
    fn apply(&mut self, clause: &str) -> Option<()> {
        match (clause.split_once(' '), &mut self.effect) {
            (Some(("or", mana)), RampKind::Makes(_, output)) => {
                output.otherwise = parse_letters(mana)?
            }
            (Some(("costs", cost)), _) => self.cost = Some(Cost::parse_lenient(cost).ok()?),
            (Some(("fee", cost)), _) => self.fee = Some(Cost::parse_lenient(cost).ok()?),
            _ => {
                self.modifiers |=
                    EnumSet::<Modifier>::all().iter().find(|it| it.words() == clause)?
            }
        }
        Some(())
    }
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.effect {
            RampKind::Ignored => f.write_str("ignored")?,
            RampKind::Makes(recurrence, ManaOutput { mana, only_for, otherwise }) => {
                f.write_str(RECURRENCES[*recurrence as usize].1)?;
                mana.iter().try_for_each(|&one| write!(f, " {}", letters(one)))?;
                only_for.iter().try_for_each(|spells| write!(f, " for {}", spells.name()))?;
                if !otherwise.is_empty() {
                    write!(f, "; or {}", letters(*otherwise))?;
                }
            }
            RampKind::Finds(LandTutor { search, into_play, into_hand }) => {
                write!(f, "finds {into_play}+{into_hand}")?;
                let words = search.basic_only.then_some("basic").into_iter();
                let words = words.chain(search.types.iter().map(|land| land.name()));
                let mut words =
                    words.chain((search.entry == EntryRule::Tapped).then_some("tapped"));
                words.try_for_each(|word| write!(f, " {word}"))?;
            }
        }
        self.cost.iter().try_for_each(|cost| write!(f, "; costs {cost}"))?;
        self.fee.iter().try_for_each(|fee| write!(f, "; fee {fee}"))?;
        self.modifiers.iter().try_for_each(|modifier| write!(f, "; {}", modifier.words()))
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
