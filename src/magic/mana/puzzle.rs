//! The lands as one price on one turn sees them. Lands that it cannot tell apart become one kind.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    DeckLand, ManaBase, Way,
    kind::{Kind, Untapped, Use},
    needs::Needs,
    price::{Payment, Pips, Price},
};
use crate::magic::{Turn, cards::land::Amount};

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
    /// No hand with fewer can pay.
    pub fewest_lands: u32,
    /// Only those that the turn leaves room for.
    pub payments: Vec<Payment>,
    pub groups: Vec<Pips>,
    /// Each kind with its copies.
    pub kinds: Vec<(Kind, u32)>,
    /// For each land of the mana base, its place in `kinds`.
    pub kind_of_land: Vec<usize>,
    /// The pips that some land pays only beside another.
    pub gated_pips: Pips,
    /// What the lands need in play to enter untapped, once each.
    pub entries: Vec<Needs>,
    /// The fewest lands in play that any rule limits a payment to.
    pub tightest_limit: u32,
    pub surplus: Surplus,
    /// Some land can filter, which takes one more land than the price has mana.
    pub filters: bool,
}

/// What the lands that make several mana could add to one payment. All 0 for most decks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surplus {
    /// How many such lands could be played.
    pub lands: u32,
    /// The most that one of them makes beyond its first mana.
    pub each: u32,
    /// One of them needs other lands to do it.
    pub gated: bool,
}

impl Surplus {
    fn of(base: &ManaBase, price: &Price, turn: u32) -> Self {
        let mut surplus = Self::default();
        for land in &base.lands {
            let abilities = land.ways.iter().flat_map(|way| way.abilities_for(price.purposes));
            let several = abilities.filter(|ability| ability.amount > Amount::One);
            if let Some(most) = several.clone().map(|ability| ability.amount.gross()).max() {
                surplus.lands = turn.min(surplus.lands + land.copies);
                surplus.each = surplus.each.max(u32::from(most) - 1);
                surplus.gated |= several.clone().any(|ability| ability.with.is_some());
            }
        }
        surplus
    }

    pub fn total(self) -> u32 {
        self.lands * self.each
    }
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
        let surplus = Surplus::of(base, price, turn);
        let fewest_lands_for = |payment: &Payment| payment.mana.saturating_sub(surplus.total());
        let mut payments = price.payments();
        payments.retain(|payment| fewest_lands_for(payment) <= turn);
        let fewest_lands = payments.iter().map(fewest_lands_for).min().unwrap_or(turn);

        let uses_of = |way: &Way| {
            let untapped = match tapped {
                Tapped::Honoured => Untapped::on_turn(way.entry, turn, fewest_lands),
                Tapped::Ignored => Untapped::Always,
            };
            let uses = Use::all_of(way, price, untapped).into_iter();
            uses.filter(|one| one.amount != Amount::Filtered || fewest_lands < turn)
                .filter_map(|one| one.under(conditions))
        };
        let uses: Vec<Vec<Use>> =
            base.lands.iter().map(|land| land.ways.iter().flat_map(uses_of).collect()).collect();

        let (mut asked, mut gated_pips, mut entries, mut tightest_limit) =
            (Needs::NONE, 0, Vec::new(), turn);
        for one in uses.iter().flatten() {
            asked |= one.gate;
            if !one.gate.is_empty() {
                gated_pips |= one.pays;
            }
            match one.untapped {
                Untapped::If(needs) => {
                    asked |= needs;
                    if !entries.contains(&needs) && !Needs::REVEALS.covers(needs) {
                        entries.push(needs);
                    }
                }
                Untapped::WithAtMost(others) => tightest_limit = tightest_limit.min(others + 1),
                Untapped::Always | Untapped::Never | Untapped::WithAtLeast(_) => {}
            }
        }

        let filters = uses.iter().flatten().any(|one| one.amount == Amount::Filtered);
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
            fewest_lands,
            payments,
            groups,
            kinds,
            kind_of_land,
            gated_pips,
            entries,
            tightest_limit,
            surplus,
            filters,
        }
    }

    pub fn land_count(&self) -> u32 {
        self.kinds.iter().map(|(_, copies)| copies).sum()
    }
}
