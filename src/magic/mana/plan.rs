//! What a hand of lands can do towards a price.
//!
//! A [`Plan`] gives a job to a few lands: pay a pip, be the turn's untapped land drop, or meet
//! another land's condition. Any land can pay generic mana, so that needs only a count. Lands
//! played on earlier turns have untapped, so only the last drop's entry matters. A hand's
//! [`Prospects`] are its plans that no other plan beats, and hands with equal prospects are alike.

use super::{
    needs::Needs,
    price::{Payment, Pips, without_one},
    puzzle::{Kind, Puzzle, Supply, Untapped, Use},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Plan {
    unpaid: Pips,
    /// The mana to pay in all, pips included.
    mana: u8,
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Prospects {
    /// Sorted.
    plans: Vec<Plan>,
    /// Lands in the hand that make no mana.
    blanks: u32,
}

impl Prospects {
    pub fn of_empty_hand(puzzle: &Puzzle) -> Self {
        let mut prospects = Self { plans: Vec::new(), blanks: 0 };
        for &payment in &puzzle.payments {
            prospects.consider(Plan::new(payment, puzzle.turn), puzzle);
        }
        prospects.plans.sort_unstable();
        prospects
    }

    /// With one more land that was in hand before the turn's draw.
    pub fn with(&self, kind: &Kind, puzzle: &Puzzle) -> Self {
        let mut next = self.clone();
        next.blanks += u32::from(kind.uses.is_empty());
        for &plan in &self.plans {
            if !kind.serves_in_hand.is_empty() {
                next.consider(plan.served(kind.serves_in_hand), puzzle);
            }
            if u32::from(plan.played) == puzzle.turn {
                continue;
            }
            for one in &kind.uses {
                for paid in plan.paying(one, puzzle) {
                    let played = Plan { played: paid.played + 1, ..paid };
                    let has_last = played.has_last || one.untapped.after_every_drop();
                    next.consider(Plan { has_last, ..played }.served(one.serves), puzzle);
                    if let (false, Untapped::If(needs)) = (has_last, one.untapped) {
                        next.consider(played.ending_with(one, needs), puzzle);
                    }
                }
            }
        }
        next.plans.sort_unstable();
        next
    }

    /// How many lands the hand must hold in all to pay, if it can.
    pub fn lands_to_pay(&self) -> Option<u32> {
        let finished = self.plans.iter().filter(|plan| plan.has_last && plan.is_settled());
        finished.map(|plan| plan.lands() + self.blanks).min()
    }

    /// How many lands it must hold to pay with the help of one more, drawn on the turn itself.
    pub fn lands_to_pay_after_drawing(&self, drawn: &Kind, puzzle: &Puzzle) -> Option<u32> {
        let mut fewest = u32::MAX;
        for &plan in &self.plans {
            if plan.has_last && plan.served(drawn.serves_in_hand).is_settled() {
                let reveals = plan.reveals - drawn.serves_in_hand;
                fewest = fewest.min(Plan { reveals, ..plan }.lands() + self.blanks);
            }
            if u32::from(plan.played) == puzzle.turn || plan.unpaid.count_ones() > 1 {
                continue;
            }
            for one in &drawn.uses {
                let gates = one.serves & Needs::GATES;
                // With a drop to spare, even a tapped land can open another's gate.
                if u32::from(plan.mana) < puzzle.turn && plan.served(gates).is_settled() {
                    fewest = fewest.min(plan.lands() + self.blanks);
                }
                if plan.paying(one, puzzle).any(|paid| paid.served(gates).is_settled()) {
                    let lands = plan.lands_to_untap(one.untapped, self.blanks);
                    fewest = fewest.min(lands.unwrap_or(u32::MAX));
                }
            }
        }
        (fewest < u32::MAX).then_some(fewest)
    }

    /// Without the plans that the lands still to come, and then the turn's draw, cannot finish.
    pub fn narrowed(&self, to_come: Supply, puzzle: &Puzzle) -> Self {
        let mut narrowed = Self { plans: Vec::with_capacity(self.plans.len()), ..*self };
        for plan in self.plans.iter().filter_map(|plan| plan.narrowed(to_come, puzzle)) {
            narrowed.consider(plan, puzzle);
        }
        narrowed.plans.sort_unstable();
        narrowed
    }

    pub fn plan_count(&self) -> usize {
        self.plans.len()
    }

    fn consider(&mut self, plan: Plan, puzzle: &Puzzle) {
        if u32::from(plan.played) + plan.unpaid.count_ones() > puzzle.turn {
            return;
        }
        let plan = plan.simplified(puzzle);
        if !self.plans.iter().any(|known| known.beats(&plan)) {
            self.plans.retain(|known| !plan.beats(known));
            self.plans.push(plan);
        }
    }
}

impl Plan {
    fn new(Payment { pips, mana }: Payment, turn: u32) -> Self {
        Self {
            unpaid: pips,
            mana: mana as u8,
            played: 0,
            has_last: mana < turn,
            ends_on_condition: false,
            reveals: Needs::NONE,
            met: Needs::NONE,
            wanted: Needs::NONE,
        }
    }

    /// The plan after each thing that the land could pay: a pip, or none.
    fn paying(self, one: &Use, puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let wanted = self.wanted | (one.gate - self.met);
        let pips = puzzle
            .groups
            .iter()
            .filter_map(move |group| without_one(self.unpaid, group & one.pays));
        pips.map(move |unpaid| Self { unpaid, wanted, ..self }).chain([self])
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

    fn is_settled(self) -> bool {
        self.unpaid == 0 && self.wanted.is_empty()
    }

    /// The mana lands that it takes, once the count for generic mana is made up.
    fn lands(self) -> u32 {
        u32::from(self.mana) + u32::from(!self.reveals.is_empty())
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
                (u32::from(self.played.max(self.mana.saturating_sub(1))) <= limit).then_some(lands)
            }
            Untapped::WithAtLeast(limit) => Some(lands.max(limit)),
        }
    }

    fn narrowed(self, to_come: Supply, puzzle: &Puzzle) -> Option<Self> {
        let stranded = self.unpaid & !to_come.pays;
        let hopeless = !to_come.serves.covers(self.wanted - Needs::GATES - Needs::REVEALS);
        if hopeless || stranded.count_ones() > u32::from(!self.ends_on_condition) {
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
        Some(Self { has_last: true, met: self.met & (asked | Needs::GATES), ..self })
    }

    /// Forgets what can no longer matter, so that more plans compare and more hands merge.
    fn simplified(mut self, puzzle: &Puzzle) -> Self {
        let gates_to_come = (self.unpaid & puzzle.gated_pips).count_ones();
        if gates_to_come == 0 {
            self.met = self.met - Needs::GATES;
        }
        if self.ends_on_condition {
            // Only a run that is part filled still has something to remember.
            self.met = self.met & (Needs::GATES | self.wanted.whole_runs());
        }
        let enablers = (self.wanted & Needs::GATES).lands() + gates_to_come + puzzle.deepest_entry;
        let most_to_come = self.unpaid.count_ones() + enablers + 1;
        if u32::from(self.played) + most_to_come <= puzzle.tightest_limit {
            self.played = 0;
        }
        self
    }

    /// Whether it succeeds with any further lands that `other` succeeds with.
    fn beats(&self, other: &Self) -> bool {
        self.unpaid & !other.unpaid == 0
            && self.played <= other.played
            && self.mana <= other.mana
            && self.has_last >= other.has_last
            && self.ends_on_condition <= other.ends_on_condition
            && other.reveals.covers(self.reveals)
            && self.met.covers(other.met)
            && other.wanted.covers(self.wanted)
    }
}
