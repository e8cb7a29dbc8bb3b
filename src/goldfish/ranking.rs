//! Ranking scores, and choosing a chart's scale for them.

use super::Number;

/// The highest that a chart's axis should go.
const READABLE: f64 = 10_000.0;

/// Each score's index in `scores` and its rank, best first. Ties share a rank, and keep their order.
pub fn ranks(scores: &[Number]) -> Vec<(usize, usize)> {
    let mut indices: Vec<_> = (0..scores.len()).collect();
    indices.sort_by_key(|&index| std::cmp::Reverse(&scores[index]));
    let mut ranked = Vec::new();
    for tie in indices.chunk_by(|&one, &next| scores[one].ties(&scores[next])) {
        let rank = ranked.len() + 1;
        ranked.extend(tie.iter().map(|&index| (index, rank)));
    }
    ranked.sort_by_key(|&(index, rank)| (rank, index));
    ranked
}

/// A chart's scale: the first of linear, log, log*, log** and so on that fits the scores on one
/// axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// The number of arrows that the scale inverts: 0 for linear, 1 for log, 2 for log*.
    arrows: u32,
}

impl Scale {
    /// The scale that suits the highest of these scores.
    pub fn of<'a>(scores: impl IntoIterator<Item = &'a Number>) -> Self {
        let Some(highest) = scores.into_iter().filter(|score| !score.is_negative()).max() else {
            return Self { arrows: 0 };
        };
        let own = highest.arrows();
        let fits =
            |scale: &Self| scale.position(highest).is_some_and(|position| position <= READABLE);
        (own..=own + 2).map(|arrows| Self { arrows }).find(fits).unwrap_or(Self { arrows: own + 1 })
    }

    /// A score's position on the scale. On a logarithmic scale, any score up to 1 is at 0.
    pub fn position(self, score: &Number) -> Option<f64> {
        match self.arrows {
            _ if score.is_negative() => Some(0.0),
            0 => score.plain(),
            _ if score.plain().is_some_and(|plain| plain <= 1.0) => Some(0.0),
            arrows => score.height(arrows, 10.0).ok()?.plain(),
        }
    }

    /// Such as "log* of the score".
    pub fn label(self) -> String {
        match self.arrows {
            0 => "Score".to_owned(),
            arrows @ ..=4 => format!("log{} of the score", "*".repeat(arrows as usize - 1)),
            arrows => format!("log{{{arrows}}} of the score"),
        }
    }
}
