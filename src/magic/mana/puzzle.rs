//! The lands as one price on one turn sees them. Lands that it cannot tell apart become one kind.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    DeckLand, ManaBase, Way,
    needs::Needs,
    price::{Payment, Pips, Price},
};
use crate::magic::{Turn, cards::land::Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tapped {
    Honoured,
    Ignored,
}

/// What becomes of the conditions that lands set. Deciding them all one way gives a simple bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Conditions {
    Checked,
    AllMet,
    NoneMet,
}

/// All that tells one puzzle from another over the same lands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub price: Price,
    pub turn: Turn,
    pub tapped: Tapped,
    pub conditions: Conditions,
}

#[derive(Debug)]
pub struct Puzzle {
    pub turn: u32,
    /// Only those that the turn leaves room for.
    pub payments: Vec<Payment>,
    pub groups: Vec<Pips>,
    /// Each kind with its copies.
    pub kinds: Vec<(Kind, u32)>,
    /// For each land of the mana base, its place in `kinds`.
    pub kind_of_land: Vec<usize>,
    /// The pips that some land pays only beside another.
    pub gated_pips: Pips,
    /// The most lands that any one land needs in play to enter untapped.
    pub deepest_entry: u32,
    /// The fewest lands in play that any rule limits a payment to.
    pub tightest_limit: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    /// Empty for a land that makes no mana.
    pub uses: Vec<Use>,
    pub serves_in_hand: Needs,
}

/// One way to play a land, and one of its mana abilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    /// It may pay any one of these, or generic mana.
    pub pays: Pips,
    /// What paying a pip takes.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Untapped {
    Always,
    Never,
    If(Needs),
    /// The counts are open only where a payment leaves land drops to spare.
    WithAtMost(u32),
    WithAtLeast(u32),
}

impl Question {
    pub fn new(price: &Price, turn: Turn, tapped: Tapped) -> Self {
        Self { price: price.clone(), turn, tapped, conditions: Conditions::Checked }
    }
}

impl Puzzle {
    pub fn new(base: &ManaBase, question: &Question) -> Self {
        let Question { ref price, turn, tapped, conditions } = *question;
        let turn = u32::from(turn.get());
        let mut payments = price.payments();
        payments.retain(|payment| payment.mana <= turn);
        let least_mana = payments.iter().map(|payment| payment.mana).min().unwrap_or(turn);

        let uses_of = |way: &Way| {
            let untapped = match tapped {
                Tapped::Honoured => Untapped::on_turn(way.entry, turn, least_mana),
                Tapped::Ignored => Untapped::Always,
            };
            let serves = Needs::served_in_play(way.subtypes);
            let plain =
                Use { pays: price.payable_by(way.makes), gate: Needs::NONE, serves, untapped };
            let gated = way.gated.iter().map(|gated| Use {
                pays: price.payable_by(gated.makes) & !plain.pays,
                gate: Needs::of_gate(gated.with),
                ..plain
            });
            let uses = gated.filter(|gated| gated.pays != 0).chain([plain]);
            uses.filter_map(|one| one.under(conditions)).collect::<Vec<_>>()
        };
        let uses: Vec<Vec<Use>> =
            base.lands.iter().map(|land| land.ways.iter().flat_map(uses_of).collect()).collect();

        let (mut asked, mut gated_pips, mut deepest_entry, mut tightest_limit) =
            (Needs::NONE, 0, 0, turn);
        for one in uses.iter().flatten() {
            asked |= one.gate;
            if !one.gate.is_empty() {
                gated_pips |= one.pays;
            }
            match one.untapped {
                Untapped::If(needs) => {
                    asked |= needs;
                    deepest_entry = deepest_entry.max((needs - Needs::REVEALS).lands());
                }
                Untapped::WithAtMost(others) => tightest_limit = tightest_limit.min(others + 1),
                Untapped::Always | Untapped::Never | Untapped::WithAtLeast(_) => {}
            }
        }

        let kind = |(land, uses): (&DeckLand, _)| {
            Kind::new(uses, Needs::served_in_hand(land.subtypes_in_hand()), asked)
        };
        let land_kinds: Vec<_> = base.lands.iter().zip(uses).map(kind).collect();
        let mut copies = BTreeMap::new();
        for (land, kind) in base.lands.iter().zip(&land_kinds) {
            *copies.entry(kind).or_insert(0) += land.copies;
        }
        let mut kinds: Vec<_> =
            copies.into_iter().map(|(kind, copies)| (kind.clone(), copies)).collect();
        // Finishing one symbol's sources at a time lets the sweep drop plans early.
        let mut groups = price.groups();
        groups.sort_by_cached_key(|group| {
            kinds.iter().filter(|(kind, _)| kind.supply().pays & group != 0).count()
        });
        kinds.sort_by_cached_key(|(kind, _)| {
            let pays = kind.supply().pays;
            Reverse(groups.iter().fold(0, |rank, group| rank << 1 | Pips::from(pays & group != 0)))
        });
        let place = |wanted| kinds.iter().take_while(|(kind, _)| kind != wanted).count();
        let kind_of_land = land_kinds.iter().map(place).collect();
        Self {
            turn,
            payments,
            groups,
            kinds,
            kind_of_land,
            gated_pips,
            deepest_entry,
            tightest_limit,
        }
    }

    pub fn land_count(&self) -> u32 {
        self.kinds.iter().map(|(_, copies)| copies).sum()
    }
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
    fn supply(&self) -> Supply {
        Supply::of([self])
    }

    /// Forgets what no land asks for, and any use that another makes pointless.
    fn new(mut uses: Vec<Use>, serves_in_hand: Needs, asked: Needs) -> Self {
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
    fn under(self, conditions: Conditions) -> Option<Self> {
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
    fn on_turn(entry: Entry, turn: u32, least_mana: u32) -> Self {
        let (fewest_others, most_others) = (least_mana.saturating_sub(1), turn - 1);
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
