//! A land, reduced to what matters for one cost on one turn.

use super::{
    payments::{Payments, Pips},
    prerequisites::Prerequisites,
};
use crate::magic::{
    cards::{
        COLOURS, Mana, SpellKinds,
        land::{ActivationCondition, Amount, EntryRule, LandTypes, TwoMana},
    },
    rules::{DeckLand, LandMode},
};

/// All that the engine reads of a land.
#[derive(PartialEq)]
pub(crate) struct LandKind {
    pub modes: Vec<LandMode>,
    provides_in_hand: Prerequisites,
}

/// Lands of one class are interchangeable. For `{1}{G}`, an Island and a Swamp are one class.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LandClass {
    /// Empty for a land that makes no mana, unless another land can grant it some.
    pub uses: Vec<LandUse>,
    /// The lands that can reveal it to enter untapped.
    pub provides_in_hand: Prerequisites,
}

/// One way to play a land, and one of its mana abilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LandUse {
    /// Each of its mana may pay any one of these, or generic mana.
    pub pays: Pips,
    pub amount: Amount,
    /// What the ability asks of other lands. Without that, the land pays one generic mana.
    pub activation: Prerequisites,
    /// Without that it pays nothing at all, as with Maze of Ith beside Urborg.
    pub is_granted: bool,
    /// It works only if the land is the last drop.
    pub on_entering: bool,
    pub provides: Prerequisites,
    pub untapped: UntappedWhen,
}

/// When a land that is played on the query's turn enters untapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum UntappedWhen {
    Always,
    Never,
    If(Prerequisites),
    /// A fast land's limit on other lands, if the cost leaves spare drops so that the count can vary.
    WithAtMost(u32),
    /// The same for a slow land.
    WithAtLeast(u32),
}

/// What it means to draw a land on the turn itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LateDraw {
    /// It enters untapped, so it is as good as drawing it earlier.
    InTime,
    /// It enters tapped and helps no other land, so it is as good as drawing a spell.
    TooLate,
    Depends,
}

/// How lands' conditions are treated. Taking all as met, or none, gives a bound that is quick to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LandConditions {
    Checked,
    AllMet,
    NoneMet,
}

impl LandKind {
    pub(crate) fn of(land: &DeckLand) -> Self {
        let provides_in_hand = Prerequisites::provided_in_hand(land.front_subtypes());
        Self { modes: land.different_modes(), provides_in_hand }
    }
}

impl LandClass {
    /// The pips that it could pay.
    pub(crate) fn pays(&self) -> Pips {
        self.uses.iter().fold(0, |pips, usage| pips | usage.pays)
    }

    pub(crate) fn is_manaless(&self) -> bool {
        self.uses.iter().all(|usage| usage.is_granted)
    }

    pub(crate) fn late_draw(&self) -> LateDraw {
        let is_too_late = |usage: &LandUse| {
            usage.untapped == UntappedWhen::Never
                && (usage.provides & Prerequisites::ACTIVATION).is_empty()
        };
        if self.provides_in_hand.is_empty() && self.uses.iter().all(is_too_late) {
            LateDraw::TooLate
        } else if self.uses.iter().all(|usage| usage.untapped == UntappedWhen::Always) {
            LateDraw::InTime
        } else {
            LateDraw::Depends
        }
    }

    /// Becomes the class of a land with these uses. `required` is all that the deck's lands and the
    /// cost ask for, and the class forgets the rest.
    pub(crate) fn describe(&mut self, land: &LandKind, uses: &[LandUse], required: Prerequisites) {
        self.provides_in_hand = land.provides_in_hand & required;
        self.uses.clear();
        for usage in uses {
            let usage = LandUse { provides: usage.provides & required, ..*usage };
            // So a pathway's two faces are one dual land.
            let is_alike = |known: &&mut LandUse| {
                usage.amount == Amount::One && LandUse { pays: known.pays, ..usage } == **known
            };
            match self.uses.iter_mut().find(is_alike) {
                Some(known) => known.pays |= usage.pays,
                None => self.uses.push(usage),
            }
        }
        self.tidy();
    }

    /// Sorts the uses, and drops any that another dominates.
    pub(crate) fn tidy(&mut self) {
        self.uses.sort_unstable();
        for index in (0..self.uses.len()).rev() {
            let usage = self.uses.remove(index);
            if !self.uses.iter().any(|other| other.dominates(&usage)) {
                self.uses.insert(index, usage);
            }
        }
    }
}

impl LandUse {
    /// Visits a use for the mode's unconditional mana, and one for each ability that pays more than
    /// that. That includes the mana of the types that `each_land_is` with a land such as Urborg.
    /// There is none if the mode makes no mana for this spell.
    pub(crate) fn each_of(
        mode: &LandMode,
        (payments, spell_kinds): (&Payments, SpellKinds),
        untapped: UntappedWhen,
        each_land_is: LandTypes,
        visit: &mut dyn FnMut(Self),
    ) {
        let abilities = || mode.abilities_for(spell_kinds);
        let alone = abilities().filter(|ability| ability.stands_alone());
        let makes: Mana = alone.fold(mode.makes, |all, ability| all | ability.makes);
        let pays = match mode.two_mana {
            Some(TwoMana::Filter) => {
                payments.payable_by(makes - COLOURS, false) | payments.tapping(mode)
            }
            Some(TwoMana::Signet) => payments.tapping(mode),
            _ => payments.payable_by(makes, true) | payments.payable_by(mode.makes, false),
        };
        let plain = Self {
            pays,
            amount: Amount::One,
            activation: Prerequisites::NONE,
            is_granted: makes.is_empty(),
            on_entering: false,
            provides: Prerequisites::provided_in_play(mode.subtypes, mode.each_land_is),
            untapped,
        };
        for land_type in each_land_is {
            let pays = payments.payable_by(land_type.mana().into(), false) & !plain.pays;
            if pays != 0 || plain.is_granted {
                visit(Self { pays, activation: Prerequisites::each_land_is(land_type), ..plain });
            }
        }
        if plain.is_granted {
            return;
        }
        for ability in abilities() {
            let has_surplus = ability.amount > Amount::One;
            let pays = payments.payable_by(ability.makes, ability.only_for.is_some())
                & if has_surplus { !0 } else { !plain.pays };
            let activation =
                ability.condition.map_or(Prerequisites::NONE, Prerequisites::for_activation);
            let on_entering = ability.condition == Some(ActivationCondition::JustEntered);
            let is_usable = !(on_entering && untapped == UntappedWhen::Never);
            if is_usable && (has_surplus || pays != 0) {
                visit(Self { pays, amount: ability.amount, activation, on_entering, ..plain });
            }
        }
        visit(plain);
    }

    pub(crate) fn under(self, conditions: LandConditions) -> Option<Self> {
        let decided = |outcome| match self.untapped {
            UntappedWhen::Always | UntappedWhen::Never => self.untapped,
            _ => outcome,
        };
        match conditions {
            LandConditions::Checked => Some(self),
            LandConditions::AllMet => Some(Self {
                activation: Prerequisites::NONE,
                on_entering: false,
                untapped: decided(UntappedWhen::Always),
                ..self
            }),
            LandConditions::NoneMet => (self.activation.is_empty() && !self.on_entering)
                .then(|| Self { untapped: decided(UntappedWhen::Never), ..self }),
        }
    }

    /// Whether it can change how many lands a payment takes, or how many it needs in play, by more
    /// than a verge does.
    pub(crate) fn is_uneven(&self) -> bool {
        self.amount != Amount::One || self.is_granted || self.activation.lands() > 1
    }

    fn dominates(&self, other: &Self) -> bool {
        other.pays & !self.pays == 0
            && self.amount >= other.amount
            && other.activation.covers(self.activation)
            && self.is_granted <= other.is_granted
            && self.on_entering <= other.on_entering
            && self.provides.covers(other.provides)
            && (self.untapped == other.untapped
                || self.untapped == UntappedWhen::Always
                || other.untapped == UntappedWhen::Never)
    }
}

impl UntappedWhen {
    pub(crate) fn prerequisites(self) -> Prerequisites {
        if let Self::If(prerequisites) = self { prerequisites } else { Prerequisites::NONE }
    }

    /// Whether the land enters untapped beside this many lands, whichever they are.
    pub(crate) fn beside(self, others: u32) -> bool {
        match self {
            Self::Always => true,
            Self::Never | Self::If(_) => false,
            Self::WithAtMost(limit) => others <= limit,
            Self::WithAtLeast(limit) => others >= limit,
        }
    }

    /// Turns a rule about the number of lands into `Always` or `Never`, where the turn and the cost
    /// leave only one outcome.
    pub(crate) fn on_turn(entry: EntryRule, turn: u32, fewest_lands: u32) -> Self {
        let (fewest_others, most_others) = (fewest_lands.saturating_sub(1), turn - 1);
        match entry {
            EntryRule::Untapped => Self::Always,
            EntryRule::Tapped | EntryRule::InMultiplayer => Self::Never,
            EntryRule::UntilTurn(last) if turn <= last.into() => Self::Always,
            EntryRule::UntilTurn(_) => Self::Never,
            EntryRule::OthersAtMost(limit) => match u32::from(limit) {
                limit if most_others <= limit => Self::Always,
                limit if fewest_others > limit => Self::Never,
                limit => Self::WithAtMost(limit),
            },
            EntryRule::OthersAtLeast(limit) => match u32::from(limit) {
                limit if fewest_others >= limit => Self::Always,
                limit if most_others < limit => Self::Never,
                limit => Self::WithAtLeast(limit),
            },
            EntryRule::With(_)
            | EntryRule::WithTwoBasics
            | EntryRule::WithThree(_)
            | EntryRule::Revealing(_) => Self::If(Prerequisites::for_entry(entry)),
        }
    }
}
