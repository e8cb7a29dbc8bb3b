use curveout::{
    gemcraft::{
        Build, CritRatio, Currency, Fault, Goal, Housing, PerSkill, Recipe, Sheet, Skill, Spacing,
    },
    table::Table,
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{column, fixture, seeded::seeded};

fn sheet(budget: &str, change: impl FnOnce(&mut Sheet)) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.budget = budget.to_owned();
    change(&mut sheet);
    sheet
}

fn best(budget: &str, change: impl FnOnce(&mut Sheet)) -> Build {
    sheet(budget, change).wizard().unwrap().best().unwrap()
}

#[test]
fn the_five_published_rows_come_out() {
    for (points, levels, figures) in [
        (2_241, [37, 10, 15, 40, 5, 32], "167.738 3.889218e8"),
        (6_354, [64, 17, 25, 65, 10, 56], "189.025 8.497383e8"),
        (94_964, [226, 69, 95, 265, 105, 207], "276.444 1.587412e10"),
        (995_230, [673, 206, 285, 825, 575, 632], "397.748 4.770620e11"),
        (9_996_157, [2048, 596, 835, 2610, 2030, 1950], "548.111 2.033575e13"),
    ] {
        let build = best(&points.to_string(), |_| {});
        assert_eq!((build.levels.0, build.levels.cost()), (levels, points));
        assert_eq!(format!("{:.3} {:.6e}", build.wave, build.exp_power), figures);
    }
}

/// The source's formulas as it prints them, without logarithms.
fn as_printed(build: &Build, housing: Housing, ratio: CritRatio, h: f64) -> [f64; 5] {
    let [tc, r, c, l, a, t] = build.levels.0.map(|level| f64::from(level + 7));
    let (gl, gb, gd, gc) = (0.491084, 0.214125, 0.661605, 0.484043);
    let (gk, gm) = (gd + gc, 1.0 / (1.0 - gl));
    let stepped = |level: f64| (1.0 + 0.04 * level) * (1.0 + 0.04 * (level / 5.0).floor());
    let [special, damage] = [0.15, 0.2].map(|base| base + 0.004 * (a / 5.0).floor());
    let one =
        |ga: f64, qa: f64, g: f64| (1.0 + qa * (special * ga).powf(1.0 / (1.0 - g))).powf(1.0 - g);
    let traps = 1.8 + 0.05 * t;
    let (ga, qa, housed) =
        if housing == Housing::Trap { (2.5, 2.0, traps) } else { (1.0, 8.0, 1.0) };
    let x = match ratio {
        CritRatio::B => (0.5 * (damage + special) * ga).powf(1.0 / (1.0 - 0.5 * gk)),
        CritRatio::I => 0.883 * (damage * ga).powf(1.0 / (1.0 - 0.574)),
    };
    let yellow = (1.0 + damage * qa * ga * x.powf(gd)) * (1.0 + special * qa * ga * x.powf(gc))
        / (1.0 + qa * x).powf(gk);
    let colours = 1.0 + 0.03 * tc;
    let m = colours * stepped(l) * one(2.5, 2.0, gl) * traps;
    let k = colours * colours * (1.0 + 0.03 * r) * stepped(c) * yellow * one(1.0, 8.0, gb) * housed;
    let next = |wave: f64, _| (k.ln() + gm * (gk + gb - 1.8_f64.log2()) * (m * wave).ln()) / h.ln();
    let wave = (0..200).fold(100.0, next);
    let (reward, fall) = (gm * 1.2_f64.log2(), 1.2_f64.log(1.8));
    let before = (m * wave).powf(reward) * wave.powi(3) / (3.0 + reward);
    let c = h.ln() * fall;
    let tail = wave * wave / c + 2.0 * wave / (c * c) + 2.0 / c.powi(3);
    let after = (k * (m * wave).powf(gm * (gk + gb))).powf(fall) * tail * (-c * wave).exp();
    [m, k, wave, before, after]
}

#[test]
fn every_variant_equals_the_formulas_as_printed() {
    let variants = itertools::iproduct!(
        ["0", "777", "1e9"],
        [Housing::Trap, Housing::Tower],
        [CritRatio::B, CritRatio::I]
    );
    for (budget, housing, ratio) in variants {
        let build = best(budget, |sheet| {
            (sheet.advanced.housing, sheet.advanced.crit_ratio) = (housing, ratio);
            (sheet.talisman, sheet.advanced.field_growth) = ("7".into(), "1.11".into());
        });
        let ours =
            [build.mana_power, build.kill_power, build.wave, build.exp_before, build.exp_after];
        for (ours, printed) in ours.into_iter().zip(as_printed(&build, housing, ratio, 1.11)) {
            assert!((ours / printed - 1.0).abs() < 1e-10, "{ours} against {printed} at {budget}");
        }
    }
}

#[test]
fn a_goal_buys_only_the_skills_that_help_it() {
    let unbought = |goal, housing| {
        let levels = best("100k", |it| (it.goal, it.advanced.housing) = (goal, housing)).levels;
        Skill::ALL.into_iter().filter(|&skill| levels[skill] == 0).collect_vec()
    };
    assert_eq!(unbought(Goal::Mana, Housing::Trap), [Skill::Resonance, Skill::CriticalHit]);
    assert_eq!(unbought(Goal::Kill, Housing::Trap), [Skill::Leech]);
    assert_eq!(unbought(Goal::Kill, Housing::Tower), [Skill::Leech, Skill::Traps]);
}

#[test]
fn a_level_brings_seven_points_and_talismans_move_the_steps() {
    let by_level = |sheet: &mut Sheet| {
        (sheet.currency, sheet.set_aside) = (Currency::WizardLevel, "646".into());
    };
    assert_eq!(best("1k", by_level).levels.0, [64, 17, 25, 65, 10, 56]);
    let levels = best("1M", |sheet| sheet.talismans[Skill::Leech] = "3".into()).levels;
    assert_eq!([Skill::Leech, Skill::Amplifiers].map(|skill| levels[skill] % 5), [2, 0]);
}

#[test]
fn the_shortcuts_are_only_approached() {
    let shortcuts = |budget| sheet(budget, |_| {}).wizard().unwrap().shortcuts().unwrap();
    let (low, high) = (shortcuts("5,000"), shortcuts("10M"));
    assert_eq!(format!("{:.2} {:.3}", high.exponents[0], high.exponents[1]), "0.58 0.064");
    let builds = [&low.optimum, &high.optimum, &high.fixed_shares.build];
    assert_eq!(
        builds.map(|it| (100.0 * it.levels.share(Skill::Amplifiers)).round()),
        [1., 21., 22.]
    );
    assert!(low.fixed_shares.loss > 0.1 && high.fixed_shares.loss < 0.01);
    assert!(high.product.loss > 0.0 && high.product.loss < high.fixed_shares.loss);
}

#[test]
fn a_review_tops_up_without_taking_a_level_back() {
    let wizard = sheet("6,354", |_| {}).wizard().unwrap();
    let best = wizard.best().unwrap();
    let review = |levels| wizard.review(PerSkill(levels), &best).unwrap();
    let short = review([37, 10, 15, 39, 5, 32]);
    assert_eq!((&short.topped_up, short.topped_up_share), (&best, 1.0));
    let first = &short.purchases[0];
    assert_eq!((first.skill, first.level, first.cost), (Skill::Leech, 40, 40));
    assert!((short.share * (1.0 + first.gain) - 3.889218 / 8.497383).abs() < 1e-6);
    let lopsided = review([0, 90, 0, 0, 0, 0]);
    assert!(lopsided.topped_up.levels[Skill::Resonance] == 90 && lopsided.topped_up_share < 0.7);
    let overspent = review([200; 6]);
    assert!(overspent.share > 1.0 && overspent.topped_up == overspent.now);
}

#[test]
fn what_the_player_can_afford_is_offered_first() {
    let levels = PerSkill([37, 10, 15, 39, 5, 32]);
    let purchases = |spare: u64| {
        let wizard = sheet(&(levels.cost() + spare).to_string(), |_| {}).wizard().unwrap();
        wizard.review(levels, &wizard.best().unwrap()).unwrap().purchases
    };
    // The cheapest level that helps is the eleventh of Resonance.
    for spare in 11..60 {
        let purchases = purchases(spare);
        assert!(purchases[0].cost <= spare, "{spare}: {purchases:?}");
        assert!(purchases.is_sorted_by_key(|it| it.short_by > 0));
        assert!(purchases.iter().all(|it| it.short_by == it.cost.saturating_sub(spare)));
    }
    assert!(purchases(0).iter().all(|it| it.short_by == it.cost));
}

#[test]
fn recipes_are_ranked_by_growth() {
    let table = sheet("1", |sheet| sheet.base_gems = "2,197".into()).recipe_table().unwrap();
    assert_eq!(column(&table, "Growth"), "1.145648 0.4910844 0.4646683");
    assert_eq!(column(&table, "Whole combines"), "3 3 11");
    // 3.524035 cubed, by either column.
    assert_eq!([2, 4].map(|place| table.rows()[1][place].to_string()), ["43.76437"; 2]);
    let by_recipe = best("6,354", |sheet| sheet.advanced.leech_growth = "3.524035:13".into());
    assert_eq!(by_recipe.levels, best("6,354", |_| {}).levels);
}

#[test]
fn the_outlook_slows_but_never_stops() {
    let outlook = sheet("7,000", |sheet| sheet.last_gain = "100".into()).outlook().unwrap();
    // The next field gives 271M × (1000 / 900)^1.62, and 1,321M is the cube of 1097.4.
    let levels = column(&outlook, "Wizard level");
    assert!(levels.starts_with("1,097 "), "{levels}");
    assert!(levels.split(' ').map(|it| it.replace(',', "").parse::<u32>().unwrap()).is_sorted());
}

#[test]
fn a_new_wizard_has_an_outlook_without_typing_a_gain() {
    for points in ["0", "7", "13"] {
        let levels = column(&sheet(points, |_| {}).outlook().unwrap(), "Wizard level");
        assert!(levels.starts_with("1 ") && !levels.ends_with(" 1"), "{points}: {levels}");
        assert!(sheet(points, |sheet| sheet.last_gain = "1".into()).outlook().is_err());
    }
}

#[test]
fn a_range_has_both_ends_and_no_budget_twice() {
    let budgets = |from: &str, to: &str, rows: &str, spacing| {
        let mut range = Sheet::default().range;
        (range.from, range.to, range.rows, range.spacing) =
            (from.into(), to.into(), rows.into(), spacing);
        range.budgets().unwrap()
    };
    assert_eq!(budgets("1k", "1M", "4", Spacing::Ratio), [1_000, 10_000, 100_000, 1_000_000]);
    assert_eq!(budgets("0", "3", "100", Spacing::Even), [0, 1, 2, 3]);
    assert_eq!(budgets("0", "100", "3", Spacing::Ratio), [0, 10, 100]);
    assert_eq!(budgets("0", "0", "3", Spacing::Ratio), [0]);
}

#[test]
fn numbers_are_read_as_players_type_them() {
    for text in ["11,000", "11k", "11 K", "1.1e4", "0.011M", " 11 000 ", "+11000"] {
        assert_eq!(sheet(text, |_| {}).wizard().unwrap().budget(), 11_000, "{text}");
    }
}

fn everything(sheet: &Sheet) -> Result<Vec<Table>, Fault> {
    let wizard = sheet.wizard()?;
    let best = wizard.best()?;
    let review = wizard.review(sheet.my_levels()?.unwrap_or_default(), &best)?;
    sheet.range.budgets()?;
    Ok(vec![
        best.power_table(),
        review.table(&best),
        review.purchase_table(),
        wizard.shortcuts()?.table(),
        wizard.amplifier_table(&best)?,
        sheet.recipe_table()?,
        sheet.outlook()?,
    ])
}

#[test]
fn a_setting_without_an_answer_says_why() {
    let budgets =
        ["", "ten", "1,5", "10.000", "2.5", "-1", "1000000001", "nan", "inf", "1e999", "5kk"];
    let changes: [fn(&mut Sheet); 15] = [
        |sheet| sheet.set_aside = "60k".into(),
        |sheet| sheet.talismans[Skill::Traps] = "x".into(),
        |sheet| sheet.advanced.field_growth = "1".into(),
        |sheet| sheet.advanced.field_growth = "1,105".into(),
        |sheet| sheet.advanced.leech_growth = "2:2".into(),
        |sheet| sheet.advanced.leech_growth = "0,491".into(),
        |sheet| sheet.advanced.leech_growth = "0.9999".into(),
        |sheet| sheet.advanced.bleed_growth = "1".into(),
        |sheet| sheet.advanced.crit_growth = "1.5".into(),
        |sheet| sheet.advanced.damage_growth = "0.1".into(),
        |sheet| sheet.advanced.tower_layout.gems = "0".into(),
        |sheet| sheet.mine[Skill::Leech] = "50k".into(),
        |sheet| sheet.last_gain = "9k".into(),
        |sheet| sheet.range.to = "5".into(),
        |sheet| sheet.recipes.push(Recipe { gems: "1".into(), ..sheet.recipes[0].clone() }),
    ];
    let sheets =
        budgets.map(|it| sheet(it, |_| {})).into_iter().chain(changes.map(|it| sheet("50k", it)));
    insta::assert_snapshot!(sheets.map(|sheet| everything(&sheet).unwrap_err()).join("\n"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn extreme_settings_give_finite_figures_or_a_fault(
        budget in prop::sample::select(&["0", "800", "1M", "1e8"][..]),
        field in prop::sample::select(&["1.000000001", "1.1", "2"][..]),
        growths in prop::array::uniform4(prop::sample::select(&["0", "0.43", "0.9", "0.999999"][..])),
        layout in prop::array::uniform2(prop::sample::select(&["0", "0.1", "2", "20"][..])),
        talisman in prop::sample::select(&["0", "1000"][..]),
        goal in prop::sample::select(&Goal::ALL[..]),
    ) {
        let sheet = sheet(budget, |sheet| {
            (sheet.talisman, sheet.goal) = (talisman.into(), goal);
            let it = &mut sheet.advanced;
            it.field_growth = field.into();
            [it.leech_growth, it.bleed_growth, it.damage_growth, it.crit_growth] = growths.map(Into::into);
            [it.trap_layout.amplifiers, it.trap_layout.gems] = layout.map(Into::into);
            it.leech_layout = it.trap_layout.clone();
        });
        for table in everything(&sheet).unwrap_or_default() {
            prop_assert!(!table.to_csv().contains("NaN") && !table.to_csv().contains("inf"));
        }
    }
}

#[test]
fn a_stored_link_opens_whole() {
    let sheet = Sheet::from_link(fixture("stored/gemcraft-link-1.txt").trim()).unwrap();
    let stored: serde_json::Value =
        serde_json::from_str(&fixture("stored/gemcraft-1.json")).unwrap();
    assert_eq!(serde_json::to_value(&sheet).unwrap(), stored);
    assert_eq!(Sheet::from_link(&sheet.to_link().unwrap()).unwrap(), sheet);
    assert_eq!(everything(&sheet).unwrap().len(), 7);
}
