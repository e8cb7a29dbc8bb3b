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

use super::{Decision, Effort, KeptHand, Verdict, dealer::Dealer, verdict::works};
use crate::{
    magic::{
        playtest::{
            Playtest,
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
            7 => (300, 20, 0),
            6 => (400, 3, 42),
            5 => (100, 3, 80),
            4 => (40, 2, 80),
            _ => (16, 2, 40),
        };
        let times = match effort {
            Effort::Quick => 1,
            Effort::Thorough => 3,
        };
        Self {
            size,
            is_mulligan_free: false,
            sevens: times * sevens,
            fewest: times * fewest,
            bottoming: times * bottoming,
            deciding: times * if size == OPENING_HAND { 64 } else { 32 },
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
        self.first_hands.iter().map(|hands| hands.chance * (1.0 - hands.kept())).sum()
    }
}

impl HandsWith {
    /// The share that is kept, if a close hand goes by the usual range of lands.
    pub(crate) fn kept(&self) -> f64 {
        let [least, most] = Keep::default().get().map(u32::from);
        let is_usual = (least..=most).contains(&self.lands);
        (self.keep + if is_usual { self.close } else { 0.0 }).min(1.0)
    }
}

impl Playtest {
    pub(crate) fn deck_values(&self, effort: Effort) -> DeckValues {
        let deck = &self.deck;
        let (lands, spells) = deck.library.iter().partition(|&&id| deck.card(id).land.is_some());
        let mut sampler = Sampler {
            dealer: Dealer::new(deck, self.options.seed),
            random: Xoshiro256PlusPlus::seed_from_u64(!u64::from(self.options.seed)),
            lands,
            spells,
        };
        let (mut by_size, mut first_hands) = (Vec::<Mean>::new(), Vec::new());
        for size in 0..=OPENING_HAND {
            let value;
            (value, first_hands) = sampler.level(Plan::new(size, effort), by_size.last().copied());
            by_size.push(value);
        }
        if deck.rules.format.has_free_mulligan() {
            let plan = Plan { is_mulligan_free: true, ..Plan::new(OPENING_HAND, effort) };
            first_hands = sampler.level(plan, by_size.last().copied()).1;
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

impl Sampler<'_> {
    /// V for one size, and its verdicts. With no `mulligan` to take, every hand is kept.
    fn level(&mut self, plan: Plan, mulligan: Option<Mean>) -> (Mean, Vec<HandsWith>) {
        let Mean { value: mulligan, margin: mulligan_margin } =
            mulligan.unwrap_or(Mean { value: 0.0, margin: 0.0 });
        let (pile, hits) = (self.dealer.deck.library.len() as u32, self.lands.len() as u32);
        let (mut level, mut rows, mut thrown_back) = (Mean::default(), Vec::new(), 0.0);
        for (lands, chance) in (Hypergeometric { pile, hits, draws: OPENING_HAND }).outcomes() {
            let sevens = plan.fewest.max((chance * f64::from(plan.sevens)) as u32);
            let (mut values, mut verdicts) = (Vec::new(), [0; 3]);
            for _ in 0..sevens {
                let seven = self.deal(lands);
                let opening = self.dealer.ranked(&seven, plan.size, plan.bottoming).swap_remove(0);
                let works = works(self.dealer.deck, &opening, plan.is_mulligan_free);
                let judge = |keep| (Decision::between(keep, mulligan, works), keep >= mulligan);
                let (decision, is_kept) = self.decide(&opening, &judge, plan.deciding);
                verdicts[decision as usize] += 1;
                if !is_kept {
                    thrown_back += chance / f64::from(sevens);
                    values.push(mulligan);
                } else {
                    let shuffles = self.dealer.new_shuffles(VALUING);
                    let spent = self.dealer.mana_spent(&opening, shuffles).total();
                    values.push(spent as f64 / f64::from(VALUING));
                }
            }
            let Mean { value, margin } = Mean::of(&values);
            level.value += chance * value;
            level.margin = level.margin.hypot(chance * margin);
            let [keep, close, _] = verdicts.map(|hands| f64::from(hands) / f64::from(sevens));
            rows.push(HandsWith { lands, chance, keep, close });
        }
        level.margin = level.margin.hypot(thrown_back * mulligan_margin);
        (level, rows)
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
