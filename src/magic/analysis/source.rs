//! How a land was read, in a player's words.

use serde::{Deserialize, Serialize};

use crate::magic::{
    cards::{
        COLOURS, ManaType, SpellKinds,
        land::{
            ActivationCondition, Amount, EntryRule, Land, LandFace, LandFilter, LandSearch,
            LandType, LandTypes, ManaAbility, TwoMana,
        },
        letters,
    },
    rules::{DeckLand, LandMode},
};

/// One land of the deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ManaSource {
    /// The full Oracle name.
    pub name: String,
    /// How many are in the deck.
    pub copies: u32,
    /// What it can make in this deck, as letters in the order WUBRGC.
    pub colours: String,
    /// How it enters, and any condition on its mana.
    pub reading: String,
    /// Where the reading simplifies the card.
    pub assumption: Option<String>,
    pub(crate) land: Land,
    pub(crate) lacks_data: bool,
}

impl ManaSource {
    pub(super) fn of(land: &DeckLand, as_played: bool) -> Self {
        Self {
            name: land.card.name.clone(),
            copies: land.copies,
            colours: letters(land.mana(SpellKinds::all()) - ManaType::Snow),
            reading: reading(land, as_played),
            land: land.land.clone(),
            lacks_data: land.lacks_data,
            assumption: (!land.assumptions.is_empty()).then(|| land.assumptions.join(" ")),
        }
    }
}

fn reading(land: &DeckLand, as_played: bool) -> String {
    let front = &land.land.faces[0];
    let mut sentences = Vec::new();
    if land.card.castable_faces().next().is_some() {
        let counted = if as_played {
            "A land for the other spells"
        } else {
            "Counted as a land, not as a spell"
        };
        sentences.push(counted.to_owned());
    }
    if land.land.faces.len() > 1 {
        sentences.push("Either face".to_owned());
    }
    if front.chooses_type {
        sentences.push("Any one basic land type".to_owned());
    }
    if let Some(search) = front.search {
        sentences.push(searching(search, front));
    }
    if !land.modes.iter().any(LandMode::makes_mana) {
        let why = if front.search.is_some() {
            "The list has nothing for it to find, so it makes"
        } else {
            "Makes"
        };
        sentences.push(format!("{why} no mana"));
    } else if front.search.is_none() || !front.makes.is_empty() {
        let itself =
            if front.search.is_some() { "If kept for its own mana, it enters" } else { "Enters" };
        sentences.push(format!("{itself} {}", front.entry.words()));
    }
    sentences.extend(land.two_mana().map(|kind| {
        match kind {
            TwoMana::Filter => "Turns one mana of either colour into two",
            TwoMana::Signet => {
                "Turns another land’s mana into one of each colour, and makes none alone"
            }
            TwoMana::Bounce => "Returns a land to your hand, and makes two mana",
        }
        .to_owned()
    }));
    if !front.each_land_is.is_empty() {
        sentences
            .push(format!("Makes each land {} too", one_of(LandFilter::AnyOf(front.each_land_is))));
    }
    let is_alternative = |one: &ManaAbility, next: &ManaAbility| {
        *one == ManaAbility { condition: one.condition, ..*next }
    };
    sentences.extend(front.abilities.chunk_by(is_alternative).map(making));
    sentences.extend(
        front
            .lasts
            .map(|turns| format!("Stays for {turns} turns, and is assumed to be still in play")),
    );
    sentences.join(". ") + "."
}

/// One sentence for mana abilities that differ only in their activation conditions.
fn making(alternatives: &[ManaAbility]) -> String {
    let ManaAbility { makes, amount, only_for, .. } = alternatives[0];
    let colours = match makes == COLOURS {
        true => "any colour".to_owned(),
        false => either(makes.iter().map(ManaType::name)),
    };
    let made = match amount {
        Amount::Filtered => format!("Turns another land’s mana into {colours}"),
        Amount::One => format!("Makes {colours}"),
        Amount::Two => format!("Makes two {colours} mana"),
        Amount::Three => format!("Makes three {colours} mana"),
    };
    let when =
        alternatives.iter().filter_map(|ability| ability.condition).map(
            |condition| match condition {
                ActivationCondition::Controls(filter) => format!(" only with {}", one_of(filter)),
                ActivationCondition::JustEntered => " on the turn that it enters".to_owned(),
                ActivationCondition::Tron => " with all three of Urza’s lands".to_owned(),
            },
        );
    let only_for = only_for.map(|spells| format!(" for {} spells only", spells.name()));
    [made, when.collect::<Vec<_>>().join(", or")].into_iter().chain(only_for).collect()
}

fn searching(search: LandSearch, fetch: &LandFace) -> String {
    let basic = if search.basic_only { "basic " } else { "" };
    let wanted = if search.types.is_empty() { "land".to_owned() } else { names(search.types) };
    match fetch.entry.and(search.entry) {
        EntryRule::Untapped => format!("Finds any {basic}{wanted} in the list"),
        entry => format!("Finds any {basic}{wanted} in the list, {}", entry.words()),
    }
}

impl EntryRule {
    /// The rule in words, to follow "Enters".
    pub(crate) fn words(self) -> String {
        match self {
            EntryRule::Untapped => "untapped".to_owned(),
            EntryRule::Tapped => "tapped".to_owned(),
            EntryRule::With(filter) => format!("untapped with {}", one_of(filter)),
            EntryRule::WithTwoBasics => "untapped with two basic lands".to_owned(),
            EntryRule::WithThree(land) => {
                format!("untapped with three other {} cards", land.name())
            }
            EntryRule::Revealing(types) => {
                format!("untapped with {} in hand", one_of(LandFilter::AnyOf(types)))
            }
            EntryRule::OthersAtMost(others) => {
                format!("untapped up to land {}", u32::from(others) + 1)
            }
            EntryRule::OthersAtLeast(others) => {
                format!("untapped from land {} on", u32::from(others) + 1)
            }
            EntryRule::UntilTurn(turn) => format!("untapped up to turn {turn}"),
            EntryRule::InMultiplayer => "untapped in multiplayer only".to_owned(),
        }
    }
}

fn one_of(filter: LandFilter) -> String {
    match filter {
        LandFilter::Basic => "a basic land".to_owned(),
        LandFilter::AnyOf(types) if types.iter().next() == Some(LandType::Island) => {
            format!("an {}", names(types))
        }
        LandFilter::AnyOf(types) => format!("a {}", names(types)),
    }
}

fn names(types: LandTypes) -> String {
    either(types.iter().map(LandType::name))
}

fn either(words: impl Iterator<Item = &'static str>) -> String {
    words.collect::<Vec<_>>().join(" or ")
}
