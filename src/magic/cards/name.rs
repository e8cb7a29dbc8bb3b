//! Matching card names as people type them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Maps a character to its plain form, such as é to e. `build/letters.rs` generates the table and
/// explains it.
static PLAINER: LazyLock<FxHashMap<char, &str>> = LazyLock::new(|| {
    let runs = include_str!(concat!(env!("OUT_DIR"), "/letters")).split('\n').filter_map(|run| {
        let mut forms = run.split('\t');
        Some((forms.next()?.chars().next()?..).zip(forms))
    });
    runs.flatten().collect()
});

/// A name without its case, accents, quotation marks or spacing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NameKey(String);

impl NameKey {
    pub(crate) fn new(name: &str) -> Self {
        let mut key = String::with_capacity(name.len());
        for letter in name.chars() {
            // Nearly every name is ASCII, and the index keys all of them at start-up.
            if letter.is_ascii_alphanumeric() {
                key.push(letter.to_ascii_lowercase());
            } else {
                each_plain_letter(letter, |letter| add(&mut key, letter));
            }
        }
        Self(key)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

fn add(key: &mut String, letter: char) {
    match letter {
        'æ' => key.push_str("ae"),
        'ß' => key.push_str("ss"),
        'œ' => key.push_str("oe"),
        '‐' | '–' | '—' => key.push('-'),
        '\'' | '‘' | '’' | '`' | '"' | '“' | '”' | ',' => {}
        '/' if key.ends_with('/') => {}
        _ if letter.is_whitespace() => {}
        _ => key.push(letter),
    }
}

/// Visits each character of the letter's compatibility decomposition (NFKD), in lower case and
/// without accents.
fn each_plain_letter(letter: char, mut visit: impl FnMut(char)) {
    match letter {
        ..='\x7f' => visit(letter.to_ascii_lowercase()),
        // A Hangul syllable's code point is computed from its two or three parts (jamo).
        '가'..='힣' => {
            let index = u32::from(letter) - u32::from('가');
            let last = (index % 28 > 0).then_some(0x11a7 + index % 28);
            let parts = [0x1100 + index / 588, 0x1161 + index % 588 / 28].into_iter().chain(last);
            parts.filter_map(char::from_u32).for_each(visit);
        }
        _ => match PLAINER.get(&letter) {
            Some(plain) => plain.chars().flat_map(char::to_lowercase).for_each(visit),
            None => letter.to_lowercase().for_each(visit),
        },
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

    use super::*;

    #[test]
    fn every_letter_is_made_plain_as_unicode_says() {
        let is_kept = |&part: &char| !is_combining_mark(part) || "\u{3099}\u{309a}".contains(part);
        for letter in char::MIN..=char::MAX {
            let mut ours = String::new();
            each_plain_letter(letter, |part| ours.push(part));
            let theirs = letter.nfkd().filter(is_kept).flat_map(char::to_lowercase);
            assert!(ours.chars().eq(theirs), "{letter:?} became {ours:?}");
        }
    }

    #[test]
    fn spellings_of_one_name_match() {
        for (typed, printed) in [
            ("lim-dul the NECROMANCER", "Lim-Dûl the Necromancer"),
            ("Rakdos’s\u{a0}Return", "Rakdos's Return"),
            ("Æther Vial", "Aether Vial"),
            ("Fire/Ice", "Fire // Ice"),
            ("Garruk Primal Hunter", "Garruk, Primal Hunter"),
        ] {
            assert_eq!(NameKey::new(typed), NameKey::new(printed));
        }
        assert_ne!(NameKey::new("A-Akki Ronin"), NameKey::new("Akki Ronin"));
        assert_ne!(NameKey::new("バット"), NameKey::new("ハット"));
    }
}
