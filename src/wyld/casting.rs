//! Rounds of drawing: how many a target takes, and which targets take a given number of them.
//!
//! Cards are not put back between rounds, so the first few rounds are simply one larger hand.

use std::{fmt, ops::RangeInclusive};

use super::{Circle, Counting, Impossible, Odds, Score, pile::within};

/// How long a spell takes to cast under one way of scoring.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// It takes this many rounds on average.
    Rounds(f64),
    /// The mean is above this many rounds, but is unknown because larger hands are not counted.
    MoreRoundsThan(f64),
    /// There is no mean, because the score can fall again after reaching the target.
    CanFall,
    /// The target is out of reach: no draw gives more than this many points.
    OutOfReach(u32),
}

impl Odds {
    /// The cards drawn by the end of each round. The last round takes whatever is left.
    pub(crate) fn rounds(&self) -> Result<Vec<u32>, Impossible> {
        let sheet = &self.sheet;
        let size = sheet.pile.size();
        sheet.check_draw("The cards each round", sheet.per_round.min(size.max(1)))?;
        let drawn =
            (1..=size.div_ceil(sheet.per_round)).map(|round| size.min(round * sheet.per_round));
        Ok(drawn.take_while(|&drawn| drawn <= sheet.reach()).collect())
    }

    /// The cards drawn this round: fewer than usual if the deck runs out.
    pub(crate) fn next_draw(&self) -> u32 {
        self.sheet.per_round.min(self.sheet.pile.size())
    }

    /// As [`Odds::rounds`], but ending with the first round in which every score is all but certain
    /// to reach the target.
    pub(crate) fn open_rounds(&self) -> Result<Vec<u32>, Impossible> {
        let mut rounds = self.rounds()?;
        let is_sure = |drawn| {
            Score::ALL
                .iter()
                .all(|&score| self.chance(score, drawn, self.sheet.target) > Some(0.99995))
        };
        rounds.truncate(1 + rounds.iter().take_while(|&&drawn| !is_sure(drawn)).count());
        Ok(rounds)
    }

    /// How long the sheet's target takes under `score`. `None` while hands are still being counted.
    pub fn verdict(&self, score: Score) -> Result<Option<Verdict>, Impossible> {
        let (rounds, pile, target) = (self.rounds()?, &self.sheet.pile, self.sheet.target);
        let verdict = || {
            let every_size = || {
                (0..=pile.size())
                    .map(|drawn| Some(*self.get(score, Counting::True, drawn)?.scores()?.end()))
            };
            let exact_most = score
                .can_fall()
                .then(|| every_size().try_fold(0, |most, high| Some(most.max(high?))))
                .flatten();
            let most = exact_most.or(pile.maxima(score).pop())?;
            if most < target {
                return Some(Verdict::OutOfReach(most));
            } else if score.can_fall() {
                return Some(Verdict::CanFall);
            }
            let misses = [0]
                .iter()
                .chain(&rounds)
                .map(|&drawn| Some(1.0 - self.chance(score, drawn, target)?));
            let misses: Vec<_> = misses.collect::<Option<_>>()?;
            let mean = misses.iter().sum();
            Some(if misses.last() < Some(&1e-9) {
                Verdict::Rounds(mean)
            } else {
                Verdict::MoreRoundsThan(mean)
            })
        };
        Ok(verdict())
    }

    /// The targets that suit a circle: above the mean score after one round fewer than it should
    /// take, and up to the mean score after all its rounds. `None` while hands are still being
    /// counted.
    pub(crate) fn targets(
        &self,
        circle: &Circle,
    ) -> Result<Option<RangeInclusive<u32>>, Impossible> {
        self.sheet.check_draw("The cards each round", circle.per_round)?;
        within("The rounds", circle.rounds, 1..=super::Pile::MAX_DRAWN)?;
        self.sheet.check_draw("The cards drawn", circle.per_round * circle.rounds)?;
        let whole_mean = |rounds| {
            let mean =
                self.get(self.sheet.score, Counting::True, circle.per_round * rounds)?.mean()?;
            // A mean that is a whole number may come out a hair below it.
            Some((mean + 1e-9) as u32)
        };
        Ok(whole_mean(circle.rounds - 1)
            .zip(whole_mean(circle.rounds))
            .map(|(early, due)| early + 1..=due))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rounds(0.0) => write!(f, "Reached already"),
            Self::Rounds(mean) => write!(f, "{mean:.2} rounds on average"),
            Self::MoreRoundsThan(mean) => write!(
                f,
                "The average is unknown, since later rounds are not counted, but it is over {:.2}",
                (100.0 * mean).floor() / 100.0
            ),
            Self::CanFall => write!(f, "No average, since this score can fall"),
            Self::OutOfReach(most) => write!(f, "Out of reach: no draw gives more than {most}"),
        }
    }
}
