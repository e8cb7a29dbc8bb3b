//! Finding the names that a misspelt or unfinished one may mean.

use super::name::NameKey;

/// Every name, each with a [`Fingerprint`] that rules out nearly all of them before any edit distance
/// is computed.
#[derive(Debug)]
pub(crate) struct Speller(Vec<(Fingerprint, NameKey, usize)>);

#[derive(Clone, Copy, Debug)]
struct Fingerprint {
    /// A bit for each letter that occurs, and in the upper half for each that occurs twice. Letters
    /// may share their bits. A typo sets at most one bit, and clears at most one.
    letters: u64,
    length: usize,
}

impl Speller {
    /// Each name comes with its card's position in the card index.
    pub(crate) fn new<'a>(names: impl Iterator<Item = (&'a NameKey, &'a usize)>) -> Self {
        Self(
            names
                .map(|(name, &index)| (Fingerprint::of(name.as_str()), name.clone(), index))
                .collect(),
        )
    }

    pub(crate) fn has_name_starting_with(&self, typed: &NameKey) -> bool {
        let fingerprint = Fingerprint::of(typed.as_str());
        let mut hopeful = self.0.iter().filter(|(other, ..)| fingerprint.could_begin(*other));
        hopeful.any(|(_, name, _)| name.as_str().starts_with(typed.as_str()))
    }

    /// The index of each candidate, with a rank where lower is likelier.
    pub(crate) fn candidates(&self, typed: &NameKey) -> impl Iterator<Item = (Rank, usize)> {
        let fingerprint = Fingerprint::of(typed.as_str());
        let hopeful = self.0.iter().filter(move |(other, name, _)| {
            fingerprint.could_begin(*other) && name.as_str().starts_with(typed.as_str())
                || fingerprint.could_misspell(*other)
        });
        hopeful.filter_map(|(_, name, index)| Some((rank(typed.as_str(), name.as_str())?, *index)))
    }
}

/// The number of typos, then of letters still to type. An unfinished name counts as one typo.
type Rank = (usize, usize);

fn rank(typed: &str, name: &str) -> Option<Rank> {
    let length = typed.chars().count();
    if length >= 3 && name.starts_with(typed) {
        return Some((1, name.len() - typed.len()));
    }
    let typos = strsim::osa_distance(typed, name);
    (typos <= most_slips(length)).then_some((typos, 0))
}

fn most_slips(length: usize) -> usize {
    (length / 4).min(3)
}

impl Fingerprint {
    fn of(name: &str) -> Self {
        let letters = name.chars().fold(0, |letters, letter| {
            let bit = 1 << (letter as u32 % 32);
            letters | bit | (letters & bit) << 32
        });
        Self { letters, length: name.chars().count() }
    }

    #[inline(always)]
    fn could_begin(self, name: Self) -> bool {
        self.letters & !name.letters == 0
    }

    #[inline(always)]
    fn could_misspell(self, name: Self) -> bool {
        let typos = most_slips(self.length);
        (self.letters & !name.letters).count_ones() as usize <= typos
            && (name.letters & !self.letters).count_ones() as usize <= typos
            && self.length.abs_diff(name.length) <= typos
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::seeded::seeded(2000))]

        #[test]
        fn fingerprints_rule_out_no_name_that_would_rank(stem in "[a-d]{1,12}", ends in ["[a-h島]{0,4}", "[a-h島]{0,4}"]) {
            let [typed, name] = ends.map(|end| NameKey::new(&format!("{stem}{end}")));
            let speller = Speller::new([(&name, &0)].into_iter());
            let is_begun = name.as_str().starts_with(typed.as_str());
            proptest::prop_assert_eq!(speller.has_name_starting_with(&typed), is_begun);
            let found = speller.candidates(&typed).next();
            proptest::prop_assert_eq!(found.map(|(rank, _)| rank), rank(typed.as_str(), name.as_str()));
        }
    }
}
