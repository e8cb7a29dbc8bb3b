//! All that the player knows of a game. The order of the unseen cards is not part of it.

mod costs;
mod lands;

use enumset::EnumSet;

pub(crate) use self::{
    costs::OneShot,
    lands::{LandInPlay, Lands},
};
use super::{
    deck::{CardId, GameCard, GameDeck, LandDrop},
    mana::{AvailableMana, ManaCounts, ManaUnit},
};
use crate::magic::cards::{
    behaviour::{CardKind, CardKinds, Instruction, Occasion, Timing},
    land::{EntryRule, LandFilter},
    ramp::Recurrence,
};

pub(crate) struct GameState<'a> {
    pub deck: &'a GameDeck,
    pub turn: u8,
    /// The hand, and the other cards that can be played as if they were in it.
    pub held: Vec<Held<'a>>,
    pub lands: Lands<'a>,
    /// The permanents that are not lands.
    pub permanents: Vec<Permanent<'a>>,
    pub graveyard: Vec<&'a GameCard>,
    pub exile: Vec<&'a GameCard>,
    /// The copies of each card that are left in the library, which the player can count.
    pub in_library: Vec<u16>,
    /// The cards that the player has left or put on top, with the topmost last.
    pub known_top: Vec<&'a GameCard>,
    pub mana: AvailableMana<'a>,
    /// The mana that the battlefield will give on the next turn.
    pub income: ManaCounts,
    pub this_turn: ThisTurn,
    pub draws_next_turn: u8,
    pub animated_lands: u8,
    /// The lasting effects of the permanents.
    pub lasting: Vec<Instruction>,
    /// What may set off a permanent's ability. These spare most turns a search.
    pub occasions: EnumSet<Occasion>,
    pub reacts_to: CardKinds,
}

#[derive(Clone, Copy)]
pub(crate) struct Held<'a> {
    pub card: &'a GameCard,
    pub zone: HeldIn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HeldIn {
    Hand,
    CommandZone,
    /// It can be played until the end of this turn.
    Exile(u8),
}

#[derive(Clone, Copy)]
pub(crate) struct Permanent<'a> {
    pub card: &'a GameCard,
    pub entered: u8,
    /// The last turn on which its ability was used.
    pub used: u8,
}

/// A card's index among the held cards, the permanents or the graveyard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Position {
    Held(usize),
    InPlay(usize),
    InGraveyard(usize),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct ThisTurn {
    pub land_drops_left: u8,
    /// The opponent is taken to cast one spell a turn, so one free spell can answer it.
    pub has_cast_for_free: bool,
    pub discards: u8,
    /// The creatures and artifacts tapped for convoke and improvise.
    pub helpers_tapped: u8,
}

impl<'a> GameState<'a> {
    pub(crate) fn new(deck: &'a GameDeck) -> Self {
        let (held, permanents, graveyard, exile, in_library, lasting) = Default::default();
        let (income, this_turn, occasions, reacts_to) = Default::default();
        Self {
            deck,
            turn: 0,
            held,
            lands: Lands::new(deck),
            permanents,
            graveyard,
            exile,
            in_library,
            known_top: Vec::new(),
            mana: AvailableMana::new(&deck.sets),
            income,
            this_turn,
            draws_next_turn: 0,
            animated_lands: 0,
            lasting,
            occasions,
            reacts_to,
        }
    }

    /// As `clone_from`, which keeps the buffers.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.held.clone_from(&other.held);
        self.lands.all.clone_from(&other.lands.all);
        self.permanents.clone_from(&other.permanents);
        self.graveyard.clone_from(&other.graveyard);
        self.exile.clone_from(&other.exile);
        self.in_library.clone_from(&other.in_library);
        self.known_top.clone_from(&other.known_top);
        self.lasting.clone_from(&other.lasting);
        self.mana.copy_from(&other.mana);
        (self.turn, self.income, self.this_turn) = (other.turn, other.income, other.this_turn);
        (self.draws_next_turn, self.animated_lands) = (other.draws_next_turn, other.animated_lands);
        (self.occasions, self.reacts_to) = (other.occasions, other.reacts_to);
    }

    pub(crate) fn hand(&self) -> impl Iterator<Item = &'a GameCard> + Clone {
        self.held.iter().filter(|held| held.zone == HeldIn::Hand).map(|held| held.card)
    }

    #[inline]
    pub(crate) fn card_at(&self, position: Position) -> &'a GameCard {
        match position {
            Position::Held(index) => self.held[index].card,
            Position::InPlay(index) => self.permanents[index].card,
            Position::InGraveyard(index) => self.graveyard[index],
        }
    }

    #[inline]
    pub(crate) fn library_has(&self, card: CardId) -> bool {
        self.in_library[usize::from(card)] > 0
    }

    /// The modes in which a land could be played now. A bounce land needs another to return.
    pub(crate) fn drops_of(&self, card: &'a GameCard) -> impl Iterator<Item = &'a LandDrop> {
        card.land.iter().flat_map(|land| &land.drops).filter(|drop| match drop.mode.fetches {
            Some(found) => self.library_has(found),
            None => !drop.returns_a_land() || !self.lands.all.is_empty(),
        })
    }

    /// Whether a land would enter untapped beside `lands` on a turn. `held` is its own index, if it
    /// is among the held cards, so that it cannot reveal itself.
    #[inline]
    pub(crate) fn is_untapped(
        &self,
        entry: EntryRule,
        lands: &Lands,
        turn: u8,
        held: Option<usize>,
    ) -> bool {
        let can_reveal = |filter: LandFilter| {
            let others = self.held.iter().enumerate().filter(|(index, _)| Some(*index) != held);
            let mut lands = others.filter_map(|(_, other)| other.card.land.as_ref());
            lands.any(|land| filter.includes(land.in_hand))
        };
        self.deck.rules.ignore_tapped || entry.is_untapped(lands.subtypes(), turn, can_reveal)
    }

    /// Makes the battlefield's mana available afresh.
    pub(crate) fn untap(&mut self) {
        self.mana.clear();
        self.lands.tap(0, self.turn, &mut self.mana);
        let mut creatures = self.animated_lands;
        for permanent in &self.permanents {
            if let Some(source) = permanent.card.mana(Recurrence::EachTurn)
                && permanent.is_ready(self.turn)
            {
                self.mana.add_source(source);
                creatures += u8::from(permanent.card.is(CardKind::Creature));
            }
        }
        for effect in &self.lasting {
            if let &Instruction::CreaturesAdd(mana) = effect {
                (0..creatures).for_each(|_| self.mana.add_unit(ManaUnit::plain(mana)));
            }
        }
    }

    /// Moves a held land into play, or the land that it fetches. Returns what entered.
    pub(crate) fn put_land(
        &mut self,
        index: usize,
        drop: &'a LandDrop,
        tapped: bool,
    ) -> LandInPlay<'a> {
        let is_untapped =
            !tapped && self.is_untapped(drop.mode.entry, &self.lands, self.turn, Some(index));
        let played = self.held.remove(index).card;
        if drop.mode.fetches.is_some() {
            self.graveyard.push(played);
        }
        self.add_land(played, drop, is_untapped)
    }

    /// Adds `card` to the lands, unless the mode takes another from the library.
    pub(crate) fn add_land(
        &mut self,
        card: &'a GameCard,
        drop: &'a LandDrop,
        is_untapped: bool,
    ) -> LandInPlay<'a> {
        let card = drop.mode.fetches.map_or(card, |found| {
            self.in_library[usize::from(found)] -= 1;
            self.deck.card(found)
        });
        let land = LandInPlay {
            card,
            drop,
            entered: self.turn,
            ready: self.turn + u8::from(!is_untapped),
        };
        self.lands.all.push(land);
        match self.deck.has_conditional_mana {
            // A new land may meet the conditions of older ones.
            true if self.mana.is_untouched() => self.untap(),
            _ => self.lands.tap(self.lands.all.len() - 1, self.turn, &mut self.mana),
        }
        match self.deck.has_conditional_mana {
            true => self.count_income(),
            false => self.income += drop.counts,
        }
        land
    }

    pub(crate) fn remove_land(&mut self, index: usize) -> &'a GameCard {
        let land = self.lands.all.remove(index);
        self.count_income();
        land.card
    }

    pub(crate) fn add_permanent(&mut self, card: &'a GameCard) {
        self.permanents.push(Permanent { card, entered: self.turn, used: 0 });
        self.income += card.mana(Recurrence::EachTurn).map(|it| it.net).unwrap_or_default();
        self.occasions |= card.occasions;
        self.reacts_to |= card.reacts_to;
        self.lasting.extend(lasting_effects(card));
    }

    /// Takes a card out of its zone.
    pub(crate) fn remove(&mut self, position: Position) -> &'a GameCard {
        match position {
            Position::Held(index) => self.held.remove(index).card,
            Position::InGraveyard(index) => self.graveyard.remove(index),
            Position::InPlay(index) => {
                let card = self.permanents.remove(index).card;
                self.lasting.clear();
                self.lasting.extend(self.permanents.iter().flat_map(|it| lasting_effects(it.card)));
                self.count_income();
                card
            }
        }
    }

    fn count_income(&mut self) {
        let sources = self.permanents.iter().filter_map(|it| it.card.mana(Recurrence::EachTurn));
        self.income = self.lands.counts(self.turn + 1) + sources.map(|source| source.net).sum();
    }
}

impl Permanent<'_> {
    #[inline]
    pub(crate) fn is_ready(&self, turn: u8) -> bool {
        !self.card.is_slow || self.entered < turn
    }

    pub(crate) fn can_activate(&self, turn: u8) -> bool {
        let is_new_creature = self.entered == turn && self.card.is(CardKind::Creature);
        self.used < turn && self.is_ready(turn) && !is_new_creature
    }
}

fn lasting_effects(card: &GameCard) -> impl Iterator<Item = Instruction> {
    let abilities = card.triggers.iter().filter(|it| it.timing == Timing::When(Occasion::Always));
    abilities.flat_map(|ability| ability.instructions.iter().copied())
}
