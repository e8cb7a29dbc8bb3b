//! A better mana base from the cycles that the player allows.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};

use super::{
    Cycle, NoAdvice, Proof, Proposal,
    climb::Climb,
    workbench::{ROUNDING, Workbench},
};
use crate::magic::{
    Deck, Settings,
    cards::{COLOURS, Card, land::LandType},
};

/// For each start, in the engine's units: some tens of seconds.
const BUDGET: u64 = 20_000_000_000;
const MOST_COPIES: u32 = 4;
/// The engine takes a fetch land's target to be in the library, which needs enough of them.
const ENOUGH_TO_FIND: u32 = 7;

/// What the optimiser may do. Basic lands are always allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Wishes {
    /// The cycles that it may add from. `None` stands for those that the deck already plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycles: Option<BTreeSet<Cycle>>,
    /// Whether to keep every copy of a land, by its full name. See [`Wishes::keeps`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub locks: BTreeMap<String, bool>,
}

/// Where a local search begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    AsListed,
    /// With every land that may go replaced by a basic.
    FromBasics,
}

impl Wishes {
    /// The cycles allowed for a deck with these lands.
    pub fn cycles_for<'a>(&self, lands: impl Iterator<Item = &'a str>) -> BTreeSet<Cycle> {
        self.cycles.clone().unwrap_or_else(|| lands.filter_map(Cycle::of).collect())
    }

    /// Unless told otherwise it keeps what is neither basic nor of a cycle, since such a land is
    /// usually there for more than its mana.
    pub fn keeps(&self, land: &str, is_basic: bool) -> bool {
        self.locks.get(land).copied().unwrap_or_else(|| !is_basic && Cycle::of(land).is_none())
    }
}

/// The better of two local searches, at the same land count and within the copy limits.
pub fn optimise(deck: &Deck, settings: &Settings, wishes: &Wishes) -> Result<Proposal, NoAdvice> {
    let from = |start| search(deck, settings, wishes, start, &mut |_, _| {});
    let (one, other) = (from(Start::AsListed)?, from(Start::FromBasics)?);
    Ok(better(&one, &other).clone())
}

/// On a tie, the first.
pub fn better<'p>(one: &'p Proposal, other: &'p Proposal) -> &'p Proposal {
    if other.after > one.after + ROUNDING { other } else { one }
}

pub fn search(
    deck: &Deck,
    settings: &Settings,
    wishes: &Wishes,
    start: Start,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Proposal, NoAdvice> {
    let mut bench = Workbench::new(deck, settings, BUDGET)?;
    let limits = limits(&mut bench, wishes);
    let before = bench.rate(bench.original.clone())?;
    let cards = bench.cards.clone();
    let shortfall = targets_short(&cards, &before.counts);
    let is_allowed = |counts: &[u32]| targets_short(&cards, counts) <= shortfall;
    let first = match start {
        Start::FromBasics => all_basics(&bench, &limits).filter(|counts| is_allowed(counts)),
        Start::AsListed => None,
    };
    let best = first.map_or(Ok(before.clone()), |counts| bench.rate(counts))?;

    let mut climb = Climb {
        bench: &mut bench,
        limits: &limits,
        is_allowed: &is_allowed,
        progress,
        best,
        tried: 0,
    };
    let outcome = climb.run().and_then(|()| climb.tidy());
    let best = climb.best;
    Ok(Proposal::new(
        &bench,
        &before,
        &best,
        outcome.map_or(Proof::OutOfTime, |()| Proof::NoSwapHelps),
    ))
}

/// Offers the allowed lands to the workbench, and gives the copies allowed of each of its cards.
fn limits(bench: &mut Workbench, wishes: &Wishes) -> Vec<RangeInclusive<u32>> {
    let deck = bench.deck;
    let cycles = wishes.cycles_for(deck.lands().map(|(copies, _)| &*copies.card.name));
    let cards = cycles.into_iter().flat_map(Cycle::lands).filter_map(|name| deck.find(name));
    let cards: Vec<_> = cards.filter(|card| suits(card, bench)).collect();
    let offered: Vec<_> = cards.into_iter().map(|card| bench.offer(card)).collect();

    let most_copies = if deck.commanders.is_empty() { MOST_COPIES } else { 1 };
    let limit = |(place, (card, &listed)): (usize, (&&Card, &u32))| {
        let most = match offered.contains(&place) {
            _ if card.is_basic() => deck.size(),
            true => most_copies.saturating_sub(deck.sideboard_copies(card)),
            false => 0,
        };
        let least = if wishes.keeps(&card.name, card.is_basic()) { listed } else { 0 };
        least..=most.max(listed)
    };
    bench.cards.iter().zip(&bench.original).enumerate().map(limit).collect()
}

/// Whether it offers a choice of the deck's colours, and is legal beside any commander.
fn suits(card: &Card, bench: &Workbench) -> bool {
    let Some(front) = card.land.as_ref().map(|land| &land.faces[0]) else { return false };
    let (needed, own) = (bench.needed() & COLOURS, card.land_mana() & COLOURS);
    // A land of every colour says so in words, which adds nothing to its colour identity.
    let identity = card.identity.or(Some(own).filter(|own| *own != COLOURS)).unwrap_or_default();
    let is_legal = bench.deck.commander_colours().is_none_or(|allowed| identity.is_subset(allowed));
    let useful = match front.search {
        Some(search) if !search.types.is_empty() => {
            search.types.iter().map(LandType::mana).collect()
        }
        None if front.borrows.is_none() => own,
        _ => COLOURS,
    };
    let least = if front.search.is_some() { 1 } else { 2 };
    is_legal && needed.len() > 1 && (useful & needed).len() >= least
}

/// How many more lands the fetch lands should have to find.
fn targets_short(cards: &[&Card], counts: &[u32]) -> u32 {
    let lands = cards.iter().zip(counts).filter(|(_, count)| **count > 0);
    let lands = lands.filter_map(|(card, &count)| Some((&card.land.as_ref()?.faces[0], count)));
    let fetches = lands.clone().filter_map(|(face, count)| Some((face.search?, count)));
    let wanted = fetches.clone().map(|(_, count)| count).sum::<u32>().min(ENOUGH_TO_FIND);
    let targets =
        lands.filter(|(face, _)| fetches.clone().any(|(search, _)| search.finds(face.subtypes)));
    wanted.saturating_sub(targets.map(|(_, count)| count).sum())
}

fn all_basics(bench: &Workbench, limits: &[RangeInclusive<u32>]) -> Option<Vec<u32>> {
    let mut counts: Vec<_> = limits.iter().map(|limit| *limit.start()).collect();
    let freed = bench.original.iter().sum::<u32>() - counts.iter().sum::<u32>();
    let basics = Some(bench.basics()).filter(|basics| !basics.is_empty())?;
    basics.into_iter().cycle().take(freed as usize).for_each(|place| counts[place] += 1);
    Some(counts)
}
