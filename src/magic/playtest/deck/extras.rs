//! Cards that are in no list: tokens, and the stand-ins that a playtest tries in a spell's place.

use crate::magic::{
    cards::{Card, Cost, Trait, Traits, behaviour::Token},
    rules::UNKNOWN_CARD,
};

pub(super) fn token(token: Token) -> Card {
    let (kind, ramp, behaviour) = match token {
        Token::Treasure => (Trait::Artifact, "stores WUBRG", ""),
        Token::Spawn => (Trait::Creature, "stores C", ""),
        Token::Clue => (Trait::Artifact, "ignored", "sacrifice {2}: draw 1"),
        Token::Blood => (Trait::Artifact, "ignored", "sacrifice {1}: pay discard 1, draw 1"),
        Token::Creature => (Trait::Creature, "ignored", ""),
        Token::Artifact => (Trait::Artifact, "ignored", ""),
    };
    card(&format!("a {}", token.name()), None, kind.into(), ramp, behaviour)
}

pub(super) fn rock() -> Card {
    card("a two-mana rock", Some(2), Trait::Artifact | Trait::Colourless, "taps WUBRG", "")
}

pub(super) fn cantrip() -> Card {
    card("a cantrip", Some(1), Trait::Instant.into(), "ignored", "played: scry 1, draw 1; pure")
}

pub(super) fn unknown() -> Card {
    Card::named(UNKNOWN_CARD)
}

fn card(name: &str, cost: Option<u16>, traits: Traits, ramp: &str, behaviour: &str) -> Card {
    Card {
        costs: vec![cost.map(Cost::generic)],
        traits: vec![traits],
        ramp: Some(Box::new(ramp.parse().expect("it is sound notation"))),
        behaviour: behaviour.parse().expect("it is sound notation"),
        ..Card::named(name)
    }
}
