//! What a spell with delve, affinity or another reduction usually costs in one deck.

use super::Planner;
use crate::{
    magic::{
        cards::{
            Card, Trait,
            mechanic::{Counted, Mechanic, Role},
        },
        rules::{Play, PlayName, Turn},
    },
    sorting::sort_by_key,
    words::listed,
};

/// Where the card data lacks a spell's types, the share of it that counts as each of these.
const UNTYPED_SPELL: f64 = 0.6;
const UNTYPED_CREATURE: f64 = 0.4;
/// A graveyard gains a card type about every other turn, and seldom holds more than this.
const USUAL_TYPES: f64 = 4.0;

impl Planner<'_> {
    /// The play on the first turn when most of the list's draws make it cheap enough. `None` if the
    /// list never takes anything off.
    pub(super) fn reduced(&self, card: &Card) -> Option<Play> {
        let reductions: Vec<_> = reductions(card).collect();
        let with = listed(&Vec::from_iter(reductions.iter().map(|it| in_words(it.1))))?;
        let printed = card.costs.first()?.as_ref()?;
        let printed = printed.with_x(self.x_in(card, printed).get());
        let (turn, cost) = Turn::all().find_map(|turn| {
            let less = reductions.iter().map(|&(each, counted)| {
                u16::from(each) * in_most_games(self.usual_count(counted, card, turn.get().into()))
            });
            let cost = printed.reduced(less.fold(0, u16::saturating_add));
            (cost.mana_value(0) <= turn.get().into()).then_some((turn, cost))
        })?;
        let words = format!("Usually about {}, with {with}", cost.mana_value(0));
        let play =
            self.play(card, PlayName::REDUCED, words, cost).filter(|it| it.face.cost != printed)?;
        Some(Play { turn, is_estimate: true, ..play })
    }

    /// How many such things an average game has, when `card` is to be cast on this turn.
    fn usual_count(&self, counted: Counted, card: &Card, turn: u32) -> f64 {
        let share =
            |traits, if_untyped| move |it: &Card| it.is_any(traits).map_or(if_untyped, f64::from);
        let spells =
            || self.spells_cast(card, turn, &share(Trait::Instant | Trait::Sorcery, UNTYPED_SPELL));
        let creatures =
            || self.spells_cast(card, turn, &share(Trait::Creature.into(), UNTYPED_CREATURE));
        let lands =
            |copies: u32| f64::from(turn * copies) / f64::from(self.base.land_count().max(1));
        let discards = || self.spells_cast(card, turn, &|it| it.has_role(Role::Discards).into());
        let graveyard = || {
            let is_fetch = |it: &Card| it.land.iter().any(|land| land.faces[0].search.is_some());
            spells() + discards() + lands(self.copies(is_fetch))
        };
        match counted {
            Counted::Delve | Counted::Graveyard => graveyard(),
            Counted::SpellsInGraveyard => spells(),
            Counted::CreaturesInGraveyard => creatures(),
            Counted::TypesInGraveyard => (f64::from(turn) / 2.0).min(USUAL_TYPES),
            Counted::Convoke | Counted::Creatures => creatures(),
            Counted::Affinity | Counted::Improvise | Counted::Artifacts => {
                let is_artifact = |it: &Card| {
                    let is_colourless = it.land.is_none() && it.cost_types().is_empty();
                    it.is_any(Trait::Artifact).unwrap_or(is_colourless)
                };
                // An artifact land that taps for mana cannot also improvise.
                let is_counted = |it: &Card| it.land.is_some() && counted != Counted::Improvise;
                self.spells_cast(card, turn, &|it| is_artifact(it).into())
                    + lands(self.copies(|it| is_counted(it) && is_artifact(it)))
            }
            // A looting spell discards two cards, on the turn that it is cast.
            Counted::Discards => 2.0 * discards().min(1.0).floor(),
            Counted::GreatestValue => self.greatest_value(card, turn),
            Counted::Lands(land) => lands(self.base.lands_of_type(land)),
        }
    }

    /// How many spells of one kind are drawn, and paid for with the mana of the earlier turns.
    fn spells_cast(&self, card: &Card, turn: u32, share: &dyn Fn(&Card) -> f64) -> f64 {
        let is_cast = |it: &Card| it != card && it.castable_faces().next().is_some();
        let spells = self.deck.library_spells().filter(|it| is_cast(it.card));
        let spells = spells.map(|it| (least_mana(it.card), it));
        let mut spells = Vec::from_iter(spells.filter(|&(cost, _)| cost < turn));
        sort_by_key(&mut spells, |&(cost, _)| cost);
        let drawn = f64::from(self.seen_by(turn)) / f64::from(self.base.deck_size);
        let (mut mana, mut cast) = (f64::from(turn * (turn - 1) / 2), 0.0);
        for (cost, spell) in spells {
            let (held, cost) = (drawn * f64::from(spell.count), f64::from(cost));
            let held = held * share(spell.card);
            let copies = if cost == 0.0 { held } else { held.min(mana / cost) };
            mana -= copies * cost;
            cast += copies;
        }
        cast
    }

    /// The highest mana value among the creatures that the deck casts before this turn.
    fn greatest_value(&self, card: &Card, turn: u32) -> f64 {
        let is_in_play = |it: &&Card| {
            let counts_too = reductions(it).any(|(_, counted)| counted == Counted::GreatestValue);
            let reduced = || self.reduced(it).is_some_and(|play| u32::from(play.turn.get()) < turn);
            *it != card
                && it.is_any(Trait::Creature) != Some(false)
                && !counts_too
                && (it.front_value() < turn || reduced())
        };
        let creatures = self.deck.library_spells().map(|it| it.card).filter(is_in_play);
        creatures.map(Card::front_value).max().unwrap_or(0).into()
    }
}

/// Half the games fall short of a mean, so a plan counts on half a standard deviation less. The
/// count is taken to follow Poisson's law.
fn in_most_games(mean: f64) -> u16 {
    (mean - mean.sqrt() / 2.0).round() as u16
}

fn reductions(card: &Card) -> impl Iterator<Item = (u8, Counted)> {
    card.mechanics.iter().filter_map(|mechanic| match *mechanic {
        Mechanic::Reduction(each, counted) => Some((each, counted)),
        _ => None,
    })
}

/// A free spell counts as one mana, since it is not cast in every game that draws it.
fn least_mana(card: &Card) -> u32 {
    let is_free = |it: &Mechanic| matches!(it, Mechanic::Pitch(..) | Mechanic::LandsInPlay(..));
    if card.mechanics.iter().any(is_free) { 1 } else { card.front_value() }
}

fn in_words(counted: Counted) -> String {
    let words = match counted {
        Counted::Delve => "delve",
        Counted::Convoke => "convoke",
        Counted::Improvise => "improvise",
        Counted::Affinity => "affinity",
        Counted::Graveyard | Counted::TypesInGraveyard => "a graveyard",
        Counted::SpellsInGraveyard => "spells in the graveyard",
        Counted::CreaturesInGraveyard => "creatures in the graveyard",
        Counted::Artifacts => "artifacts in play",
        Counted::Creatures => "creatures in play",
        Counted::Discards => "discards",
        Counted::GreatestValue => "a large creature in play",
        Counted::Lands(land) => return format!("each {}", land.name()),
    };
    words.to_owned()
}
