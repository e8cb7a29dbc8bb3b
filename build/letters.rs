//! The letters that have a plainer form, in a small part of the room that Unicode's tables take.
//!
//! A line is a run of neighbouring letters: the first of them, then a tab before each one's form.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub(crate) fn table() -> String {
    let mut table = String::new();
    let mut is_in_run = false;
    for letter in '\u{80}'..=char::MAX {
        let plain: String = letter.nfkd().filter(|&part| !is_accent(part)).collect();
        // Korean syllables come apart by arithmetic.
        let is_listed = plain.chars().ne([letter]) && !('가'..='힣').contains(&letter);
        if is_listed && !is_in_run {
            table.extend(['\n', letter]);
        }
        if is_listed {
            table.extend(["\t", &plain]);
        }
        is_in_run = is_listed;
    }
    table
}

/// The voicing marks of kana are no accents: they make another syllable.
fn is_accent(letter: char) -> bool {
    is_combining_mark(letter) && !matches!(letter, '\u{3099}' | '\u{309a}')
}
