//! A land as one price on one turn sees it.

use super::{
    Way,
    needs::Needs,
    price::{Pips, Price},
    puzzle::Conditions,
};
use crate::magic::cards::{
    Mana,
    land::{Amount, Entry},
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    /// Empty for a land that makes no mana.
    pub uses: Vec<Use>,
    pub serves_in_hand: Needs,
}

/// One way to play a land, and one of its mana abilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Use {
    /// Each of its mana may pay any one of these, or generic mana.
    pub pays: Pips,
    pub amount: Amount,
    /// What it takes to make more than one generic mana.
    pub gate: Needs,
    pub serves: Needs,
    pub untapped: Untapped,
}

/// All that some lands could pay or serve between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Supply {
    pub pays: Pips,
    pub serves: Needs,
}

/// When a land that is played on the puzzle's turn enters untapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Untapped {
    Always,
    Never,
    If(Needs),
    /// The counts are open only where a payment leaves land drops to spare.
    WithAtMost(u32),
    WithAtLeast(u32),
}

impl Supply {
    pub fn of<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> Self {
        let uses = kinds.into_iter().flat_map(|kind| &kind.uses);
        uses.fold(Self::default(), |all, one| Self {
            pays: all.pays | one.pays,
            serves: all.serves | one.serves,
        })
    }
}

impl Kind {
    pub fn supply(&self) -> Supply {
        Supply::of([self])
    }

    pub fn is_blank(&self) -> bool {
        self.uses.is_empty()
    }

    /// All that matters of it when it is drawn on the turn, too late for other lands' entry.
    pub fn just_drawn(&self) -> Self {
        let late = |&one: &Use| match one.untapped {
            Untapped::Never => Use { pays: 0, amount: Amount::One, gate: Needs::NONE, ..one },
            _ => one,
        };
        let uses = self.uses.iter().map(late).collect();
        Self::new(uses, self.serves_in_hand, Needs::GATES | Needs::REVEALS)
    }

    /// Forgets what no land asks for, and any use that another makes pointless.
    pub fn new(mut uses: Vec<Use>, serves_in_hand: Needs, asked: Needs) -> Self {
        for one in &mut uses {
            one.serves = one.serves & asked;
        }
        uses.sort_unstable();
        uses.dedup();
        let is_beaten = |one: &Use| uses.iter().any(|other| other != one && other.beats(one));
        let uses = uses.iter().copied().filter(|one| !is_beaten(one)).collect();
        Self { uses, serves_in_hand: serves_in_hand & asked }
    }
}

impl Use {
    /// Its one plain mana and each ability that adds to that, or nothing if it cannot pay at all.
    pub fn all_of(way: &Way, price: &Price, untapped: Untapped) -> Vec<Self> {
        let abilities = || way.abilities_for(price.purposes);
        let alone = abilities().filter(|ability| ability.stands_alone());
        let makes: Mana = alone.fold(way.makes, |all, ability| all | ability.makes);
        if makes.is_empty() {
            return Vec::new();
        }
        let plain = Self {
            pays: price.payable_by(makes),
            amount: Amount::One,
            gate: Needs::NONE,
            serves: Needs::served_in_play(way.subtypes),
            untapped,
        };
        let special = abilities().filter_map(|ability| {
            let has_surplus = ability.amount > Amount::One;
            let pays = price.payable_by(ability.makes) & if has_surplus { !0 } else { !plain.pays };
            let gate = ability.with.map_or(Needs::NONE, Needs::of_gate);
            (has_surplus || pays != 0).then_some(Self {
                pays,
                amount: ability.amount,
                gate,
                ..plain
            })
        });
        special.chain([plain]).collect()
    }

    pub fn under(self, conditions: Conditions) -> Option<Self> {
        let decided = |outcome| match self.untapped {
            Untapped::Always | Untapped::Never => self.untapped,
            _ => outcome,
        };
        match conditions {
            Conditions::Checked => Some(self),
            Conditions::AllMet => {
                Some(Self { gate: Needs::NONE, untapped: decided(Untapped::Always), ..self })
            }
            Conditions::NoneMet => {
                self.gate.is_empty().then(|| Self { untapped: decided(Untapped::Never), ..self })
            }
        }
    }

    fn beats(&self, other: &Self) -> bool {
        other.pays & !self.pays == 0
            && self.amount >= other.amount
            && other.gate.covers(self.gate)
            && self.serves.covers(other.serves)
            && (self.untapped == other.untapped
                || self.untapped == Untapped::Always
                || other.untapped == Untapped::Never)
    }
}

impl Untapped {
    pub fn needs(self) -> Needs {
        if let Self::If(needs) = self { needs } else { Needs::NONE }
    }

    /// Whether it holds, whatever the other lands are, when no earlier land drop was missed.
    pub fn after_every_drop(self) -> bool {
        matches!(self, Self::Always | Self::WithAtLeast(_))
    }

    /// Settles every count that the turn and the price decide between them.
    pub fn on_turn(entry: Entry, turn: u32, fewest_lands: u32) -> Self {
        let (fewest_others, most_others) = (fewest_lands.saturating_sub(1), turn - 1);
        match entry {
            Entry::Untapped => Self::Always,
            Entry::Tapped | Entry::InMultiplayer => Self::Never,
            Entry::UntilTurn(last) if turn <= last.into() => Self::Always,
            Entry::UntilTurn(_) => Self::Never,
            Entry::OthersAtMost(limit) => match u32::from(limit) {
                limit if most_others <= limit => Self::Always,
                limit if fewest_others > limit => Self::Never,
                limit => Self::WithAtMost(limit),
            },
            Entry::OthersAtLeast(limit) => match u32::from(limit) {
                limit if fewest_others >= limit => Self::Always,
                limit if most_others < limit => Self::Never,
                limit => Self::WithAtLeast(limit),
            },
            Entry::With(_) | Entry::WithTwoBasics | Entry::WithThree(_) | Entry::Revealing(_) => {
                Self::If(Needs::of_entry(entry))
            }
        }
    }
}
