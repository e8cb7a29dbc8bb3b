//! Finding the names that a misspelt or unfinished one may mean.

use super::name::NameKey;

/// Every name, each with an [`Fingerprint`] that rules out nearly all of them before any edit distance
/// is computed.
#[derive(Debug)]
pub(crate) struct Speller(Vec<(Fingerprint, NameKey, usize)>);

#[derive(Clone, Copy, Debug)]
struct Fingerprint {
    /// A bit for each letter that occurs, though letters may share a bit.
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

    /// The index of each candidate, with a rank where lower is likelier.
    pub(crate) fn candidates(&self, typed: &NameKey) -> impl Iterator<Item = (Rank, usize)> {
        let fingerprint = Fingerprint::of(typed.as_str());
        let hopeful = self.0.iter().filter(move |(other, ..)| fingerprint.could_mean(*other));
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
        let letters = name.chars().fold(0, |letters, letter| letters | 1 << (letter as u32 % 64));
        Self { letters, length: name.chars().count() }
    }

    fn could_mean(self, name: Self) -> bool {
        let typos = most_slips(self.length);
        let strays = (self.letters & !name.letters).count_ones() as usize;
        let missing = (name.letters & !self.letters).count_ones() as usize;
        let could_begin = strays == 0 && self.length <= name.length;
        could_begin || strays.max(missing).max(self.length.abs_diff(name.length)) <= typos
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
            let found = Speller::new([(&name, &0)].into_iter()).candidates(&typed).next();
            proptest::prop_assert_eq!(found.map(|(rank, _)| rank), rank(typed.as_str(), name.as_str()));
        }
    }
}
