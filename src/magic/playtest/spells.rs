//! A deck's spells, ready to be played.

use enumset::EnumSet;

use super::{
    lands::LandDrop,
    pool::{ManaConverter, ManaUnit, PayableCost},
};
use crate::magic::{
    cards::{
        COLOURS, Card, Cost, Face, Mana, Ramp, Traits,
        ramp::{LandTutor, ManaOutput, Modifier, RampKind, Recurrence},
    },
    deck::Deck,
    rules::{Casting, ManaBase, ManaRequirement, Need, X, Zone},
};

pub(crate) struct SpellCard {
    pub cost: PayableCost,
    /// For a spell with domain, its cost with each number of land types from none up.
    pub by_domain: Vec<PayableCost>,
    pub need: Need,
    /// The types of mana that its play asks for.
    pub colours: Mana,
    /// The colours of the card itself.
    pub own_colours: Mana,
    pub due: u8,
    pub is_commander: bool,
    pub ramp: Option<PlayableRamp>,
}

pub(crate) struct PlayableRamp {
    /// The cost to play the card. For one that is discarded instead, the cost of that ability.
    pub cost: PayableCost,
    pub effect: RampEffect,
    pub modifiers: EnumSet<Modifier>,
    /// The casting order, lowest first: ramp that pays for itself at once, then the most mana, then
    /// the cheapest.
    pub rank: (bool, i32, u32),
}

pub(crate) enum RampEffect {
    /// Makes mana. The converter's fee is zero if the ability costs no mana.
    Mana(Recurrence, ManaConverter),
    Lands {
        tutor: LandTutor,
        choices: Vec<LandDrop>,
        fee: PayableCost,
    },
}

impl SpellCard {
    pub(crate) fn new(
        casting: &Casting,
        card: &Card,
        ramp: Option<&Ramp>,
        deck: &Deck,
        base: &ManaBase,
    ) -> Self {
        let front = card.castable_faces().next();
        let requirement = casting.play.requirement();
        let domains = (0..=5).filter(|_| requirement.domain > 0);
        Self {
            cost: PayableCost::new(&requirement),
            by_domain: domains
                .map(|types| PayableCost::new(&requirement.with_domain(types)))
                .collect(),
            need: casting.play.need.clone(),
            colours: requirement.types(),
            own_colours: card.colours(),
            due: casting.play.turn.get(),
            is_commander: casting.zone == Zone::Command,
            ramp: ramp
                .zip(front)
                .and_then(|(ramp, front)| PlayableRamp::new(ramp, front, deck, base)),
        }
    }
}

impl PlayableRamp {
    fn new(ramp: &Ramp, front: Face, deck: &Deck, base: &ManaBase) -> Option<Self> {
        let x = X::try_from(1).expect("it is within the limit");
        let payable = |cost: Option<&Cost>, traits| match cost.cloned() {
            Some(cost) => PayableCost::new(&ManaRequirement::new(
                &Face { cost, traits, name: String::new() },
                x,
            )),
            None => PayableCost::new(&ManaRequirement::generic(0)),
        };
        let mut cost = payable(ramp.cost.as_ref().or(Some(&front.cost)), front.traits);
        // Mana that is restricted to some spells cannot pay for an ability, so the fee has no
        // traits.
        let mut fee = payable(ramp.fee.as_ref(), Some(Traits::empty()));
        if ramp.modifiers.contains(Modifier::Discarded) {
            cost = std::mem::replace(&mut fee, payable(None, None));
        }
        let (effect, gain) = match &ramp.effect {
            RampKind::Ignored => return None,
            RampKind::Makes(recurrence, output) => {
                let colours = match ramp.modifiers.contains(Modifier::CommanderColours) {
                    true => deck.commander_colours().unwrap_or_default() | !COLOURS,
                    false => Mana::all(),
                };
                let fee = if *recurrence == Recurrence::Ritual { cost.clone() } else { fee };
                let converter = ManaConverter { fee, makes: units(output, colours) };
                let gain = converter.surplus();
                (RampEffect::Mana(*recurrence, converter), gain)
            }
            &RampKind::Finds(tutor) => {
                let lost = ramp.modifiers.contains(Modifier::SacrificesLand).into();
                let choices = base.fetch_targets(tutor.search).map(LandDrop::new).collect();
                (
                    RampEffect::Lands { tutor, choices, fee },
                    tutor.into_play.saturating_sub(lost).into(),
                )
            }
        };
        let pays_at_once =
            matches!(effect, RampEffect::Mana(..)) && !ramp.modifiers.contains(Modifier::Slow);
        let rank = (!(pays_at_once && gain >= cost.least), -(gain as i32), cost.least);
        Some(Self { cost, effect, modifiers: ramp.modifiers, rank })
    }

    /// The card's mana, if it is a ritual. A ritual is never spent on ramp: it stays in the hand
    /// for testing whether a spell can be cast.
    pub(crate) fn ritual(&self) -> Option<&ManaConverter> {
        match &self.effect {
            RampEffect::Mana(Recurrence::Ritual, converter) => Some(converter),
            _ => None,
        }
    }
}

fn units(output: &ManaOutput, allowed: Mana) -> Vec<ManaUnit> {
    let mana = output.mana.iter().map(|&mana| mana & allowed).filter(|mana| !mana.is_empty());
    let unit = |mana| match output.only_for {
        Some(kind) => {
            ManaUnit { for_any: output.otherwise, restricted: mana, only_for: kind.into() }
        }
        None => ManaUnit::plain(mana),
    };
    mana.map(unit).collect()
}
