//! A deck's lands, each with the ways to play it in that deck.

use super::{
    format::Format,
    land_mode::{LandId, LandMode},
};
use crate::magic::{
    cards::{
        Card, Mana, ManaType, SpellKinds,
        land::{
            Assumption, ColoursFrom, EntryRule, Land, LandFace, LandSearch, LandTypes, ManaAbility,
            Subtypes,
        },
    },
    deck::{Copies, Deck},
};

pub(crate) const GUESSED_COLOURS: &str =
    "The commander's colours are assumed to be those of the list's spells.";
const NO_COMMANDER: &str = "The list names no commander, so it has no commander's colours.";
const ANY_OTHER_LAND: &str = "Assumed to make whatever any other land in the list makes.";
const UNKNOWN_TYPES: &str = "Assumed to pay for the spells whose types are not in the card data.";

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
    /// Only the modes that make mana, so empty for Maze of Ith or a fetch land with nothing to find.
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
        base.resolve_fetch_lands(&context);
        base
    }

    /// Lands that make mana in the same ways become copies of one land. A mode then no longer says
    /// which land it fetches, so this serves for counting hands and not for playing games.
    pub(crate) fn merged(&self) -> Self {
        let mut lands: Vec<DeckLand> = Vec::new();
        for land in &self.lands {
            let mut modes = Vec::new();
            for mode in land.modes.iter().map(|mode| LandMode { fetches: None, ..mode.clone() }) {
                if !modes.contains(&mode) {
                    modes.push(mode);
                }
            }
            let subtypes = land.front_subtypes();
            match lands.iter_mut().find(|it| it.modes == modes && it.front_subtypes() == subtypes) {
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

    /// What it shows in the hand and in the library: its front face, not what it would fetch.
    pub(crate) fn front_subtypes(&self) -> Subtypes {
        self.land.faces[0].subtypes
    }

    /// In the library a card has only its front face, which may be a spell. Another fetch land is
    /// not worth finding, and a land that chooses its type takes the first.
    fn mode_when_fetched(&self) -> Option<&LandMode> {
        let is_spell = self.card.costs.first().is_some_and(Option::is_some);
        let is_fetch_land = self.land.faces.iter().any(|face| face.search.is_some());
        self.modes.first().filter(|_| !is_spell && !is_fetch_land)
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
        let mut context = Self { format, commander, other_lands: DeckColours::default() };
        let mut faces = lands.clone().flat_map(|land| &land.faces);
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
        modes.filter(LandMode::makes_mana)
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
            subtypes: Subtypes { types: face.subtypes.types | chosen, ..face.subtypes },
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
