use std::iter::zip;

use itertools::Itertools;
use proptest::{collection::vec, prelude::*};
use serde_json::Value;

use super::*;
use crate::magic::{
    Settings,
    analysis::draws::{CardGroup, DrawCondition},
    playtest::mulligans::Decision,
    rules::{Format, Hand, LibraryCard},
};

fn goal(groups: impl IntoIterator<Item = (u32, CardGroup)>, turn: u32, smallest: u32) -> DrawQuery {
    let at_least = |(count, of)| DrawCondition { bound: Comparison::AtLeast, count, of };
    DrawQuery {
        conditions: groups.into_iter().map(at_least).collect(),
        turn: turn.try_into().unwrap(),
        deck_size: None,
        smallest_hand: smallest.try_into().unwrap(),
    }
}

fn named(names: impl IntoIterator<Item = impl ToString>) -> CardGroup {
    CardGroup::Cards(names.into_iter().map(|name| name.to_string()).collect())
}

fn library(cards: impl IntoIterator<Item = (impl ToString, u32)>) -> Library {
    let card = |(name, copies)| {
        let name = ToString::to_string(&name);
        LibraryCard { title: name.clone(), name, copies, makes: None, cost: None }
    };
    Library { cards: cards.into_iter().map(card).collect(), unknown: 0 }
}

fn on_the_play(format: Format) -> GameRules {
    GameRules::in_format(format, &Settings::default())
}

#[test]
fn the_independent_figures_match() {
    let file = std::fs::read("tests/fixtures/expected/mulligans.json").unwrap();
    let cases: [Value; 4] = serde_json::from_slice(&file).unwrap();
    let whole = |value: &Value| value.as_u64().unwrap() as u32;
    for case in cases {
        let groups = case["groups"].as_array().unwrap().iter();
        let groups =
            groups.map(|it| (whole(&it["at_least"]), CardGroup::Custom(whole(&it["copies"]))));
        let turn = whole(&case["draws"]) + 1;
        let goal = goal(groups, turn, whole(&case["smallest_hand"]));
        let (deck, rules) =
            (library([("Any", whole(&case["deck_size"]))]), on_the_play(Format::Modern));
        let never = goal.answer(&deck, rules).unwrap().by_turn[turn as usize - 1].1;
        let best = goal.best_mulligans(&deck, rules).unwrap().chance();
        for (ours, field) in [(never, "never_mulligan"), (best, "best")] {
            assert!((ours - case[field].as_f64().unwrap()).abs() < 1e-9, "{ours} for {case}");
        }
    }
}

/// A deck of single cards, each as a bit for every group that it is in.
struct Tiny {
    cards: Vec<u32>,
    wanted: Vec<u32>,
    draws: usize,
}

impl Tiny {
    fn sevens(&self) -> Vec<Vec<usize>> {
        (0..self.cards.len()).combinations(7).collect()
    }

    /// Looks at every set of cards that could be drawn.
    fn chance(&self, seven: &[usize], kept: &[usize]) -> f64 {
        let rest = (0..self.cards.len()).filter(|card| !seven.contains(card)).collect_vec();
        let draws = rest.iter().combinations(self.draws.min(rest.len())).collect_vec();
        let is_met = |drawn: &&Vec<&usize>| {
            zip(0.., &self.wanted).all(|(group, &wanted): (u32, _)| {
                let cards = kept.iter().chain(drawn.iter().copied());
                cards.map(|&card| self.cards[card] >> group & 1).sum::<u32>() >= wanted
            })
        };
        draws.iter().filter(is_met).count() as f64 / draws.len() as f64
    }

    fn keep(&self, seven: &[usize], size: u32) -> f64 {
        let ways = seven.iter().copied().combinations(size as usize);
        ways.map(|kept| self.chance(seven, &kept)).fold(0.0, f64::max)
    }

    /// The chance when the hands that may be dealt have these sizes, in order.
    fn best(&self, sizes: &[u32]) -> Option<f64> {
        let (&size, later) = sizes.split_first()?;
        let (sevens, mulligan) = (self.sevens(), self.best(later).unwrap_or(0.0));
        let sum: f64 = sevens.iter().map(|seven| self.keep(seven, size).max(mulligan)).sum();
        Some(sum / sevens.len() as f64)
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(100))]

    #[test]
    fn the_recursion_equals_looking_at_every_hand_bottom_and_draw(
        cards in vec(prop_oneof![Just(0), 0..8_u32], 7..=11),
        wanted in vec(0..=4_u32, 1..=3),
        turn in 1..=4_u32,
        smallest in 1..=7_u32,
        is_free: bool,
        picks: [prop::sample::Index; 2],
    ) {
        let deck = library((0..cards.len()).map(|card| (card, 1)));
        let group = |group: u32| named(cards.iter().positions(|bits| bits >> group & 1 == 1));
        let goal = goal(zip(wanted.clone(), (0..).map(group)), turn, smallest);
        let rules = on_the_play(if is_free { Format::Brawl } else { Format::Modern });
        let sizes = is_free.then_some(7).into_iter().chain((smallest..=7).rev()).collect_vec();
        let tiny = Tiny { cards, wanted, draws: turn as usize - 1 };
        let policy = goal.best_mulligans(&deck, rules).unwrap();
        prop_assert!((policy.chance() - tiny.best(&sizes).unwrap()).abs() < 1e-12);

        let (seven, taken) = (picks[0].get(&tiny.sevens()).clone(), picks[1].index(sizes.len()));
        let names = seven.iter().map(usize::to_string).collect_vec();
        let hand = Hand::new(&names, taken as u32, &deck, rules).unwrap();
        let verdict = goal.judge(&hand, &policy, &deck, rules).unwrap();
        let kept = seven.iter().copied().filter(|card| !verdict.bottom.contains(&card.to_string())).collect_vec();
        prop_assert_eq!(kept.len() as u32, sizes[taken]);
        for chance in [tiny.keep(&seven, sizes[taken]), tiny.chance(&seven, &kept)] {
            prop_assert!((verdict.keep - chance).abs() < 1e-12);
        }
        let rounded = |chance: Option<f64>| chance.map(|it| format!("{it:.9}"));
        prop_assert_eq!(rounded(verdict.mulligan), rounded(tiny.best(&sizes[taken + 1..])));
    }

    #[test]
    fn a_rule_describes_only_keeps_and_counts_the_rest(
        groups in vec((1..=3_u32, 2..=14_u32), 1..=4),
        turn in 1..=5_u32,
        size in 3..=7_u32,
        mulligan in 0.0..1.0,
    ) {
        let goal = goal(groups.into_iter().map(|(count, cards)| (count, CardGroup::Custom(cards))), turn, size);
        let mut counter = Counter::new(&goal, &library([("Any", 60)]), on_the_play(Format::Modern)).unwrap();
        let sevens = counter.every_seven(size).unwrap();
        let is_kept = |seven: &Sevens| seven.if_kept[size as usize] > mulligan;
        let rule = KeepRule::new(&sevens, &is_kept, &goal);
        let (described, rest): (Vec<_>, Vec<_>) = sevens.iter().partition(|it| rule.describes(&it.held, &goal));
        prop_assert!(described.into_iter().all(is_kept));
        prop_assert_eq!(rule.others, rest.into_iter().filter(|it| is_kept(it)).map(|it| it.chance).sum::<f64>());
    }
}

fn combo() -> (Library, DrawQuery) {
    let deck = library([("Land", 20), ("Entomb", 8), ("Reanimate", 8), ("Other", 24)]);
    let groups = [(2, named(["Land"])), (1, named(["Entomb"])), (1, named(["Reanimate"]))];
    (deck, goal(groups, 3, 4))
}

#[test]
fn the_policy_is_put_in_words() {
    let (deck, goal) = combo();
    let policy = goal.best_mulligans(&deck, on_the_play(Format::Legacy)).unwrap();
    let second_land = 1.0 - 34.0 * 33.0 / (53.0 * 52.0);
    assert!((policy.steps[3].chance..policy.steps[2].chance).contains(&second_land));
    let lines = policy.steps.iter().map(|step| format!("{}: {}", step.hand_words(), step.rule));
    assert_eq!(
        lines.collect_vec(),
        [
            "7 cards: Keep with 2 Land, 1 Entomb and 1 Reanimate.",
            "6 cards: Keep with 2 Land, 1 Entomb and 1 Reanimate.",
            "5 cards: Keep with 1 Land, 1 Entomb and 1 Reanimate.",
            "4 cards: Keep any hand.",
        ]
    );
}

#[test]
fn a_hand_is_judged_by_the_goal() {
    let ((deck, goal), rules) = (combo(), on_the_play(Format::Legacy));
    let policy = goal.best_mulligans(&deck, rules).unwrap();
    let names =
        "Land Entomb Entomb Reanimate Other Other Other".split(' ').map_into().collect_vec();
    let judge = |goal: &DrawQuery, taken| {
        goal.judge(&Hand::new(&names, taken, &deck, rules).unwrap(), &policy, &deck, rules)
    };
    let verdicts = [0, 2, 3, 4].map(|taken| judge(&goal, taken).unwrap());
    let decisions = verdicts.each_ref().map(GoalVerdict::decision);
    assert_eq!(decisions, [Decision::Mulligan, Decision::Keep, Decision::Keep, Decision::Keep]);
    assert!((verdicts[1].keep - (1.0 - 34.0 * 33.0 / (53.0 * 52.0))).abs() < 1e-12);
    assert_eq!(verdicts[1].missing, ["1 Land, with 19 outs"]);
    assert_eq!(
        verdicts[3].bottom.iter().sorted().collect_vec(),
        ["Entomb", "Other", "Other", "Other"]
    );
    let resized = DrawQuery { deck_size: Some(61), ..goal };
    assert_eq!(judge(&resized, 0), Err(Unanswerable::NotOfThisDeck));
}

#[test]
fn a_question_that_is_no_goal_or_too_large_is_refused() {
    let (deck, rules) = (library([("Any", 60)]), on_the_play(Format::Modern));
    let mut large = goal(vec![(2, CardGroup::Custom(6)); 8], 30, 1);
    assert_eq!(large.best_mulligans(&deck, rules), Err(Unanswerable::TooManyHands));
    large.conditions[0].bound = Comparison::Exactly;
    assert_eq!(large.best_mulligans(&deck, rules), Err(Unanswerable::NotAGoal));
    let never = goal(vec![(u32::MAX, CardGroup::Custom(6)); 2], 3, 5);
    assert_eq!(never.best_mulligans(&deck, rules).map(|policy| policy.chance()), Ok(0.0));
}
