//! What a new hand of each size is worth in one deck, by backward recursion:
//!
//! ```text
//! keep(hand, k) = the best, over what goes to the bottom, of the mana spent from that hand
//! V(k)          = the mean, over sevens, of max(keep(hand, k), V(k − 1))
//! ```
//!
//! The sevens are a sample, stratified by their number of lands.

use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::{Decision, Effort, KeptHand, Mulligans, Verdict, dealer::Dealer, verdict::works};
use crate::{
    magic::{
        playtest::{
            deck::CardId,
            game::Opening,
            tally::{Mean, Sums},
        },
        rules::{Keep, OPENING_HAND},
    },
    odds::Hypergeometric,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DeckValues {
    /// V(k), from no cards to seven.
    pub(super) by_size: Vec<Mean>,
    /// For each number of lands that the first seven cards can have.
    pub first_hands: Vec<HandsWith>,
}

/// What becomes of the sevens that have so many lands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HandsWith {
    pub lands: u32,
    /// The exact chance of being dealt one.
    pub chance: f64,
    /// The shares of them with each verdict but a mulligan.
    pub keep: f64,
    pub close: f64,
    /// The keeps, with the close hands that work or have the usual number of lands.
    pub kept: f64,
}

/// The work on hands of one size.
#[derive(Clone, Copy)]
struct Plan {
    size: u32,
    is_mulligan_free: bool,
    /// The sevens to deal in all, and the fewest for any number of lands.
    sevens: u32,
    fewest: u32,
    /// The games for each seven: to choose its bottom, and at most to decide on it.
    bottoming: u32,
    deciding: u32,
}

/// The games between two looks at whether a hand is clear yet. With fewer, a one-land hand may be
/// lucky in all of them.
const BATCH: u32 = 16;
/// The new games that value a seven once it is kept.
const VALUING: u32 = 12;

impl Plan {
    /// Six cards get the most, since nearly every verdict is against them.
    fn new(size: u32, effort: Effort) -> Self {
        let (sevens, fewest, bottoming) = match size {
            7 => (200, 16, 0),
            6 => (280, 3, 42),
            5 => (70, 2, 80),
            4 => (30, 2, 80),
            _ => (12, 2, 40),
        };
        let [more_sevens, more_games] = match effort {
            Effort::Quick => [1, 1],
            Effort::Thorough => [5, 3],
        };
        Self {
            size,
            is_mulligan_free: false,
            sevens: more_sevens * sevens,
            fewest: more_sevens * fewest,
            bottoming: more_games * bottoming,
            deciding: more_games * if size == OPENING_HAND { 64 } else { 32 },
        }
    }
}

impl DeckValues {
    /// Weighs a hand against the mulligan after it.
    pub(crate) fn judge(&self, kept: &KeptHand) -> Verdict {
        let mulligan = self.by_size[kept.next_size as usize];
        Verdict { keep: kept.mana_spent, mulligan, works: kept.works }
    }

    /// The share of first hands that are not kept.
    pub(crate) fn mulligan_rate(&self) -> f64 {
        self.first_hands.iter().map(|hands| hands.chance * (1.0 - hands.kept)).sum()
    }
}

impl Mulligans {
    pub(crate) fn deck_values(&self, effort: Effort) -> DeckValues {
        let deck = &self.deck;
        let (lands, spells) = deck.library.iter().partition(|&&id| deck.card(id).land.is_some());
        let mut sampler = Sampler {
            dealer: Dealer::new(deck, self.seed),
            random: Xoshiro256PlusPlus::seed_from_u64(!u64::from(self.seed)),
            lands,
            spells,
        };
        // Below the empty hand there is nothing, so that one is always kept.
        let (mut by_size, mut value, mut first_hands) = (Vec::new(), Mean::default(), Vec::new());
        for size in 0..=OPENING_HAND {
            (value, first_hands) = sampler.level(Plan::new(size, effort), value);
            by_size.push(value);
        }
        if deck.rules.format.has_free_mulligan() {
            let plan = Plan { is_mulligan_free: true, ..Plan::new(OPENING_HAND, effort) };
            (_, first_hands) = sampler.level(plan, value);
        }
        DeckValues { by_size, first_hands }
    }
}

struct Sampler<'a> {
    dealer: Dealer<'a>,
    random: Xoshiro256PlusPlus,
    lands: Vec<CardId>,
    spells: Vec<CardId>,
}

/// One hand of the sample.
struct Seven {
    decision: Decision,
    works: bool,
    /// Its value, unless a mulligan is worth more.
    kept_for: Option<f64>,
}

impl Sampler<'_> {
    /// V for one size, and its verdicts.
    fn level(&mut self, plan: Plan, mulligan: Mean) -> (Mean, Vec<HandsWith>) {
        let (pile, hits) = (self.dealer.deck.library.len() as u32, self.lands.len() as u32);
        let [least, most] = Keep::default().get().map(u32::from);
        let (mut level, mut rows, mut thrown_back) = (Mean::default(), Vec::new(), 0.0);
        for (lands, chance) in (Hypergeometric { pile, hits, draws: OPENING_HAND }).outcomes() {
            let count = plan.fewest.max((chance * f64::from(plan.sevens)) as u32);
            let sevens: Vec<_> =
                (0..count).map(|_| self.sample(lands, plan, mulligan.value)).collect();
            let share = |is_one: &dyn Fn(&Seven) -> bool| {
                sevens.iter().filter(|seven| is_one(seven)).count() as f64 / f64::from(count)
            };
            let values: Vec<_> =
                sevens.iter().map(|it| it.kept_for.unwrap_or(mulligan.value)).collect();
            let Mean { value, margin } = Mean::of(&values);
            level.value += chance * value;
            level.margin = level.margin.hypot(chance * margin);
            thrown_back += chance * share(&|seven| seven.kept_for.is_none());
            rows.push(HandsWith {
                lands,
                chance,
                keep: share(&|seven| seven.decision == Decision::Keep),
                close: share(&|seven| seven.decision == Decision::Close),
                kept: share(&|seven| match seven.decision {
                    Decision::Close => seven.works || (least..=most).contains(&lands),
                    decision => decision == Decision::Keep,
                }),
            });
        }
        level.margin = level.margin.hypot(thrown_back * mulligan.margin);
        (level, rows)
    }

    fn sample(&mut self, lands: u32, plan: Plan, mulligan: f64) -> Seven {
        let cards = self.deal(lands);
        let opening = self.dealer.ranked(&cards, plan.size, plan.bottoming).swap_remove(0);
        let works = works(self.dealer.deck, &opening, plan.is_mulligan_free);
        let judge = |keep| (Decision::between(keep, mulligan, works), keep >= mulligan);
        let (decision, is_ahead) = self.decide(&opening, &judge, plan.deciding);
        let kept_for = is_ahead.then(|| {
            let shuffles = self.dealer.new_shuffles(VALUING);
            self.dealer.mana_spent(&opening, shuffles).total() as f64 / f64::from(VALUING)
        });
        Seven { decision, works, kept_for }
    }

    fn deal(&mut self, lands: u32) -> Vec<CardId> {
        let spells = OPENING_HAND - lands;
        let (lands, _) = self.lands.partial_shuffle(&mut self.random, lands as usize);
        let (spells, _) = self.spells.partial_shuffle(&mut self.random, spells as usize);
        [lands, spells].concat()
    }

    /// What `judge` makes of a hand's value, after only as many games as it takes to be sure.
    fn decide<T: PartialEq>(
        &mut self,
        opening: &Opening,
        judge: &dyn Fn(f64) -> T,
        most_games: u32,
    ) -> T {
        let (mut sums, mut games) = (Sums::default(), 0);
        loop {
            let shuffles = self.dealer.new_shuffles(BATCH);
            sums += self.dealer.mana_spent(opening, shuffles);
            games += BATCH;
            let Mean { value, margin } = sums.mean().expect("a batch has several games");
            if games >= most_games || judge(value - margin) == judge(value + margin) {
                return judge(value);
            }
        }
    }
}
