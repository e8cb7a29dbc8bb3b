//! What using a card is worth to the policy, as against using the mana for something else.

use std::cell::OnceCell;

use enumset::EnumSet;

use super::{choosing::spare_cards, knapsack::Worth, prices::to_sacrifice};
use crate::magic::{
    cards::{
        behaviour::CardKind,
        ramp::{Modifier, Recurrence},
    },
    playtest::{
        deck::{CardUse, GameCard, GameZone, Resource},
        state::{GameState, HeldIn, Position},
    },
};

pub(super) const ONE_MANA: Worth = 100;
/// Enough to use mana that is left over, and no more.
const SPARE_MANA: Worth = 10;
/// A commander is cast even if that leaves three mana unused.
const COMMANDER: Worth = 320;
/// One more mana on every later turn, by the turn on which it is gained.
const INCOME: [Worth; 7] = [260, 260, 220, 140, 60, 30, SPARE_MANA];
/// Looking for a land that is needed comes before a one-drop, but not before a two-drop.
const FINDING_A_LAND: Worth = 120;
/// What that gains for each card seen, if the land could still be played this turn.
const FOR_THIS_DROP: Worth = 20;
/// Making a held spell cheaper.
const ENABLES: Worth = 70;
/// In games with printed costs, ramp comes before any other spell.
const RAMP_FIRST: Worth = 10_000;

/// What the hand and the battlefield call for.
pub(super) struct Situation<'s, 'a> {
    state: &'s GameState<'a>,
    /// How many of the held lands are about to be played.
    playing: u32,
    /// Worked out only if a card that ramps or draws can be paid for.
    needs: OnceCell<Needs>,
}

#[derive(Default)]
struct Needs {
    /// The mana that the battlefield will give on the next turn.
    mana: u32,
    lands_in_hand: u32,
    /// The mana of the held spells that count as mana spent, in all and for the costliest.
    backlog: u32,
    costliest: u32,
    /// What makes the held spells cheaper.
    counted: EnumSet<Resource>,
}

impl<'s, 'a> Situation<'s, 'a> {
    pub(super) fn of(state: &'s GameState<'a>, playing: u32) -> Self {
        Self { state, playing, needs: OnceCell::new() }
    }

    /// Zero if the card cannot be used, or is better kept.
    #[inline]
    pub(super) fn worth(&self, position: Position, card: &GameCard, used: &CardUse) -> Worth {
        let zone = match position {
            Position::Held(index) => self.state.held[index].zone,
            _ => HeldIn::Hand,
        };
        // Between equal sums, the costlier spell goes first, since the cheaper ones fit in later.
        let counts = Worth::from(used.counts);
        let as_a_spell = (ONE_MANA + counts) * counts
            + match zone {
                HeldIn::Hand => 0,
                HeldIn::CommandZone if self.state.deck.as_played => COMMANDER,
                HeldIn::CommandZone => 0,
                HeldIn::Exile(_) => ONE_MANA / 2,
            };
        let as_a_spell = as_a_spell + if self.enables(card, used) { ENABLES } else { 0 };
        if used.has_no_price && !used.benefit.is_any() {
            return as_a_spell.max(SPARE_MANA);
        }
        if used.has_no_price && self.state.deck.as_played {
            return (as_a_spell + self.for_later_turns(used)).max(SPARE_MANA);
        }
        let is_possible = self.can_pay_its_price(card, used)
            && (zone == HeldIn::Hand || !used.is_in_place_of_casting());
        match self.state.deck.as_played {
            _ if !is_possible => 0,
            true if self.is_better_kept(card, used) => 0,
            true => (as_a_spell + self.for_later_turns(used)).max(SPARE_MANA),
            false if used.is_in_place_of_casting() && self.needs().lands_in_hand > 0 => 0,
            false => RAMP_FIRST * Worth::from(1 + used.benefit.income.max(used.benefit.stored)),
        }
    }

    #[inline]
    fn enables(&self, card: &GameCard, used: &CardUse) -> bool {
        self.state.deck.has_conditional_spells
            && !used.benefit.fills.is_disjoint(self.needs().counted)
            && card.main_play.as_ref().is_none_or(|play| play.counts.is_empty())
    }

    fn can_pay_its_price(&self, card: &GameCard, used: &CardUse) -> bool {
        let (state, benefit) = (self.state, &used.benefit);
        // A creature is worth casting even if its ability's price cannot be paid.
        let is_optional = used.to == GameZone::Battlefield && used.from != used.to;
        let others = || state.hand().count().saturating_sub((used.from == GameZone::Hand).into());
        let is_second_legend =
            || card.is(CardKind::Legendary) && state.permanents.iter().any(|it| it.card == card);
        (is_optional
            || (benefit.discards == 0 || others() >= benefit.discards.into())
                && benefit
                    .sacrifices
                    .is_none_or(|kinds| to_sacrifice(state, kinds, card).is_some()))
            && (!used.is_free_play
                || !state.this_turn.has_cast_for_free && state.can_cast_for_free(card))
            && (!used.needs_a_creature
                || state.permanents.iter().any(|it| it.card.is(CardKind::Creature)))
            && !(is_optional && card.source.is_some() && is_second_legend())
            && used.modifiers.iter().all(|modifier| match modifier {
                Modifier::DiscardsLand => self.needs().lands_in_hand > 0,
                Modifier::SacrificesLand | Modifier::Aura => {
                    state.lands.all.len() + self.playing as usize > 0
                }
                _ => true,
            })
    }

    fn is_better_kept(&self, card: &GameCard, used: &CardUse) -> bool {
        let (Needs { mana, lands_in_hand, backlog, counted, .. }, benefit) =
            (self.needs(), &used.benefit);
        let enough = self.state.deck.enough_mana;
        if used.is_in_place_of_casting() {
            let cast = card.uses.iter().filter(|other| !other.is_in_place_of_casting());
            return match cast.map(|it| self.state.reduced(&it.cost).least()).min() {
                _ if card.land.is_some() => mana + lands_in_hand <= enough + 1,
                Some(cost) if self.lacks_a_land() => cost <= *mana,
                Some(cost) => cost <= mana + lands_in_hand + 1,
                None => false,
            };
        }
        let gives_itself_up = used.from == GameZone::Battlefield && used.to != used.from;
        let is_still_useful = card.mana(Recurrence::EachTurn).is_some() && *mana <= enough
            || card.source.is_some() && benefit.refund == 0 && *backlog > 0
            || card.is(CardKind::Creature) && *backlog > 0
            || card.is(CardKind::Artifact)
                && counted.contains(Resource::Artifacts)
                && !self.lacks_a_land();
        gives_itself_up && used.search.is_none() && is_still_useful
            || used.counts == 0 && benefit.sacrifices.is_some() && benefit.cards <= 0
            || used.counts == 0
                && benefit.loots
                && benefit.cards <= 0
                && !self.lacks_a_land()
                && !counted.contains(Resource::Discards)
                && spare_cards(self.state) == 0
    }

    fn for_later_turns(&self, used: &CardUse) -> Worth {
        let (needs, benefit, turn) = (self.needs(), &used.benefit, self.state.turn);
        let land_drops = u32::from(benefit.land_drops).min(needs.lands_in_hand);
        let income = Worth::from(benefit.income) + land_drops as Worth;
        let wants_mana =
            turn <= 2 || needs.costliest > needs.mana || needs.backlog > 2 * needs.mana;
        let each = INCOME.get(usize::from(turn) - 1).filter(|_| wants_mana).unwrap_or(&SPARE_MANA);
        let depth = Worth::from(benefit.depth.min(5));
        let has_a_drop = u32::from(self.state.this_turn.land_drops_left) > self.playing;
        let for_cards = match self.lacks_a_land() {
            true if depth > 0 && has_a_drop => {
                FINDING_A_LAND + FOR_THIS_DROP * Worth::from(benefit.depth.min(9))
            }
            true if depth > 0 => FINDING_A_LAND + 10 * depth,
            _ => 5 * depth,
        };
        income * each
            + for_cards
            + 30 * Worth::from(benefit.cards.max(0))
            + 45 * Worth::from(benefit.stored)
            + 80 * Worth::from(benefit.recurs)
    }

    fn lacks_a_land(&self) -> bool {
        let needs = self.needs();
        needs.lands_in_hand == 0 && needs.mana < needs.costliest.max(3)
    }

    fn needs(&self) -> &Needs {
        self.needs.get_or_init(|| {
            let mana = self.state.income.total() + self.playing;
            let mut needs = Needs { mana, ..Needs::default() };
            for held in &self.state.held {
                needs.lands_in_hand += u32::from(held.card.land.is_some());
                needs.counted |=
                    held.card.main_play.as_ref().map(|it| it.counts).unwrap_or_default();
                let counts = held.card.uses.first().map_or(0, |used| used.counts.into());
                (needs.backlog, needs.costliest) =
                    (needs.backlog + counts, needs.costliest.max(counts));
            }
            needs.lands_in_hand = needs.lands_in_hand.saturating_sub(self.playing);
            needs
        })
    }
}
