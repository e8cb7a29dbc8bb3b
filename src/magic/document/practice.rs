//! Practice at mulligans: the player decides first, and is then scored against the verdict.

use super::hand_entry::HandEntry;
use crate::{
    magic::{
        playtest::mulligans::Decision,
        rules::{GameRules, Library},
    },
    words::counted,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Practice {
    pub hand: HandEntry,
    pub choice: Option<Choice>,
    /// For the hands before this one.
    earlier: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Keep,
    Mulligan,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    agreed: u32,
    differed: u32,
    close: u32,
}

impl Practice {
    pub(crate) fn start(library: &Library, seed: u64) -> Self {
        Self { hand: HandEntry { cards: library.deal(seed), ..<_>::default() }, ..Self::default() }
    }

    /// Deals again: one card down after a mulligan, and otherwise for a new game.
    pub(crate) fn next(
        &self,
        verdict: Option<Decision>,
        library: &Library,
        rules: GameRules,
        seed: u64,
    ) -> Self {
        let mut next = Self { earlier: self.score(verdict), ..Self::start(library, seed) };
        let taken = self.hand.mulligans;
        if self.choice == Some(Choice::Mulligan) && u32::from(taken) < rules.most_mulligans() {
            next.hand.mulligans = taken + 1;
        }
        next
    }

    /// It counts this hand too, once there are both a choice and a verdict.
    pub(crate) fn score(&self, verdict: Option<Decision>) -> Score {
        let mut score = self.earlier;
        match self.choice.zip(verdict).map(|(choice, verdict)| choice.agrees_with(verdict)) {
            Some(Some(true)) => score.agreed += 1,
            Some(Some(false)) => score.differed += 1,
            Some(None) => score.close += 1,
            None => {}
        }
        score
    }
}

impl Choice {
    /// `None` if the hand is close.
    fn agrees_with(self, verdict: Decision) -> Option<bool> {
        (verdict != Decision::Close).then_some((self == Self::Keep) == (verdict == Decision::Keep))
    }

    pub(crate) fn sentence(self, verdict: Decision) -> String {
        let ending = match self.agrees_with(verdict) {
            Some(true) => "and the figures agree",
            Some(false) => "but the figures disagree",
            None => "and either choice is fine",
        };
        format!("You {}, {ending}.", if self == Self::Keep { "kept" } else { "took a mulligan" })
    }
}

impl Score {
    pub(crate) fn words(self) -> String {
        let Self { agreed, differed, close } = self;
        let score = format!("Score: {agreed} of {}", agreed + differed);
        match close {
            0 => score,
            _ => format!("{score}, not counting {}", counted(close, "close hand")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{CardIndex, Deck, Settings};

    #[test]
    fn a_mulligan_goes_down_a_card_and_close_hands_are_not_scored() {
        let (cards, settings) = (CardIndex::embedded(), Settings::played());
        let deck = Deck::read("24 Forest\n36 Grizzly Bears", &cards).unwrap();
        let (library, rules) = (Library::of(&deck, &settings), GameRules::of(&deck, &settings));
        let mut practice = Practice::start(&library, 0);
        let mut play = |choice, verdict| {
            practice.choice = Some(choice);
            practice = practice.next(Some(verdict), &library, rules, 1);
            (practice.hand.mulligans, practice.score(Some(Decision::Keep)).words())
        };
        assert_eq!(play(Choice::Mulligan, Decision::Mulligan), (1, "Score: 1 of 1".into()));
        assert_eq!(play(Choice::Mulligan, Decision::Keep), (2, "Score: 1 of 2".into()));
        let close = "Score: 1 of 2, not counting 1 close hand";
        assert_eq!(play(Choice::Keep, Decision::Close), (0, close.into()));
        let taken: Vec<_> = (0..7).map(|_| play(Choice::Mulligan, Decision::Keep).0).collect();
        assert_eq!(taken, [1, 2, 3, 4, 5, 6, 0]);
    }
}
