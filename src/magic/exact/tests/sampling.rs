//! The estimates that stand in for figures that take too long to count.

use super::*;

#[test]
fn past_the_budget_the_figure_is_a_close_and_repeatable_estimate() {
    let rules = GameRules::new(&Settings::default(), false);
    let base = ManaBase::new(&deck(LANDS, 56), rules.format);
    let (requirement, turn) =
        (requirement(&"{1}{W}{U}".parse().unwrap()), Turn::try_from(3).unwrap());
    let zone = Zone::Library { copies: 4 };
    let counted = ExactEngine::new(&base, rules).odds(&requirement, turn, zone);
    assert!(counted.exact);

    let sample = |min_allowance| {
        ExactEngine {
            budget: Budget(0),
            min_allowance: Budget(min_allowance),
            sampling: Budget(u64::MAX),
            ..ExactEngine::new(&base, rules)
        }
        .odds(&requirement, turn, zone)
    };
    let (without_bounds, with_bounds) = (sample(0), sample(200_000));
    for sampled in [without_bounds, with_bounds] {
        assert!(!sampled.exact);
        assert!((sampled.cast_when_drawn - counted.cast_when_drawn).abs() < 0.001, "{sampled:?}");
        assert_ne!(sampled.cast_when_drawn, counted.cast_when_drawn);
    }
    assert_eq!(with_bounds.misses.too_few_lands, counted.misses.too_few_lands);
    assert_eq!(with_bounds, sample(200_000));

    let mut engine = ExactEngine {
        budget: Budget(0),
        min_allowance: Budget(200_000),
        sampling: Budget(u64::MAX),
        ..ExactEngine::new(&base, rules)
    };
    let of_a_commander = engine.odds(&requirement, turn, Zone::Command);
    assert_ne!(of_a_commander.cast_when_drawn, with_bounds.cast_when_drawn);
    assert_eq!([(); 2].map(|()| engine.odds(&requirement, turn, zone)), [with_bounds; 2]);
}

#[test]
fn short_of_samples_an_estimate_is_coarser_and_says_by_how_much() {
    let rules = GameRules::new(&Settings::default(), false);
    let base = ManaBase::new(&deck(LANDS, 56), rules.format);
    let on_turn = |turn| {
        let requirement = requirement(&"{1}{W}{U}".parse().unwrap());
        cast(&requirement, Turn::try_from(turn).unwrap(), Zone::Library { copies: 4 })
    };
    let casts = [3, 4].map(on_turn);
    let counted = ExactEngine::new(&base, rules).all_odds(&casts, &mut |_, _| {});
    let (budget, reserve, sampling) = (Budget(0), Budget(0), Budget(20_000_000));
    let mut engine = ExactEngine { budget, reserve, sampling, ..ExactEngine::new(&base, rules) };
    for (sampled, counted) in engine.all_odds(&casts, &mut |_, _| {}).iter().zip(counted) {
        assert_eq!((sampled.exact, counted.margin), (false, 0.0));
        assert!((0.002..0.05).contains(&sampled.margin), "{sampled:?}");
        assert!((sampled.cast_when_drawn - counted.cast_when_drawn).abs() < sampled.margin);
    }
}
