//! On curve alone, for many mana bases of one size.
//!
//! A spell sees only a few kinds of land, so most changes leave most spells' puzzles as they were.

use rustc_hash::FxHashMap;

use super::{
    Engine, LandWeights, ManaBase, Rules,
    kind::Kind,
    puzzle::{Puzzle, Question, Tapped},
    sweep,
};
use crate::magic::{cards::Mana, rating::Casting};

/// What it takes to set a puzzle up, for each land of the mana base, in [`sweep`]'s units.
const SET_UP: u64 = 500;

/// The work has run past its budget.
#[derive(Clone, Copy, Debug)]
pub struct OverBudget;

pub struct Gauge {
    /// Those with most colours first.
    demands: Vec<Demand>,
    /// Numbered, which keeps the keys of `known` small.
    kinds: FxHashMap<Kind, u32>,
    known: FxHashMap<(usize, Vec<(u32, u32)>), f64>,
    pub budget: u64,
}

/// The spells that share a price and a turn.
struct Demand {
    question: Question,
    /// They sum to these spells' share of all copies.
    weights: LandWeights,
}

impl Gauge {
    /// For mana bases with as many lands as `base`, and no restricted mana that it lacks.
    pub fn new(spells: &[Casting], base: &ManaBase, rules: Rules, budget: u64) -> Self {
        let tapped = if rules.ignore_tapped { Tapped::Ignored } else { Tapped::Honoured };
        let all_copies: u32 = spells.iter().map(|spell| spell.zone.copies()).sum();
        let mut engine = Engine::new(base, rules);
        let mut demands = Vec::<Demand>::new();
        for spell @ &Casting { turn, zone, .. } in spells {
            let question = Question::new(&spell.price().among(base.purposes()), turn, tapped);
            let place = demands.iter().take_while(|demand| demand.question != question).count();
            if place == demands.len() {
                demands.push(Demand { question, weights: LandWeights::new() });
            }
            let weights = engine.lands_beside_a_copy(turn, zone);
            let scale =
                f64::from(zone.copies()) / f64::from(all_copies) / weights.values().sum::<f64>();
            for (lands, weight) in weights {
                *demands[place].weights.entry(lands).or_default() += scale * weight;
            }
        }
        demands.sort_by_key(|demand| std::cmp::Reverse(demand.question.price.types().len()));
        Self { demands, kinds: <_>::default(), known: <_>::default(), budget }
    }

    /// The types of mana that each demand names.
    pub fn demands(&self) -> Vec<Mana> {
        self.demands.iter().map(|demand| demand.question.price.types()).collect()
    }

    pub fn on_curve(&mut self, base: &ManaBase) -> Result<f64, OverBudget> {
        (0..self.demands.len()).map(|demand| self.share(demand, base)).sum()
    }

    /// What one demand adds to On curve.
    pub fn share(&mut self, demand: usize, base: &ManaBase) -> Result<f64, OverBudget> {
        let Demand { question, weights } = &self.demands[demand];
        self.budget =
            self.budget.checked_sub(SET_UP * base.lands.len() as u64).ok_or(OverBudget)?;
        let puzzle = Puzzle::new(base, question);
        let numbered = puzzle.kinds.iter().map(|(kind, copies)| {
            let next = self.kinds.len() as u32;
            (*self.kinds.entry(kind.clone()).or_insert(next), *copies)
        });
        let key = (demand, numbered.collect());
        if let Some(&share) = self.known.get(&key) {
            return Ok(share);
        }
        let most_lands = weights.last_key_value().map_or(0, |(lands, _)| lands.earlier);
        let chances = sweep::count(&puzzle, most_lands, &mut self.budget).ok_or(OverBudget)?;
        let share = weights.iter().map(|(&lands, weight)| weight * chances.of(lands)).sum();
        self.known.insert(key, share);
        Ok(share)
    }
}
