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
        let most_slips = self.most_slips();
        if typed.len() >= 3 && name.starts_with(typed.as_str()) {
            return Some((1, name.len() - typed.len()));
        }
        let slips =
            self.could_be_within(most_slips, name).then(|| strsim::osa_distance(typed, name))?;
        (slips <= most_slips).then_some((slips, 0))
    }

    fn most_slips(&self) -> usize {
        (self.0.len() / 4).min(3)
    }

    /// A quick test that nearly every unrelated name fails.
    fn could_be_within(&self, slips: usize, other: &str) -> bool {
        let set =
            |text: &str| text.chars().fold(0_u64, |set, letter| set | 1 << (letter as u32 % 64));
        self.0.chars().count().abs_diff(other.chars().count()) <= slips
            && (set(&self.0) ^ set(other)).count_ones() as usize <= 2 * slips
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::seeded::seeded(2000))]

        #[test]
        fn the_quick_test_drops_no_near_name(stem in "[a-d]{4,9}", ends in ["[a-hé]{0,3}", "[a-hé]{0,3}"]) {
            let [typed, name] = ends.map(|end| NameKey::new(&format!("{stem}{end}")));
            let is_near = strsim::osa_distance(&typed.0, &name.0) <= typed.most_slips();
            proptest::prop_assert_eq!(typed.distance_to(&name).is_some(), is_near || name.0.starts_with(&typed.0));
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
    }
}
