//! One score in every notation that fits it.

use std::str::FromStr;

use super::{
    Cause, Fault, Number,
    number::{MAX_ARROWS, StepBudget, arrows_sign},
};
use crate::table::{Cell, Table, grouped};

/// How many steps are shown at the start, and at the end, of a long derivation of a height.
const STEPS_AT_EACH_END: usize = 4;

/// A base for towers: at most 1e15, and above 1.45, since towers of a smaller base stop growing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Base(f64);

/// One way to write a score. It reads back as that score, to the digits that it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// Such as "Scientific" or "2 arrows".
    pub name: String,
    /// The score in this notation.
    pub text: String,
    /// How the height is derived, one sentence for each step.
    pub steps: Vec<String>,
}

impl FromStr for Base {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let base = text.parse::<Number>()?.plain().filter(|&base| base > 1.45);
        base.map(Self).ok_or_else(|| {
            Cause::Undefined("the base must be above 1.45, and at most 1e15")
                .at(0..text.chars().count())
        })
    }
}

impl Notation {
    /// Every notation that suits the score, the most familiar first.
    pub fn all(score: &Number, base: Base) -> Vec<Self> {
        let usual = [("Every digit", score.digits()), ("Scientific", score.scientific())];
        let mut all: Vec<_> =
            usual.into_iter().filter_map(|(name, text)| Some((name, text?))).collect();
        if all.iter().all(|(_, text)| *text != score.to_string()) && score.exact().is_none() {
            all.push((if score.arrows() == 0 { "Decimal" } else { "In tens" }, score.to_string()));
        }
        let plain = all.into_iter().map(|(name, text)| Self {
            name: name.to_owned(),
            text,
            steps: Vec::new(),
        });
        // Only a few arrow counts are informative. With fewer than the score's own, the height is
        // as large as the score; with many more, every score has nearly the same height.
        let own = score.arrows().max(1);
        let most = MAX_ARROWS.min(own + if own <= 4 { 2 } else { 1 });
        let mut all: Vec<_> = plain.collect();
        for one in (own..=most).filter_map(|arrows| Self::with_arrows(score, base, arrows)) {
            all.retain(|other| other.text != one.text || one.steps.is_empty());
            if all.iter().all(|other| other.text != one.text) {
                all.push(one);
            }
        }
        all
    }

    fn with_arrows(score: &Number, Base(base): Base, arrows: u32) -> Option<Self> {
        let mut descent = Vec::new();
        let mut visit = |steps, value: &Number| descent.push((steps, value.clone()));
        let height = score
            .clone()
            .height_within(arrows, base, &mut StepBudget::default(), &mut visit)
            .ok()?;
        let text = format!("{base}{}{}", arrows_sign(arrows), height.as_operand());
        // With many arrows and a small base, most scores differ only in the last digits of the
        // height, so the printed text may not parse back to this score.
        if base != 10.0 && arrows > 3 && !reads_back(&text, score) {
            return None;
        }
        let name = if arrows == 1 { "Power".to_owned() } else { format!("{arrows} arrows") };

        let log = match arrows {
            ..=5 => format!("log{}", "*".repeat(arrows.saturating_sub(2) as usize)),
            _ => format!("log{{{}}}", arrows - 1),
        };
        let is_shown = |index: &usize| {
            *index < STEPS_AT_EACH_END || index + STEPS_AT_EACH_END >= descent.len()
        };
        let step = |index: usize| match &descent[index] {
            (1, value) => format!("Take its {log} to base {base}: {value}"),
            (steps, value) if index == 0 => {
                format!("Take its {log} to base {base}, {} times over: {value}", grouped(steps))
            }
            (steps, value) => format!("After {} of those: {value}", grouped(steps)),
        };
        let mut steps: Vec<_> = (0..descent.len()).filter(is_shown).map(step).collect();
        steps.extend(descent.last().map(|(steps, left)| {
            format!("That is at most 1, so the height is {} − 1 + {left}: {text}", grouped(steps))
        }));
        Some(Self { name, text, steps })
    }
}

fn reads_back(text: &str, score: &Number) -> bool {
    let height = |number: &Number| number.height(score.arrows() + 1, 10.0).ok()?.plain();
    let heights = text.parse().ok().and_then(|read| height(&read)).zip(height(score));
    heights.is_some_and(|(read, meant)| (read - meant).abs() <= 1e-8 * meant)
}

/// A table of common scores converted from base 2 or 3 to base 10, and a few from base 10 to base
/// 2, with the change in height.
pub fn conversion_table() -> Table {
    let rows = [(2, 2, 3..=7, 10), (10, 2, 2..=5, 2), (2, 3, 3..=6, 10), (3, 3, 2..=4, 10)];
    let rows = rows.into_iter().flat_map(|(from, arrows, heights, to): (u32, u32, _, u32)| {
        heights.filter_map(move |height: u32| {
            let converted = Number::from(from)
                .arrow(arrows, &height.into())
                .ok()?
                .height(arrows, to.into())
                .ok()?
                .plain()?;
            let sign = arrows_sign(arrows);
            let cells = [format!("{from}{sign}{height}"), format!("{to}{sign}{converted:.6}")]
                .map(Cell::Text);
            Some([cells.to_vec(), vec![(converted - f64::from(height)).into()]].concat())
        })
    });
    Table::new(["Score", "Equals", "Change in height"], rows)
}
