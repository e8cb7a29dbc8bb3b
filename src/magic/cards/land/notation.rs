//! Land notation: a land as text, for the table of lands and the index file.
//!
//! ```text
//! land   = face { " // " face }
//! face   = clause { "; " clause }
//! clause = "is" [ "Basic" ] [ "Snow" ] { type | "Mine" | "Power-Plant" | "Tower" } | "is chosen"
//!        | "makes" [ "2" | "3" | "filtered" ] letters [ when ] [ "for" spells ]
//!        | "makes" ( "commander" | "reflected" )
//!        | "finds" [ "basic" ] { type } [ "," entry ]
//!        | "filters" [ "any" ] | "bounces" | "each land is" types
//!        | "lasts" n "turns"
//!        | "assumes" keyword { keyword }
//!        | entry
//! entry  = "tapped" | "untapped" [ "with" filter | "with 2 basics" | "with 3" type
//!        | "revealing" types | "up to" n "lands" | "from" n "lands" | "until turn" n
//!        | "in multiplayer" ]
//! when   = "with" ( filter | "Tron" ) | "on entering"
//! filter = "basic" | types
//! spells = "artifact" | "creature" | "instant or sorcery" | "legendary"
//!        | "colourless" [ "Eldrazi" ]
//! ```

use std::{fmt, str::FromStr};

use enumset::EnumSet;

use super::{
    ActivationCondition, Amount, Assumption, ColoursFrom, EntryRule, Land, LandFace, LandFilter,
    LandSearch, LandType, LandTypes, ManaAbility, TronPiece, TwoMana,
};
use crate::magic::cards::{
    SpellKind,
    card::FACE_SEPARATOR,
    colour::{letters, parse_letters},
};

/// Twice the length of any real land's notation. There is a limit because links carry notation, and
/// each clause adds to the engine's work.
const MAX_BYTES: usize = 400;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” does not describe a land")]
pub(crate) struct BadClause(String);

impl FromStr for Land {
    type Err = BadClause;

    fn from_str(text: &str) -> Result<Self, BadClause> {
        let mut land = Self { faces: Vec::new(), assumptions: EnumSet::empty() };
        if text.len() > MAX_BYTES {
            return Err(BadClause(text.chars().take(40).chain(['…']).collect()));
        }
        for clauses in text.split(FACE_SEPARATOR) {
            let mut face = LandFace::default();
            for clause in clauses.split(';').map(str::trim) {
                apply(clause, &mut face, &mut land.assumptions)
                    .ok_or_else(|| BadClause(clause.to_owned()))?;
            }
            if face.is_beyond_the_engine() {
                return Err(BadClause(clauses.to_owned()));
            }
            land.faces.push(face);
        }
        land.settle_two_mana();
        Ok(land)
    }
}

impl TryFrom<String> for Land {
    type Error = BadClause;

    fn try_from(text: String) -> Result<Self, BadClause> {
        text.parse()
    }
}

impl From<Land> for String {
    fn from(land: Land) -> Self {
        land.to_string()
    }
}

fn apply(clause: &str, face: &mut LandFace, assumed: &mut EnumSet<Assumption>) -> Option<()> {
    let words: Vec<_> = clause.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    match words[..] {
        ["is", "chosen"] => face.chooses_type = true,
        ["is", ref words @ ..] => {
            let known = |word: &&str| {
                matches!(*word, "Basic" | "Snow")
                    || LandType::named(word).is_some()
                    || TronPiece::named(word).is_some()
            };
            words.iter().all(known).then(|| face.add_types(words.iter().copied()))?;
        }
        ["makes", "commander"] => face.colours_from = Some(ColoursFrom::Commander),
        ["makes", "reflected"] => face.colours_from = Some(ColoursFrom::OtherLands),
        ["makes", ref words @ ..] => face.add(ability(words)?),
        ["finds", ref words @ ..] => face.search = Some(search(words)?),
        ["filters"] => face.two_mana = Some(TwoMana::Filter),
        ["filters", "any"] => face.two_mana = Some(TwoMana::Signet),
        ["bounces"] => face.two_mana = Some(TwoMana::Bounce),
        ["each", "land", "is", ref names @ ..] => face.each_land_is = types(names)?,
        ["lasts", turns, "turns"] => face.lasts = Some(turns.parse().ok()?),
        ["assumes", ref keywords @ ..] => {
            for &word in keywords {
                *assumed |=
                    EnumSet::<Assumption>::all().iter().find(|one| one.keyword() == word)?;
            }
        }
        _ => face.entry = entry(&words)?,
    }
    Some(())
}

fn ability(words: &[&str]) -> Option<ManaAbility> {
    let (amount, words) = match words {
        ["filtered", rest @ ..] => (Amount::Filtered, rest),
        ["2", rest @ ..] => (Amount::Two, rest),
        ["3", rest @ ..] => (Amount::Three, rest),
        _ => (Amount::One, words),
    };
    let (words, only_for) = match words.iter().position(|word| *word == "for") {
        Some(at) => (&words[..at], Some(SpellKind::named(&words[at + 1..].join(" "))?)),
        None => (words, None),
    };
    let condition = match words {
        [_] => None,
        [_, "on", "entering"] => Some(ActivationCondition::JustEntered),
        [_, "with", "Tron"] => Some(ActivationCondition::Tron),
        [_, "with", names @ ..] => Some(ActivationCondition::Controls(filter(names)?)),
        _ => return None,
    };
    Some(ManaAbility { makes: parse_letters(words[0])?, amount, condition, only_for })
}

pub(crate) fn search(words: &[&str]) -> Option<LandSearch> {
    let rule_at = words.iter().position(|word| word.ends_with("tapped"));
    let (found, rule) = words.split_at(rule_at.unwrap_or(words.len()));
    let named = found.strip_prefix(&["basic"]).unwrap_or(found);
    Some(LandSearch {
        basic_only: named.len() < found.len(),
        types: if named.is_empty() { LandTypes::empty() } else { types(named)? },
        entry: if rule.is_empty() { EntryRule::Untapped } else { entry(rule)? },
    })
}

fn entry(words: &[&str]) -> Option<EntryRule> {
    if words == ["tapped"] {
        return Some(EntryRule::Tapped);
    }
    Some(match *words.strip_prefix(&["untapped"])? {
        [] => EntryRule::Untapped,
        ["with", "2", "basics"] => EntryRule::WithTwoBasics,
        ["with", "3", name] => EntryRule::WithThree(LandType::named(name)?),
        ["with", ref names @ ..] => EntryRule::With(filter(names)?),
        ["revealing", ref names @ ..] => EntryRule::Revealing(types(names)?),
        ["up", "to", count, "lands"] => EntryRule::OthersAtMost(count.parse().ok()?),
        ["from", count, "lands"] => EntryRule::OthersAtLeast(count.parse().ok()?),
        ["until", "turn", turn] => EntryRule::UntilTurn(turn.parse().ok()?),
        ["in", "multiplayer"] => EntryRule::InMultiplayer,
        _ => return None,
    })
}

fn filter(words: &[&str]) -> Option<LandFilter> {
    if words == ["basic"] { Some(LandFilter::Basic) } else { types(words).map(LandFilter::AnyOf) }
}

fn types(names: &[&str]) -> Option<LandTypes> {
    let types: Option<LandTypes> = names.iter().map(|name| LandType::named(name)).collect();
    types.filter(|types| !types.is_empty())
}

impl fmt::Display for Land {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let faces: Vec<_> = self.faces.iter().map(|face| clauses(face).join("; ")).collect();
        f.write_str(&faces.join(FACE_SEPARATOR))?;
        if !self.assumptions.is_empty() {
            let keywords: Vec<_> = self.assumptions.iter().map(Assumption::keyword).collect();
            write!(f, "; assumes {}", keywords.join(" "))?;
        }
        Ok(())
    }
}

fn clauses(face: &LandFace) -> Vec<String> {
    let mut clauses = Vec::new();
    let basic = if face.subtypes.basic { " Basic" } else { "" };
    let snow = if face.snow { " Snow" } else { "" };
    let tron: String = face.subtypes.tron.iter().flat_map(|piece| [" ", piece.name()]).collect();
    let is = format!("{basic}{snow}{}{tron}", spaced(face.subtypes.types));
    if !is.is_empty() {
        clauses.push(format!("is{is}"));
    }
    if face.chooses_type {
        clauses.push("is chosen".to_owned());
    }
    if !face.makes.is_empty() {
        clauses.push(format!("makes {}", letters(face.makes)));
    }
    clauses.extend(face.abilities.iter().map(ability_clause));
    clauses.extend(face.colours_from.map(|borrowed| match borrowed {
        ColoursFrom::Commander => "makes commander".to_owned(),
        ColoursFrom::OtherLands => "makes reflected".to_owned(),
    }));
    if let Some(LandSearch { basic_only, types, entry }) = face.search {
        let basic = if basic_only { " basic" } else { "" };
        clauses.push(format!("finds{basic}{}, {}", spaced(types), entry_clause(entry)));
    }
    clauses.extend(face.two_mana.map(|kind| match kind {
        TwoMana::Filter => "filters".to_owned(),
        TwoMana::Signet => "filters any".to_owned(),
        TwoMana::Bounce => "bounces".to_owned(),
    }));
    if !face.each_land_is.is_empty() {
        clauses.push(format!("each land is{}", spaced(face.each_land_is)));
    }
    clauses.push(entry_clause(face.entry));
    clauses.extend(face.lasts.map(|turns| format!("lasts {turns} turns")));
    clauses
}

fn ability_clause(&ManaAbility { makes, amount, condition, only_for }: &ManaAbility) -> String {
    let amount = match amount {
        Amount::Filtered => "filtered ",
        Amount::One => "",
        Amount::Two => "2 ",
        Amount::Three => "3 ",
    };
    let condition = match condition {
        None => String::new(),
        Some(ActivationCondition::JustEntered) => " on entering".to_owned(),
        Some(ActivationCondition::Tron) => " with Tron".to_owned(),
        Some(ActivationCondition::Controls(filter)) => format!(" with{}", spaced_filter(filter)),
    };
    let only_for = only_for.map(|spells| format!(" for {}", spells.name())).unwrap_or_default();
    format!("makes {amount}{}{condition}{only_for}", letters(makes))
}

fn entry_clause(entry: EntryRule) -> String {
    match entry {
        EntryRule::Untapped => "untapped".to_owned(),
        EntryRule::Tapped => "tapped".to_owned(),
        EntryRule::With(filter) => format!("untapped with{}", spaced_filter(filter)),
        EntryRule::WithTwoBasics => "untapped with 2 basics".to_owned(),
        EntryRule::WithThree(land) => format!("untapped with 3 {}", land.name()),
        EntryRule::Revealing(types) => format!("untapped revealing{}", spaced(types)),
        EntryRule::OthersAtMost(count) => format!("untapped up to {count} lands"),
        EntryRule::OthersAtLeast(count) => format!("untapped from {count} lands"),
        EntryRule::UntilTurn(turn) => format!("untapped until turn {turn}"),
        EntryRule::InMultiplayer => "untapped in multiplayer".to_owned(),
    }
}

/// Each name with a space before it.
fn spaced(types: LandTypes) -> String {
    types.iter().flat_map(|land| [" ", land.name()]).collect()
}

fn spaced_filter(filter: LandFilter) -> String {
    match filter {
        LandFilter::Basic => " basic".to_owned(),
        LandFilter::AnyOf(types) => spaced(types),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_clause_is_named() {
        for clause in [
            "",
            "makes Q",
            "makes 4 C",
            "makes 2",
            "makes C for Slivers",
            "is Gate",
            "untapped with",
            "finds Desert",
            "assumes much",
            "lasts many turns",
        ] {
            let read = format!("makes W; {clause}").parse::<Land>();
            assert_eq!(read, Err(BadClause(clause.to_owned())));
        }
    }
}
