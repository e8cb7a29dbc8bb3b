//! What using a card does for the later turns, in the few numbers that the policy weighs.

use enumset::{EnumSet, EnumSetType};

use crate::magic::cards::behaviour::{
    CardAbility, CardKind, CardKinds, Count, Dig, Instruction, Occasion, Timing, Token, Verb,
};
use crate::magic::cards::mechanic::Counted;

/// Stands in for the number of lands in play, which only the game knows.
const USUAL_LANDS: u8 = 4;

#[derive(Clone, Copy, Default)]
pub(crate) struct Benefit {
    /// The mana that it adds to every later turn.
    pub income: u8,
    /// The mana that it gives back at once.
    pub refund: u8,
    /// One-shot mana that it leaves behind.
    pub stored: u8,
    /// The lands from the hand that it brings into play early.
    pub land_drops: u8,
    /// Whether it has to do with mana at all, even if it only fixes colours.
    pub is_ramp: bool,
    /// How many cards it looks through for a land. A search counts as [`Count::MAX`].
    pub depth: u8,
    /// The cards gained, less those discarded or put back.
    pub cards: i8,
    /// The cards that it discards as a price.
    pub discards: u8,
    /// Whether it discards at all.
    pub loots: bool,
    /// Whether it puts cards from the hand back on top.
    pub puts_back: bool,
    pub sacrifices: Option<CardKinds>,
    /// It will draw or choose cards again and again.
    pub recurs: bool,
    /// What it adds to that makes other spells cheaper.
    pub fills: EnumSet<Resource>,
}

/// What a reduction counts, in broad terms.
#[derive(Debug, EnumSetType)]
pub(crate) enum Resource {
    Artifacts,
    Creatures,
    Graveyard,
    Discards,
}

impl Resource {
    pub(crate) fn counted_by(reduction: Counted) -> Option<Self> {
        use Counted::*;
        Some(match reduction {
            Affinity | Improvise | Artifacts => Self::Artifacts,
            Convoke | Creatures => Self::Creatures,
            Delve | Graveyard | SpellsInGraveyard | TypesInGraveyard => Self::Graveyard,
            Discards => Self::Discards,
            CreaturesInGraveyard | GreatestValue | Lands(_) => return None,
        })
    }
}

impl Benefit {
    #[inline]
    pub(crate) fn is_any(&self) -> bool {
        self.is_ramp | self.recurs | (self.depth > 0) | (self.cards > 0)
    }

    pub(super) fn add(&mut self, instruction: Instruction, x: u8) {
        let number = |count| match count {
            Count::Fixed(count) => count,
            Count::X => x.min(Count::MAX),
            Count::Lands => USUAL_LANDS,
        };
        self.is_ramp |= instruction.gives_mana();
        self.fills.extend(match instruction {
            Instruction::Create(Token::Creature | Token::Spawn, _) => Some(Resource::Creatures),
            Instruction::Create(..) => Some(Resource::Artifacts),
            Instruction::Do(Verb::Mill, _) => Some(Resource::Graveyard),
            Instruction::Do(Verb::Discard | Verb::PayDiscard, _) => Some(Resource::Discards),
            _ => None,
        });
        match instruction {
            Instruction::Do(verb, count) => self.add_verb(verb, number(count)),
            Instruction::Dig(Dig { depth, take, kinds, .. }) => {
                let lands = CardKind::Land | CardKind::Permanent | CardKind::Colourless;
                self.depth += if kinds.is_disjoint(lands) { 0 } else { number(depth) };
                self.cards += take.min(2) as i8;
            }
            Instruction::Create(Token::Treasure | Token::Spawn, count) => {
                self.stored += number(count)
            }
            Instruction::Create(..) => {}
            Instruction::Add(_) => self.refund += 1,
            Instruction::PaySacrifice(kinds) => self.sacrifices = Some(kinds),
            Instruction::Reduce(..) | Instruction::CreaturesAdd(_) => self.income += 1,
        }
    }

    /// Adds what an ability of a permanent will do later.
    pub(super) fn add_later(&mut self, CardAbility { timing, instructions }: &CardAbility, x: u8) {
        let gives_mana = instructions.iter().any(|it| it.gives_mana());
        match timing {
            Timing::When(Occasion::Always) => instructions.iter().for_each(|&it| self.add(it, x)),
            Timing::When(Occasion::Played | Occasion::NextTurn | Occasion::Dies) => {}
            Timing::Activated(..) => {}
            Timing::When(_) | Timing::Spell(_) if gives_mana => {
                (self.income, self.is_ramp) = (self.income + 1, true)
            }
            Timing::When(_) | Timing::Spell(_) => self.recurs = true,
        }
    }

    fn add_verb(&mut self, verb: Verb, count: u8) {
        let (depth, cards) = match verb {
            Verb::Draw | Verb::ImpulseUntilNextTurn => (count, count as i8),
            Verb::DrawNextTurn => (0, count as i8),
            Verb::Scry | Verb::Surveil | Verb::Reorder | Verb::ReorderOrShuffle | Verb::Impulse => {
                (count, 0)
            }
            Verb::Discard | Verb::PayDiscard | Verb::PutBack => (0, -(count as i8)),
            Verb::PutLand | Verb::PutLandTapped | Verb::ExtraLandDrop => {
                self.land_drops = self.land_drops.saturating_add(count);
                (0, 0)
            }
            Verb::Mill | Verb::AnimateLand => (0, 0),
        };
        self.puts_back |= verb == Verb::PutBack;
        self.loots |= matches!(verb, Verb::Discard | Verb::PayDiscard);
        self.discards += if verb == Verb::PayDiscard { count } else { 0 };
        (self.depth, self.cards) = (self.depth + depth, self.cards + cards);
    }
}
