use serde_json::json;

use crate::words;

#[test]
fn json_has_the_levels_and_powers() {
    let best = &words("gemcraft --sp 2,245 --set-aside 4 --talisman 25 --json").json()[0];
    let levels = json!({
        "true_colors": 37, "resonance": 10, "critical_hit": 15, "leech": 40, "amplifiers": 5, "traps": 32,
    });
    assert_eq!((&best["levels"], &best["spent"]), (&levels, &json!(2241)));
    let figures = ["mana_power", "kill_power", "wave", "exp_power"];
    assert_eq!(
        figures.map(|it| format!("{:.2e}", best[it].as_f64().unwrap()))[2..],
        ["1.68e2", "3.89e8"]
    );
}

#[test]
fn every_topic_prints_its_tables() {
    let topics = [
        "--level 1k --goal kill --tower --ratio-i --talismans 1/2/3/4/5/6",
        "review --sp 10k --mine 37/10/15/40/5/32",
        "shortcuts --sp 5000",
        "outlook --level 5k --gained 100",
        "table --from 1k --to 3k --rows 3 --even --csv",
        "recipes --recipe =U:1.38:2 --base-gems 1024",
    ];
    insta::assert_snapshot!(topics.map(|topic| words(&format!("gemcraft {topic}")).out).join("\n"));
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        ("--json", "give your skill points"),
        ("--sp -3", "Skill points: it must be from 0 to 1,000,000,000"),
        ("--sp 9 --field-growth 1", "Field growth: it must be above 1"),
        ("review --sp 9 --mine 1/2", "six numbers"),
    ] {
        let run = words(&format!("gemcraft {arguments}"));
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}
