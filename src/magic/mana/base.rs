//! A deck's lands, each as the set of ways to play it in that deck.

use crate::magic::{
    Deck, ManaType,
    cards::{
        COLOURS, Card, Mana,
        land::{Assumption, Borrowed, Entry, Gated, Land, LandFace, Search, Subtypes},
    },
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub subtypes: Subtypes,
    /// Never empty.
    pub makes: Mana,
    pub gated: Vec<Gated>,
    /// Never [`Entry::InMultiplayer`], which the rules settle.
    pub entry: Entry,
}

/// Colours that a land takes from the deck, and what had to be assumed to know them.
#[derive(Clone, Copy, Default)]
struct Loan {
    mana: Mana,
    assumption: Option<&'static str>,
}

struct Context<'a> {
    lands: Vec<&'a Land>,
    commander: Loan,
    other_lands: Loan,
    multiplayer: bool,
}

impl<'a> ManaBase<'a> {
    pub fn new(deck: &Deck<'a>, rules: Rules) -> Self {
        let mut context = Context {
            lands: deck.lands().map(|(_, land)| land).collect(),
            commander: commander_colours(deck),
            other_lands: Loan::default(),
            multiplayer: rules.multiplayer,
        };
        let ways = context.lands.iter().flat_map(|land| context.ways(land));
        context.other_lands = Loan {
            mana: ways.map(|way| way.all_mana()).collect::<Mana>() - ManaType::Snow,
            assumption: Some("Assumed to make whatever any other land in the list makes."),
        };

        let lands = deck.lands().map(|(copies, land)| {
            let loans = land.faces.iter().filter_map(|face| context.loan(face).assumption);
            DeckLand {
                card: copies.card,
                land,
                copies: copies.count,
                ways: context.ways(land),
                assumptions: land
                    .assumptions
                    .iter()
                    .map(Assumption::sentence)
                    .chain(loans)
                    .collect(),
            }
        });
        Self { deck_size: deck.size(), lands: lands.collect() }
    }

    pub fn land_count(&self) -> u32 {
        self.lands.iter().map(|land| land.copies).sum()
    }

    /// How many lands can make any of `mana`, in some way and under some condition.
    pub fn sources(&self, mana: Mana) -> u32 {
        let sources = self.lands.iter().filter(|land| !land.all_mana().is_disjoint(mana));
        sources.map(|land| land.copies).sum()
    }
}

impl DeckLand<'_> {
    pub fn all_mana(&self) -> Mana {
        self.ways.iter().map(Way::all_mana).collect()
    }

    /// What it shows when revealed from the hand: its front, not what it would fetch.
    pub fn subtypes_in_hand(&self) -> Subtypes {
        self.land.faces[0].subtypes
    }
}

impl Way {
    fn all_mana(&self) -> Mana {
        self.makes | self.gated.iter().map(|gated| gated.makes).collect::<Mana>()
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

    fn itself(&self, face: &LandFace) -> Option<Way> {
        let makes = face.makes | self.loan(face).mana;
        let snow: Mana = face.snow.then_some(ManaType::Snow).into_iter().collect();
        (!makes.is_empty()).then(|| Way {
            subtypes: face.subtypes,
            makes: makes | snow,
            gated: face.gated.clone(),
            entry: self.settle(face.entry),
        })
    }

    fn found_by(&self, search: Search, fetch_entry: Entry) -> impl Iterator<Item = Way> {
        let entry = self.settle(fetch_entry).and(self.settle(search.entry));
        // In the library a card has only its front face, and that may be a spell.
        let fronts = self.lands.iter().map(|land| &land.faces[0]);
        let targets = fronts.filter(move |front| search.finds(front.subtypes));
        targets
            .filter_map(|target| self.itself(target))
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
    if deck.commanders.is_empty() {
        let assumption = Some("The list names no commander, so it has no commander's colours.");
        return Loan { mana: Mana::empty(), assumption };
    }
    let commanders = || deck.commanders.iter().map(|commander| commander.card);
    if let Some(mana) = commanders().map(|card| card?.identity).collect() {
        return Loan { mana, assumption: None };
    }
    // A colour identity can reach past the cost, and in a legal deck it covers every spell.
    let own = commanders().flatten().map(Card::cost_types).collect::<Mana>() & COLOURS;
    let spells =
        deck.library.iter().map(|copies| copies.card.cost_types()).collect::<Mana>() & COLOURS;
    let assumption = "The commander's colours are assumed to be those of the list's spells.";
    Loan { mana: own | spells, assumption: (!spells.is_subset(own)).then_some(assumption) }
}
