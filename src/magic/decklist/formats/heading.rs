//! The words that name a section or a category.

use super::{Item, Section};

/// The headings of each section, in lower case, including Arena's translations.
const SECTIONS: [(Section, &str); 7] = [
    (
        Section::Main,
        "deck|main|maindeck|main deck|mainboard|main board|mazo|mazzo|колода|デッキ|덱|套牌",
    ),
    (
        Section::Sideboard,
        "sideboard|side board|side deck|sidedeck|side|sb|wishboard|wish board|lessonboard|\
         outside|outside the game|outside the deck|banquillo|réserve|reserva|сайдборд|サイドボード|사이드보드|备牌|備牌",
    ),
    (
        Section::Commander,
        "commander|commanders|partner|general|cmdr|command zone|oathbreaker|signature spell|signature spells|\
         comandante|commandant|kommandeur|командир|統率者|커맨더|사령관|指挥官|指揮官",
    ),
    (
        Section::Companion,
        "companion|companions|compañero|compagnon|compagno|companheiro|gefährte|компаньон|相棒|단짝|行侣|行侶",
    ),
    (
        Section::Maybeboard,
        "maybeboard|maybe board|maybe|maybes|considering|acquireboard|wishlist|scratchpad|cuts|\
         excluded|not in deck|display commander|attractions|stickers|sticker sheets|contraptions|\
         planes|schemes|emblems|dungeons|tokens & extras|tokens and extras|tokens & emblems|\
         tokens and emblems|tokens needed|tokens created|tokens used",
    ),
    (Section::Tokens, "tokens|token"),
    (Section::About, "about|metadata"),
];

const CATEGORIES: &str = "creature|instant|sorcery|sorcerie|artifact|enchantment|planeswalker|battle|land|spell|other|\
     other spell|nonland|instants and sorc.|instants and sorcerie";

pub(crate) fn section(word: &str) -> Option<Section> {
    let word = word.trim().to_lowercase().replace(['_', '-'], " ");
    SECTIONS.iter().find(|(_, words)| is_one_of(&word, words)).map(|(section, _)| *section)
}

/// Reads a line as a heading, which may be written as a comment, stand in brackets, or give its
/// number of cards.
pub(crate) fn read(line: &str) -> Option<Item> {
    let decoration = |letter: char| letter.is_whitespace() || "/#*=-:：()[]".contains(letter);
    let word = line
        .trim_matches(|letter: char| letter.is_ascii_digit() || decoration(letter))
        .to_lowercase();
    let word =
        word.strip_suffix(" cards").or(word.strip_suffix(" card")).map_or(&*word, |counted| {
            counted.trim_end_matches(|letter: char| letter.is_ascii_digit() || decoration(letter))
        });
    if word == "no commander" {
        return Some(Item::NoCommander);
    }
    let is_category = is_one_of(word.strip_suffix('s').unwrap_or(word), CATEGORIES);
    section(word).map(Item::Heading).or(is_category.then_some(Item::Category))
}

/// The section that a sentence in a forum post introduces, as in "And the sideboard, for now:".
pub(crate) fn in_lead_in(line: &str) -> Option<Section> {
    let line = line
        .strip_suffix(':')
        .filter(|line| !line.starts_with(|it: char| it.is_ascii_digit()))?
        .to_lowercase();
    let words: Vec<_> = line
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let mentions = |these| words.iter().any(|word| is_one_of(word, these));
    if words.len() > 8
        || mentions("deck|list|decklist|main|maindeck|no|without|guide|plan|plans|notes")
    {
        return None;
    }
    let sideboard = mentions("sideboard").then_some(Section::Sideboard);
    sideboard.or(mentions("maybeboard|considering").then_some(Section::Maybeboard))
}

/// Whether a count beside these words sums up other lines.
pub(crate) fn is_total(words: &str) -> bool {
    is_one_of(&words.to_lowercase(), "total|grand total|cards|cards total|total cards")
}

pub(crate) fn is_one_of(word: &str, words: &str) -> bool {
    // Every line is asked about on each keystroke, and one search rules out nearly all.
    words.contains(word) && words.split('|').any(|one| one == word)
}
