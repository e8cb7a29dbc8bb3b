//! A deck's lands, each as the set of ways to play it in that deck.

use crate::magic::{
    Deck, ManaType,
    cards::{
        Card, Mana, Purposes,
        land::{
            Ability, Amount, Assumption, Borrowed, Entry, Land, LandFace, LandTypes, Search,
            Subtypes,
        },
    },
    deck::Copies,
};

use super::Rules;

pub struct ManaBase<'a> {
    /// The whole library, lands or not.
    pub deck_size: u32,
    pub lands: Vec<DeckLand<'a>>,
}

pub struct DeckLand<'a> {
    pub card: &'a Card,
    pub land: &'a Land,
    pub copies: u32,
    /// Only those that make mana, so empty for Maze of Ith or a fetch with nothing to find.
    pub ways: Vec<Way>,
    /// A sentence each.
    pub assumptions: Vec<&'static str>,
    /// Fuller card data would do away with one of them.
    pub lacks_data: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub subtypes: Subtypes,
    /// The one mana that it makes for any spell. Empty only if all its mana is restricted.
    pub makes: Mana,
    pub abilities: Vec<Ability>,
    /// Never [`Entry::InMultiplayer`], which the rules settle.
    pub entry: Entry,
}

/// Colours that a land takes from the deck, and what had to be assumed to know them.
#[derive(Clone, Copy, Default)]
struct Loan {
    mana: Mana,
    assumption: Option<&'static str>,
}

pub const GUESSED_COLOURS: &str =
    "The commander's colours are assumed to be those of the list's spells.";
const UNKNOWN_TYPES: &str = "Assumed to pay for the spells whose types are not in the card data.";

struct Context<'a> {
    lands: Vec<&'a Land>,
    commander: Loan,
    other_lands: Loan,
    multiplayer: bool,
}

impl<'a> ManaBase<'a> {
    pub fn new(deck: &Deck<'a>, rules: Rules) -> Self {
        Self::with_lands(deck, &deck.library, rules)
    }

    /// With the lands among `cards` in place of the deck's own.
    pub fn with_lands(deck: &Deck, cards: &[Copies<'a>], rules: Rules) -> Self {
        let lands = cards.iter().filter_map(|copies| Some((copies, copies.card.land.as_ref()?)));
        let mut context = Context {
            lands: lands.clone().map(|(_, land)| land).collect(),
            commander: commander_colours(deck),
            other_lands: Loan::default(),
            multiplayer: rules.multiplayer,
        };
        let ways = context.lands.iter().flat_map(|land| context.ways(land));
        context.other_lands = Loan {
            mana: ways.map(|way| way.mana(Purposes::all())).collect::<Mana>() - ManaType::Snow,
            assumption: Some("Assumed to make whatever any other land in the list makes."),
        };

        let lacks_types = deck.untyped_spells().next().is_some();
        let lands = lands.map(|(copies, land)| {
            let mut abilities = land.faces.iter().flat_map(|face| &face.abilities);
            let guesses = lacks_types && abilities.any(|ability| ability.only_for.is_some());
            let loans = land.faces.iter().filter_map(|face| context.loan(face).assumption);
            DeckLand {
                card: copies.card,
                land,
                copies: copies.count,
                ways: context.ways(land),
                lacks_data: guesses || land.assumptions.contains(Assumption::Unread),
                assumptions: land
                    .assumptions
                    .iter()
                    .map(Assumption::sentence)
                    .chain(loans)
                    .chain(guesses.then_some(UNKNOWN_TYPES))
                    .collect(),
            }
        });
        Self { deck_size: deck.size(), lands: lands.collect() }
    }

    pub fn land_count(&self) -> u32 {
        self.lands.iter().map(|land| land.copies).sum()
    }

    /// How many lands can make any of `mana` for such a spell, in some way and under some condition.
    pub fn sources(&self, mana: Mana, purposes: Purposes) -> u32 {
        let sources = self.lands.iter().filter(|land| !land.mana(purposes).is_disjoint(mana));
        sources.map(|land| land.copies).sum()
    }

    /// Those that some land's mana is restricted to.
    pub(super) fn purposes(&self) -> Purposes {
        let ways = self.lands.iter().flat_map(|land| &land.ways);
        ways.flat_map(|way| &way.abilities).filter_map(|ability| ability.only_for).collect()
    }
}

impl DeckLand<'_> {
    /// What it is a source of, for a spell that meets these purposes. Filtering makes no source.
    pub fn mana(&self, purposes: Purposes) -> Mana {
        self.ways.iter().map(|way| way.mana(purposes)).collect()
    }

    /// What it shows when revealed from the hand: its front, not what it would fetch.
    pub fn subtypes_in_hand(&self) -> Subtypes {
        self.land.faces[0].subtypes
    }
}

impl Way {
    pub(super) fn abilities_for(
        &self,
        purposes: Purposes,
    ) -> impl Iterator<Item = &Ability> + Clone {
        self.abilities.iter().filter(move |ability| ability.pays_for(purposes))
    }

    fn mana(&self, purposes: Purposes) -> Mana {
        let free = self.abilities_for(purposes).filter(|one| one.amount != Amount::Filtered);
        self.makes | free.map(|ability| ability.makes).collect::<Mana>()
    }
}

impl Context<'_> {
    fn ways(&self, land: &Land) -> Vec<Way> {
        let mut ways = Vec::new();
        for face in &land.faces {
            let found =
                face.search.into_iter().flat_map(|search| self.found_by(search, face.entry));
            for way in self.itself(face).into_iter().chain(found) {
                if !ways.contains(&way) {
                    ways.push(way);
                }
            }
        }
        ways
    }

    fn itself(&self, face: &LandFace) -> Vec<Way> {
        let snowy = |mana: Mana| match face.snow && !mana.is_empty() {
            true => mana | ManaType::Snow,
            false => mana,
        };
        let abilities =
            face.abilities.iter().map(|one| Ability { makes: snowy(one.makes), ..*one });
        let as_type = |chosen: LandTypes| Way {
            subtypes: Subtypes { types: face.subtypes.types | chosen, ..face.subtypes },
            makes: snowy(
                chosen
                    .iter()
                    .fold(face.makes | self.loan(face).mana, |all, land| all | land.mana()),
            ),
            abilities: abilities.clone().collect(),
            entry: self.settle(face.entry),
        };
        let mut ways = match face.chooses_type {
            true => LandTypes::all().iter().map(|land| as_type(land.into())).collect(),
            false => vec![as_type(LandTypes::empty())],
        };
        ways.retain(|way| !way.makes.is_empty() || way.abilities.iter().any(Ability::stands_alone));
        ways
    }

    fn found_by(&self, search: Search, fetch_entry: Entry) -> impl Iterator<Item = Way> {
        let entry = self.settle(fetch_entry).and(self.settle(search.entry));
        // In the library a card has only its front face, and that may be a spell.
        let fronts = self.lands.iter().map(|land| &land.faces[0]);
        let targets = fronts.filter(move |front| search.finds(front.subtypes));
        targets
            .flat_map(|target| self.itself(target))
            .map(move |way| Way { entry: entry.and(way.entry), ..way })
    }

    fn loan(&self, face: &LandFace) -> Loan {
        match face.borrows {
            Some(Borrowed::Commander) => self.commander,
            Some(Borrowed::OtherLands) => self.other_lands,
            None => Loan::default(),
        }
    }

    fn settle(&self, entry: Entry) -> Entry {
        match entry {
            Entry::InMultiplayer if self.multiplayer => Entry::Untapped,
            Entry::InMultiplayer => Entry::Tapped,
            other => other,
        }
    }
}

fn commander_colours(deck: &Deck) -> Loan {
    let Some(mana) = deck.commander_colours() else {
        let assumption = Some("The list names no commander, so it has no commander's colours.");
        return Loan { mana: Mana::empty(), assumption };
    };
    Loan { mana, assumption: deck.guesses_commander_colours().then_some(GUESSED_COLOURS) }
}
