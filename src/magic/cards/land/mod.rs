//! How a land behaves, apart from any deck.

mod ability;
mod assumption;
pub(super) mod notation;
mod oracle;
#[cfg(any(feature = "web", test))]
mod sketch;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

pub use ability::{Ability, Amount, Gate, TronPiece};
pub use assumption::Assumption;
pub use oracle::{LandText, read};
#[cfg(feature = "web")]
pub use sketch::Sketch;

use super::{Mana, ManaType};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Land {
    /// The faces that can be played as a land: never empty.
    pub faces: Vec<LandFace>,
    /// Where this reading simplifies the card.
    pub assumptions: EnumSet<Assumption>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LandFace {
    pub subtypes: Subtypes,
    pub snow: bool,
    /// It takes one basic land type of its owner's choice as it enters.
    pub chooses_type: bool,
    /// The one mana that it can always make. Includes the mana of its land types.
    pub makes: Mana,
    pub abilities: Vec<Ability>,
    pub borrows: Option<Borrowed>,
    pub entry: Entry,
    pub search: Option<Search>,
}

/// In the order of the colours that they make.
#[derive(Debug, Hash, PartialOrd, Ord, EnumSetType)]
#[enumset(repr = "u8")]
pub enum LandType {
    Plains,
    Island,
    Swamp,
    Mountain,
    Forest,
}

pub type LandTypes = EnumSet<LandType>;

/// What other lands can see of a land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subtypes {
    pub basic: bool,
    pub types: LandTypes,
    pub tron: EnumSet<TronPiece>,
}

/// The lands that satisfy a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kin {
    Basic,
    /// Never empty.
    AnyOf(LandTypes),
}

/// Colours that the rest of the deck decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Borrowed {
    Commander,
    OtherLands,
}

/// When a land enters untapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entry {
    #[default]
    Untapped,
    Tapped,
    With(Kin),
    WithTwoBasics,
    WithThree(LandType),
    /// A land of one of these types stays in the hand.
    Revealing(LandTypes),
    OthersAtMost(u8),
    OthersAtLeast(u8),
    UntilTurn(u8),
    InMultiplayer,
}

/// What a fetch land finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub basic_only: bool,
    /// Empty for a land of any type or none.
    pub types: LandTypes,
    /// What the search itself says about the land that it finds.
    pub entry: Entry,
}

impl Land {
    /// The stand-in for a land whose text is not known.
    pub fn unread() -> Self {
        let face = LandFace { makes: ManaType::Colourless.into(), ..LandFace::default() };
        Self { faces: vec![face], assumptions: Assumption::Unread.into() }
    }

    /// Whether it is a basic land, with no more to it than its types and its mana.
    pub fn is_basic(&self) -> bool {
        let [face] = &self.faces[..] else { return false };
        face.subtypes.basic && self.faces == Self::all_at_once([self]).faces
    }

    /// A land that can stand in for any of these basic lands.
    pub fn all_at_once<'a>(basics: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = LandFace::default();
        for face in basics.into_iter().flat_map(|land| &land.faces) {
            all.subtypes.basic = true;
            all.subtypes.types |= face.subtypes.types;
            all.snow |= face.snow;
            all.makes |= face.makes;
        }
        Self { faces: vec![all], assumptions: EnumSet::empty() }
    }
}

impl LandFace {
    /// Reads words such as `Basic Snow Land — Island`.
    fn add_types<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        for word in words {
            self.subtypes.basic |= word.eq_ignore_ascii_case("basic");
            self.snow |= word.eq_ignore_ascii_case("snow");
            self.subtypes.types.extend(LandType::named(word));
            self.subtypes.tron.extend(TronPiece::named(word));
        }
        self.makes.extend(self.subtypes.types.iter().map(LandType::mana));
    }

    pub fn all_mana(&self) -> Mana {
        let made = self.abilities.iter().fold(self.makes, |all, ability| all | ability.makes);
        if self.snow { made | ManaType::Snow } else { made }
    }

    /// Whatever makes several mana freely also makes one.
    pub fn add(&mut self, ability: Ability) {
        if ability.stands_alone() && ability.only_for.is_none() {
            self.makes |= ability.makes;
        }
        if ability != Ability::plain(ability.makes) {
            self.abilities.push(ability);
        }
    }
}

impl LandType {
    pub fn name(self) -> &'static str {
        ["Plains", "Island", "Swamp", "Mountain", "Forest"][self as usize]
    }

    pub fn mana(self) -> ManaType {
        use ManaType::{Black, Blue, Green, Red, White};
        [White, Blue, Black, Red, Green][self as usize]
    }

    pub fn making(mana: ManaType) -> Option<Self> {
        LandTypes::all().iter().find(|land| land.mana() == mana)
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        LandTypes::all().iter().find(|land| land.name().eq_ignore_ascii_case(word))
    }
}

impl Kin {
    pub fn includes(self, land: Subtypes) -> bool {
        match self {
            Self::Basic => land.basic,
            Self::AnyOf(types) => !types.is_disjoint(land.types),
        }
    }
}

impl Entry {
    /// Tapped if either rule says so. No printed pair has two conditions; one would count as tapped.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Untapped, rule) | (rule, Self::Untapped) => rule,
            _ => Self::Tapped,
        }
    }
}

impl Search {
    pub fn finds(self, land: Subtypes) -> bool {
        (land.basic || !self.basic_only)
            && (self.types.is_empty() || Kin::AnyOf(self.types).includes(land))
    }
}
