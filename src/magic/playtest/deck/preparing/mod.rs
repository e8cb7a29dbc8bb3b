//! Turning a card, its plays and the player's corrections into a [`GameCard`].

mod abilities;
mod casts;
mod text;

use enumset::EnumSet;

use self::text::CardText;
use super::{
    benefit::Resource,
    card::{CardId, CardSource, CardUse, GameCard, GameZone, MainPlay, Reduction, SpellCost},
    kinds,
    land::ability_cost,
};
use crate::magic::{
    cards::{
        Behaviour, COLOURS, Card, Cost, Face, Mana, Ramp,
        behaviour::{CardKinds, Qualifier, Timing},
        mechanic::Mechanic,
        ramp::{ManaOutput, Modifier, RampKind, Recurrence},
    },
    playtest::{
        Options,
        mana::{ColourSets, ManaConverter, ManaUnit, PayableCost},
    },
    rules::{Casting, ManaBase, ManaRequirement, Play, PlayName, Settings, X},
};

pub(super) struct Preparer<'a> {
    pub base: &'a ManaBase<'a>,
    pub settings: &'a Settings,
    pub options: &'a Options,
    pub sets: &'a ColourSets,
    pub commander_colours: Mana,
}

impl Preparer<'_> {
    /// `rated` is the spell's row and its plays, if the deck casts it.
    pub(super) fn card(
        &self,
        id: CardId,
        card: &Card,
        rated: Option<(usize, &Casting)>,
    ) -> GameCard {
        let ramp = self.options.ramp.get(&card.name).or(card.ramp.as_deref());
        let behaviour = self.options.behaviours.get(&card.name).unwrap_or(&card.behaviour);
        let text = CardText {
            card,
            ramp: ramp.filter(|it| it.is_modelled() && card.land.is_none()),
            behaviour: if self.settings.as_played { behaviour } else { &Behaviour::default() },
        };
        let mut prepared = self.without_uses(id, &text, rated.map(|(_, casting)| &casting.play));
        if let Some((row, casting)) = rated {
            prepared.main_play = Some(self.main_play(row, &casting.play, &text, &prepared));
            prepared.uses = self.casts(casting, &text, &prepared);
        }
        let abilities = self.abilities(&text, &prepared);
        prepared.uses.extend(abilities);
        prepared.cheapest =
            [GameZone::Hand, GameZone::Battlefield, GameZone::Graveyard].map(|zone| {
                let uses = prepared.uses.iter().filter(|used| used.from == zone);
                let least = uses.map(|CardUse { cost, .. }| match cost.reductions.is_empty() {
                    true => cost.mana.counts.total(),
                    false => cost.mana.less(u32::MAX).counts().total(),
                });
                least.min().map_or(u8::MAX, |mana| mana as u8)
            });
        prepared
    }

    fn without_uses(&self, id: CardId, text: &CardText, play: Option<&Play>) -> GameCard {
        let CardText { card, ramp, behaviour } = *text;
        let is_activated = |timing: &Timing| matches!(timing, Timing::Activated(..));
        let triggers: Vec<_> =
            behaviour.abilities.iter().filter(|it| !is_activated(&it.timing)).cloned().collect();
        let (mut occasions, mut reacts_to) = (EnumSet::empty(), CardKinds::empty());
        for ability in &triggers {
            match ability.timing {
                Timing::When(occasion) => occasions |= occasion,
                Timing::Spell(kinds) => reacts_to |= kinds,
                Timing::Activated(..) => {}
            }
        }
        GameCard {
            id,
            name: card.front_name().to_owned(),
            full_name: card.name.clone(),
            kinds: kinds::of_card(card, text.needs_battlefield()),
            colours: card.colours(),
            mana_value: card.front_value().try_into().unwrap_or(u8::MAX),
            x: play.map_or(1, |play| play.x.get()),
            source: ramp.and_then(|ramp| self.source(ramp, card, play)),
            is_slow: ramp.is_some_and(|ramp| ramp.modifiers.contains(Modifier::Slow)),
            is_partly_read: behaviour.qualifiers.contains(Qualifier::Partly),
            triggers,
            occasions,
            reacts_to,
            ..GameCard::default()
        }
    }

    fn source(&self, ramp: &Ramp, card: &Card, play: Option<&Play>) -> Option<CardSource> {
        let RampKind::Makes(recurrence, output) = &ramp.effect else { return None };
        let fee = match (recurrence, ramp.modifiers.contains(Modifier::Discarded)) {
            (Recurrence::Ritual, false) => {
                play?;
                self.ramp_cost(ramp, card.castable_faces().next()?)
            }
            _ => self.fee(ramp),
        };
        let colours = match ramp.modifiers.contains(Modifier::CommanderColours) {
            true => self.commander_colours | !COLOURS,
            false => Mana::all(),
        };
        let mana = ManaConverter::new(fee, units(output, colours), self.sets);
        Some(CardSource { recurrence: *recurrence, mana })
    }

    fn main_play(&self, row: usize, play: &Play, text: &CardText, card: &GameCard) -> MainPlay {
        let cost = self.cost(play, text.card, card);
        let counts = cost.mana.counts;
        MainPlay {
            row,
            usual_cost: counts.with_total(counts.total().min(play.mana_value)),
            colours: play.requirement().types(),
            counts: cost
                .reductions
                .iter()
                .filter_map(|(_, reduction)| match *reduction {
                    Reduction::For(counted) => Resource::counted_by(counted),
                    Reduction::Domain => None,
                })
                .collect(),
            cost,
            need: play.need.clone(),
            earliest: earliest(play),
            due: play.turn.get(),
        }
    }

    fn cost(&self, play: &Play, printed: &Card, card: &GameCard) -> SpellCost {
        let kinds = match play.face.traits {
            _ if is_discarded(play) => CardKinds::empty(),
            Some(traits) if !is_front(play, printed) => {
                kinds::of_spell(traits, play.face.cost.types() & COLOURS)
            }
            _ => card.kinds,
        };
        let reduction = |mechanic: &Mechanic| match *mechanic {
            Mechanic::Reduction(each, counted) => Some((each, Reduction::For(counted))),
            Mechanic::Domain(each) => Some((each, Reduction::Domain)),
            _ => None,
        };
        // A reduction that is too rare to plan for still applies in the games that have it.
        let may_be_reduced = play.name.id == PlayName::PRINTED
            && self.settings.as_played
            && !self.settings.plays.contains_key(&printed.name);
        let (requirement, reductions) = match printed.castable_faces().next() {
            Some(front) if is_reduced(play) || may_be_reduced => (
                ManaRequirement::new(&front, play.x),
                printed.mechanics.iter().filter_map(reduction).collect(),
            ),
            _ => (play.requirement(), Vec::new()),
        };
        SpellCost { mana: PayableCost::new(&requirement, self.sets), reductions, kinds }
    }

    /// X is 1 for ramp.
    fn ramp_cost(&self, ramp: &Ramp, face: Face) -> PayableCost {
        let cost = ramp.cost.as_ref().unwrap_or(&face.cost).with_x(1);
        PayableCost::new(&ManaRequirement::new(&Face { cost, ..face }, X::default()), self.sets)
    }

    fn fee(&self, ramp: &Ramp) -> PayableCost {
        ability_cost(ramp.fee.as_ref().unwrap_or(&Cost::zero()), self.sets)
    }
}

fn is_front(play: &Play, card: &Card) -> bool {
    play.face.name == card.front_name()
}

fn is_reduced(play: &Play) -> bool {
    [PlayName::REDUCED, "domain"].contains(&&*play.name.id)
}

fn is_discarded(play: &Play) -> bool {
    let id = PlayName::kind(&play.name.id);
    ["cycling", "landcycling", "channel", "transmute", "discard"].contains(&id)
}

/// A play that needs a set-up, as madness does, has it from its turn on.
fn earliest(play: &Play) -> u8 {
    if play.is_estimate && !is_reduced(play) { play.turn.get() } else { 0 }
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
