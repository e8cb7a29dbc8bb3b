//! Setting scores beside each other.

use super::Number;

/// The highest that a chart's axis should go.
const READABLE: f64 = 10_000.0;

/// Each score's place in `scores` and its rank, best first. Ties share a rank, and keep their order.
pub fn ranks(scores: &[Number]) -> Vec<(usize, usize)> {
    let mut places: Vec<_> = (0..scores.len()).collect();
    places.sort_by_key(|&place| std::cmp::Reverse(&scores[place]));
    let mut ranked = Vec::new();
    for tie in places.chunk_by(|&one, &next| scores[one].ties(&scores[next])) {
        let rank = ranked.len() + 1;
        ranked.extend(tie.iter().map(|&place| (place, rank)));
    }
    ranked.sort_by_key(|&(place, rank)| (rank, place));
    ranked
}

/// The gentlest of plain, log, log*, log** and so on that brings some scores onto one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// Those that it undoes.
    arrows: u32,
}

impl Scale {
    /// For these scores.
    pub fn of<'a>(scores: impl IntoIterator<Item = &'a Number>) -> Self {
        let Some(highest) = scores.into_iter().filter(|score| !score.is_negative()).max() else {
            return Self { arrows: 0 };
        };
        let own = highest.arrows();
        let fits =
            |scale: &Self| scale.position(highest).is_some_and(|position| position <= READABLE);
        (own..=own + 2).map(|arrows| Self { arrows }).find(fits).unwrap_or(Self { arrows: own + 1 })
    }

    /// Where a score lies on it. Whatever is at most 1 lies at 0 of a logarithm.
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
