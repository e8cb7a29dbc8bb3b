//! A change to a deck's lands, with what it gains.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::workbench::{ROUNDING, Rated, Workbench};
use crate::magic::mana::{Engine, GUESSED_COLOURS};

/// Lands to swap. It never lowers On curve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proposal {
    /// Empty if nothing better was found.
    pub changes: Vec<Change>,
    /// On curve as the list is.
    pub before: f64,
    /// On curve with the changes.
    pub after: f64,
    /// How much is known about other choices.
    pub proof: Proof,
    /// The spell that loses most, if any loses five points.
    pub worst_loss: Option<Loss>,
    /// What else to know before making the changes, a sentence each.
    pub cautions: Vec<String>,
    /// The list's text with the changes made.
    pub list: String,
}

/// Copies of one land.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// The name of its front face.
    pub name: String,
    /// How many to add, or if negative to cut.
    pub copies: i32,
}

/// A spell that pays for the others' gain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loss {
    /// The name of the face that is rated.
    pub spell: String,
    /// Its chance when drawn, as the list is.
    pub before: f64,
    /// The same with the changes.
    pub after: f64,
}

/// What a search has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Proof {
    /// No allowed choice does better.
    Optimum,
    /// No single swap does better, though several together might.
    NoSwapHelps,
    /// The search reached its work limit while it was still looking.
    OutOfTime,
}

impl Proposal {
    pub(super) fn new(bench: &Workbench, before: &Rated, found: &Rated, proof: Proof) -> Self {
        let after = if found.beats(before) { found } else { before };
        let worst_loss = Loss::worst(bench, [before, after]);
        let has_basics =
            |lands: &Rated| bench.basics().into_iter().any(|place| lands.counts[place] > 0);
        let is_stranded = worst_loss.as_ref().is_some_and(|loss| loss.after < ROUNDING);
        let cautions = [
            (
                is_stranded,
                "Your lands could then never cast it on curve, so cut it too or keep them as they are.",
            ),
            (
                has_basics(before) && !has_basics(after),
                "It leaves no basic land, which some opposing cards punish.",
            ),
            (bench.deck.blanks > 0, "It takes no account of the cards that were not recognised."),
            (bench.deck.guesses_commander_colours(), GUESSED_COLOURS),
        ];
        let cautions =
            cautions.into_iter().filter(|(holds, _)| *holds && after.counts != before.counts);
        Self {
            cautions: cautions.map(|(_, sentence)| sentence.to_owned()).collect(),
            changes: Change::between(bench, &after.counts),
            before: before.on_curve,
            after: after.on_curve,
            proof,
            worst_loss,
            list: bench.deck.text_with_lands(&bench.lands(&after.counts)),
        }
    }

    /// The changes in words, or only how many they are if a list would read better.
    #[cfg(feature = "web")]
    pub(crate) fn headline(&self) -> String {
        match self.is_long() {
            true => format!(
                "Swap {} lands",
                self.changes.iter().map(|change| change.copies.max(0)).sum::<i32>()
            ),
            false => self.to_string(),
        }
    }

    #[cfg(feature = "web")]
    pub(crate) fn is_long(&self) -> bool {
        self.changes.len() > 4
    }

    /// Both figures, with as many decimals as it takes to tell them apart: "65.1% → 66.4%".
    pub fn gain(&self) -> String {
        let shown = |decimals: usize| {
            [self.before, self.after].map(|chance| format!("{:.decimals$}%", 100.0 * chance))
        };
        (1..=4)
            .map(shown)
            .find(|[before, after]| before != after)
            .unwrap_or_else(|| shown(1))
            .join(" → ")
    }
}

/// As in "Swap 2 Forest for 1 Swamp and 1 Mountain".
impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Change::in_words(&self.changes))
    }
}

impl Loss {
    const WORTH_SAYING: f64 = 0.05;

    fn worst(bench: &Workbench, lands: [&Rated; 2]) -> Option<Self> {
        if lands[0].counts == lands[1].counts {
            return None;
        }
        let bases = lands.map(|rated| bench.base(&rated.counts));
        let mut engines = bases.each_ref().map(|base| Engine::new(base, bench.rules));
        let losses = bench.spells.iter().map(|spell| {
            let [before, after] = engines
                .each_mut()
                .map(|engine| engine.odds(&spell.price(), spell.turn, spell.zone).cast_when_drawn);
            Self { spell: spell.face.name.clone(), before, after }
        });
        let lost = |loss: &Self| loss.before - loss.after;
        losses
            .filter(|loss| lost(loss) >= Self::WORTH_SAYING)
            .max_by(|one, other| lost(one).total_cmp(&lost(other)))
    }
}

impl Change {
    pub(super) fn between(bench: &Workbench, counts: &[u32]) -> Vec<Self> {
        let lands = bench.cards.iter().zip(&bench.original).zip(counts);
        let changes = lands.map(|((card, &old), &new)| Self {
            name: card.front_name().to_owned(),
            copies: new as i32 - old as i32,
        });
        changes.filter(|change| change.copies != 0).collect()
    }

    /// As in "Add 1 Swamp", "Cut 1 Forest" or "Swap 1 Forest for 1 Swamp".
    pub fn in_words(changes: &[Self]) -> String {
        let listed = |sign: i32| {
            let side = changes.iter().filter(|change| change.copies.signum() == sign);
            let mut items: Vec<_> =
                side.map(|change| format!("{} {}", change.copies.abs(), change.name)).collect();
            let last = items.pop()?;
            Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
        };
        match (listed(-1), listed(1)) {
            (Some(cut), Some(added)) => format!("Swap {cut} for {added}"),
            (Some(cut), None) => format!("Cut {cut}"),
            (None, Some(added)) => format!("Add {added}"),
            (None, None) => "No change".to_owned(),
        }
    }
}

impl Proof {
    /// What to tell the player.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Optimum => "No other choice does better.",
            Self::NoSwapHelps => {
                "This is the best found: no single swap improves it, though several together might."
            }
            Self::OutOfTime => {
                "This is the best found before the search reached its work limit. Searching again from it may find more."
            }
        }
    }
}
