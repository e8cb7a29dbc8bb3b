//! A better mana base from the cycles that the player allows.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};

use super::{
    Asked, Cycle, LandLimits, NoAdvice, Proof, Proposal,
    hill_climb::HillClimb,
    kept::is_utility,
    needs::{ENOUGH_TO_FIND, Needs},
    search_space::{LandSearchSpace, ROUNDING, RatedLands},
};
use crate::magic::{cards::Card, deck::Deck, exact::Budget, rules::Settings};
use crate::{sorting::in_order, stored::is_default};

/// The engine's work limit for each [`Start`], which takes some tens of seconds to reach.
const BUDGET: Budget = Budget(20_000_000_000);
/// Of that, the work for showing that no swap helps, once the promising ones have been tried.
const FINAL_CHECK: Budget = Budget(150_000_000);

/// What the optimiser may do. Basic lands are always allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct OptimiserOptions {
    /// The cycles that lands may be added from. `None` means those that the deck already plays
    /// for their mana alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycles: Option<BTreeSet<Cycle>>,
    /// Whether to keep every copy of a land, by its full name. See [`OptimiserOptions::keeps`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub locks: BTreeMap<String, bool>,
    /// For upgrades, and for lands that are built.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) limits: LandLimits,
    /// The cycles that upgrades and built lands do without.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) left_out: BTreeSet<Cycle>,
}

/// Where a local search begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Start {
    AsListed,
    /// The deck with every land that may be cut replaced by a basic.
    FromBasics,
}

impl OptimiserOptions {
    /// The cycles allowed for a deck with these lands.
    pub fn cycles_for<'a>(&self, lands: impl Iterator<Item = &'a str>) -> BTreeSet<Cycle> {
        let played = lands.filter_map(Cycle::of).filter(|cycle| !cycle.is_utility());
        self.cycles.clone().unwrap_or_else(|| in_order(played))
    }

    /// Whether every copy of this land must stay, with printed costs. By default a land stays if it
    /// is played for more than its mana, as one that is neither basic nor of a cycle usually is.
    pub fn keeps(&self, land: &str, is_basic: bool) -> bool {
        self.locks.get(land).copied().unwrap_or_else(|| is_utility(land, is_basic))
    }
}

/// The better of two local searches, at the same land count and within the copy limits.
pub fn optimise(
    deck: &Deck,
    settings: &Settings,
    options: &OptimiserOptions,
) -> Result<Proposal, NoAdvice> {
    optimise_with_progress(
        Asked { deck, settings, options, playtest: &<_>::default() },
        &mut |_, _| {},
    )
}

pub(crate) fn optimise_with_progress(
    asked: Asked,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    search(asked, &[Start::AsListed, Start::FromBasics], progress)
}

/// The proposal with the higher On curve, or the first on a tie.
pub(crate) fn better<'p>(one: &'p Proposal, other: &'p Proposal) -> &'p Proposal {
    let explains_more =
        one.changes.is_empty() && one.withheld.is_none() && other.withheld.is_some();
    if other.after > one.after + ROUNDING || explains_more { other } else { one }
}

/// The best that a local search finds from any of `starts`, or the first on a tie.
pub(crate) fn search(
    asked: Asked,
    starts: &[Start],
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    let mut space = asked.space(BUDGET)?;
    let limits = limits(&mut space, asked.options);
    let before = space.rate_as_listed()?;
    let cards = space.cards.clone();
    let shortfall = targets_short(&cards, &before.counts);
    let needs = Needs::of_listed_lands(&space);
    let is_allowed =
        |counts: &[u32]| targets_short(&cards, counts) <= shortfall && needs.allow(counts);
    let (budget, mut found) = (space.evaluator.budget, None::<(RatedLands, Proof)>);
    for (index, start) in starts.iter().enumerate() {
        space.evaluator.budget = budget;
        let first = match start {
            Start::FromBasics => all_basics(&space, &limits).filter(|counts| is_allowed(counts)),
            Start::AsListed => None,
        };
        let mut climb = HillClimb {
            best: first.map_or(Ok(before.clone()), |counts| space.rate(counts))?,
            space: &mut space,
            limits: &limits,
            is_allowed: &is_allowed,
            progress: &mut |done, total| progress(index * total + done, starts.len() * total),
            tried: 0,
        };
        let outcome = climb.run(FINAL_CHECK).and(climb.tidy());
        if found.as_ref().is_none_or(|(best, _)| climb.best.beats(best)) {
            found = Some((climb.best, outcome.map_or(Proof::OutOfTime, |()| Proof::NoSwapHelps)));
        }
    }
    let (best, proof) = found.unwrap_or((before.clone(), Proof::OutOfTime));
    Ok(Proposal::new(&mut space, &before, &best, proof))
}

/// Adds the allowed lands to the search space, and returns the range of copies allowed for each of
/// the space's cards.
fn limits(space: &mut LandSearchSpace, options: &OptimiserOptions) -> Vec<RangeInclusive<u32>> {
    let deck = space.deck;
    let cycles = options.cycles_for(deck.lands().map(|(copies, _)| &*copies.card.name));
    let mut cards = space.lands_of(cycles);
    cards.retain(|card| {
        space.suits(card) && (!space.settings.as_played || space.most_copies(card) > 0)
    });
    let offered: Vec<_> = cards.into_iter().map(|card| space.offer(card)).collect();

    let most_copies = space.rules.format.max_copies();
    let limit = |(index, (card, &listed)): (usize, (&&Card, &u32))| {
        let most = match offered.contains(&index) {
            _ if card.is_basic() => deck.size(),
            true if space.settings.as_played => space.most_copies(card),
            true => most_copies.saturating_sub(deck.sideboard_copies(card)),
            false => 0,
        };
        let least = if space.must_keep(index, options) { listed } else { 0 };
        least..=most.max(listed)
    };
    space.cards.iter().zip(&space.original).enumerate().map(limit).collect()
}

/// How many more targets the fetch lands need. See [`ENOUGH_TO_FIND`].
fn targets_short(cards: &[&Card], counts: &[u32]) -> u32 {
    let lands = cards.iter().zip(counts).filter(|(_, count)| **count > 0);
    let lands = lands.filter_map(|(card, &count)| Some((&card.land.as_ref()?.faces[0], count)));
    let fetches = lands.clone().filter_map(|(face, count)| Some((face.search?, count)));
    let wanted = fetches.clone().map(|(_, count)| count).sum::<u32>().min(ENOUGH_TO_FIND);
    let targets =
        lands.filter(|(face, _)| fetches.clone().any(|(search, _)| search.finds(face.subtypes)));
    wanted.saturating_sub(targets.map(|(_, count)| count).sum())
}

fn all_basics(space: &LandSearchSpace, limits: &[RangeInclusive<u32>]) -> Option<Vec<u32>> {
    let mut counts: Vec<_> = limits.iter().map(|limit| *limit.start()).collect();
    let freed = space.original.iter().sum::<u32>() - counts.iter().sum::<u32>();
    let basics = Some(space.basics()).filter(|basics| !basics.is_empty())?;
    basics.into_iter().cycle().take(freed as usize).for_each(|index| counts[index] += 1);
    Some(counts)
}
