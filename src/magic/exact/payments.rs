//! Every way to pay a cost, restated so that each land has only to pay a pip or generic mana.
//!
//! Using a filter land takes up to two symbols off the cost, and adds two: its fee, and one that
//! only that land can pay. The fee is added last, so a filter never feeds itself. Bounce lands in
//! play just take symbols off, and domain trades generic mana for land types that must be in play.

use super::{bounce::BouncePlay, prerequisites::Prerequisites};
use crate::{
    magic::{
        cards::{
            Mana,
            land::{ActivationCondition, LandFilter, LandTypes, TwoMana},
        },
        rules::{LandMode, ManaBase, ManaRequirement},
    },
    sorting::{distinct, index_in},
};

/// A set of a query's pips, one bit each.
pub(crate) type Pips = u64;

/// Which of a query's [`Pips`] are copies of one symbol. Each symbol has a run of bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PipGroups {
    first_bits: Pips,
}

/// The most generic mana that is ever turned into pips, so that they all fit in [`Pips`].
const MAX_RESTRICTED: u32 = 16;
/// The bits that a symbol gets even if a cost has fewer copies of it.
const USUAL_WIDTH: Pips = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Pip {
    /// One mana of any of these types.
    Spell(Mana),
    /// The same for a filter's fee, which mana that is restricted to some spells cannot pay.
    Fee(Mana),
    /// Tapping a filter land of this kind and output.
    Filter(TwoMana, [Mana; 2]),
}

/// What is left for the ordinary lands to pay.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Debt {
    /// Sorted.
    pips: Vec<Pip>,
    generic: u32,
    /// What must be in play besides.
    needs: Prerequisites,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Payment {
    pub pips: Pips,
    /// The mana in all, pips included.
    pub mana: u32,
    pub needs: Prerequisites,
    pub drops: Drops,
}

/// The land drops that a payment may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Drops {
    /// 0 without bounce lands, which is open to every hand. Each other number is open to some.
    pub option: u16,
    /// The most ordinary lands that can be in play: the turn, unless bounce lands take drops.
    pub lands: u8,
    pub bounce_lands: u8,
    /// The turn's own drop is taken, so all the ordinary lands were played earlier.
    pub is_last_taken: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Payments {
    pub all: Vec<Payment>,
    /// Each distinct pip, with a bit for every copy that some payment has.
    groups: Vec<(Pip, Pips)>,
    /// For each bounce play, its [`Drops::option`]. 0 if it cannot help.
    pub option_of_play: Vec<u16>,
}

impl Payments {
    /// `surplus` is the most that lands could make beyond one mana each.
    pub(crate) fn new<'a>(
        requirement: &ManaRequirement,
        base: &ManaBase,
        (turn, surplus): (u8, u32),
        plays: &[Option<&'a BouncePlay>],
    ) -> Self {
        let owed = debts(requirement, base, u32::from(turn) + surplus);
        let in_time = |debts: &[Debt], drops: Drops| {
            let fits = |debt: &&Debt| debt.mana() <= u32::from(drops.lands) + surplus;
            (drops, debts.iter().filter(fits).cloned().collect::<Vec<_>>())
        };
        let plain = Drops { option: 0, lands: turn, bounce_lands: 0, is_last_taken: false };
        let mut options = vec![in_time(&owed, plain)];
        let each_land_is = base.types_for_each_land();
        // Many plays have the same bounce lands, beside different numbers of other lands.
        let (mut outputs, mut left_by_outputs) = (Vec::new(), Vec::new());
        let mut option_of = |play: &'a BouncePlay| {
            let with_land = |left: Vec<Debt>, &output: &[Mana; 2]| {
                distinct(left.iter().flat_map(|debt| debt.after_bounce_land(output, each_land_is)))
            };
            let drops = Drops {
                lands: play.others + u8::from(!play.is_last_drop),
                bounce_lands: play.outputs.len() as u8,
                is_last_taken: play.is_last_drop,
                ..plain
            };
            let most_mana = u32::from(drops.lands + 2 * drops.bounce_lands) + surplus;
            owed.iter().find(|debt| debt.mana() <= most_mana)?;
            let known = index_in(&mut outputs, &play.outputs);
            if known == left_by_outputs.len() {
                left_by_outputs.push(play.outputs.iter().fold(owed.clone(), with_land));
            }
            let option = in_time(&left_by_outputs[known], drops);
            Some(index_in(&mut options, option) as u16)
        };
        let option_of_play = plays.iter().map(|play| play.and_then(&mut option_of).unwrap_or(0));
        let option_of_play = option_of_play.collect();

        let groups = groups(options.iter().flat_map(|(_, debts)| debts));
        let mut all = Vec::new();
        for (option, (drops, debts)) in (0..).zip(options) {
            all.extend(debts.iter().map(|debt| Payment {
                pips: groups.iter().map(|&(pip, bits)| highest(bits, debt.count(pip))).sum(),
                mana: debt.mana(),
                needs: debt.needs,
                drops: Drops { option, ..drops },
            }));
        }
        Self { all, groups, option_of_play }
    }

    pub(crate) fn pip_groups(&self) -> PipGroups {
        PipGroups {
            first_bits: self.groups.iter().map(|(_, bits)| 1 << bits.trailing_zeros()).sum(),
        }
    }

    /// The pips that one mana of any of these types could pay.
    pub(crate) fn payable_by(&self, mana: Mana, is_restricted: bool) -> Pips {
        self.select(|pip| pip.accepts(mana) && !(is_restricted && matches!(pip, Pip::Fee(_))))
    }

    /// The pips that stand for tapping this filter land.
    pub(crate) fn tapping(&self, mode: &LandMode) -> Pips {
        mode.two_mana
            .map_or(0, |kind| self.select(|pip| pip == Pip::Filter(kind, kind.output(mode.makes))))
    }

    /// The pips that stand for tapping any filter land.
    pub(crate) fn tapping_any(&self) -> Pips {
        self.select(|pip| matches!(pip, Pip::Filter(..)))
    }

    fn select(&self, is_wanted: impl Fn(Pip) -> bool) -> Pips {
        self.groups.iter().filter(|(pip, _)| is_wanted(*pip)).map(|(_, bits)| bits).sum()
    }
}

/// Every way to pay with domain and filter lands that takes at most `most_mana`.
fn debts(requirement: &ManaRequirement, base: &ManaBase, most_mana: u32) -> Vec<Debt> {
    let mut debts = Vec::new();
    let domains = if requirement.domain > 0 { LandTypes::all().as_repr() } else { 0 };
    for types in (0..=domains).map(LandTypes::from_repr) {
        let in_play =
            types.iter().map(|it| ActivationCondition::Controls(LandFilter::AnyOf(it.into())));
        let needs =
            in_play.fold(Prerequisites::NONE, |all, it| all | Prerequisites::for_activation(it));
        for (symbols, mana) in requirement.with_domain(types.len()).symbols_to_pay() {
            let pips =
                symbols.iter().flat_map(|&(mana, count)| (0..count).map(move |_| Pip::Spell(mana)));
            let pips: Vec<_> = pips.collect();
            debts.push(Debt { generic: mana - pips.len() as u32, pips, needs });
        }
    }
    if requirement.counts_land_types {
        return debts;
    }
    let [filters, signets] = [TwoMana::Filter, TwoMana::Signet].map(|kind| {
        Vec::from_iter(
            base.two_mana_lands(kind).into_iter().map(|(output, copies)| (kind, output, copies)),
        )
    });
    // A bounce land that is played last, as if untapped, makes one mana more than its drop.
    debts.retain(|debt| debt.mana() <= most_mana + 1);
    let mut next = 0;
    while let Some(debt) = debts.get(next).cloned() {
        next += 1;
        for &(kind, output, copies) in filters.iter().chain(&signets) {
            let has_copy = debt.count(Pip::Filter(kind, output)) < copies;
            for after in debt.after_filter(kind, output).filter(|_| has_copy) {
                if after.mana() <= most_mana + 1 && !debts.contains(&after) {
                    debts.push(after);
                }
            }
        }
    }
    if signets.is_empty() {
        return debts;
    }
    debts
        .into_iter()
        .flat_map(|debt| debt.with_a_starter(!requirement.spell_kinds.is_empty()))
        .collect()
}

impl Drops {
    /// Whether a hand that has these options for its bounce lands may use these drops.
    pub(crate) fn is_among(self, options: &[u16]) -> bool {
        self.option == 0 || options.contains(&self.option)
    }
}

impl Pip {
    fn accepts(self, mana: Mana) -> bool {
        matches!(self, Self::Spell(types) | Self::Fee(types) if !types.is_disjoint(mana))
    }
}

impl Debt {
    fn mana(&self) -> u32 {
        self.generic + self.pips.len() as u32
    }

    fn count(&self, pip: Pip) -> u32 {
        self.pips.iter().filter(|other| **other == pip).count() as u32
    }

    fn with(mut self, pip: Pip) -> Self {
        self.pips.insert(self.pips.partition_point(|other| *other < pip), pip);
        self
    }

    /// What could be left after spending one mana. A pip is always a better use than generic mana.
    fn after_mana(&self, mana: Mana) -> Vec<Self> {
        let payable = (0..self.pips.len()).filter(|&index| self.pips[index].accepts(mana));
        let mut left = distinct(payable.map(|index| {
            let mut debt = self.clone();
            debt.pips.remove(index);
            debt
        }));
        if left.is_empty() {
            left.push(Self { generic: self.generic.saturating_sub(1), ..self.clone() });
        }
        left
    }

    fn after_both(&self, [one, other]: [Mana; 2]) -> Vec<Self> {
        distinct(self.after_mana(one).iter().flat_map(|debt| debt.after_mana(other)))
    }

    /// Only the uses that supply a colour, since a filter land adds no more mana than another land.
    fn after_filter(&self, kind: TwoMana, output: [Mana; 2]) -> impl Iterator<Item = Self> {
        let coloured = |debt: &Self| debt.pips.len() as u32 - debt.count(Pip::Fee(Mana::all()));
        let fee = Pip::Fee(if kind == TwoMana::Filter { output[0] } else { Mana::all() });
        let useful =
            self.after_both(output).into_iter().filter(move |it| coloured(it) < coloured(self));
        useful.map(move |debt| debt.with(fee).with(Pip::Filter(kind, output)))
    }

    /// With Urborg in play, the land may tap for one black mana instead.
    fn after_bounce_land(&self, output: [Mana; 2], each_land_is: LandTypes) -> Vec<Self> {
        let mut left = self.after_both(output);
        for land_type in each_land_is {
            let needs = self.needs | Prerequisites::each_land_is(land_type);
            let paid = self.after_mana(land_type.mana().into()).into_iter();
            left.extend(
                paid.filter(|it| it.pips.len() < self.pips.len()).map(|it| Self { needs, ..it }),
            );
        }
        left
    }

    /// Any number of signet lands can pay generic mana, each feeding the next, once another land
    /// has fed the first. If that land's mana may be restricted, there is also a way without them.
    fn with_a_starter(self, may_be_restricted: bool) -> Vec<Self> {
        if self.generic == 0
            || self.pips.iter().any(|pip| matches!(pip, Pip::Filter(TwoMana::Signet, _)))
        {
            return vec![self];
        }
        let mut ways =
            vec![Self { generic: self.generic - 1, ..self.clone() }.with(Pip::Fee(Mana::all()))];
        if may_be_restricted && self.generic <= MAX_RESTRICTED {
            let pips = 0..self.generic;
            ways.push(
                pips.fold(Self { generic: 0, ..self }, |debt, _| {
                    debt.with(Pip::Spell(Mana::all()))
                }),
            );
        }
        ways
    }
}

/// Gives each distinct pip as many bits as any debt has of it.
fn groups<'a>(debts: impl Iterator<Item = &'a Debt>) -> Vec<(Pip, Pips)> {
    let mut widths = Vec::<(Pip, Pips)>::new();
    for equal in debts.flat_map(|debt| debt.pips.chunk_by(Pip::eq)) {
        let index = widths.partition_point(|(pip, _)| *pip < equal[0]);
        match widths.get_mut(index).filter(|(pip, _)| *pip == equal[0]) {
            Some((_, width)) => *width = (*width).max(equal.len() as Pips),
            None => widths.insert(index, (equal[0], equal.len() as Pips)),
        }
    }
    // Costs with the same symbols share their counts if the symbols get the same bits.
    let has_room = widths.iter().map(|(_, width)| USUAL_WIDTH.max(*width)).sum::<Pips>() <= 64;
    let mut start = 0;
    for (_, width) in &mut widths {
        *width = (*width).max(if has_room { USUAL_WIDTH } else { 0 });
        (*width, start) = (((1 << *width) - 1) << start, start + *width);
    }
    widths
}

fn highest(group: Pips, count: u32) -> Pips {
    group & group << (group.count_ones() - count)
}

impl PipGroups {
    /// Visits what is left of `unpaid` after each way to pay from one to `most` of the pips in `pays`.
    ///
    /// A group's lowest pip is always paid first, so having fewer pips of a symbol is having a
    /// subset of its bits.
    pub(crate) fn each_choice(
        self,
        unpaid: Pips,
        pays: Pips,
        most: u8,
        visit: &mut dyn FnMut(Pips),
    ) {
        let mut lowest = unpaid & !(unpaid << 1 & !self.first_bits) & pays;
        while lowest != 0 {
            let pip = 1 << lowest.trailing_zeros();
            lowest ^= pip;
            visit(unpaid ^ pip);
            if most > 1 {
                self.each_choice(unpaid ^ pip, pays & !(pip - 1), most - 1, visit);
            }
        }
    }
}
