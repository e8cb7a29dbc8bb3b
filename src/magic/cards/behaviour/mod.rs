//! What a card does in a game beyond its [`Ramp`](super::Ramp): drawing and choosing cards, making
//! tokens, playing more lands and making spells cheaper.

mod kinds;
mod notation;
mod sentence;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

pub(crate) use self::kinds::{CardKind, CardKinds};
use super::{colour::Mana, cost::Cost};

/// It is read from, and displays as, behaviour notation. The default is a card that does nothing
/// to its owner's cards or mana.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Behaviour {
    pub abilities: Vec<CardAbility>,
    pub qualifiers: EnumSet<Qualifier>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CardAbility {
    pub timing: Timing,
    /// Followed in order, up to a payment that is not made.
    pub instructions: Vec<Instruction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    When(Occasion),
    /// Whenever another spell of one of these kinds is cast.
    Spell(CardKinds),
    Activated(Activation, Cost),
}

#[derive(Debug, EnumSetType)]
pub(crate) enum Occasion {
    /// The spell resolves, or the permanent enters.
    Played,
    /// Once, on the turn after it enters.
    NextTurn,
    Upkeep,
    /// With no opponent, a creature attacks on every turn after its first.
    Attack,
    EndStep,
    Landfall,
    /// It is sacrificed to pay for something.
    Dies,
    /// For as long as it is in play.
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activation {
    /// In play, once a turn.
    EachTurn,
    Sacrifice,
    /// From the hand, as with cycling.
    Discard,
    Flashback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instruction {
    Do(Verb, Count),
    Dig(Dig),
    Create(Token, Count),
    /// Adds one mana of any of these types.
    Add(Mana),
    PaySacrifice(CardKinds),
    /// Spells of these kinds cost this much less.
    Reduce(u8, CardKinds),
    /// Each creature that is tapped for mana adds one more, of any of these types.
    CreaturesAdd(Mana),
}

#[derive(Debug, EnumSetType)]
pub(crate) enum Verb {
    Draw,
    DrawNextTurn,
    Scry,
    Surveil,
    Mill,
    Discard,
    PayDiscard,
    /// From the hand to the top of the library.
    PutBack,
    Reorder,
    ReorderOrShuffle,
    /// Exiles cards from the top, which can be played this turn.
    Impulse,
    ImpulseUntilNextTurn,
    /// From the hand into play.
    PutLand,
    PutLandTapped,
    ExtraLandDrop,
    AnimateLand,
}

/// Looking at the top cards and taking some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dig {
    pub depth: Count,
    pub take: u8,
    pub kinds: CardKinds,
    /// Whether the rest go to the graveyard rather than to the bottom.
    pub mills: bool,
}

#[derive(Debug, EnumSetType)]
pub(crate) enum Token {
    Treasure,
    /// An Eldrazi Spawn or Scion.
    Spawn,
    Clue,
    Blood,
    Creature,
    Artifact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// From 1 to [`Count::MAX`].
    Fixed(u8),
    X,
    /// As many as there are lands in play.
    Lands,
}

#[derive(Debug, EnumSetType)]
pub(crate) enum Qualifier {
    /// The card does nothing else, so it counts nothing as mana spent.
    Pure,
    /// The card is assumed to be used for this one of its modes.
    Mode,
    /// Some of what it says about cards or mana is not modelled.
    Partly,
}

impl Count {
    pub(crate) const MAX: u8 = 9;
    pub(crate) const ONE: Self = Self::Fixed(1);

    pub(crate) fn fixed(count: u8) -> Option<Self> {
        (1..=Self::MAX).contains(&count).then_some(Self::Fixed(count))
    }
}

impl Behaviour {
    /// Whether it gets its owner cards, a choice of cards, or mana.
    pub(crate) fn helps(&self) -> bool {
        self.instructions().any(Instruction::helps)
    }

    pub(crate) fn instructions(&self) -> impl Iterator<Item = Instruction> {
        self.abilities.iter().flat_map(|ability| ability.instructions.iter().copied())
    }
}

impl Instruction {
    /// False for a price, and for what only fills the graveyard or the board.
    pub(crate) fn helps(self) -> bool {
        use Verb::{AnimateLand, Discard, Mill, PayDiscard, PutBack};
        !matches!(
            self,
            Self::Do(Mill | Discard | PayDiscard | PutBack | AnimateLand, _)
                | Self::Create(Token::Creature | Token::Artifact, _)
                | Self::PaySacrifice(_)
        )
    }

    pub(crate) fn gives_mana(self) -> bool {
        matches!(
            self,
            Self::Do(Verb::PutLand | Verb::PutLandTapped | Verb::ExtraLandDrop, _)
                | Self::Create(Token::Treasure | Token::Spawn, _)
                | Self::Add(_)
                | Self::Reduce(..)
                | Self::CreaturesAdd(_)
        )
    }

    /// A lasting effect needs [`Occasion::Always`], under which nothing else can happen.
    pub(crate) fn suits(self, timing: &Timing) -> bool {
        let lasts = *timing == Timing::When(Occasion::Always);
        match self {
            Self::Do(Verb::ExtraLandDrop, _) => true,
            Self::Reduce(..) | Self::CreaturesAdd(_) => lasts,
            _ => !lasts,
        }
    }
}
