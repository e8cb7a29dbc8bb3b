//! Finding a card's English name from any of its others.
//!
//! There are some 180,000 other names, and a list needs only a few. So, to load quickly, they are
//! kept in one string and indexed only by hash buckets.

use std::{hash::BuildHasher, iter::once};

use rustc_hash::FxBuildHasher;

use super::{card::FACE_SEPARATOR, name::NameKey};

const BINS: usize = 4096;

#[derive(Debug, Default)]
pub(crate) struct Aliases {
    /// Every name, one on each line.
    text: String,
    bins: Vec<Vec<Alias>>,
}

#[derive(Debug)]
struct Alias {
    /// The hash of the name's [`NameKey`].
    hash: u32,
    /// The offsets in [`Aliases::text`] of this name and of its card's English name.
    name: usize,
    card: usize,
}

impl Aliases {
    /// Adds other names for a card. Each face of a two-faced name becomes a name too.
    pub(crate) fn add<'a>(&mut self, card: &str, names: impl Iterator<Item = &'a str>) {
        self.bins.resize_with(BINS, Vec::new);
        let card = self.keep(card);
        for whole in names {
            // Searching for a `char` is far quicker than for a string, and few names have a slash.
            let faces = whole.contains('/').then(|| whole.split(FACE_SEPARATOR));
            for name in once(whole).chain(faces.into_iter().flatten()) {
                let alias = Alias { hash: hash(&NameKey::new(name)), name: self.keep(name), card };
                self.bins[alias.hash as usize % BINS].push(alias);
            }
        }
    }

    /// Each name that has this key, as it is printed, with its card's English name.
    pub(crate) fn matching(&self, key: &NameKey) -> impl Iterator<Item = [&str; 2]> {
        let wanted = hash(key);
        let bin = self.bins.get(wanted as usize % BINS).into_iter().flatten();
        bin.filter(move |alias| alias.hash == wanted)
            .map(|alias| [self.line_at(alias.name), self.line_at(alias.card)])
            .filter(|[name, _]| NameKey::new(name) == *key)
    }

    fn keep(&mut self, name: &str) -> usize {
        let start = self.text.len();
        self.text.push_str(name);
        self.text.push('\n');
        start
    }

    fn line_at(&self, start: usize) -> &str {
        self.text[start..].split('\n').next().unwrap_or_default()
    }
}

fn hash(key: &NameKey) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::seeded::seeded(200))]

        #[test]
        fn finds_what_reading_every_name_would(
            cards in vec(("[A-Z]{3}", vec("[aáB島]{1,2}( // [aáB島]{1,2})?", 0..4)), 0..20),
            typed in "[ab島]{1,2}(/[ab島])?",
        ) {
            let (mut aliases, mut expected) = (Aliases::default(), Vec::new());
            let key = NameKey::new(&typed);
            for (card, names) in &cards {
                aliases.add(card, names.iter().map(String::as_str));
                for name in names {
                    let faces = name.split_once(" // ").into_iter().flat_map(<[_; 2]>::from);
                    let alike = once(&**name).chain(faces).filter(|name| NameKey::new(name) == key);
                    expected.extend(alike.map(|name| [name, card]));
                }
            }
            assert_eq!(Vec::from_iter(aliases.matching(&key)), expected);
        }
    }
}
