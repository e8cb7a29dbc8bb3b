//! What a hand of lands can do towards a price.
//!
//! A [`Plan`] gives a job to a few lands: pay a pip, make several mana, be the turn's untapped land
//! drop, or meet another land's condition. Any land can pay generic mana, so that needs only a
//! count. Lands played on earlier turns have untapped, so only the last drop's entry matters.

use super::{
    kind::{Kind, Supply, Untapped, Use},
    needs::Needs,
    price::{Payment, Pips, without_one},
    puzzle::Puzzle,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    unpaid: Pips,
    /// The mana to pay in all, pips and fees included, less the lands' surplus.
    mana: u8,
    /// Lands that pay a pip or give a surplus. Reset to 0 once they cannot outnumber `mana`.
    payers: u8,
    /// Lands with a job. Reset to 0 once no limit on lands in play can matter any more.
    played: u8,
    /// One of them can be the last drop, or there is a drop to spare so that none has to be.
    has_last: bool,
    /// That land has a condition. Such a plan is no use to a land drawn on the turn.
    ends_on_condition: bool,
    /// What that land reveals, if anything. The revealed land is not played.
    reveals: Needs,
    met: Needs,
    /// Asked for and not yet met.
    wanted: Needs,
}

impl Plan {
    pub fn of_empty_hand(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        puzzle.payments.iter().filter_map(|&payment| Self::new(payment).simplified(puzzle))
    }

    /// Visits what it can become with one more land that was in hand before the turn's draw.
    pub fn each_sequel(self, kind: &Kind, puzzle: &Puzzle, visit: &mut impl FnMut(Self)) {
        let mut visit = |plan: Self| plan.simplified(puzzle).into_iter().for_each(&mut *visit);
        if !kind.serves_in_hand.is_empty() {
            visit(self.served(kind.serves_in_hand));
        }
        if u32::from(self.played) == puzzle.turn {
            return;
        }
        for one in &kind.uses {
            self.each_way_to_pay(one, puzzle, &mut |paid| {
                let played = Self { played: paid.played + 1, ..paid };
                let has_last = played.has_last || one.untapped.after_every_drop();
                let earlier = Self { has_last, ..played }.served(one.serves);
                // Most often the land has done nothing for this plan.
                if !self.beats(&earlier) {
                    visit(earlier);
                }
                if let (false, Untapped::If(needs)) = (has_last, one.untapped) {
                    visit(played.ending_with(one, needs));
                }
            });
        }
    }

    /// How many lands a hand with so many that make no mana must hold in all to pay, if it can.
    pub fn lands_to_pay(self, blanks: u32, puzzle: &Puzzle) -> Option<u32> {
        (self.is_settled() && self.is_in_time(puzzle)).then(|| self.lands() + blanks)
    }

    /// How many it must hold to pay with or without one more, drawn on the turn itself.
    pub fn lands_to_pay_after_drawing(
        self,
        drawn: &Kind,
        blanks: u32,
        puzzle: &Puzzle,
    ) -> Option<u32> {
        let reveals = self.reveals - drawn.serves_in_hand;
        let revealing = Self { reveals, ..self.served(drawn.serves_in_hand) };
        let mut fewest = revealing.lands_to_pay(blanks, puzzle);
        if u32::from(self.played) == puzzle.turn || self.payers_to_come(puzzle) > 1 {
            return fewest;
        }
        let mut offer = |lands: Option<u32>| fewest = fewest.into_iter().chain(lands).min();
        for one in &drawn.uses {
            let gates = one.serves & Needs::GATES;
            // With a drop to spare, even a tapped land can open another's gate.
            if self.drops() < puzzle.turn && self.served(gates).is_settled() {
                offer(Some(self.lands() + blanks));
            }
            self.each_way_to_pay(one, puzzle, &mut |paid| {
                if paid.served(gates).is_settled() && paid.drops() <= puzzle.turn {
                    offer(paid.lands_to_untap(one.untapped, blanks));
                }
            });
        }
        fewest
    }

    fn new(Payment { pips, mana }: Payment) -> Self {
        Self {
            unpaid: pips,
            mana: mana as u8,
            payers: 0,
            played: 0,
            has_last: false,
            ends_on_condition: false,
            reveals: Needs::NONE,
            met: Needs::NONE,
            wanted: Needs::NONE,
        }
    }

    /// Visits the plan after each thing that the land could pay, from one generic mana on.
    fn each_way_to_pay(self, one: &Use, puzzle: &Puzzle, visit: &mut impl FnMut(Self)) {
        visit(self);
        let tapped = Self {
            mana: self.mana.saturating_add_signed(-one.amount.surplus()),
            payers: self.payers + 1,
            wanted: self.wanted | (one.gate - self.met),
            ..self
        };
        if tapped.mana < self.mana {
            visit(tapped);
        }
        tapped.each_choice_of_pips(one.pays, one.amount.gross(), &puzzle.groups, visit);
    }

    fn each_choice_of_pips(
        self,
        pays: Pips,
        most: u8,
        groups: &[Pips],
        visit: &mut impl FnMut(Self),
    ) {
        for (place, group) in groups.iter().enumerate() {
            let Some(unpaid) = without_one(self.unpaid, group & pays) else { continue };
            let paid = Self { unpaid, ..self };
            visit(paid);
            if most > 1 {
                paid.each_choice_of_pips(pays, most - 1, &groups[place..], visit);
            }
        }
    }

    fn served(self, serves: Needs) -> Self {
        let met = self.met.advanced_by(serves);
        Self { met, wanted: self.wanted - met, ..self }
    }

    /// As the last drop, a land is there in time for other lands' gates but not for its own entry.
    fn ending_with(self, last: &Use, needs: Needs) -> Self {
        let wanted = self.wanted | (needs - self.met);
        let reveals = needs & Needs::REVEALS;
        Self { has_last: true, ends_on_condition: true, reveals, wanted, ..self }
            .served(last.serves & Needs::GATES)
    }

    pub fn is_settled(&self) -> bool {
        self.unpaid == 0 && self.wanted.is_empty()
    }

    /// The fewest lands that could pay the pips that are left.
    fn payers_to_come(self, puzzle: &Puzzle) -> u32 {
        match puzzle.surplus.each {
            // Spares most decks a division in the innermost loop.
            0 => self.unpaid.count_ones(),
            each => self.unpaid.count_ones().div_ceil(each + 1),
        }
    }

    /// The lands whose mana it takes, once the count for generic mana is made up.
    fn drops(self) -> u32 {
        self.mana.max(self.payers).into()
    }

    fn is_in_time(self, puzzle: &Puzzle) -> bool {
        self.drops() < puzzle.turn + u32::from(self.has_last)
    }

    /// The mana lands that the hand must hold.
    fn lands(self) -> u32 {
        self.drops() + u32::from(!self.reveals.is_empty())
    }

    /// The lands that the hand must hold for a land just drawn to enter untapped and pay the rest.
    fn lands_to_untap(self, untapped: Untapped, blanks: u32) -> Option<u32> {
        let lands = self.lands().saturating_sub(1) + blanks;
        match untapped {
            Untapped::Always => Some(lands),
            Untapped::Never => None,
            Untapped::If(needs) => {
                self.met.covers(needs).then(|| lands + u32::from(Needs::REVEALS.covers(needs)))
            }
            Untapped::WithAtMost(limit) => {
                (self.drops().saturating_sub(1).max(self.played.into()) <= limit).then_some(lands)
            }
            Untapped::WithAtLeast(limit) => Some(lands.max(limit)),
        }
    }

    /// `None` if the lands still to come, and then the turn's draw, cannot finish it.
    pub fn narrowed(self, to_come: Supply, puzzle: &Puzzle) -> Option<Self> {
        let stranded = self.unpaid & !to_come.pays;
        let hopeless = !to_come.serves.covers(self.wanted.for_entry());
        let drawn_pips = if self.ends_on_condition { 0 } else { puzzle.surplus.each + 1 };
        if hopeless || stranded.count_ones() > drawn_pips {
            return None;
        }
        if stranded == 0 {
            return Some(self);
        }
        // Only the turn's draw can pay that pip, so only the entry of such a land still matters.
        let uses = puzzle.kinds.iter().flat_map(|(kind, _)| &kind.uses);
        let rescuers =
            uses.filter(|one| one.pays & stranded != 0 && one.untapped != Untapped::Never);
        let asked = rescuers.map(|one| one.untapped.needs()).reduce(|all, needs| all | needs)?;
        Self { has_last: true, met: self.met & (asked | Needs::GATES), ..self }.simplified(puzzle)
    }

    /// Forgets what can no longer matter, so that more plans compare and more hands merge.
    /// `None` if it has run out of turns.
    fn simplified(mut self, puzzle: &Puzzle) -> Option<Self> {
        let fewest_to_come = self.payers_to_come(puzzle).max(self.wanted.for_entry().lands());
        if u32::from(self.played) + fewest_to_come > puzzle.turn {
            return None;
        }
        let Puzzle { surplus, filters, .. } = *puzzle;
        let most_payers_to_come = self.unpaid.count_ones() + surplus.lands;
        let most_payers = u32::from(self.payers) + most_payers_to_come;
        let most_mana = u32::from(self.mana) + u32::from(filters) * self.unpaid.count_ones();
        self.has_last |= most_mana.max(most_payers) < puzzle.turn;
        if most_payers + surplus.total() <= self.mana.into() || surplus.lands == 0 {
            self.payers = 0;
        }

        let gated_surplus = u32::from(surplus.gated) * (surplus.lands + Needs::TRON.lands());
        let gates_to_come = (self.unpaid & puzzle.gated_pips).count_ones() + gated_surplus;
        if gates_to_come == 0 {
            self.met = self.met - Needs::GATES;
        }
        if self.ends_on_condition {
            // Only a run that is part filled still has something to remember.
            self.met = self.met & (Needs::GATES | self.wanted.whole_runs());
        }
        if u32::from(self.played) == puzzle.turn {
            self.met = Needs::NONE;
        }
        let enablers = (self.wanted & Needs::GATES).lands() + gates_to_come;
        let most_to_come = most_payers_to_come + enablers + self.lands_to_end(puzzle);
        if u32::from(self.played) + most_to_come <= puzzle.tightest_limit {
            self.played = 0;
        }
        Some(self)
    }

    /// The most lands that its last drop could still take: that land, and those that it asks for.
    fn lands_to_end(&self, puzzle: &Puzzle) -> u32 {
        if self.ends_on_condition {
            return self.wanted.for_entry().lands();
        }
        1 + puzzle.entries.iter().map(|&needs| (needs - self.met).lands()).max().unwrap_or(0)
    }

    /// Whether it succeeds with any further lands that `other` succeeds with.
    #[inline]
    pub fn beats(&self, other: &Self) -> bool {
        self.unpaid & !other.unpaid == 0
            && self.played <= other.played
            && self.mana <= other.mana
            && self.payers <= other.payers
            && self.has_last >= other.has_last
            && self.ends_on_condition <= other.ends_on_condition
            && other.reveals.covers(self.reveals)
            && self.met.covers(other.met)
            && other.wanted.covers(self.wanted)
    }
}

/// Adds a plan to some of which none beats another, and keeps that so.
pub fn keep_best(plans: &mut Vec<Plan>, plan: Plan) {
    // The newest plans are the likeliest to beat it.
    if !plans.iter().rev().any(|known| known.beats(&plan)) {
        plans.retain(|known| !plan.beats(known));
        plans.push(plan);
    }
}
