//! How a deck plans to play each of its cards. `docs/plays.md` states the rules.
//!
//! The choices here rest on quick approximations. Only the chosen plays are then counted exactly.

mod domain;
mod likelihood;
mod not_cast;
mod plays;
mod reduction;
#[cfg(test)]
mod tests;

use self::plays::{Candidate, Standing};
use super::{
    Casting, ManaBase, Play, PlayChoice, PlayName, PrintedSpell, Settings, Unrated, Zone,
    casting::past_the_limit,
};
use crate::{
    magic::{
        cards::{Card, Face},
        deck::Deck,
    },
    sorting::sort_by_key,
};

/// The deck can really use a play that is at least this share as likely as the card's likeliest.
const USABLE: f64 = 0.55;
/// Below this likelihood, the deck has not even tried to make a play possible.
const OUT_OF_REACH: f64 = 0.1;

pub(crate) struct Planner<'a> {
    deck: &'a Deck<'a>,
    base: &'a ManaBase<'a>,
    settings: &'a Settings,
    /// The card being planned comes from the sideboard, so the library's copies are other cards.
    for_sideboard: bool,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(deck: &'a Deck, base: &'a ManaBase, settings: &'a Settings) -> Self {
        Self { deck, base, settings, for_sideboard: false }
    }

    /// Commanders, the library's spells, and then its spell-lands, which printed costs leave out.
    pub(crate) fn main_deck(&self) -> impl Iterator<Item = Result<Casting, Unrated>> {
        let spell_lands = Zone::of_spell_lands(self.deck).filter(|_| self.settings.as_played);
        Zone::of_spells(self.deck).chain(spell_lands).map(|(card, zone)| self.casting(card, zone))
    }

    /// One for each spell of the main deck that is rated.
    pub(crate) fn rated(&self) -> Vec<Casting> {
        self.main_deck().flatten().collect()
    }

    /// The sideboard's spells, each as if its copies had replaced other spells.
    pub(crate) fn sideboard(&self) -> impl Iterator<Item = Result<Casting, Unrated>> {
        let room = self.base.deck_size - self.base.land_count();
        let spells = self.deck.sideboard_cards.iter().filter(move |it| {
            it.count <= room && (it.card.land.is_none() || it.card.is_spell_land())
        });
        let planner = Self { for_sideboard: true, ..*self };
        spells.map(move |it| planner.casting(it.card, Zone::Library { copies: it.count }))
    }

    pub(crate) fn casting(&self, card: &Card, zone: Zone) -> Result<Casting, Unrated> {
        let (name, copies) = (card.name.clone(), zone.copies());
        let plays = match self.settings.as_played {
            true => self.as_played(card, zone),
            false => self.as_printed(card).map_err(|reason| (reason, Vec::new())),
        };
        let mut other_plays = match plays {
            Ok(plays) => plays,
            Err((reason, plays)) => return Err(Unrated { name, copies, reason, plays }),
        };
        let mut play = other_plays.remove(0);
        let usual_turn = play.turn;
        play.turn = self.settings.spells.get(&name).and_then(|own| own.turn).unwrap_or(usual_turn);
        let mut other_faces: Vec<_> = card.castable_faces().collect();
        sort_by_key(&mut other_faces, |face| face.cost.mana_value(play.x.get()));
        if let Some(own) = other_faces.iter().position(|face| face.name == play.face.name) {
            other_faces.remove(own);
        }
        Ok(Casting { name, zone, play, usual_turn, other_plays, other_faces })
    }

    /// A play for each face, the cheapest first.
    fn as_printed(&self, card: &Card) -> Result<Vec<Play>, String> {
        let PrintedSpell { faces, x, .. } = PrintedSpell::of(card, 1, self.settings)?;
        let play =
            |face: Face| Play::new(PlayName::PRINTED, format!("Cast for {}", face.cost), face, x);
        Ok(faces.into_iter().filter_map(play).collect())
    }

    /// The card's plays with the main one first, or else why it is not rated and what it could do.
    fn as_played(&self, card: &Card, zone: Zone) -> Result<Vec<Play>, (String, Vec<PlayName>)> {
        let mut all = self.candidates(card, zone);
        let choice = self.settings.plays.get(&card.name);
        let chosen = match choice {
            Some(PlayChoice::Play(id)) => all.iter().position(|it| it.play.name.id == *id),
            Some(PlayChoice::Cost(cost)) => {
                let too_costly = || past_the_limit(cost.mana_value(self.x_in(card, cost).get()));
                all.push(self.typed(card, cost).ok_or_else(|| (too_costly(), names(&all)))?);
                Some(all.len() - 1)
            }
            Some(PlayChoice::Never) | None => None,
        };
        let main = main_play(&all);
        let not_cast = match choice {
            Some(PlayChoice::Never) => Some("by your choice".to_owned()),
            _ if chosen.is_some() || zone == Zone::Command => None,
            _ => self.why_not_cast(card, zone, main.map(|index| &all[index])),
        };
        let reason = match (not_cast, chosen.or(main)) {
            (Some(why), _) => format!("not cast: {why}"),
            (None, None) => self.as_printed(card).err().unwrap_or_default(),
            (None, Some(main)) => {
                all[..=main].rotate_right(1);
                return Ok(all.into_iter().map(|candidate| candidate.play).collect());
            }
        };
        Err((reason, names(&all)))
    }
}

fn names(all: &[Candidate]) -> Vec<PlayName> {
    all.iter().map(|candidate| candidate.play.name.clone()).collect()
}

/// The index of the earliest play that the deck can really use. Between equals, the likelier.
fn main_play(all: &[Candidate]) -> Option<usize> {
    let likeliest = |is_open: &dyn Fn(&Candidate) -> bool| {
        all.iter().filter(|it| is_open(it)).fold(0.0, |most, it| it.likelihood.max(most))
    };
    let is_stuck = likeliest(&|it| it.standing == Standing::Planned) < OUT_OF_REACH;
    let is_open = |it: &Candidate| {
        it.standing == Standing::Planned || is_stuck && it.standing == Standing::Fallback
    };
    let enough = USABLE * likeliest(&is_open);
    let usable = (0..all.len()).filter(|&at| is_open(&all[at]) && all[at].likelihood >= enough);
    usable.min_by(|&one, &other| {
        let (one, other) = (&all[one], &all[other]);
        let likelier = other.likelihood.total_cmp(&one.likelihood);
        one.play.turn.cmp(&other.play.turn).then(likelier)
    })
}
