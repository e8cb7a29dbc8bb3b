//! Matching card names as people type them.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A name without its case, accents, quotation marks or spacing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NameKey(String);

impl NameKey {
    pub fn new(name: &str) -> Self {
        let mut key = String::with_capacity(name.len());
        let mut add = |letter: char| match letter {
            'æ' => key.push_str("ae"),
            'ß' => key.push_str("ss"),
            'œ' => key.push_str("oe"),
            '‐' | '–' | '—' => key.push('-'),
            '\'' | '‘' | '’' | '`' | '"' | '“' | '”' | ',' => {}
            '/' if key.ends_with('/') => {}
            _ if letter.is_whitespace() => {}
            _ => key.push(letter),
        };
        // Nearly every name is ASCII, and the index keys all of them at start-up.
        if name.is_ascii() {
            name.chars().for_each(|letter| add(letter.to_ascii_lowercase()));
        } else {
            let plain = name.nfkd().filter(|&letter| !is_accent(letter));
            plain.flat_map(char::to_lowercase).for_each(add);
        }
        Self(key)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The voicing marks of kana are no accents: they make another syllable.
fn is_accent(letter: char) -> bool {
    is_combining_mark(letter) && !matches!(letter, '\u{3099}' | '\u{309a}')
}

#[cfg(test)]
mod tests {
    use super::*;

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
