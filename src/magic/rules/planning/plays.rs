//! Every play that a card's costs and mechanics allow in one deck.

use super::Planner;
use crate::{
    magic::{
        cards::{
            COLOURS, Card, Cost, Face, Format, ManaType, Symbol, Trait,
            land::LandType,
            mechanic::{CostKeyword, Mechanic, Role::Discards, SetUp, Usage},
        },
        rules::{Need, Pitch, Play, PlayName, X, Zone},
    },
    words::{capitalised, some},
};

/// From this mana value on, a card with cycling or channel is played for that.
const COSTLY: u32 = 5;
/// A list is built for a set-up if one card in this many provides it: 6 in 60.
const CARDS_PER_SET_UP: u32 = 10;
/// The same for the cards that stack the library or make an opponent search, of which few exist.
const CARDS_PER_RARE_SET_UP: u32 = 15;

/// Whether a play can be the main one without the player choosing it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Planned,
    /// Only if no planned play is within the deck's reach.
    Fallback,
    Listed,
}

pub(super) struct Candidate {
    pub play: Play,
    pub standing: Standing,
    /// About how often the deck can make the play, given enough lands.
    pub likelihood: f64,
}

impl Planner<'_> {
    pub(super) fn candidates(&self, card: &Card, zone: Zone) -> Vec<Candidate> {
        let mut plays = Vec::new();
        for (position, face) in card.castable_faces().enumerate() {
            plays.extend(
                self.with_mana(card, position, face).into_iter().map(|it| (it, Standing::Planned)),
            );
        }
        plays.extend(
            self.with_domain(card).or_else(|| self.reduced(card)).map(|it| (it, Standing::Planned)),
        );
        for mechanic in &card.mechanics {
            plays.extend(match *mechanic {
                Mechanic::OtherCost(keyword, ref cost) => self.other_cost(card, keyword, cost),
                Mechanic::Pitch(needed, colour) => self.pitch(card, zone, needed, colour),
                Mechanic::LandsInPlay(count, land) => self.lands_in_play(card, count, land),
                _ => None,
            });
        }

        let mut candidates = Vec::<Candidate>::new();
        for (mut play, standing) in plays {
            // A card may have two channel abilities.
            while candidates.iter().any(|earlier| earlier.play.name.id == play.name.id) {
                play.name.id.push(PlayName::REPEAT);
            }
            if zone == Zone::Command {
                play = self.after_planeswalker(card, play);
            }
            candidates.push(Candidate { likelihood: self.likelihood(&play), play, standing });
        }
        candidates
    }

    /// The play for a cost that the player typed.
    pub(super) fn typed(&self, card: &Card, cost: &Cost) -> Option<Candidate> {
        let play = self.play(card, PlayName::TYPED, format!("Your cost: {cost}"), cost.clone())?;
        Some(Candidate { likelihood: self.likelihood(&play), play, standing: Standing::Listed })
    }

    /// A play of the front face for this cost.
    pub(super) fn play(&self, card: &Card, id: &str, words: String, cost: Cost) -> Option<Play> {
        let (x, name) = (self.x_in(card, &cost), card.front_name().to_owned());
        Play::new(id, words, Face { name, cost, traits: card.traits.first().copied() }, x)
    }

    pub(super) fn x_in(&self, card: &Card, cost: &Cost) -> X {
        let likely = card.mechanics.iter().find_map(|mechanic| match mechanic {
            Mechanic::LikelyX(x) => Some(u32::from(*x)),
            _ => None,
        });
        let likely = if cost.count(Symbol::X) > 1 { Some(1) } else { likely };
        let own = self.settings.spells.get(&card.name).and_then(|own| own.x);
        own.or(likely.and_then(|x| x.try_into().ok())).unwrap_or(self.settings.x)
    }

    /// Casting one face: with life for Phyrexian mana, and with its cheapest mode. `{2/W}` gives a
    /// second play, which pays the colours.
    fn with_mana(&self, card: &Card, position: usize, face: Face) -> Vec<Play> {
        let mode = card.mechanics.iter().find_map(|mechanic| match mechanic {
            Mechanic::AddedCost(mode) if position == 0 => Some(mode),
            _ => None,
        });
        let is_life = |symbol: &Symbol| matches!(symbol, Symbol::Phyrexian(..));
        let life = 2 * face.cost.symbols().filter(is_life).count();
        let mana = face.cost.symbols().filter(|symbol| !is_life(symbol));
        let cost = Cost::of(mana.chain(mode.into_iter().flat_map(Cost::symbols)));
        let words = match () {
            () if card.castable_faces().nth(1).is_some() => format!("As {} {cost}", face.name),
            () if life > 0 && cost == Cost::zero() => format!("Free: pay {life} life"),
            () if life > 0 => format!("Pay {life} life and {cost}"),
            () if mode.is_some() => format!("With its cheapest mode: {cost}"),
            () => format!("Cast for {cost}"),
        };
        let id = if position == 0 { PlayName::PRINTED } else { PlayName::SECOND_FACE };
        let in_colour = Cost::of(cost.symbols().map(|symbol| match symbol {
            Symbol::Twobrid(colour) => Symbol::Typed(colour),
            other => other,
        }));
        let cheaper = (in_colour != cost)
            .then(|| (PlayName::IN_COLOUR, format!("Cast for {in_colour}"), in_colour));
        let play = |(id, words, cost): (&str, String, Cost)| {
            let x = self.x_in(card, &cost);
            Play::new(id, words, Face { cost, ..face.clone() }, x)
        };
        [(id, words, cost)].into_iter().chain(cheaper).filter_map(play).collect()
    }

    fn other_cost(
        &self,
        card: &Card,
        keyword: &CostKeyword,
        cost: &Cost,
    ) -> Option<(Play, Standing)> {
        let is_free = *cost == Cost::zero();
        let price = if is_free { "Free".to_owned() } else { cost.to_string() };
        let words = match keyword.word {
            "exile for mana" => "Free: exile it for mana".to_owned(),
            "free discard" => "Free: discard it".to_owned(),
            "first spell" => "Free as your first spell".to_owned(),
            "discard" => format!("Discard it for {cost}"),
            "other cost" => format!("Cast for {cost}"),
            "sacrifice a creature" => format!("{price}: sacrifice a creature"),
            "with a commander" => format!("{price} with your commander in play"),
            "trap" | "search trap" | "its condition" => format!("{price} if its condition is met"),
            word if is_free => format!("{} for no mana", capitalised(word)),
            word => format!("{} {cost}", capitalised(word)),
        };
        let mut play = self.play(card, keyword.word, words, cost.clone())?;
        let is_planned = match keyword.usage {
            Usage::Freely => true,
            Usage::InPlaceOfCasting => {
                // An ability is no spell, so restricted mana does not pay for it.
                play.face.traits = Some(<_>::default());
                card.castable_faces().all(|face| face.cost.mana_value(0) >= COSTLY)
            }
            Usage::After(set_up) => {
                let (is_built_for, earliest) = self.set_up(set_up, card);
                play = Play { is_estimate: true, ..play.not_before(earliest) };
                is_built_for
            }
            Usage::AsLastResort => {
                play.is_estimate = true;
                false
            }
        };
        // A card that is discarded for a small effect needs no set-up, so it is always of some use.
        let falls_back = is_free || keyword.usage == Usage::InPlaceOfCasting;
        Some(match (is_planned, falls_back) {
            (true, _) => (play, Standing::Planned),
            (false, true) => (play, Standing::Fallback),
            (false, false) => (play, Standing::Listed),
        })
    }

    /// Whether the list is built for a set-up, and the first turn on which that can be in place.
    fn set_up(&self, set_up: SetUp, card: &Card) -> (bool, u32) {
        let has_enough = |per: u32, sets_up: &dyn Fn(&Card) -> bool| {
            self.copies(|other| other != card && sets_up(other)) * per >= self.base.deck_size
        };
        match set_up {
            SetUp::Role(Discards) => (has_enough(CARDS_PER_SET_UP, &|it| it.has_role(Discards)), 2),
            SetUp::Role(role) => (has_enough(CARDS_PER_RARE_SET_UP, &|it| it.has_role(role)), 2),
            SetUp::EarlyCreature => {
                let attacks_by = |turn: u32| {
                    has_enough(CARDS_PER_SET_UP, &|it| {
                        it.is_any(Trait::Creature) == Some(true) && it.front_value() < turn
                    })
                };
                (attacks_by(3), if attacks_by(2) { 2 } else { 3 })
            }
            SetUp::Commander => {
                let earliest = self.deck.known_commanders().map(Card::front_value).min();
                (earliest.is_some(), earliest.unwrap_or(1))
            }
        }
    }

    fn pitch(
        &self,
        card: &Card,
        zone: Zone,
        needed: u8,
        colour: ManaType,
    ) -> Option<(Play, Standing)> {
        let has_colour = |card: &Card| card.colours().contains(colour) && COLOURS.contains(colour);
        let others = self
            .copies(|it| it.land.is_none() && has_colour(it) && (self.for_sideboard || it != card));
        let own = if has_colour(card) { zone.copies() - 1 } else { 0 };
        // A sideboard card's copies take the place of other spells.
        let room = (self.base.deck_size - self.base.land_count()).saturating_sub(zone.copies());
        let lands = self.copies(|it| it.land.is_some() && has_colour(it));
        let pitch =
            Pitch { needed: needed.into(), colour, spells: others.min(room) + own, own, lands };
        let words = format!("Free: exile {}", some(needed, &format!("{} card", colour.name())));
        let play = self.play(card, "pitch", words, Cost::zero())?;
        // A spell-land that pitches would have to be both kinds of card at once.
        card.land
            .is_none()
            .then_some((Play { need: Need::Pitch(pitch), ..play }, Standing::Planned))
    }

    fn lands_in_play(&self, card: &Card, count: u8, land: LandType) -> Option<(Play, Standing)> {
        let words = format!("Free with {} in play", some(count, land.name()));
        let play = self.play(card, "lands", words, Cost::zero())?.not_before(count.into());
        Some((Play { need: Need::LandsInPlay(count, land), ..play }, Standing::Planned))
    }

    /// A signature spell waits for its planeswalker. Any other commander's play is unchanged.
    fn after_planeswalker(&self, card: &Card, mut play: Play) -> Play {
        // Without card types, the order of the list tells the two apart.
        let is_signature = |it: &&Card| match it.traits.is_empty() {
            true => self.deck.commanders.get(1).is_some_and(|second| second.card == Some(*it)),
            false => it.is_signature_spell(),
        };
        let is_oathbreaker = Format::of(self.deck, self.settings) == Format::Oathbreaker;
        let walker = self.deck.known_commanders().find(|it| !is_signature(it));
        let walker = walker.filter(|_| is_oathbreaker && is_signature(&card));
        let Some(first) = walker.and_then(|it| self.casting(it, Zone::Command).ok()) else {
            return play;
        };
        play.name.words += &format!(", with {} in play", first.play.face.name);
        let turn = u32::from(first.play.turn.get()) + play.mana_value.min(1);
        if matches!(play.need, Need::Mana) {
            play.need = Need::AlsoPays(first.play.requirement());
        }
        Play { is_estimate: true, ..play.not_before(turn) }
    }

    /// How many of the library's spells and the mana base's lands pass a test.
    pub(super) fn copies(&self, counts: impl Fn(&Card) -> bool) -> u32 {
        let lands = self.base.lands.iter().map(|land| (land.card, land.copies));
        let cards = self.deck.library_spells().map(|it| (it.card, it.count)).chain(lands);
        cards.filter(|(card, _)| counts(card)).map(|(_, copies)| copies).sum()
    }
}
