//! One score in every notation that fits it.

use std::str::FromStr;

use super::{
    Cause, Fault, Number,
    number::{Effort, MOST_ARROWS, arrows_sign},
};
use crate::table::{Cell, Table, grouped};

/// The steps that are written out at each end of a long descent.
const STEPS_AT_EACH_END: usize = 4;

/// A base for towers: above 1.45, since those of a smaller one stop growing, and at most 1e15.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Base(f64);

/// One way to write a score. It reads back as that score, to the digits that it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// Such as "Scientific" or "2 arrows".
    pub name: String,
    /// The score.
    pub text: String,
    /// How its height comes about, a sentence each.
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
    /// Those that fit, from the most familiar on.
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
        // Fewer arrows leave the score as it is, and many more squeeze every score to one height.
        let own = score.arrows().max(1);
        let most = MOST_ARROWS.min(own + if own <= 4 { 2 } else { 1 });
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
        let height =
            score.clone().height_within(arrows, base, &mut Effort::default(), &mut visit).ok()?;
        let text = format!("{base}{}{}", arrows_sign(arrows), height.as_operand());
        // With many arrows, a small base crowds most scores into the last digits of a height.
        if base != 10.0 && arrows > 3 && !reads_back(&text, score) {
            return None;
        }
        let name = if arrows == 1 { "Power".to_owned() } else { format!("{arrows} arrows") };

        let log = match arrows {
            ..=5 => format!("log{}", "*".repeat(arrows.saturating_sub(2) as usize)),
            _ => format!("log{{{}}}", arrows - 1),
        };
        let is_shown = |place: &usize| {
            *place < STEPS_AT_EACH_END || place + STEPS_AT_EACH_END >= descent.len()
        };
        let step = |place: usize| match &descent[place] {
            (1, value) => format!("Take its {log} to base {base}: {value}"),
            (steps, value) if place == 0 => {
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

/// The common scores of base 2 and 3 in base 10, and some the other way, with the change in height.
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
