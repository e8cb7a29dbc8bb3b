//! How a land behaves, independent of any deck.

mod ability;
mod assumption;
mod form;
pub(super) mod notation;
mod reader;

pub(crate) use ability::{ActivationCondition, Amount, ManaAbility};
pub(crate) use assumption::Assumption;
use enumset::EnumSet;
pub(crate) use form::LandForm;
pub(crate) use reader::{LandText, read};
use serde::{Deserialize, Serialize};

pub(crate) use super::land_type::{LandFilter, LandType, LandTypes, Subtypes, TronPiece};
use super::{Mana, ManaType};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Land {
    /// The faces that can be played as a land: never empty.
    pub faces: Vec<LandFace>,
    /// Where this reading simplifies the card.
    pub assumptions: EnumSet<Assumption>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LandFace {
    pub subtypes: Subtypes,
    pub snow: bool,
    /// It takes one basic land type of its owner's choice as it enters.
    pub chooses_type: bool,
    /// The types that it can always tap for, as one mana. Includes those of its basic land types.
    pub makes: Mana,
    pub abilities: Vec<ManaAbility>,
    pub colours_from: Option<ColoursFrom>,
    pub entry: EntryRule,
    pub search: Option<LandSearch>,
    /// How many turns it stays in play, if it leaves as a Saga does. No figure depends on this.
    pub lasts: Option<u8>,
}

/// Colours that the rest of the deck decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColoursFrom {
    Commander,
    OtherLands,
}

/// When a land enters untapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum EntryRule {
    #[default]
    Untapped,
    Tapped,
    With(LandFilter),
    WithTwoBasics,
    WithThree(LandType),
    /// Untapped if you can reveal another land of one of these types from your hand.
    Revealing(LandTypes),
    OthersAtMost(u8),
    OthersAtLeast(u8),
    UntilTurn(u8),
    InMultiplayer,
}

/// What a fetch land finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LandSearch {
    pub basic_only: bool,
    /// The land types that it can find. Empty if any land will do.
    pub types: LandTypes,
    /// Whether the search puts the land into play tapped, whatever that land's own text says.
    pub entry: EntryRule,
}

impl Land {
    /// The stand-in for a land whose text is not known.
    pub(crate) fn unread() -> Self {
        let face = LandFace { makes: ManaType::Colourless.into(), ..LandFace::default() };
        Self { faces: vec![face], assumptions: Assumption::Unread.into() }
    }

    /// Whether it is a basic land, with no more to it than its types and its mana.
    pub(crate) fn is_basic(&self) -> bool {
        let [face] = &self.faces[..] else { return false };
        face.subtypes.basic && self.faces == Self::all_at_once([self]).faces
    }

    /// An imaginary basic land with the types and the mana of all these basic lands.
    pub(crate) fn all_at_once<'a>(basics: impl IntoIterator<Item = &'a Self>) -> Self {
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

    pub(crate) fn all_mana(&self) -> Mana {
        let made = self.abilities.iter().fold(self.makes, |all, ability| all | ability.makes);
        if self.snow { made | ManaType::Snow } else { made }
    }

    /// Whether the face both has mana only on the turn that it enters, and enters untapped
    /// depending on the number of other lands. The engine cannot combine the two, and no printed
    /// land does.
    fn is_beyond_the_engine(&self) -> bool {
        matches!(self.entry, EntryRule::OthersAtMost(_) | EntryRule::OthersAtLeast(_))
            && self
                .abilities
                .iter()
                .any(|ability| ability.condition == Some(ActivationCondition::JustEntered))
    }

    /// Adds a mana ability. One with no condition, restriction or mana cost also adds its types to
    /// `makes`, even if it makes several mana.
    pub(crate) fn add(&mut self, ability: ManaAbility) {
        if ability.stands_alone() && ability.only_for.is_none() {
            self.makes |= ability.makes;
        }
        if ability != ManaAbility::plain(ability.makes) {
            self.abilities.push(ability);
        }
    }
}

impl EntryRule {
    /// Combines two rules: the land is tapped if either says so. Two conditional rules count as
    /// always tapped, but no printed pair of cards has two.
    pub(crate) fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Untapped, rule) | (rule, Self::Untapped) => rule,
            _ => Self::Tapped,
        }
    }
}

impl LandSearch {
    pub(crate) fn finds(self, land: Subtypes) -> bool {
        (land.basic || !self.basic_only)
            && (self.types.is_empty() || LandFilter::AnyOf(self.types).includes(land))
    }
}
