use crate::{curveout, words};

const LIST: &str = "8 Llanowar Elves\n4 Lotus Cobra\n4 Farseek\n20 Thragtusk\n16 Forest\n4 Misty Rainforest\n4 Island";

/// The figures are frozen, since a link promises the same ones on any machine.
#[test]
fn a_seed_settles_every_figure() {
    let run = |seed| curveout(&["playtest", "-", "--games", "50000", "--seed", seed], LIST).out;
    insta::assert_snapshot!(run("7"));
    assert_ne!(
        run("7").lines().skip(1).collect::<String>(),
        run("8").lines().skip(1).collect::<String>()
    );
}

#[test]
fn json_has_each_spell_and_follows_corrections() {
    let arguments =
        ["playtest", "-", "--games", "5000", "--json", "--ramp", "lotus cobra=taps G; slow"];
    let report = &curveout(&arguments, LIST).json()[0];
    let spell = &report["spells"][3];
    let [drawn, cast, margin] =
        ["draw_and_cast", "cast_when_drawn", "margin"].map(|it| spell[it].as_f64().unwrap());
    assert!(spell["name"] == "Thragtusk" && drawn <= cast && margin < 0.02);
    assert!(report["on_curve"].as_f64() > report["lands_only"].as_f64());
    assert_eq!(report["ramp"][1]["reading"], "taps G; slow");
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        ("--games 0", "from 1 to 10,000,000"),
        ("--keep 5-2", "the fewest lands to keep first and the most second"),
        ("--for Opt", "no spell called “Opt”"),
        ("--ramp Farseek=quick", "“quick” does not describe ramp"),
    ] {
        let run = words(&format!("playtest samples/jund-2013.txt {arguments}"));
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}
