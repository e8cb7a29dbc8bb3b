//! What an engine keeps, and what it forgets, changes no figure.

use super::*;

fn rate(memory: &mut EngineMemory, base: &ManaBase, rules: GameRules, casts: &[Cast]) -> Vec<Odds> {
    memory.with_engine(base, rules, &mut |engine| engine.all_odds(casts, &mut |_, _| {}))
}

fn one_copy(cost: &str, turn: u32) -> Cast {
    let zone = Zone::Library { copies: 1 };
    cast(&requirement(&cost.parse().unwrap()), turn.try_into().unwrap(), zone)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_resumed_engine_equals_a_fresh_one(
        bases in vec((lands(4..=14), select(&[4, 5, 56, 57, 60_usize][..]), rules()), 2),
        edits in vec((0..2_usize, vec((cost_and_turn(5), 1..=2_u32), 1..=3)), 5),
    ) {
        let mut memory = EngineMemory::default();
        for (base, spells) in edits {
            // Mana bases also differ in one thing at a time.
            let ((lands, ..), (_, spell_count, _), (.., rules)) =
                (&bases[base], &bases[spells.len() % 2], &bases[spells.len() / 3]);
            let base = ManaBase::new(&deck(lands, *spell_count), rules.format);
            let casts = spells.iter().map(|((cost, turn), copies)| {
                cast(&requirement(cost), *turn, Zone::Library { copies: *copies })
            });
            let casts = casts.collect_vec();
            let fresh = ExactEngine::new(&base, *rules).all_odds(&casts, &mut |_, _| {});
            prop_assert_eq!(rate(&mut memory, &base, *rules, &casts), fresh);
        }
    }
}

#[test]
fn a_known_cost_takes_no_work_until_the_lands_change() {
    let rules = GameRules::new(&Settings::default(), false);
    let mut memory = EngineMemory::default();
    let mut work = |lands: &[&str], spells, cost: &str| {
        let base = ManaBase::new(&deck(lands, spells), rules.format);
        memory.with_engine(&base, rules, &mut |engine| {
            let before = engine.budget;
            engine.all_odds(&[one_copy(cost, 4)], &mut |_, _| {});
            before.0 - engine.budget.0
        })
    };
    let first = work(LANDS, 56, "{2}{W}{U}");
    assert!(first > 0 && work(LANDS, 56, "{3}{B}") > 0);
    assert_eq!(work(LANDS, 56, "{2}{W}{U}"), 0);
    assert_eq!(work(LANDS, 57, "{2}{W}{U}"), 0);
    // So few spells could all be drawn, so this deck has other hands.
    assert!((1..first / 10).contains(&work(LANDS, 12, "{2}{W}{U}")));
    assert!(work(&LANDS[1..], 57, "{2}{W}{U}") > first / 2);
}

#[test]
fn an_engine_that_resumes_with_too_little_budget_starts_afresh() {
    let rules = GameRules::new(&Settings::default(), false);
    let base = ManaBase::new(&deck(LANDS, 56), rules.format);
    let mut memory = EngineMemory::default();
    memory.with_engine(&base, rules, &mut |engine| {
        engine.budget.spend(MAX_ALLOWANCE.0 - 1000).unwrap();
    });
    let (casts, mut calls) = ([one_copy("{2}{W}{U}", 4)], 0);
    let odds = memory.with_engine(&base, rules, &mut |engine| {
        calls += 1;
        engine.all_odds(&casts, &mut |_, _| {})
    });
    assert_eq!((calls, odds[0].exact), (2, true));
    assert_eq!(odds, ExactEngine::new(&base, rules).all_odds(&casts, &mut |_, _| {}));
}

#[test]
fn a_sweep_that_makes_room_counts_the_same() {
    let rules = GameRules::new(&Settings::default(), false);
    let base = ManaBase::new(&deck(LANDS, 56), rules.format);
    let casts = ["{2}{W}{U}", "{1}{W}{W}{U}"].map(|cost| one_copy(cost, 4));
    let whole = ExactEngine::new(&base, rules).all_odds(&casts, &mut |_, _| {});
    for (room, numbers) in [
        (Room { counts: 0, ..ROOM }, Numbers::Kept),
        (Room { hands: 0, ..ROOM }, Numbers::Kept),
        (Room { plans: 0, ..ROOM }, Numbers::Lost),
    ] {
        let mut engine = ExactEngine::new(&base, rules);
        engine.all_odds(&casts[..1], &mut |_, _| {});
        assert!(engine.counts.sweep.make_room(room) == numbers);
        assert!(engine.counts.sweep.has_forgotten);
        assert_eq!(engine.all_odds(&casts[1..], &mut |_, _| {}), whole[1..]);
    }
}
