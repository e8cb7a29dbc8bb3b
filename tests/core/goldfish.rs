use curveout::goldfish::{
    Engine, Growth, Notation, Number, Quantity, Rule, Scale, conversion_table, ranks,
};
use itertools::Itertools;

fn number(text: &str) -> Number {
    text.parse().unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

#[track_caller]
fn assert_near(text: &str, expected: &str) {
    let decimals = expected.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    assert_eq!(format!("{:.decimals$}", number(text).to_f64().unwrap()), expected, "{text}");
}

fn engine(rows: &[(&str, &str, u32, &str)]) -> Engine {
    let quantity = |&(name, start, from, formula): &(&str, &str, u32, &str)| Quantity {
        name: name.to_owned(),
        start: start.to_owned(),
        rules: vec![Rule { from, formula: formula.to_owned() }],
    };
    Engine { quantities: rows.iter().map(quantity).collect(), ..Engine::presets()[0].1.clone() }
}

#[test]
fn the_conversions_have_their_known_values() {
    for (text, expected) in [
        ("log*(10^149)", "2.33709695"),
        ("log**(10^149)", "1.36867673"),
        ("log*(2↑↑4)", "1.68272976"),
        ("log*(2↑↑5)", "2.63297224"),
        ("log*(2↑↑6)", "3.63297108"),
        ("1000 - log*(2↑↑1000)", "2.367029"),
        ("log2*(10↑↑1000) - 1000", "2.307640"),
        ("3 - log**(2↑↑↑3)", "1.773986"),
        ("50 - log**(2↑↑↑50)", "1.773986"),
        ("2 - log**(3↑↑↑2)", "0.689239"),
        ("50 - log**(3↑↑↑50)", "0.689239"),
    ] {
        assert_near(text, expected);
    }
    let tower = "(10↑)^65532 19727.7804056";
    let printed = ["2↑↑↑3", "2↑↑↑4", "2↑↑↑↑3", "3↑↑↑3"].map(|text| number(text).to_string());
    assert_eq!(printed, ["65,536", tower, tower, "(10↑)^7625597484984 3638334640023.78"]);
    let table = conversion_table();
    assert_eq!(table.rows()[3].iter().join(" "), "2↑↑6 10↑↑3.632971 -2.367");
}

#[test]
fn the_faults_of_other_libraries_are_absent() {
    assert!(number("10↑↑log*(1e9)").ties(&number("1e9")));
    for (below, whole) in [("10↑↑1.9999999999", "10↑↑2"), ("2↑↑↑2.9999999999", "2↑↑↑3")]
    {
        assert_near(&format!("({below}) / {whole}"), "1.0000");
    }
    assert_near("1.441↑↑1e100", "2.42738");
    assert!(
        ["2.999", "3", "3.001", "1e15", "1e15 + 99999", "1e100"]
            .map(|height| number(&format!("10↑↑({height})")))
            .is_sorted()
    );
    assert!(
        number("2{1000}3") < number("3{1000}3")
            && number("10{1000}10{1000}3") > number("10{1000}1e300")
    );
    assert_eq!(number("10{1000}3").to_string(), "10{1000}3");
    assert_eq!(
        ["0↑↑2", "0↑↑3", "0↑↑↑4", "1↑↑1e100", "1{1000}9"].map(|text| number(text).to_string()),
        ["1", "0", "1", "1", "1"]
    );
}

#[test]
fn what_people_type_is_read() {
    for (typed, plain) in [
        ("1e149", "10^149"),
        ("10¹⁴⁹", "10 ** 149"),
        ("3 × 10^50", "3x10^50"),
        ("3 x 10^50", "0.3E+51"),
        ("1,000,000", "[2 + 8]^6"),
        ("2^^4", "2^2^2^2"),
        ("2^3^2", "512"),
        ("2↑↑2↑↑2", "65536"),
        ("-2^2 ÷ 2 − 1", "-3"),
        ("3{2}2", "3!^2 - 9"),
        ("(10↑)^2 2", "1e100"),
    ] {
        assert_eq!(number(typed).exact().unwrap(), number(plain).exact().unwrap(), "{typed}");
    }
    assert!(["0.3 - 0.1 - 0.2", "0.1 + 0.2 - 0.3"].iter().all(|text| number(text).ties(&0.into())));
    assert_eq!(number("floor(4.35 × 100)"), 435.into());
    assert_near("log(10^^2.337)", "148.8");
    assert_near("sqrt(2) * 10⁻² + log_2(8) + floor(ln(100))", "7.01414");
}

#[test]
fn thousands_have_commas_whether_exact_or_not() {
    for text in ["1,234,567", "1,234,567.5", "-1,000.25", "999.5", "0.00125"] {
        assert_eq!(number(text).to_string(), text);
    }
}

#[test]
fn a_bad_expression_is_refused_at_its_place() {
    let long = ["(".repeat(201) + "1", "1+".repeat(1001), format!("2{}3", "^".repeat(1001))];
    let short = [
        "",
        "2^",
        "(1+2",
        "1,00",
        "0,500",
        "2 3",
        "1 + 4/(2-2)",
        "10{1001}3",
        "10{x}3",
        "5 $",
        "wolves",
        "log(0)",
        "2.5!",
        "3!!",
        "(-2)^0.5",
        "-2↑↑-2",
        "1/10^400",
        "10↑↑5 - 10↑↑5",
        "0↑↑1e100",
        "log1.5**(1e9)",
        "max(2,5)",
        "sqrt(2,5)",
        "cards in hand + 1",
        "last(big wolves)",
    ];
    let fault = |text: &str| format!("{:.20}: {}", text, text.parse::<Number>().unwrap_err());
    insta::assert_snapshot!(
        short.into_iter().chain(long.iter().map(String::as_str)).map(fault).join("\n")
    );
    assert!(number(&format!("{}1{}", "(".repeat(200), ")".repeat(200))).exact().is_some());
}

#[test]
fn the_converter_lays_out_the_sources_example() {
    let lines = |text, base: &str| {
        let all = Notation::all(&number(text), base.parse().unwrap());
        all.into_iter()
            .map(|one| {
                format!(
                    "{}: {:.40}\n{}",
                    one.name,
                    one.text,
                    one.steps.iter().map(|step| format!("  {step}\n")).join("")
                )
            })
            .join("")
    };
    insta::assert_snapshot!(
        [lines("10^149", "10"), lines("3↑↑↑3", "2"), lines("2{6}3", "10")].join("\n")
    );
}

#[test]
fn extra_turns_equal_taking_each_turn() {
    let (start, constant) = (number("3"), number("2.5"));
    for growth in Growth::ALL {
        let mut score = start.clone();
        for turns in 0..12 {
            assert!(
                growth.after(&turns.into(), &start, &constant).unwrap().ties(&score),
                "{growth:?} {turns}"
            );
            score = match growth {
                Growth::Multiplied => score.times(&constant),
                Growth::Squared => score.times(&score),
                Growth::Raised => score.to_the(&constant),
                Growth::RaisedToItself => score.to_the(&score),
                Growth::MadeAnExponent => constant.to_the(&score),
            }
            .unwrap();
        }
    }
    let after = |growth: Growth, turns| {
        growth.after(&number(turns), &number("7"), &number("1e50")).unwrap()
    };
    assert_eq!(after(Growth::Multiplied, "2"), number("7e100"));
    assert!(after(Growth::Multiplied, "1e100").ties(&number("10^(5e101)")));
    assert!(after(Growth::RaisedToItself, "10↑↑5").ties(&number("10↑↑10↑↑5")));
}

#[test]
fn the_wolves_double_and_grow() {
    let games = Engine::presets().map(|(_, engine)| engine.play().unwrap());
    let total: u32 = (0..7).map(|turn| (100 << turn) * (50 + 50 * turn)).sum();
    assert_eq!(games[0].scores[6], total.into());
    assert_eq!(
        games[0].table.rows()[6].iter().join(" "),
        "7 6,400 350 2,240,000 2,240,000 3,845,000"
    );
    assert!(games.iter().all(|game| game.warnings.is_empty()));
    assert_eq!(
        games.map(|game| Scale::of(&game.scores).label()),
        ["log of the score", "log of the score", "log* of the score"]
    );
}

#[test]
fn a_sheet_scores_all_four_ways_and_says_what_to_look_at() {
    let rows = [
        ("damage", "", 1, "Mill^turn^2 + 2"),
        ("mill", "10", 9, ""),
        ("poison", "1", 9, ""),
        ("losses", "", 7, "1"),
        ("cards in hand", "2", 1, "cards_in_hand - 1"),
    ];
    let game = engine(&rows).play().unwrap();
    assert!(game.scores[0].ties(&19.into()));
    assert_eq!(game.warnings, ["On turn 3, cards in hand is below zero."]);
    assert_eq!(game.notes[0], "On turn 4, “2” in damage is too small to matter.");
    assert!(
        game.notes
            .contains(&"On turn 7, the points for losses are too small to matter.".to_owned())
    );
}

#[test]
fn two_formulas_for_one_turn_get_a_warning() {
    let mut engine = engine(&[("damage", "", 2, "1")]);
    engine.quantities[0].rules.push(Rule { from: 2, formula: "5".to_owned() });
    assert_eq!(
        engine.play().unwrap().warnings,
        ["On turn 2, more than one formula for damage starts, and only the last is used."]
    );
}

#[test]
fn a_sheet_that_cannot_score_says_so() {
    let game = engine(&[("dmg", "1", 1, "2 * dmg")]).play().unwrap();
    assert_eq!(
        game.warnings,
        ["Nothing scores yet. Call a quantity damage, mill, poison or losses."]
    );
}

#[test]
fn a_figure_reads_back_with_its_sign_for_about() {
    let read = |text: &str| text.parse::<Number>();
    assert_eq!(read(" ≈\u{a0}10^10^19727.78").unwrap(), read("10^10^19727.78").unwrap());
    assert!(read("2 ≈ -3").is_err());
}

#[test]
fn a_bad_sheet_names_its_fault() {
    for (rows, cause) in [
        (
            &[("a", "1", 2, "b"), ("b", "1", 3, "a + 1")][..],
            "On turn 3 the formulas go in a circle: a → b → a",
        ),
        (
            &[("a", "1", 1, "1 / (3 - turn)")],
            "The formula for a, on turn 3. Column 1: this divides by zero",
        ),
        (&[("a", "1", 1, "2 × wolfs")], "Column 5: “wolfs” is not a known name"),
        (&[("a", "1", 1, ""), ("A", "1", 1, "")], "“A” cannot name a quantity"),
    ] {
        let message = engine(rows).play().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(engine(&[("a", "1", 2, "last(b)"), ("b", "1", 3, "a + 1")]).play().is_ok());
}

#[test]
fn scores_that_cannot_be_told_apart_tie() {
    let scores = ["4^(2^19)", "1e30", "2 × 10↑↑9", "1e30 + 1", "2^(2^20)", "10↑↑9"].map(number);
    assert_eq!(ranks(&scores), [(2, 1), (5, 1), (0, 3), (4, 3), (3, 5), (1, 6)]);
}
