//! Turning a card, its plays and the player's corrections into a [`GameCard`].

use enumset::EnumSet;

use super::{
    benefit::{Benefit, Resource},
    card::{
        CardId, CardSource, CardUse, GameCard, GameZone, LandFinder, MainPlay, Reduction, SpellCost,
    },
    kinds,
    land::{LandDrop, ability_cost},
};
use crate::magic::{
    cards::{
        Behaviour, COLOURS, Card, Cost, Face, Mana, Ramp,
        behaviour::{
            Activation, CardKind, CardKinds, Count, Instruction, Occasion, Qualifier, Timing,
        },
        mechanic::{Mechanic, SetUp, Usage},
        ramp::{LandTutor, ManaOutput, Modifier, RampKind, Recurrence},
    },
    playtest::{
        Options,
        mana::{ColourSets, ManaConverter, ManaUnit, PayableCost},
    },
    rules::{Casting, ManaBase, ManaRequirement, Need, Play, PlayName, Settings, X, Zone},
};

/// A creature that costs this much is worth its mana, even if it also ramps.
const LARGE_CREATURE: u8 = 4;
/// The plays that pay the printed cost, or what is left of it.
const PRINTED_COSTS: [&str; 4] = [PlayName::PRINTED, "second face", "reduced", "domain"];

pub(super) struct Preparer<'a> {
    pub base: &'a ManaBase<'a>,
    pub settings: &'a Settings,
    pub options: &'a Options,
    pub sets: &'a ColourSets,
    pub commander_colours: Mana,
}

/// A card with the player's corrections.
struct CardText<'a> {
    card: &'a Card,
    ramp: Option<&'a Ramp>,
    behaviour: &'a Behaviour,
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
                    false => 0,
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
            kinds: kinds::of_card(card, text.needs_battlefield()),
            colours: card.colours(),
            mana_value: card.front_value().try_into().unwrap_or(u8::MAX),
            x: play.map_or(1, |play| play.x.get()),
            source: ramp.and_then(|ramp| self.source(ramp, card, play)),
            is_slow: ramp.is_some_and(|ramp| ramp.modifiers.contains(Modifier::Slow)),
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

    /// The main play, and the printed costs too unless the player chose that play.
    fn casts(&self, casting: &Casting, text: &CardText, card: &GameCard) -> Vec<CardUse> {
        let is_chosen = self.settings.as_played && self.settings.plays.contains_key(&casting.name);
        let is_printed = |play: &&Play| !is_chosen && PRINTED_COSTS.contains(&&*play.name.id);
        let mut plays = vec![&casting.play];
        plays.extend(casting.other_plays.iter().filter(is_printed));
        // A reduced play has the printed cost too, in games where nothing comes off.
        if plays.iter().any(|play| is_reduced(play)) {
            plays.retain(|play| play.name.id != PlayName::PRINTED);
        }
        let is_commander = casting.zone == Zone::Command;
        plays.into_iter().filter_map(|play| self.cast(play, text, card, is_commander)).collect()
    }

    fn cast(
        &self,
        play: &Play,
        text: &CardText,
        card: &GameCard,
        is_commander: bool,
    ) -> Option<CardUse> {
        // A spell that is free at the price of a card or a land waits for an opponent.
        matches!(play.need, Need::Mana | Need::Domain(..) | Need::AlsoPays(_)).then_some(())?;
        let id = play.name.id.trim_end_matches('+');
        let is_permanent = card.is(CardKind::Permanent) || text.needs_battlefield();
        let (to, has_its_text) = match id {
            "exile for mana" | "free discard" | "landcycling" => return None,
            _ if is_discarded(play) && text.can_be_discarded() => return None,
            _ if is_discarded(play) => (GameZone::Graveyard, false),
            "suspend" | "plot" => (GameZone::Exile, false),
            _ if !is_front(play, text.card) => (GameZone::Graveyard, false),
            "warp" => (GameZone::Exile, true),
            "evoke" => (GameZone::Graveyard, true),
            _ if is_permanent => (GameZone::Battlefield, true),
            _ => (GameZone::Graveyard, true),
        };
        let words = match id {
            _ if !is_front(play, text.card) => format!("Casts {}", play.face.name),
            _ if PRINTED_COSTS.contains(&id) || ["colours", PlayName::TYPED].contains(&id) => {
                "Casts #".to_owned()
            }
            _ => format!("Plays # ({})", play.name.words),
        };
        let last = if id == "first spell" { 1 } else { u8::MAX };
        let mut cast = CardUse {
            needs_a_creature: text.card.mechanics.iter().any(|mechanic| {
                matches!(mechanic, Mechanic::OtherCost(keyword, _)
                    if keyword.word == id && keyword.usage == Usage::After(SetUp::EarlyCreature))
            }),
            turns: earliest(play)..=last,
            counts: play.mana_value as u8,
            ..CardUse::new(words, [GameZone::Hand, to], self.cost(play, text.card, card))
        };
        let fills = [
            (Resource::Graveyard, to == GameZone::Graveyard),
            (Resource::Artifacts, to == GameZone::Battlefield && card.is(CardKind::Artifact)),
            (Resource::Creatures, to == GameZone::Battlefield && card.is(CardKind::Creature)),
        ];
        cast.benefit.fills.extend(fills.into_iter().filter(|it| it.1).map(|it| it.0));
        if has_its_text {
            self.add_text(&mut cast, play, text, card)?;
            cast.counts *= u8::from(is_commander || !text.counts_nothing(card));
        }
        Some(cast)
    }

    /// Adds what the card's text does. `None` for a plain ritual, which is cast only to pay for
    /// another spell.
    fn add_text(
        &self,
        cast: &mut CardUse,
        play: &Play,
        text: &CardText,
        card: &GameCard,
    ) -> Option<()> {
        for ability in &text.behaviour.abilities {
            match ability.timing {
                Timing::When(Occasion::Played) => cast.follow(&ability.instructions, card.x),
                _ if cast.to == GameZone::Battlefield => cast.benefit.add_later(ability, card.x),
                _ => {}
            }
        }
        let Some(ramp) = text.ramp else { return Some(()) };
        if let Some(ritual) = card.mana(Recurrence::Ritual) {
            (!cast.instructions.is_empty()).then_some(())?;
            let mana: Vec<_> = ritual.makes.iter().map(|it| Instruction::Add(it.for_any)).collect();
            cast.follow(&mana, card.x);
        }
        if ramp.modifiers.contains(Modifier::Discarded) {
            return Some(());
        }
        if ramp.cost.is_some() || play.face.cost.has_x() {
            cast.cost.mana = self.ramp_cost(ramp, play.face.clone());
        }
        (cast.modifiers, cast.benefit.is_ramp) = (ramp.modifiers, true);
        match (&ramp.effect, &card.source) {
            (&RampKind::Finds(tutor), _) if !searches_later(ramp) => self.add_search(cast, tutor),
            (_, Some(CardSource { recurrence: Recurrence::EachTurn, mana })) => {
                cast.benefit.income += mana.surplus() as u8;
                cast.benefit.refund += if card.is_slow { 0 } else { mana.surplus() as u8 };
            }
            (_, Some(CardSource { recurrence: Recurrence::OneUse, mana })) => {
                cast.benefit.stored += mana.surplus() as u8
            }
            _ => {}
        }
        Some(())
    }

    /// The card's activated abilities, other than those that only add mana.
    fn abilities(&self, text: &CardText, card: &GameCard) -> Vec<CardUse> {
        use GameZone::{Battlefield, Exile, Graveyard, Hand};
        let ability = |words: &str, zones, mana| {
            let cost = SpellCost { mana, reductions: Vec::new(), kinds: CardKinds::empty() };
            CardUse::new(words.to_owned(), zones, cost)
        };
        let mut uses = Vec::new();
        for own in &text.behaviour.abilities {
            let Timing::Activated(activation, cost) = &own.timing else { continue };
            // A source that has given its mana this turn must give it back to be tapped again.
            let lost = card.mana(Recurrence::EachTurn).filter(|_| cost.mana_value(0) > 0);
            let lost = Cost::generic(lost.map_or(0, ManaConverter::surplus) as u16);
            let in_play = ability_cost(&Cost::of(cost.symbols().chain(lost.symbols())), self.sets);
            let mut used = match activation {
                Activation::EachTurn => ability("Uses #", [Battlefield; 2], in_play),
                Activation::Sacrifice => ability("Sacrifices #", [Battlefield, Graveyard], in_play),
                Activation::Discard => {
                    ability("Cycles #", [Hand, Graveyard], ability_cost(cost, self.sets))
                }
                Activation::Flashback => ability(
                    "Casts # with flashback",
                    [Graveyard, Exile],
                    ability_cost(cost, self.sets),
                ),
            };
            if *activation == Activation::Flashback {
                used.cost.kinds = card.kinds;
            }
            used.follow(&own.instructions, card.x);
            uses.push(used);
        }
        if let Some(ramp @ &Ramp { effect: RampKind::Finds(tutor), modifiers, .. }) = text.ramp {
            let mut used = match modifiers.contains(Modifier::Discarded) {
                true => ability("Cycles #", [Hand, Graveyard], self.fee(ramp)),
                false if searches_later(ramp) => {
                    ability("Uses #", [Battlefield, Graveyard], self.fee(ramp))
                }
                false => return uses,
            };
            used.modifiers = modifiers & Modifier::SacrificesLand;
            self.add_search(&mut used, tutor);
            uses.push(used);
        }
        uses
    }

    fn add_search(&self, used: &mut CardUse, tutor: LandTutor) {
        let choices = LandDrop::all(self.base.fetch_targets(tutor.search), self.sets);
        used.search = Some(LandFinder { tutor, choices });
        let lost = used.modifiers.contains(Modifier::SacrificesLand).into();
        used.benefit.is_ramp = true;
        used.benefit.income += tutor.into_play.saturating_sub(lost);
        used.benefit.cards += tutor.into_hand as i8;
        used.benefit.depth += if tutor.into_hand > 0 { Count::MAX } else { 0 };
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
        let (requirement, reductions) = match printed.castable_faces().next() {
            Some(front) if is_reduced(play) => (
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

impl CardText<'_> {
    /// Whether it has an ability that works only in play.
    fn needs_battlefield(&self) -> bool {
        let ramps_there = |ramp: &Ramp| match ramp.effect {
            _ if ramp.modifiers.contains(Modifier::Discarded) => false,
            RampKind::Makes(recurrence, _) => recurrence != Recurrence::Ritual,
            _ => searches_later(ramp),
        };
        let works_elsewhere = |timing: &Timing| {
            *timing == Timing::When(Occasion::Played)
                || matches!(
                    timing,
                    Timing::Activated(Activation::Discard | Activation::Flashback, _)
                )
        };
        self.ramp.is_some_and(ramps_there)
            || !self.behaviour.abilities.iter().all(|it| works_elsewhere(&it.timing))
    }

    fn can_be_discarded(&self) -> bool {
        let mut timings = self.behaviour.abilities.iter().map(|ability| &ability.timing);
        timings.any(|timing| matches!(timing, Timing::Activated(Activation::Discard, _)))
            || self.ramp.is_some_and(|ramp| ramp.modifiers.contains(Modifier::Discarded))
    }

    /// Ramp and pure card draw pay only through what they let the player cast.
    fn counts_nothing(&self, card: &GameCard) -> bool {
        let is_creature = card.is(CardKind::Creature);
        let is_mere_ramp = |ramp: &Ramp| match ramp.effect {
            _ if ramp.modifiers.contains(Modifier::Discarded) => false,
            RampKind::Finds(LandTutor { into_play: 0, .. }) => !is_creature,
            _ => !is_creature || card.mana_value < LARGE_CREATURE,
        };
        self.behaviour.qualifiers.contains(Qualifier::Pure) || self.ramp.is_some_and(is_mere_ramp)
    }
}

impl CardUse {
    fn new(words: String, [from, to]: [GameZone; 2], cost: SpellCost) -> Self {
        let (instructions, search, modifiers, counts, needs_a_creature) = Default::default();
        let (turns, benefit) = (0..=u8::MAX, Benefit::default());
        Self {
            words,
            from,
            to,
            cost,
            turns,
            needs_a_creature,
            instructions,
            search,
            modifiers,
            counts,
            benefit,
        }
    }

    fn follow(&mut self, instructions: &[Instruction], x: u8) {
        self.instructions.extend(instructions);
        instructions.iter().for_each(|&instruction| self.benefit.add(instruction, x));
    }
}

fn is_front(play: &Play, card: &Card) -> bool {
    play.face.name == card.front_name()
}

fn is_reduced(play: &Play) -> bool {
    ["reduced", "domain"].contains(&&*play.name.id)
}

fn is_discarded(play: &Play) -> bool {
    let id = play.name.id.trim_end_matches('+');
    ["cycling", "landcycling", "channel", "transmute", "discard"].contains(&id)
}

/// A play that needs a set-up, as madness does, has it from its turn on.
fn earliest(play: &Play) -> u8 {
    if play.is_estimate && !is_reduced(play) { play.turn.get() } else { 0 }
}

fn searches_later(ramp: &Ramp) -> bool {
    ramp.fee.is_some() || ramp.modifiers.contains(Modifier::Slow)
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
