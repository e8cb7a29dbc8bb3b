//! Which bounce lands can be in play on a turn, and beside how many other lands.
//!
//! A bounce land needs another land in play first, and the land that it returns needs a drop of its
//! own. So it matters when each land was drawn, but not which the other lands are.

use crate::magic::{
    cards::{Mana, land::TwoMana},
    rules::ManaBase,
};

/// Some bounce lands in play, with the most ordinary lands that can be there beside them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BouncePlay {
    /// The two mana of each bounce land.
    pub outputs: Vec<[Mana; 2]>,
    /// Not counting one that is played on the turn itself.
    pub others: u8,
    /// A bounce land is the turn's own drop, which helps only if it is taken to enter untapped.
    pub is_last_drop: bool,
}

/// A deck's bounce lands. A set of them is a number with one digit for each kind: its copies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BounceLands {
    /// The output and the copies of each kind.
    kinds: Vec<([Mana; 2], u32)>,
    /// The value of each kind's digit, and lastly the number of sets.
    places: Vec<usize>,
    /// The digits of each set in turn.
    digits: Vec<u8>,
}

/// For each set of bounce lands, the most ordinary lands that can be in play with it.
pub(crate) type Boards = Vec<Option<u8>>;

impl BounceLands {
    pub(crate) fn of(base: &ManaBase) -> Self {
        Self::new(base.two_mana_lands(TwoMana::Bounce))
    }

    pub(crate) fn new(kinds: Vec<([Mana; 2], u32)>) -> Self {
        let mut places = vec![1];
        for (_, copies) in &kinds {
            places.push(places[places.len() - 1] * (*copies as usize + 1));
        }
        let mut digits = Vec::new();
        for set in 0..places[kinds.len()] {
            digits.extend(places.windows(2).map(|place| (set % place[1] / place[0]) as u8));
        }
        Self { kinds, places, digits }
    }

    pub(crate) fn kinds(&self) -> usize {
        self.kinds.len()
    }

    /// The set with every copy.
    pub(crate) fn all(&self) -> usize {
        self.places[self.kinds()] - 1
    }

    pub(crate) fn with_one(&self, set: usize, kind: usize) -> usize {
        set + self.places[kind]
    }

    /// The copies of each kind in a set.
    #[inline(always)]
    pub(crate) fn copies(&self, set: usize) -> &[u8] {
        &self.digits.as_slice()[set * self.kinds.len()..(set + 1) * self.kinds.len()]
    }

    pub(crate) fn size(&self, set: usize) -> u32 {
        self.copies(set).iter().copied().map(u32::from).sum()
    }

    pub(crate) fn empty_board(&self) -> Boards {
        (0..=self.all()).map(|set| (set == 0).then_some(0)).collect()
    }

    /// The boards after any land drop or none, having drawn `ordinary` lands and the set `drawn`.
    pub(crate) fn after_any_drop(&self, before: &Boards, ordinary: u8, drawn: usize) -> Boards {
        let mut after = self.after_bouncing(before, drawn);
        for (after, before) in after.iter_mut().zip(before) {
            *after = (*after).max(before.map(|others| ordinary.min(others + 1)));
        }
        after
    }

    /// The boards after playing a bounce land, which returns an ordinary land or another of its sort.
    pub(crate) fn after_bouncing(&self, before: &Boards, drawn: usize) -> Boards {
        let (mut after, drawn) = (vec![None; before.len()], self.copies(drawn));
        for (set, others) in before.iter().enumerate() {
            let Some(others) = *others else { continue };
            let in_play = self.copies(set);
            for kind in (0..self.kinds()).filter(|&it| in_play[it] < drawn[it]) {
                let grown = self.with_one(set, kind);
                after[grown] = after[grown].max(others.checked_sub(1));
                for returned in (0..self.kinds()).filter(|&it| in_play[it] > 0) {
                    let swapped = grown - self.places[returned];
                    after[swapped] = after[swapped].max(Some(others));
                }
            }
        }
        after
    }

    pub(crate) fn play(&self, set: usize, others: u8, is_last_drop: bool) -> BouncePlay {
        let each = |kind: usize| (0..self.copies(set)[kind]).map(move |_| self.kinds[kind].0);
        BouncePlay { outputs: (0..self.kinds()).flat_map(each).collect(), others, is_last_drop }
    }
}
