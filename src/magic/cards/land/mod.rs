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
use super::{COLOURS, Mana, ManaType};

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
    /// How it really makes its colours. `makes` then lists what it is a source of.
    pub two_mana: Option<TwoMana>,
    /// The types that it gives to every land in play, as Urborg does.
    pub each_land_is: LandTypes,
    /// How many turns it stays in play, if it leaves as a Saga does. No figure depends on this.
    pub lasts: Option<u8>,
}

/// A land that taps for two mana, at the price of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum TwoMana {
    /// Mystic Gate: one mana of either colour becomes any two of them. Alone, it makes `{C}`.
    Filter,
    /// Skycloud Expanse: any one mana becomes one of each colour. Alone, it makes nothing.
    Signet,
    /// Azorius Chancery: it enters tapped, returns a land to the hand, and makes one of each colour.
    Bounce,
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

    /// Simplifies each face that is more than a plain filter or bounce land, as only a card with
    /// one face can be.
    fn settle_two_mana(&mut self) {
        let is_alone = self.faces.len() == 1;
        for face in &mut self.faces {
            if let Some(kind) = face.two_mana.filter(|&kind| !(is_alone && face.can_be(kind))) {
                face.two_mana = None;
                self.assumptions |= kind.simplified();
            }
        }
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

    /// Whether the face has nothing but the mana and the entry that such a land has.
    fn can_be(&self, kind: TwoMana) -> bool {
        let plain = Self { makes: self.makes, entry: self.entry, ..Self::default() };
        *self == Self { two_mana: self.two_mana, ..plain }
            && match kind {
                TwoMana::Filter => (self.makes & COLOURS).len() == 2 && self.makes.len() == 3,
                TwoMana::Signet => self.makes.len() == 2,
                TwoMana::Bounce => {
                    (1..=2).contains(&self.makes.len()) && self.entry == EntryRule::Tapped
                }
            }
            && !self.makes.contains(ManaType::Snow)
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

impl TwoMana {
    /// What each of its two mana can be, for a land that is a source of `makes`.
    pub(crate) fn output(self, makes: Mana) -> [Mana; 2] {
        match self {
            Self::Filter => [makes & COLOURS; 2],
            Self::Signet | Self::Bounce => {
                [makes.iter().next(), makes.iter().next_back()].map(Mana::from_iter)
            }
        }
    }

    /// What is assumed of a land that counts as making one mana of either colour instead.
    pub(crate) fn simplified(self) -> EnumSet<Assumption> {
        match self {
            Self::Filter | Self::Signet => Assumption::Filter.into(),
            Self::Bounce => Assumption::OneMana | Assumption::Drawback,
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
