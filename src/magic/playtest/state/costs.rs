//! What a spell costs in a game as it stands, and whether that can be paid.

use super::{GameState, HeldIn, Position};
use crate::magic::{
    cards::{
        behaviour::{CardKind, CardKinds, Instruction},
        land::LandTypes,
        mechanic::Counted,
        ramp::Recurrence,
    },
    playtest::{
        deck::{GameCard, Reduction, SpellCost},
        mana::{ManaConverter, ManaCounts, Reduced},
    },
    rules::{Need, Pitch},
};

/// A ritual in hand, or a permanent such as a Treasure.
pub(crate) type OneShot<'a> = (Position, &'a ManaConverter);

impl<'a> GameState<'a> {
    #[inline]
    pub(crate) fn reduced<'c>(&self, cost: &'c SpellCost) -> Reduced<'c> {
        let is_printed = cost.reductions.is_empty() && self.lasting.is_empty();
        cost.mana.less(if is_printed { 0 } else { self.reduction(cost) })
    }

    fn reduction(&self, cost: &SpellCost) -> u32 {
        let own = cost.reductions.iter().map(|&(each, it)| u32::from(each) * self.count(it) as u32);
        own.sum::<u32>() + self.reduction_by_permanents(cost.kinds)
    }

    pub(crate) fn reduction_by_permanents(&self, spell: CardKinds) -> u32 {
        let amount = |effect: &Instruction| match *effect {
            Instruction::Reduce(amount, kinds) if !kinds.is_disjoint(spell) => amount.into(),
            _ => 0,
        };
        self.lasting.iter().map(amount).sum()
    }

    pub(crate) fn count(&self, reduction: Reduction) -> usize {
        use CardKind::{Artifact, Creature, Enchantment, Instant, Land, Sorcery};
        let Reduction::For(counted) = reduction else {
            return self.lands.types().collect::<LandTypes>().len();
        };
        let buried =
            |kinds| self.graveyard.iter().filter(|it| !it.kinds.is_disjoint(kinds)).count();
        let in_play = |kind| self.permanents.iter().map(|it| it.card).filter(move |it| it.is(kind));
        // A permanent that makes mana is tapped for that instead.
        let untapped = |kind| {
            let idle = in_play(kind).filter(|card| card.source.is_none()).count();
            idle.saturating_sub(self.this_turn.helpers_tapped.into())
        };
        match counted {
            Counted::Delve | Counted::Graveyard => self.graveyard.len(),
            Counted::SpellsInGraveyard => buried(Instant | Sorcery),
            Counted::CreaturesInGraveyard => buried(Creature.into()),
            Counted::TypesInGraveyard => {
                let kinds: CardKinds = self.graveyard.iter().map(|card| card.kinds).collect();
                (kinds & (Artifact | Creature | Enchantment | Instant | Land | Sorcery)).len()
            }
            Counted::Convoke => untapped(Creature),
            Counted::Improvise => untapped(Artifact),
            Counted::Affinity | Counted::Artifacts => {
                let lands = self.lands.all.iter().filter(|land| land.card.is(Artifact));
                in_play(Artifact).count() + lands.count()
            }
            Counted::Creatures => in_play(Creature).count(),
            Counted::Discards => self.this_turn.discards.into(),
            Counted::GreatestValue => {
                in_play(Creature).map(|card| card.mana_value.into()).max().unwrap_or(0)
            }
            Counted::Lands(land) => self.lands.types().filter(|it| it.contains(land)).count(),
        }
    }

    /// Whether its main play is free, and has the cards or lands that it needs.
    pub(crate) fn can_cast_for_free(&self, card: &GameCard) -> bool {
        match card.main_play.as_ref().map(|play| &play.need) {
            Some(&Need::Pitch(Pitch { needed, colour, .. })) => {
                let own = card.colours.contains(colour) && self.hand().any(|other| other == card);
                let cards = self.hand().filter(|other| other.colours.contains(colour)).count();
                cards >= needed as usize + usize::from(own)
            }
            Some(&Need::LandsInPlay(count, land)) => {
                self.count(Reduction::For(Counted::Lands(land))) >= count.into()
            }
            _ => false,
        }
    }

    /// The mana that all the one-shot sources would add.
    #[inline]
    pub(crate) fn one_shot_mana(&self) -> ManaCounts {
        match self.deck.has_one_shots {
            true => self.one_shots().map(|(_, source)| source.net).sum(),
            false => ManaCounts::default(),
        }
    }

    /// The one-shot sources that `card` would need to pay a cost: usually none. `None` if it cannot
    /// be paid even with them.
    pub(crate) fn one_shots_for(&self, card: &GameCard, cost: Reduced) -> Option<Vec<OneShot<'a>>> {
        if self.mana.can_pay(cost) {
            return Some(Vec::new());
        }
        self.deck.has_one_shots.then_some(())?;
        let others = self.one_shots().filter(|(position, _)| self.card_at(*position) != card);
        self.mana.one_shots_for(cost, others.collect())
    }

    /// Permanents come first, so that a ritual is kept where a Treasure will do.
    fn one_shots(&self) -> impl Iterator<Item = OneShot<'a>> {
        let ready = self.permanents.iter().enumerate().filter(|(_, it)| it.is_ready(self.turn));
        let stored = ready.filter_map(|(index, it)| {
            Some((Position::InPlay(index), it.card.mana(Recurrence::OneUse)?))
        });
        let held = self.held.iter().enumerate().filter(|(_, it)| it.zone != HeldIn::CommandZone);
        stored.chain(held.filter_map(|(index, it)| {
            Some((Position::Held(index), it.card.mana(Recurrence::Ritual)?))
        }))
    }
}
