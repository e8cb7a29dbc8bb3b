//! What a card's text says about how it is played, and how it helps other cards to be played.
//!
//! Each mechanic is stored as one clause, which `docs/plays.md` lists:
//!
//! ```text
//! clause = keyword cost | "pitch" n colour | "lands" n type | "domain" n | "less" n counted
//!        | "adds" cost | "x" n | "brings" { trait } | role
//! ```

use std::{fmt, str::FromStr};

use super::{
    colour::ManaType,
    cost::Cost,
    land_type::LandType,
    traits::{self, Traits},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mechanic {
    /// Mana to pay in place of the printed cost.
    OtherCost(&'static CostKeyword, Cost),
    /// Free, for exiling so many other cards of a colour from the hand.
    Pitch(u8, ManaType),
    /// Free, with so many lands of a type in play.
    LandsInPlay(u8, LandType),
    /// Costs this much less for each basic land type in play.
    Domain(u8),
    /// Costs this much less for each thing counted.
    Reduction(u8, Counted),
    /// The cheapest of the modes, of which one must be paid for.
    AddedCost(Cost),
    LikelyX(u8),
    /// Puts another permanent card onto the battlefield, if that card has all these traits.
    BringsIn(Traits),
    Role(Role),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CostKeyword {
    pub word: &'static str,
    pub usage: Usage,
}

/// When a player plans to pay a keyword's cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usage {
    Freely,
    /// The card is discarded for a lesser effect, which is the plan only for a costly card.
    InPlaceOfCasting,
    /// Only in a list with enough cards that set it up.
    After(SetUp),
    /// Only if it is free and the deck cannot use the card in any other way.
    AsLastResort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetUp {
    Role(Role),
    EarlyCreature,
    Commander,
}

/// What a reduction counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Delve,
    Convoke,
    Improvise,
    /// Affinity for artifacts.
    Affinity,
    Graveyard,
    SpellsInGraveyard,
    CreaturesInGraveyard,
    TypesInGraveyard,
    Artifacts,
    Creatures,
    Discards,
    /// The greatest mana value among your creatures.
    GreatestValue,
    Lands(LandType),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A Leyline.
    StartsInPlay,
    /// A Chancellor.
    RevealedAtStart,
    /// It comes back from the graveyard to the battlefield for no mana.
    ReturnsItself,
    /// It does something else from the graveyard for no mana, as dredge does.
    WorksFromGraveyard,
    /// It lets its owner discard other cards.
    Discards,
    /// It puts cards from the hand on top of the library.
    StacksLibrary,
    MakesOpponentSearch,
    Cascades,
    /// It lets every spell be cast for free.
    FreesSpells,
}

const fn keyword(word: &'static str, usage: Usage) -> CostKeyword {
    CostKeyword { word, usage }
}

/// From "sacrifice a creature" on, these are our names for costs that cards spell out in a sentence.
static KEYWORDS: [CostKeyword; 38] = {
    use Usage::{After, AsLastResort, Freely, InPlaceOfCasting};
    [
        keyword("warp", Freely),
        keyword("evoke", Freely),
        keyword("impending", Freely),
        keyword("prototype", Freely),
        keyword("plot", Freely),
        keyword("suspend", Freely),
        keyword("dash", Freely),
        keyword("blitz", Freely),
        keyword("bestow", Freely),
        keyword("overload", Freely),
        keyword("cleave", Freely),
        keyword("cycling", InPlaceOfCasting),
        keyword("landcycling", InPlaceOfCasting),
        keyword("channel", InPlaceOfCasting),
        keyword("transmute", InPlaceOfCasting),
        keyword("madness", After(SetUp::Role(Role::Discards))),
        keyword("mayhem", After(SetUp::Role(Role::Discards))),
        keyword("miracle", After(SetUp::Role(Role::StacksLibrary))),
        keyword("ninjutsu", After(SetUp::EarlyCreature)),
        keyword("sneak", After(SetUp::EarlyCreature)),
        keyword("prowl", After(SetUp::EarlyCreature)),
        keyword("freerunning", After(SetUp::EarlyCreature)),
        keyword("spectacle", After(SetUp::EarlyCreature)),
        keyword("web-slinging", After(SetUp::EarlyCreature)),
        keyword("mutate", After(SetUp::EarlyCreature)),
        keyword("surge", AsLastResort),
        keyword("morph", AsLastResort),
        keyword("disguise", AsLastResort),
        keyword("sacrifice a creature", After(SetUp::EarlyCreature)),
        keyword("exile for mana", Freely),
        keyword("first spell", Freely),
        keyword("free discard", Freely),
        keyword("discard", InPlaceOfCasting),
        keyword("other cost", Freely),
        keyword("with a commander", After(SetUp::Commander)),
        keyword("trap", AsLastResort),
        keyword("search trap", After(SetUp::Role(Role::MakesOpponentSearch))),
        keyword("its condition", AsLastResort),
    ]
};

const COUNTED: [(&str, Counted); 12] = [
    ("delve", Counted::Delve),
    ("convoke", Counted::Convoke),
    ("improvise", Counted::Improvise),
    ("affinity", Counted::Affinity),
    ("graveyard", Counted::Graveyard),
    ("graveyard-spells", Counted::SpellsInGraveyard),
    ("graveyard-creatures", Counted::CreaturesInGraveyard),
    ("graveyard-types", Counted::TypesInGraveyard),
    ("artifacts", Counted::Artifacts),
    ("creatures", Counted::Creatures),
    ("discards", Counted::Discards),
    ("greatest-value", Counted::GreatestValue),
];

const ROLES: [(&str, Role); 9] = [
    ("starts-in-play", Role::StartsInPlay),
    ("revealed-at-start", Role::RevealedAtStart),
    ("returns-itself", Role::ReturnsItself),
    ("works-from-graveyard", Role::WorksFromGraveyard),
    ("discards", Role::Discards),
    ("stacks-library", Role::StacksLibrary),
    ("makes-opponent-search", Role::MakesOpponentSearch),
    ("cascades", Role::Cascades),
    ("frees-spells", Role::FreesSpells),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” does not describe a way to play a card")]
pub(crate) struct BadMechanic(String);

impl Mechanic {
    /// `None` unless `word` is one of [`KEYWORDS`].
    pub(super) fn other_cost(word: &str, cost: Cost) -> Option<Self> {
        Some(Self::OtherCost(KEYWORDS.iter().find(|keyword| keyword.word == word)?, cost))
    }

    fn parse(clause: &str) -> Option<Self> {
        let count = |word: &str| word.parse().ok().filter(|count| (1..=9).contains(count));
        Some(match clause.split(' ').collect::<Vec<_>>()[..] {
            ["pitch", cards, colour] => Self::Pitch(count(cards)?, ManaType::named(colour)?),
            ["lands", lands, name] => Self::LandsInPlay(count(lands)?, LandType::named(name)?),
            ["domain", each] => Self::Domain(count(each)?),
            ["less", each, counted] => {
                let lands = LandType::named(counted).map(Counted::Lands);
                Self::Reduction(count(each)?, lands.or(named(&COUNTED, counted))?)
            }
            ["adds", cost] => Self::AddedCost(cost.parse().ok()?),
            ["x", x] => Self::LikelyX(count(x)?),
            ["brings", ..] => Self::BringsIn(traits::named(clause)),
            [role] => Self::Role(named(&ROLES, role)?),
            _ => {
                let (word, cost) = clause.rsplit_once(' ')?;
                Self::other_cost(word, cost.parse().ok()?)?
            }
        })
    }
}

fn named<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == word).map(|&(_, value)| value)
}

fn name_in<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> &'static str {
    table.iter().find(|(_, other)| other == value).map_or("", |(name, _)| name)
}

impl FromStr for Mechanic {
    type Err = BadMechanic;

    fn from_str(clause: &str) -> Result<Self, BadMechanic> {
        Self::parse(clause.trim()).ok_or_else(|| BadMechanic(clause.trim().to_owned()))
    }
}

impl fmt::Display for Mechanic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OtherCost(keyword, cost) => write!(f, "{} {cost}", keyword.word),
            Self::Pitch(cards, colour) => write!(f, "pitch {cards} {}", colour.name()),
            Self::LandsInPlay(lands, land) => write!(f, "lands {lands} {}", land.name()),
            Self::Domain(each) => write!(f, "domain {each}"),
            Self::Reduction(each, Counted::Lands(land)) => write!(f, "less {each} {}", land.name()),
            Self::Reduction(each, what) => write!(f, "less {each} {}", name_in(&COUNTED, what)),
            Self::AddedCost(cost) => write!(f, "adds {cost}"),
            Self::LikelyX(x) => write!(f, "x {x}"),
            Self::BringsIn(wanted) => write!(f, "brings {}", traits::words(*wanted)),
            Self::Role(role) => f.write_str(name_in(&ROLES, role)),
        }
    }
}
