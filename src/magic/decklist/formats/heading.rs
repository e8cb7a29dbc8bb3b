//! The words that name a section or a category.

use super::{Item, Section};

/// In lower case, with those of Arena's other languages.
const SECTIONS: [(Section, &str); 6] = [
    (Section::Main, "deck|main|maindeck|main deck|mainboard|mazo|mazzo|колода|デッキ|덱|套牌"),
    (
        Section::Sideboard,
        "sideboard|side|sb|banquillo|réserve|reserva|сайдборд|サイドボード|사이드보드|备牌|備牌",
    ),
    (
        Section::Commander,
        "commander|commanders|partner|general|cmdr|command zone|comandante|commandant|kommandeur|командир|統率者|커맨더|사령관|指挥官|指揮官",
    ),
    (
        Section::Companion,
        "companion|compañero|compagnon|compagno|companheiro|gefährte|компаньон|相棒|단짝|行侣|行侶",
    ),
    (
        Section::Maybeboard,
        "maybeboard|maybe|considering|display commander|attractions|stickers|planes|schemes",
    ),
    (Section::About, "about|metadata"),
];

const CATEGORIES: &str =
    "creature|instant|sorcery|sorcerie|artifact|enchantment|planeswalker|battle|land|spell|other";

pub fn section(word: &str) -> Option<Section> {
    let word = word.trim().to_lowercase();
    SECTIONS.iter().find(|(_, words)| is_one_of(&word, words)).map(|(section, _)| *section)
}

/// A heading may be a comment, stand in brackets, or give its number of cards.
pub fn read(line: &str) -> Option<Item> {
    let decoration = |letter: char| letter.is_whitespace() || "/#*=-:：()[]".contains(letter);
    let word = line
        .trim_matches(|letter: char| letter.is_ascii_digit() || decoration(letter))
        .to_lowercase();
    let word = word.strip_suffix(" cards").map_or(&*word, |counted| {
        counted.trim_end_matches(|letter: char| letter.is_ascii_digit() || decoration(letter))
    });
    if word == "no commander" {
        return Some(Item::NoCommander);
    }
    let is_category = is_one_of(word.strip_suffix('s').unwrap_or(word), CATEGORIES);
    section(word).map(Item::Heading).or(is_category.then_some(Item::Category))
}

/// Whether a count beside these words sums up other lines.
pub fn is_total(words: &str) -> bool {
    is_one_of(&words.to_lowercase(), "total|grand total|cards|cards total|total cards")
}

pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split('|').any(|one| one == word)
}
