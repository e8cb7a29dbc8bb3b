//! The phrases of Oracle text that lands and ramp share.

use super::{
    COLOURS, Mana, ManaType, Purpose,
    land::{LandType, LandTypes},
};

const ITSELF: [&str; 6] = [
    "this land",
    "this artifact",
    "this creature",
    "this enchantment",
    "this vehicle",
    "this card",
];

/// Lower case, without reminder text, and with `~` wherever the card speaks of itself.
pub fn normalise(text: &str, name: &str) -> String {
    let mut depth = 0_usize;
    let outside_brackets = |&letter: &char| {
        depth += usize::from(letter == '(');
        let outside = depth == 0;
        depth = depth.saturating_sub(usize::from(letter == ')'));
        outside
    };
    let mut text: String = text.chars().filter(outside_brackets).collect();
    let short_name = name.split(',').next().unwrap_or(name);
    if LandType::named(name).is_none() {
        text = text.replace(name, "~").replace(short_name, "~");
    }
    let text = text.to_lowercase().replace("enters the battlefield", "enters");
    ITSELF.iter().fold(text, |text, phrase| text.replace(phrase, "~"))
}

pub fn searched_for(effect: &str) -> &str {
    let (_, rest) = effect.split_once("library for ").unwrap_or_default();
    rest.split(" card").next().unwrap_or(rest)
}

pub fn finds_a_land(effect: &str) -> bool {
    let wanted = searched_for(effect);
    words(wanted).any(|word| word == "land") || !types_named(wanted).is_empty()
}

pub fn types_named(phrase: &str) -> LandTypes {
    words(phrase).filter_map(LandType::named).collect()
}

pub fn words(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split([' ', ',', '.']).filter(|word| !word.is_empty())
}

pub fn any_of(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// The spells that a rider limits its mana to, where the card data can tell them from others.
pub fn purpose(rider: &str) -> Option<Purpose> {
    if rider.contains("can't be spent to cast a nonartifact spell") {
        return Some(Purpose::Artifact);
    }
    let (_, spells) = rider.split_once("spend this mana only to cast ")?;
    let (kind, rest) = spells.split_once(" spell")?;
    let is_narrowed = any_of(rest, &["with ", " or a ", " or an ", " shares ", " whose "]);
    let kind = kind.trim_start_matches("an ").trim_start_matches("a ");
    Purpose::named(&kind.replace("colorless", "colourless")).filter(|_| !is_narrowed)
}

/// Every type of mana that the phrase offers. A colour chosen on entering is, with hindsight, any.
pub fn mana_named(phrase: &str) -> Mana {
    if any_of(phrase, &["any color", "any one color", "chosen color", "circled colors"]) {
        return COLOURS;
    }
    let symbols = phrase.split('{').skip(1).filter_map(|symbol| symbol.chars().next());
    symbols.filter_map(ManaType::from_letter).collect()
}
