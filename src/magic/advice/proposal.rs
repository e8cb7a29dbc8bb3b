//! A change to a deck's lands, with what it gains.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    review::{GameCheck, WORTH_ADVISING, Withheld, hurt_plays},
    search_space::{LandSearchSpace, ROUNDING, RatedLands},
};
use crate::{
    magic::{
        playtest::Comparison,
        rules::{Casting, GUESSED_COLOURS},
    },
    words::listed,
};

/// Enough to see a change of a point, since both decks play the same shuffles.
const CHECKED_GAMES: u32 = 10_000;
pub(super) const ESTIMATED: &str = "These lands are too varied to count, so the figures are estimates that take every land’s condition as met.";

/// Lands to swap. It never lowers On curve, unless a caution says that its figures are estimates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proposal {
    /// Empty if nothing better was found.
    pub changes: Vec<Change>,
    /// On curve before the changes.
    pub before: f64,
    /// On curve with the changes.
    pub after: f64,
    /// Whether the search proved that no other choice is better.
    pub proof: Proof,
    /// The spell whose When drawn falls most, if any falls by five points or more.
    pub worst_loss: Option<Loss>,
    /// Warnings to read before making the changes, one sentence each.
    pub cautions: Vec<String>,
    /// The list's text with the changes made.
    pub list: String,
    /// As played: every play that the changes make harder, the worst first.
    #[serde(default)]
    pub(crate) hurt: Vec<Loss>,
    /// As played: what the changes do in the playtest.
    #[serde(default)]
    pub(crate) games: Option<Comparison>,
    /// As played: why there are no changes, although some would raise On curve.
    #[serde(default)]
    pub(crate) withheld: Option<Withheld>,
}

/// A change in the number of copies of one land.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// The name of its front face.
    pub name: String,
    /// How many to add, or if negative to cut.
    pub copies: i32,
}

/// A spell that the proposal makes harder to cast, although the deck as a whole gains.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loss {
    /// The name of the face that is rated.
    pub spell: String,
    /// The spell's When drawn chance before the changes.
    pub before: f64,
    /// The spell's When drawn chance after the changes.
    pub after: f64,
}

/// What a search has proved about its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Proof {
    /// No allowed choice does better.
    Optimum,
    /// No single swap does better, though several together might.
    NoSwapHelps,
    /// The search reached its work limit before it had tried every swap.
    OutOfTime,
}

impl Proposal {
    pub(super) fn new(
        space: &mut LandSearchSpace,
        before: &RatedLands,
        found: &RatedLands,
        proof: Proof,
    ) -> Self {
        let is_reviewed = space.settings.as_played && found.beats(before);
        let gain = found.on_curve - before.on_curve;
        let is_small = is_reviewed && gain < WORTH_ADVISING;
        let check = (is_reviewed && !is_small).then(|| GameCheck::new(space, CHECKED_GAMES));
        let games = check.flatten().and_then(|check| check.compare(&found.counts));
        let withheld = match games {
            Some(games) if games.is_worse(0.0) => Some(Withheld::WorseInGames(games)),
            _ => is_small.then_some(Withheld::Small(gain)),
        };
        let after = if found.beats(before) && withheld.is_none() { found } else { before };
        let games = games.filter(|_| withheld.is_none());
        Self { games, withheld, ..Self::unchecked(space, before, after, proof) }
    }

    /// Describes a change, however small.
    pub(super) fn unchecked(
        space: &mut LandSearchSpace,
        before: &RatedLands,
        after: &RatedLands,
        proof: Proof,
    ) -> Self {
        let is_change = after.counts != before.counts;
        let hurt = match space.settings.as_played && is_change {
            true => hurt_plays(space, &after.counts),
            false => Vec::new(),
        };
        let is_main = |loss: &&Loss| space.spells.iter().any(|it| it.play.face.name == loss.spell);
        let worst_loss = match space.settings.as_played {
            true => hurt.iter().find(is_main).filter(|it| it.lost() >= Loss::WORTH_SAYING).cloned(),
            false => Loss::worst(space, [before, after]),
        };
        let has_basics =
            |lands: &RatedLands| space.basics().into_iter().any(|index| lands.counts[index] > 0);
        let is_stranded = worst_loss.as_ref().is_some_and(|loss| loss.after < ROUNDING);
        let cautions = [
            (
                is_stranded,
                "The new lands could never cast that spell on curve, so cut it too or keep your current lands.",
            ),
            (
                has_basics(before) && !has_basics(after),
                "It leaves no basic land, which some opposing cards punish.",
            ),
            (
                space.deck.unknown_cards > 0,
                "It takes no account of the cards that were not recognised.",
            ),
            (space.deck.guesses_commander_colours(), GUESSED_COLOURS),
        ];
        let cautions = cautions.into_iter().filter(|(holds, _)| *holds && is_change);
        let estimated = space.evaluator.is_estimating.then_some(ESTIMATED);
        let cautions = estimated.into_iter().chain(cautions.map(|(_, sentence)| sentence));
        let replanned = listed(&space.replanned(&after.counts)).map(|names| {
            format!("These lands change the plan for {names}, so On curve will read differently once you apply them.")
        });
        Self {
            cautions: cautions.map(str::to_owned).chain(replanned).collect(),
            changes: Change::between(space, &after.counts),
            before: before.on_curve,
            after: after.on_curve,
            proof,
            worst_loss,
            list: space.text(&after.counts),
            hurt,
            games: None,
            withheld: None,
        }
    }

    /// The changes in words, or just the number of lands swapped if there are too many to name.
    pub(crate) fn headline(&self) -> String {
        match self.is_long() {
            true => format!(
                "Swap {} lands",
                self.changes.iter().map(|change| change.copies.max(0)).sum::<i32>()
            ),
            false => self.to_string(),
        }
    }

    pub(crate) fn is_long(&self) -> bool {
        self.changes.len() > 4
    }

    /// On curve before and after, with enough decimals to tell them apart: "65.1% → 66.4%".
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

    fn worst(space: &mut LandSearchSpace, lands: [&RatedLands; 2]) -> Option<Self> {
        // Estimates of every spell would take longer than the search did.
        if lands[0].counts == lands[1].counts || space.evaluator.is_estimating {
            return None;
        }
        let casts = Vec::from_iter(space.spells.iter().map(Casting::cast));
        let [before, after] = lands.map(|rated| {
            let base = space.base(&rated.counts);
            space.evaluator.each_spell(&casts, &base)
        });
        let losses =
            space.spells.iter().zip(before).zip(after).map(|((spell, before), after)| Self {
                spell: spell.play.face.name.clone(),
                before: before.cast_when_drawn,
                after: after.cast_when_drawn,
            });
        losses
            .filter(|loss| loss.lost() >= Self::WORTH_SAYING)
            .max_by(|one, other| one.lost().total_cmp(&other.lost()))
    }

    pub(super) fn lost(&self) -> f64 {
        self.before - self.after
    }
}

impl Change {
    pub(super) fn between(space: &LandSearchSpace, counts: &[u32]) -> Vec<Self> {
        let lands = space.cards.iter().zip(&space.original).zip(counts);
        let changes = lands.map(|((card, &old), &new)| Self {
            name: card.front_name().to_owned(),
            copies: new as i32 - old as i32,
        });
        changes.filter(|change| change.copies != 0).collect()
    }

    /// As in "Add 1 Swamp", "Cut 1 Forest" or "Swap 1 Forest for 1 Swamp".
    pub fn in_words(changes: &[Self]) -> String {
        let words = |sign: i32| {
            let side = changes.iter().filter(|change| change.copies.signum() == sign);
            listed(&Vec::from_iter(
                side.map(|change| format!("{} {}", change.copies.abs(), change.name)),
            ))
        };
        match (words(-1), words(1)) {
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
                "This is the best found. The search tried the most promising swaps first, and reached its work limit before it had tried them all."
            }
        }
    }
}
