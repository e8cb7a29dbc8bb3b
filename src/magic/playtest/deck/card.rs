//! One card of a deck, with everything that the games ask of it worked out beforehand.

use std::ops::RangeInclusive;

use enumset::EnumSet;

use super::{
    benefit::{Benefit, Resource},
    land::{LandCard, LandDrop},
};
use crate::magic::{
    cards::{
        Mana,
        behaviour::{CardAbility, CardKind, CardKinds, Instruction, Occasion, Token},
        mechanic::Counted,
        ramp::{LandTutor, Modifier, Recurrence},
    },
    playtest::mana::{ManaConverter, ManaCounts, PayableCost},
    rules::Need,
};

/// A card's index in its deck. The lands come first, so a `LandId` is one too.
pub(crate) type CardId = u16;

#[derive(Default)]
pub(crate) struct GameCard {
    pub id: CardId,
    /// The name of its front face.
    pub name: String,
    pub full_name: String,
    pub kinds: CardKinds,
    pub colours: Mana,
    pub mana_value: u8,
    /// What X stands for in its instructions.
    pub x: u8,
    pub is_token: bool,
    /// Some of what it does for cards or mana is left out of the games.
    pub is_partly_read: bool,
    pub land: Option<LandCard>,
    /// Present if it is a rated spell.
    pub main_play: Option<MainPlay>,
    /// Every way to cast it, and every activated ability other than a mana ability.
    pub uses: Vec<CardUse>,
    /// The least mana that could allow one of those from the hand, in play and from the graveyard.
    pub cheapest: [u8; 3],
    pub source: Option<CardSource>,
    /// Its abilities that are not activated.
    pub triggers: Vec<CardAbility>,
    /// The occasions of those abilities, and the spells that set them off.
    pub occasions: EnumSet<Occasion>,
    pub reacts_to: CardKinds,
    /// A creature, or a permanent that enters tapped, is of no use until the next turn.
    pub is_slow: bool,
}

/// The play that a spell's figures are about.
pub(crate) struct MainPlay {
    /// Its index among the tally's spells.
    pub row: usize,
    pub cost: SpellCost,
    pub need: Need,
    /// Its colours, and the mana that it usually takes.
    pub usual_cost: ManaCounts,
    /// The types of mana that it asks for.
    pub colours: Mana,
    /// What its reductions count.
    pub counts: EnumSet<Resource>,
    pub earliest: u8,
    pub due: u8,
}

#[derive(Clone)]
pub(crate) struct SpellCost {
    pub mana: PayableCost,
    /// Each takes this much off for each thing counted.
    pub reductions: Vec<(u8, Reduction)>,
    /// The kinds of spell that it is. Empty for an ability.
    pub kinds: CardKinds,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reduction {
    For(Counted),
    Domain,
}

pub(crate) struct CardUse {
    /// As in "Casts # with warp", where `#` stands for the card.
    pub words: String,
    pub from: GameZone,
    pub to: GameZone,
    pub cost: SpellCost,
    pub turns: RangeInclusive<u8>,
    /// It is a spell that takes nothing but mana, and is never better kept.
    pub has_no_price: bool,
    /// As ninjutsu does.
    pub needs_a_creature: bool,
    /// It takes the cards or lands that the card's main play needs.
    pub is_free_play: bool,
    pub instructions: Vec<Instruction>,
    pub search: Option<LandFinder>,
    /// What it needs or gives up as ramp.
    pub modifiers: EnumSet<Modifier>,
    /// The mana that it counts as mana spent.
    pub counts: u8,
    pub benefit: Benefit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameZone {
    Hand,
    Battlefield,
    Graveyard,
    Exile,
}

pub(crate) struct LandFinder {
    pub tutor: LandTutor,
    pub choices: Vec<LandDrop>,
}

/// A card's mana ability, or the mana of a ritual.
pub(crate) struct CardSource {
    pub recurrence: Recurrence,
    pub mana: ManaConverter,
}

impl GameCard {
    #[inline]
    pub(crate) fn is(&self, kind: CardKind) -> bool {
        self.kinds.contains(kind)
    }

    /// Whether it is a land with no spell on its front.
    #[inline]
    pub(crate) fn is_plain_land(&self) -> bool {
        self.is(CardKind::Land)
    }

    #[inline]
    pub(crate) fn mana(&self, recurrence: Recurrence) -> Option<&ManaConverter> {
        self.source.as_ref().filter(|it| it.recurrence == recurrence).map(|it| &it.mana)
    }

    /// Whether this mana pays what its main play usually costs.
    pub(crate) fn is_cast_by(&self, mana: ManaCounts) -> bool {
        self.main_play.as_ref().is_some_and(|play| mana.covers(play.usual_cost))
    }

    pub(super) fn gives_one_shot_mana(&self) -> bool {
        let used = self.uses.iter().flat_map(|used| &used.instructions);
        let mut all = used.chain(self.triggers.iter().flat_map(|ability| &ability.instructions));
        all.any(|it| matches!(it, Instruction::Create(Token::Treasure | Token::Spawn, _)))
            || self.source.as_ref().is_some_and(|it| it.recurrence != Recurrence::EachTurn)
    }
}

impl PartialEq for GameCard {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl CardUse {
    pub(super) fn new(words: String, [from, to]: [GameZone; 2], cost: SpellCost) -> Self {
        let (instructions, search, modifiers, counts, needs_a_creature, has_no_price) =
            Default::default();
        let (turns, benefit) = (0..=u8::MAX, Benefit::default());
        Self {
            words,
            from,
            to,
            cost,
            turns,
            has_no_price,
            needs_a_creature,
            is_free_play: false,
            instructions,
            search,
            modifiers,
            counts,
            benefit,
        }
    }

    pub(super) fn follow(&mut self, instructions: &[Instruction], x: u8) {
        self.instructions.extend(instructions);
        instructions.iter().for_each(|&instruction| self.benefit.add(instruction, x));
    }

    /// Cycling and the like.
    pub(crate) fn is_in_place_of_casting(&self) -> bool {
        self.from == GameZone::Hand && self.cost.kinds.is_empty()
    }
}
