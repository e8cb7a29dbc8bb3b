//! A deck's lands, each with the ways to play it in that deck.

use super::land_mode::{LandId, LandMode};
use crate::magic::{
    cards::{
        Card, Format, Mana, ManaType, SpellKinds,
        land::{
            Amount, Assumption, ColoursFrom, EntryRule, Land, LandFace, LandSearch, LandType,
            LandTypes, ManaAbility, Subtypes, TwoMana,
        },
    },
    deck::{Copies, Deck},
};
use crate::sorting::distinct;

pub(crate) const GUESSED_COLOURS: &str =
    "The commander's colours are assumed to be those of the list's spells.";
const NO_COMMANDER: &str = "The list names no commander, so it has no commander's colours.";
const ANY_OTHER_LAND: &str = "Assumed to make whatever any other land in the list makes.";
const UNKNOWN_TYPES: &str = "Assumed to pay for the spells whose types are not in the card data.";
const BESIDE_FILTERS: &str = "Its fee is assumed to be paid by a land that is not a filter land.";

/// The most different sets that a list's filter lands may form to be counted exactly, and the same
/// for its bounce lands: seven single cards, or three playsets. Past that they count as one mana.
const MAX_SETS: f64 = 128.0;
const MAX_COPIES: u32 = 12;

#[derive(Clone)]
pub(crate) struct ManaBase<'a> {
    /// The size of the whole library, lands and spells.
    pub deck_size: u32,
    pub lands: Vec<DeckLand<'a>>,
}

#[derive(Clone)]
pub(crate) struct DeckLand<'a> {
    pub card: &'a Card,
    pub land: &'a Land,
    pub copies: u32,
    /// Only the modes that make mana, so empty for Maze of Ith or a fetch land with nothing to find,
    /// unless a land such as Urborg could make them tap for mana.
    /// A fetch land's targets come first.
    pub modes: Vec<LandMode>,
    /// What had to be assumed about the land, a sentence for each assumption.
    pub assumptions: Vec<&'static str>,
    /// Fuller card data would remove one of the assumptions.
    pub lacks_data: bool,
}

/// Colours that a land takes from the deck, and what had to be assumed to know them.
#[derive(Clone, Copy, Default)]
struct DeckColours {
    mana: Mana,
    assumption: Option<&'static str>,
}

/// What a land's modes depend on, apart from its own text.
struct Context {
    format: Format,
    commander: DeckColours,
    other_lands: DeckColours,
    /// Some land gives a type to every land.
    every_land_may_tap: bool,
}

impl<'a> ManaBase<'a> {
    pub(crate) fn new(deck: &Deck<'a>, format: Format) -> Self {
        Self::with_lands(deck, &deck.library, format)
    }

    /// With the lands among `cards` in place of the deck's own.
    pub(crate) fn with_lands(deck: &Deck, cards: &[Copies<'a>], format: Format) -> Self {
        let lands = cards.iter().filter_map(|copies| Some((copies, copies.card.land.as_ref()?)));
        let context = Context::new(deck, lands.clone().map(|(_, land)| land), format);
        let lacks_types = deck.untyped_spells().next().is_some();
        let lands = lands.map(|(copies, land)| {
            let mut abilities = land.faces.iter().flat_map(|face| &face.abilities);
            let guesses = lacks_types && abilities.any(|ability| ability.only_for.is_some());
            let about_colours =
                land.faces.iter().filter_map(|face| context.colours(face).assumption);
            DeckLand {
                card: copies.card,
                land,
                copies: copies.count,
                modes: context.own_modes(land).collect(),
                lacks_data: guesses || land.assumptions.contains(Assumption::Unread),
                assumptions: land
                    .assumptions
                    .iter()
                    .map(Assumption::sentence)
                    .chain(about_colours)
                    .chain(guesses.then_some(UNKNOWN_TYPES))
                    .collect(),
            }
        });
        let mut base = Self { deck_size: deck.size(), lands: lands.collect() };
        base.limit_two_mana();
        base.resolve_fetch_lands(&context);
        base
    }

    /// Lands that make mana in the same ways become copies of one land. A mode then no longer says
    /// which land it fetches, so this serves for counting hands and not for playing games.
    pub(crate) fn merged(&self) -> Self {
        let mut lands: Vec<DeckLand> = Vec::new();
        for land in &self.lands {
            let modes = land.different_modes();
            let subtypes = land.front_subtypes();
            let is_alike = |other: &&mut DeckLand| {
                let stays_apart = land.card.is_spell_land() || other.card.is_spell_land();
                other.modes == modes && other.front_subtypes() == subtypes && !stays_apart
            };
            match lands.iter_mut().find(is_alike) {
                Some(alike) => alike.copies += land.copies,
                None => lands.push(DeckLand { modes, ..land.clone() }),
            }
        }
        Self { deck_size: self.deck_size, lands }
    }

    pub(crate) fn land_count(&self) -> u32 {
        self.lands.iter().map(|land| land.copies).sum()
    }

    /// How many lands can make any of `mana` for a spell of these kinds, whatever their conditions.
    pub(crate) fn sources(&self, mana: Mana, kinds: SpellKinds) -> u32 {
        let sources = self.lands.iter().filter(|land| !land.mana(kinds).is_disjoint(mana));
        sources.map(|land| land.copies).sum()
    }

    /// How many lands have this type or can find it.
    pub(crate) fn lands_of_type(&self, land_type: LandType) -> u32 {
        let has_it =
            |land: &&DeckLand| land.modes.iter().any(|it| it.subtypes.types.contains(land_type));
        self.lands.iter().filter(has_it).map(|land| land.copies).sum()
    }

    /// The types that some land gives to every land in play.
    pub(crate) fn types_for_each_land(&self) -> LandTypes {
        self.lands.iter().flat_map(|land| &land.modes).map(|mode| mode.each_land_is).collect()
    }

    /// The two mana of each kind of filter land, signet land or bounce land, with its copies.
    pub(crate) fn two_mana_lands(&self, kind: TwoMana) -> Vec<([Mana; 2], u32)> {
        let mut kinds = Vec::<([Mana; 2], u32)>::new();
        for land in self.lands.iter().filter(|land| land.two_mana() == Some(kind)) {
            let output = kind.output(land.modes[0].makes);
            match kinds.iter_mut().find(|(known, _)| *known == output) {
                Some((_, copies)) => *copies += land.copies,
                None => kinds.push((output, land.copies)),
            }
        }
        kinds
    }

    /// The kinds of spell that some land's mana is restricted to.
    pub(crate) fn restrictions(&self) -> SpellKinds {
        let modes = self.lands.iter().flat_map(|land| &land.modes);
        modes.flat_map(|mode| &mode.abilities).filter_map(|ability| ability.only_for).collect()
    }

    /// A mode for each land that a fetch land's or a spell's search can find.
    pub(crate) fn fetch_targets(&self, search: LandSearch) -> impl Iterator<Item = LandMode> {
        (0..).zip(&self.lands).filter_map(move |(id, land): (LandId, _)| {
            let mode = land.mode_when_fetched().filter(|_| search.finds(land.front_subtypes()))?;
            Some(LandMode {
                fetches: Some(id),
                entry: search.entry.and(mode.entry),
                ..mode.clone()
            })
        })
    }

    fn limit_two_mana(&mut self) {
        for kinds in [&[TwoMana::Filter, TwoMana::Signet][..], &[TwoMana::Bounce]] {
            let lands: Vec<_> = kinds.iter().flat_map(|&kind| self.two_mana_lands(kind)).collect();
            let copies: u32 = lands.iter().map(|(_, copies)| copies).sum();
            let sets: f64 = lands.iter().map(|(_, copies)| f64::from(copies + 1)).product();
            let is_too_many = sets > MAX_SETS || copies > MAX_COPIES;
            for land in &mut self.lands {
                if let Some(kind) = land.two_mana().filter(|it| is_too_many && kinds.contains(it)) {
                    land.modes[0].two_mana = None;
                    land.assumptions.extend(kind.simplified().iter().map(Assumption::sentence));
                }
            }
        }
        let filters = |land: &DeckLand| land.two_mana().is_some_and(|it| it != TwoMana::Bounce);
        if self.lands.iter().any(filters) {
            for land in &mut self.lands {
                let mut abilities = land.modes.iter().flat_map(|mode| &mode.abilities);
                if abilities.any(|ability| ability.amount == Amount::Filtered) {
                    land.assumptions.push(BESIDE_FILTERS);
                }
            }
        }
    }

    fn resolve_fetch_lands(&mut self, context: &Context) {
        for index in 0..self.lands.len() {
            for face in &self.lands[index].land.faces {
                let Some(search) = face.search else { continue };
                let entry = context.entry(face.entry).and(context.entry(search.entry));
                let mut modes: Vec<_> =
                    self.fetch_targets(LandSearch { entry, ..search }).collect();
                modes.append(&mut self.lands[index].modes);
                self.lands[index].modes = modes;
            }
        }
    }
}

impl DeckLand<'_> {
    /// The types of mana that it is a source of, for a spell of these kinds.
    pub(crate) fn mana(&self, kinds: SpellKinds) -> Mana {
        self.modes.iter().map(|mode| mode.mana(kinds)).collect()
    }

    /// Its modes without repeats, and without the land that each fetches.
    pub(crate) fn different_modes(&self) -> Vec<LandMode> {
        distinct(self.modes.iter().map(|mode| LandMode { fetches: None, ..mode.clone() }))
    }

    pub(crate) fn two_mana(&self) -> Option<TwoMana> {
        self.modes.first()?.two_mana
    }

    /// What it shows in the hand and in the library: its front face, not what it would fetch.
    pub(crate) fn front_subtypes(&self) -> Subtypes {
        self.land.faces[0].subtypes
    }

    /// In the library a card has only its front face, which may be a spell. Another fetch land is
    /// not worth finding, nor is a land that needs others, and one that chooses its type takes the
    /// first.
    fn mode_when_fetched(&self) -> Option<&LandMode> {
        let is_spell = self.card.costs.first().is_some_and(Option::is_some);
        let is_fetch_land = self.land.faces.iter().any(|face| face.search.is_some());
        self.modes.first().filter(|it| !is_spell && !is_fetch_land && it.two_mana.is_none())
    }
}

impl Context {
    fn new<'a>(deck: &Deck, lands: impl Iterator<Item = &'a Land> + Clone, format: Format) -> Self {
        let commander = match deck.commander_colours() {
            Some(mana) => DeckColours {
                mana,
                assumption: deck.guesses_commander_colours().then_some(GUESSED_COLOURS),
            },
            None => DeckColours { mana: Mana::empty(), assumption: Some(NO_COMMANDER) },
        };
        let mut faces = lands.clone().flat_map(|land| &land.faces);
        let every_land_may_tap = faces.clone().any(|face| !face.each_land_is.is_empty());
        let mut context =
            Self { format, commander, other_lands: DeckColours::default(), every_land_may_tap };
        if faces.any(|face| face.colours_from == Some(ColoursFrom::OtherLands)) {
            let modes = lands.flat_map(|land| context.own_modes(land));
            let mana =
                modes.map(|mode| mode.mana(SpellKinds::all())).collect::<Mana>() - ManaType::Snow;
            context.other_lands = DeckColours { mana, assumption: Some(ANY_OTHER_LAND) };
        }
        context
    }

    /// The modes in which the card itself is played, rather than a land that it fetches.
    fn own_modes(&self, land: &Land) -> impl Iterator<Item = LandMode> {
        let modes = land.faces.iter().flat_map(move |face| {
            let choices = if face.chooses_type { LandTypes::all() } else { LandTypes::empty() };
            let no_choice = choices.is_empty().then_some(LandTypes::empty());
            choices
                .iter()
                .map(LandTypes::only)
                .chain(no_choice)
                .map(move |chosen| self.mode(face, chosen))
        });
        modes.filter(|mode| self.every_land_may_tap || mode.makes_mana())
    }

    fn mode(&self, face: &LandFace, chosen: LandTypes) -> LandMode {
        let with_snow = |mana: Mana| match face.snow && !mana.is_empty() {
            true => mana | ManaType::Snow,
            false => mana,
        };
        let makes =
            chosen.iter().fold(face.makes | self.colours(face).mana, |all, land| all | land.mana());
        let abilities = face
            .abilities
            .iter()
            .map(|&ability| ManaAbility { makes: with_snow(ability.makes), ..ability });
        LandMode {
            fetches: None,
            subtypes: Subtypes {
                types: face.subtypes.types | chosen | face.each_land_is,
                ..face.subtypes
            },
            two_mana: face.two_mana,
            each_land_is: face.each_land_is,
            makes: with_snow(makes),
            abilities: abilities.collect(),
            entry: self.entry(face.entry),
        }
    }

    fn colours(&self, face: &LandFace) -> DeckColours {
        match face.colours_from {
            Some(ColoursFrom::Commander) => self.commander,
            Some(ColoursFrom::OtherLands) => self.other_lands,
            None => DeckColours::default(),
        }
    }

    fn entry(&self, rule: EntryRule) -> EntryRule {
        match rule {
            EntryRule::InMultiplayer if self.format.is_multiplayer() => EntryRule::Untapped,
            EntryRule::InMultiplayer => EntryRule::Tapped,
            other => other,
        }
    }
}
