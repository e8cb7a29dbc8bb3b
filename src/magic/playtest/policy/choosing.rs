//! Which cards the player wants most: to keep on top, to take, or not to discard.

use crate::magic::playtest::{
    deck::GameCard,
    mana::ManaCounts,
    state::{GameState, HeldIn},
};

/// A deck with fewer lands than this cannot play.
const FEWEST_LANDS: u32 = 3;

/// From least to most wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Appeal {
    NeverCast,
    SpareLand,
    DistantSpell,
    LaterSpell,
    /// From here on, a card is better than an unknown one.
    LaterLand,
    CardDraw,
    Spell,
    Colour,
    ThirdLand,
    NextLand,
    VitalLand,
}

/// The player's mana, with the lands that have been chosen so far.
struct Prospects<'s, 'a> {
    state: &'s GameState<'a>,
    mana: ManaCounts,
    lands_in_hand: u32,
    /// The most of each colour, and of mana in all, that any held spell needs.
    needed: ManaCounts,
}

/// Sorts cards from the library, most wanted first. Returns how many are worth drawing.
pub(crate) fn rank(state: &GameState, cards: &mut [&GameCard]) -> usize {
    let mut prospects = Prospects::of(state);
    state.held.iter().for_each(|held| prospects.add(held.card));
    prospects.rank(cards)
}

/// Fills `cards` with the hand, most wanted first. Returns how many are worth keeping.
pub(crate) fn rank_hand<'a>(state: &GameState<'a>, cards: &mut Vec<&'a GameCard>) -> usize {
    cards.clear();
    cards.extend(state.hand());
    let mut prospects = Prospects::of(state);
    let elsewhere = state.held.iter().filter(|held| held.zone != HeldIn::Hand);
    elsewhere.for_each(|held| prospects.add(held.card));
    prospects.rank(cards)
}

/// How many cards in the hand are worth less than an unknown one.
pub(super) fn spare_cards(state: &GameState) -> usize {
    let mut hand = Vec::with_capacity(state.held.len());
    let wanted = rank_hand(state, &mut hand);
    hand.len() - wanted
}

impl<'s, 'a> Prospects<'s, 'a> {
    fn of(state: &'s GameState<'a>) -> Self {
        let costs = state.held.iter().filter_map(|held| usual_cost(held.card));
        let needed = costs.fold(ManaCounts::default(), ManaCounts::max);
        Self { state, mana: state.income, lands_in_hand: 0, needed }
    }

    fn add(&mut self, card: &GameCard) {
        if let Some(land) = &card.land {
            self.mana += land.at_best;
            self.lands_in_hand += 1;
        }
    }

    /// A selection sort, since choosing a land makes the next one less wanted.
    fn rank(mut self, cards: &mut [&GameCard]) -> usize {
        let (mut wanted, mut is_desperate) = (0, false);
        for first in 0..cards.len() {
            let mut best = (first, self.appeal(cards[first]));
            for (index, card) in cards.iter().enumerate().skip(first + 1) {
                let appeal = self.appeal(card);
                best = if appeal > best.1 { (index, appeal) } else { best };
            }
            cards.swap(first, best.0);
            // Without a land for the next drop, nothing else is worth a draw.
            is_desperate |= self.land_appeal(ManaCounts::any(1)) == Appeal::VitalLand
                && best.1.0 != Appeal::VitalLand;
            wanted +=
                usize::from(wanted == first && best.1.0 >= Appeal::LaterLand && !is_desperate);
            self.add(cards[first]);
        }
        wanted
    }

    /// The appeal, and a number that orders cards of the same appeal.
    fn appeal(&self, card: &GameCard) -> (Appeal, i32) {
        let as_land = card.land.as_ref().map(|land| {
            let with_it = self.mana + land.at_best;
            let lacking = 8 * with_it.lacks_for(self.needed)
                + with_it.lacks_for(self.state.deck.colours_wanted[1]);
            (self.land_appeal(land.at_best), -lacking)
        });
        let as_spell = usual_cost(card).map(|cost| {
            let counts = card.uses.first().map_or(0, |used| i32::from(used.counts));
            let is_free = cost.total() == 0 && card.uses.iter().all(|it| it.cost.mana.least > 0);
            match () {
                () if !(self.mana + ManaCounts::any(2)).covers(cost) => {
                    (Appeal::DistantSpell, -counts)
                }
                () if !(self.mana + ManaCounts::any(1)).covers(cost) => {
                    (Appeal::LaterSpell, -counts)
                }
                () if self.mana.lacks_for(cost) > 0 && self.mana.total() >= FEWEST_LANDS => {
                    (Appeal::LaterSpell, -counts)
                }
                () if counts > 0 && !is_free => (Appeal::Spell, counts),
                () if card.source.is_some() && !self.is_short() => (Appeal::SpareLand, 1),
                () => (Appeal::CardDraw, 0),
            }
        });
        as_land.max(as_spell).unwrap_or((Appeal::NeverCast, 0))
    }

    fn land_appeal(&self, land: ManaCounts) -> Appeal {
        let drops = 1 + u32::from(self.state.this_turn.land_drops_left.min(1));
        let (is_next, is_few) = (self.lands_in_hand < drops, self.mana.total() < FEWEST_LANDS);
        match () {
            () if land.total() == 0 => Appeal::SpareLand,
            () if is_next && is_few => Appeal::VitalLand,
            () if is_next && self.is_short() => Appeal::NextLand,
            () if is_few => Appeal::ThirdLand,
            () if (self.mana + land).lacks_for(self.needed) < self.mana.lacks_for(self.needed) => {
                Appeal::Colour
            }
            () if self.is_short() && self.lands_in_hand <= drops + 1 => Appeal::LaterLand,
            () => Appeal::SpareLand,
        }
    }

    fn is_short(&self) -> bool {
        self.mana.total() < self.state.deck.enough_mana.max(self.needed.total())
    }
}

/// The colours of a spell's main play, and the mana that it usually takes.
pub(super) fn usual_cost(card: &GameCard) -> Option<ManaCounts> {
    card.main_play.as_ref().map(|play| play.usual_cost)
}
