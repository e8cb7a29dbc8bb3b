use itertools::iproduct;
use proptest::{array::uniform6, prelude::*, sample::select};

use super::*;
use crate::{
    gemcraft::{CritRatio, Goal, Housing, Sheet, Wizard, skill::highest_level},
    seeded::seeded,
};

/// The most that the skills can reach, by trying every level of each.
fn exhaustive(model: &Model, objective: Objective, levels: Levels, spare: u64) -> f64 {
    fn raise(skills: &[Vec<(u64, Power)>], objective: Objective, power: Power, spare: u64) -> f64 {
        let Some((candidates, rest)) = skills.split_first() else { return objective.value(power) };
        let affordable = candidates.iter().take_while(|(cost, _)| *cost <= spare);
        let values =
            affordable.map(|&(cost, part)| raise(rest, objective, power + part, spare - cost));
        values.fold(f64::NEG_INFINITY, f64::max)
    }
    let skills = Skill::ALL.map(|skill| {
        let candidate = |level| (cost(level) - cost(levels[skill]), model.part(skill, level));
        (levels[skill]..=highest_level(cost(levels[skill]) + spare)).map(candidate).collect()
    });
    raise(&skills, objective, Power::default(), spare)
}

prop_compose! {
    fn wizards()(
        talismans in uniform6(0..40_u32),
        goal in select(&Goal::ALL[..]),
        growths in (1.01..1.3, 0.05..0.97, 0.05..0.97, 0.45..0.98, 0.45..0.98),
        (count, seen) in (0.0..8.0, 0.5..8.0),
        housing in select(&[Housing::Trap, Housing::Tower][..]),
        crit_ratio in select(&[CritRatio::B, CritRatio::I][..]),
    ) -> Wizard {
        let mut wizard = Sheet { goal, ..Sheet::default() }.wizard().unwrap();
        let model = &mut wizard.model;
        (model.field_growth, model.leech_growth, model.bleed_growth, model.damage_growth, model.crit_growth) = growths;
        (model.talismans, model.housing, model.crit_ratio) = (PerSkill(talismans), housing, crit_ratio);
        model.leech_layout.amplifiers_per_gem = count;
        model.leech_layout.gems_per_amplifier = seen;
        wizard
    }
}

fn value_at(wizard: &Wizard, budget: u64) -> f64 {
    let levels = best_levels(&wizard.model, wizard.objective(), Levels::default(), budget);
    assert!(levels.cost() <= budget, "{levels:?} overspend {budget}");
    wizard.objective().value(wizard.model.power(&levels))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn equals_exhaustive_search(wizard in wizards(), bought in uniform6(0..4_u32), spare in 0..70_u64) {
        let (model, objective, bought) = (&wizard.model, wizard.objective(), PerSkill(bought));
        let best = best_levels(model, objective, bought, spare);
        prop_assert!(best.cost() <= bought.cost() + spare);
        prop_assert!(Skill::ALL.iter().all(|&skill| best[skill] >= bought[skill]));
        let (fast, slow) = (objective.value(model.power(&best)), exhaustive(model, objective, bought, spare));
        prop_assert!((fast - slow).abs() < 1e-11, "{fast} against {slow}");
    }

    #[test]
    fn never_falls_as_the_budget_grows(wizard in wizards(), digits in 0.0..8.0, more in 1..50_u64) {
        let budget = 10_f64.powf(digits) as u64;
        prop_assert!(value_at(&wizard, budget + more) >= value_at(&wizard, budget) - 1e-11);
    }
}

#[test]
fn equals_exhaustive_search_where_the_steps_bite() {
    let wizard = Sheet::default().wizard().unwrap();
    for budget in [0, 1, 14, 15, 16, 99, 187, 301] {
        let slow = exhaustive(&wizard.model, wizard.objective(), Levels::default(), budget);
        assert!((value_at(&wizard, budget) - slow).abs() < 1e-12, "{budget}");
    }
}

#[test]
fn never_falls_from_one_point_to_the_next() {
    for (goal, first) in iproduct!(Goal::ALL, [0, 5_000, 999_999_997]) {
        let wizard = Sheet { goal, ..Sheet::default() }.wizard().unwrap();
        let budgets = first..=(first + 600).min(1_000_000_000);
        let values: Vec<_> = budgets.map(|budget| value_at(&wizard, budget)).collect();
        assert!(values.is_sorted_by(|less, more| *less <= more + 1e-12), "{goal:?} from {first}");
    }
}

/// With these settings Amplifiers pays off only at high levels, so two very different builds
/// compete.
#[test]
fn amplifiers_that_pay_only_late_are_weighed_against_none() {
    let mut wizard = Sheet { goal: Goal::Mana, ..Sheet::default() }.wizard().unwrap();
    (wizard.model.leech_growth, wizard.model.leech_layout.gems_per_amplifier) = (0.97, 4.0);
    let (model, objective) = (&wizard.model, wizard.objective());
    let mut amplifiers = Vec::new();
    for budget in (60_000..=210_000).step_by(50_000) {
        let mut slow = f64::NEG_INFINITY;
        let parts = Skill::ALL.map(|skill| {
            (0..=highest_level(budget)).map(|level| model.part(skill, level).mana).collect()
        });
        let parts: PerSkill<Vec<f64>> = PerSkill(parts);
        let levels = 0..=highest_level(budget);
        for (amps, leech, traps) in iproduct!(levels.clone().step_by(5), levels.clone(), levels) {
            if let Some(left) = budget.checked_sub(cost(amps) + cost(leech) + cost(traps)) {
                let build = [highest_level(left), 0, 0, leech, amps, traps];
                let parts = parts.0.iter().zip(build).map(|(parts, level)| parts[level as usize]);
                slow = slow.max(parts.sum());
            }
        }
        assert!((value_at(&wizard, budget) - slow).abs() < 1e-11, "{budget}");
        amplifiers
            .push(best_levels(model, objective, Levels::default(), budget)[Skill::Amplifiers]);
    }
    assert!(amplifiers[0] < 30 && amplifiers[3] > 200, "{amplifiers:?}");
}

#[test]
fn the_waves_add_up_to_the_experience() {
    let model = Sheet::default().wizard().unwrap().model;
    let run = Field::of(&model).run(model.power(&PerSkill([37, 10, 15, 40, 5, 32]))).unwrap();
    let up_to = |wave: f64| (0..wave as u32).map(|wave| run.share_of(f64::from(wave) + 0.5)).sum();
    let (before, all): (f64, f64) = (up_to(run.transition.round()), up_to(run.last_wave()));
    assert!((before - run.share_before()).abs() < 0.005 && (all - 1.0).abs() < 0.005);
}
