//! What a player would put in a mana base, and leave out, whatever On curve says.

use crate::{
    magic::{
        advice::{
            LandLimits,
            candidates::{enters_tapped, land_face},
            kept::{is_fetch, surveils},
            needs::{Needs, SMALLEST_SPLASH, spell_searches},
            quota::{Bound, Quota},
            search_space::{BASICS, LandSearchSpace},
            sources::sideboard_needs,
        },
        cards::{
            COLOURS, Card, Mana, ManaType, Tag, Trait,
            land::{Amount, EntryRule, LandFace, TwoMana},
            mechanic::{Counted, Mechanic},
        },
        deck::Deck,
        rules::{Casting, DeckLand, Format},
    },
    sorting::sort_by_key,
};

/// A sideboard card is seldom needed on curve, so it gets this share of its sources.
const SIDEBOARD_SHARE: f64 = 0.5;
/// At least one land in this many is a basic, against Blood Moon and for Path to Exile.
const LANDS_PER_BASIC: u32 = 8;
/// A deck is built around a kind of spell if one card in this many is one: 6 in 60.
const CARDS_PER_PAYOFF: u32 = 10;
/// Spells from this mana value on are what Urza's lands are for.
const TRON_PAYOFF: u32 = 6;

/// What kind of deck the lands are for.
pub(super) struct HouseRules {
    format: Format,
    /// The colours that some spell cannot do without.
    colours: Mana,
    /// Those that a quarter of the spells need.
    main_colours: Mana,
    /// The format has the fetch lands, and four of each.
    has_fetch_lands: bool,
    has_landfall: bool,
    counts_artifacts: bool,
    /// Two thirds of its mana costs may be paid with any mana.
    is_mostly_generic: bool,
    has_eldrazi: bool,
    is_tron: bool,
}

impl HouseRules {
    pub(super) fn of(space: &LandSearchSpace) -> Self {
        let (format, deck) = (space.rules.format, space.deck);
        let sum = |each: &dyn Fn(&Casting) -> u32| -> u32 {
            space.spells.iter().map(|spell| spell.zone.copies() * each(spell)).sum()
        };
        let symbols = |spell: &Casting, colours: Mana| -> u32 {
            let pips = spell.play.requirement().strict_pips().into_iter();
            pips.filter(|(mana, _)| mana.is_subset(colours)).map(|(_, count)| count).sum()
        };
        let is_main =
            |colour: &ManaType| 4 * sum(&|it| symbols(it, (*colour).into()).min(1)) >= sum(&|_| 1);
        let is_eldrazi = |card: &Card| {
            card.traits.first().is_some_and(|it| it.is_superset(Trait::Colourless | Trait::Eldrazi))
        };
        let counts_artifacts = |it: &Mechanic| {
            matches!(it, Mechanic::Reduction(_, Counted::Affinity | Counted::Artifacts))
        };
        let (coloured, all) = (sum(&|it| symbols(it, COLOURS)), sum(&|it| it.play.mana_value));
        let is_big = |it: &Casting| it.play.mana_value >= TRON_PAYOFF && symbols(it, COLOURS) == 0;
        Self {
            format,
            colours: space.strictly_needed(),
            main_colours: COLOURS.iter().filter(is_main).collect(),
            has_fetch_lands: matches!(format, Format::Modern | Format::Legacy | Format::Vintage),
            has_landfall: has_landfall(deck),
            counts_artifacts: is_built_on(deck, &|card| {
                card.mechanics.iter().any(counts_artifacts)
            }),
            is_mostly_generic: 3 * coloured <= all,
            has_eldrazi: is_built_on(deck, &is_eldrazi),
            is_tron: !format.has_command_zone()
                && space.strictly_needed().len() <= 1
                && 8 * coloured <= all
                && sum(&|it| is_big(it).into()) * CARDS_PER_PAYOFF >= deck.size(),
        }
    }

    /// Offers the lands worth trying, and a basic for each colour of the sideboard.
    pub(super) fn offer_lands(&self, space: &mut LandSearchSpace) {
        let sideboard = sideboard_needs(space.deck, &space.settings).into_iter().map(|it| it.0);
        space.sideboard_colours =
            sideboard.filter(|mana| mana.len() == 1).collect::<Mana>() & COLOURS;
        let made: Mana = space.basics().into_iter().map(|at| space.cards[at].land_mana()).collect();
        // Where Wastes is not legal, any basic does for spells of no colour.
        let fallback = made.is_empty().then_some(ManaType::White);
        let colours = (space.sideboard_colours - made).iter().chain(fallback);
        let basics: Vec<_> =
            colours.filter_map(|it| space.deck.find(BASICS[it as usize])).collect();
        for card in basics.into_iter().chain(self.wanted_lands(space)) {
            space.offer(card);
        }
    }

    /// Of two that rate the same, a search takes the first.
    pub(super) fn wanted_lands<'a>(&self, space: &LandSearchSpace<'a>) -> Vec<&'a Card> {
        let mut lands = space.lands_on_offer();
        lands.retain(|card| self.is_wanted(space, card));
        sort_by_key(&mut lands, |card| (!is_painless_dual(card), self.is_off_colour_fetch(card)));
        lands
    }

    fn is_wanted(&self, space: &LandSearchSpace, card: &Card) -> bool {
        let Some(face) = land_face(card) else { return false };
        match () {
            () if self.format == Format::Limited => space.suits(card),
            () if is_artifact(card) => {
                self.counts_artifacts && !face.makes.is_disjoint(space.needed())
            }
            () if makes_more_mana(card) => self.uses_more_mana(face),
            () if face.two_mana == Some(TwoMana::Bounce) => false,
            () if is_fetch(card) && self.has_landfall => {
                !self.is_off_colour_fetch(card) || self.colours.len() == 1
            }
            // It too settles on one colour, and a turn late.
            () if is_fetch(card) && enters_tapped(card, self.format) => {
                let needs_colourless = space.needed().contains(ManaType::Colourless);
                (self.format == Format::Pauper || needs_colourless) && space.suits(card)
            }
            () if is_one_colour_for_good(card) => !self.has_fetch_lands && space.suits(card),
            () if face.makes.is_superset(COLOURS) && self.has_fetch_lands => self.colours.len() > 3,
            () if always_costs_life(card) => self.main_colours.len() > 2 || self.colours.len() > 3,
            () => space.suits(card),
        }
    }

    fn uses_more_mana(&self, land: &LandFace) -> bool {
        match () {
            () if !land.subtypes.tron.is_empty() => self.is_tron,
            () if land.abilities.iter().any(|it| it.only_for.is_some()) => self.has_eldrazi,
            () => self.is_mostly_generic && self.main_colours.len() <= 2,
        }
    }

    fn is_off_colour_fetch(&self, card: &Card) -> bool {
        let types =
            land_face(card).and_then(|face| face.search).into_iter().flat_map(|it| it.types);
        types.map(|land| land.mana()).any(|colour| !self.colours.contains(colour))
    }

    /// No source is asked for the colours that are `left_out`.
    pub(super) fn quotas(
        &self,
        space: &LandSearchSpace,
        limits: LandLimits,
        left_out: Mana,
    ) -> Vec<Quota> {
        let (needs, lands) = (Needs::of(space), space.deck.land_count());
        let mut quotas = needs.of_the_spells(SIDEBOARD_SHARE);
        let colours = (self.colours - left_out).iter();
        quotas.extend(colours.map(|it| needs.sources(it.into(), Bound::AtLeast(SMALLEST_SPLASH))));
        if self.format == Format::Limited {
            // A drafter plays these although they enter tapped, as Limited games are long.
            let is_dual = |card: &Card| {
                is_fetch(card) || (card.land_mana() & (self.colours - left_out)).len() > 1
            };
            quotas.push(needs.cards(&|it| is_dual(it.card), Bound::AtLeast(lands / 4)));
            return quotas;
        }
        quotas.extend(limits.quotas(&needs, self.format, lands));
        let mut rule = |passes: &dyn Fn(&Card) -> bool, bound| {
            quotas.push(needs.cards(&|land: &DeckLand| passes(land.card), bound));
        };
        rule(&Card::is_basic, Bound::AtLeast((lands / LANDS_PER_BASIC).max(1)));
        let finds_basics = spell_searches(space.deck).iter().any(|(search, _)| search.basic_only);
        let has_room = finds_basics || self.format.has_command_zone();
        for colour in if has_room { self.colours } else { self.main_colours } {
            rule(&|it| it.is_basic() && it.land_mana().contains(colour), Bound::AtLeast(1));
        }
        rule(&always_costs_life, Bound::AtMost(4));
        rule(&is_one_colour_for_good, Bound::AtMost(lands / 5));
        rule(&is_fetch, Bound::AtMost(lands / 2));
        if self.has_landfall {
            rule(&is_fetch, Bound::AtLeast(lands / 3));
        }
        if self.has_fetch_lands && self.colours.len() > 1 && !self.counts_artifacts {
            let is_quick_fetch = |it: &Card| is_fetch(it) && !enters_tapped(it, self.format);
            // Half of the life is left for the shock lands that they find.
            let [_, life] = limits.most(self.format, lands);
            rule(&is_quick_fetch, Bound::AtLeast((2 * lands / 5).min(life / 2)));
            rule(&surveils, Bound::AtLeast(1));
        }
        if self.counts_artifacts {
            rule(&is_artifact, Bound::AtLeast(3 * lands / 4));
        }
        // The rough score cannot see what they are worth.
        for card in space.cards.iter().filter(|card| makes_more_mana(card)) {
            rule(&|it| it == *card, Bound::AtLeast(space.most_copies(card).min(lands / 4)));
        }
        quotas
    }
}

fn is_artifact(card: &Card) -> bool {
    card.is_any(Trait::Artifact) == Some(true)
}

fn is_painless_dual(card: &Card) -> bool {
    let is_dual =
        |face: &LandFace| face.subtypes.types.len() > 1 && face.entry == EntryRule::Untapped;
    land_face(card).is_some_and(is_dual) && !card.tags.contains(Tag::CostsLife)
}

/// As a Pathway is, once played. On curve takes one spell at a time, so it sees a true dual.
fn is_one_colour_for_good(card: &Card) -> bool {
    card.land.as_ref().is_some_and(|land| land.faces.len() > 1 || land.faces[0].chooses_type)
}

/// As City of Brass does, each time that it is tapped.
fn always_costs_life(card: &Card) -> bool {
    card.tags.contains(Tag::CostsLife)
        && land_face(card).is_some_and(|it| it.makes == COLOURS && !it.chooses_type)
}

fn makes_more_mana(card: &Card) -> bool {
    land_face(card).is_some_and(|face| face.abilities.iter().any(|it| it.amount > Amount::One))
}

pub(super) fn has_landfall(deck: &Deck) -> bool {
    is_built_on(deck, &|card| card.tags.contains(Tag::Landfall))
}

fn is_built_on(deck: &Deck, passes: &dyn Fn(&Card) -> bool) -> bool {
    let copies: u32 = deck.spells().filter(|it| passes(it.card)).map(|it| it.count).sum();
    copies * CARDS_PER_PAYOFF >= deck.size()
}
