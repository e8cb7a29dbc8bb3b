//! A better mana base from the cycles that the player allows.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};

use super::{
    Cycle, NoAdvice, Proof, Proposal,
    hill_climb::HillClimb,
    search_space::{LandSearchSpace, ROUNDING, RatedLands},
};
use crate::magic::{
    cards::{COLOURS, Card, land::LandType},
    deck::Deck,
    exact::Budget,
    rules::Settings,
};
use crate::sorting::in_order;

/// The engine's work limit for each [`Start`], which takes some tens of seconds to reach.
const BUDGET: Budget = Budget(20_000_000_000);
/// Of that, the work for showing that no swap helps, once the promising ones have been tried.
const FINAL_CHECK: Budget = Budget(150_000_000);
/// The engine assumes that a fetch land's target is still in the library. To keep that realistic,
/// the optimiser wants one target for each fetch land, up to this many.
const ENOUGH_TO_FIND: u32 = 7;

/// What the optimiser may do. Basic lands are always allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct OptimiserOptions {
    /// The cycles that lands may be added from. `None` means those that the deck already plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycles: Option<BTreeSet<Cycle>>,
    /// Whether to keep every copy of a land, by its full name. See [`OptimiserOptions::keeps`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub locks: BTreeMap<String, bool>,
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
        self.cycles.clone().unwrap_or_else(|| in_order(lands.filter_map(Cycle::of)))
    }

    /// Whether every copy of this land must stay. By default a land stays if it is neither basic
    /// nor part of a cycle, since such a land is usually played for more than its mana.
    pub fn keeps(&self, land: &str, is_basic: bool) -> bool {
        self.locks.get(land).copied().unwrap_or_else(|| !is_basic && Cycle::of(land).is_none())
    }
}

/// The better of two local searches, at the same land count and within the copy limits.
pub fn optimise(
    deck: &Deck,
    settings: &Settings,
    options: &OptimiserOptions,
) -> Result<Proposal, NoAdvice> {
    optimise_with_progress(deck, settings, options, &mut |_, _| {})
}

pub(crate) fn optimise_with_progress(
    deck: &Deck,
    settings: &Settings,
    options: &OptimiserOptions,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    search(deck, settings, options, &[Start::AsListed, Start::FromBasics], progress)
}

/// The proposal with the higher On curve, or the first on a tie.
pub(crate) fn better<'p>(one: &'p Proposal, other: &'p Proposal) -> &'p Proposal {
    if other.after > one.after + ROUNDING { other } else { one }
}

/// The best that a local search finds from any of `starts`, or the first on a tie.
pub(crate) fn search(
    deck: &Deck,
    settings: &Settings,
    options: &OptimiserOptions,
    starts: &[Start],
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    let mut space = LandSearchSpace::new(deck, settings, BUDGET)?;
    let limits = limits(&mut space, options);
    let before = space.rate_as_listed()?;
    let cards = space.cards.clone();
    let shortfall = targets_short(&cards, &before.counts);
    let is_allowed = |counts: &[u32]| targets_short(&cards, counts) <= shortfall;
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
    let cards = cycles.into_iter().flat_map(Cycle::lands).filter_map(|name| deck.find(name));
    let cards: Vec<_> = cards.filter(|card| suits(card, space)).collect();
    let offered: Vec<_> = cards.into_iter().map(|card| space.offer(card)).collect();

    let most_copies = space.rules.format.max_copies();
    let limit = |(index, (card, &listed)): (usize, (&&Card, &u32))| {
        let most = match offered.contains(&index) {
            _ if card.is_basic() => deck.size(),
            true => most_copies.saturating_sub(deck.sideboard_copies(card)),
            false => 0,
        };
        let stays = options.keeps(&card.name, card.is_basic()) || space.is_a_spell(index);
        let least = if stays { listed } else { 0 };
        least..=most.max(listed)
    };
    space.cards.iter().zip(&space.original).enumerate().map(limit).collect()
}

/// Whether a land is worth trying: it offers a choice of the deck's colours, and is within the
/// commander's colour identity if there is a commander.
fn suits(card: &Card, space: &LandSearchSpace) -> bool {
    let Some(front) = card.land.as_ref().map(|land| &land.faces[0]) else { return false };
    let (needed, own) = (space.needed() & COLOURS, card.land_mana() & COLOURS);
    // A five-colour land says "any color" instead of printing mana symbols, so its mana adds
    // nothing to its colour identity.
    let identity = card.identity.or(Some(own).filter(|own| *own != COLOURS)).unwrap_or_default();
    let is_legal = space.deck.commander_colours().is_none_or(|allowed| identity.is_subset(allowed));
    let useful = match front.search {
        Some(search) if !search.types.is_empty() => {
            search.types.iter().map(LandType::mana).collect()
        }
        None if front.colours_from.is_none() => own,
        _ => COLOURS,
    };
    let least = if front.search.is_some() { 1 } else { 2 };
    is_legal && needed.len() > 1 && (useful & needed).len() >= least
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
