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
            let plain = name.nfkd().filter(|&letter| !is_combining_mark(letter));
            plain.flat_map(char::to_lowercase).for_each(add);
        }
        Self(key)
    }

    /// How far `name` is from being what was meant by this: lower is likelier. A name that this
    /// begins ranks with those a letter away, and after them.
    pub fn distance_to(&self, name: &Self) -> Option<(usize, usize)> {
        let (typed, name) = (&self.0, &name.0);
        let most_slips = (typed.len() / 4).min(3);
        if typed.len() >= 3 && name.starts_with(typed.as_str()) {
            return Some((1, name.len() - typed.len()));
        }
        let is_near = typed.len().abs_diff(name.len()) <= most_slips
            && self.shares_most_letters(name, most_slips);
        let slips = is_near.then(|| strsim::osa_distance(typed, name))?;
        (slips <= most_slips).then_some((slips, 0))
    }

    /// A quick test that nearly every unrelated name fails.
    fn shares_most_letters(&self, other: &str, slips: usize) -> bool {
        let set =
            |text: &str| text.chars().fold(0_u64, |set, letter| set | 1 << (letter as u32 % 64));
        (set(&self.0) ^ set(other)).count_ones() as usize <= 2 * slips
    }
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
    }
}
