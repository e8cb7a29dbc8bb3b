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

const TEMPO: &str = "4 Ponder\n4 Brainstorm\n4 Thoughtseize\n4 Psychic Frog\n8 Baleful Strix\n\
    8 Counterspell\n4 Murktide Regent\n4 Lórien Revealed\n8 Polluted Delta\n3 Underground Sea\n\
    1 Undercity Sewers\n6 Island\n2 Swamp";

#[test]
fn as_played_the_report_has_mana_spent_and_one_more_card() {
    let run = curveout(&["playtest", "-", "--as-played", "--games", "20000"], TEMPO);
    insta::assert_snapshot!(run.out);
}

#[test]
fn a_game_is_told_turn_by_turn() {
    let arguments = ["playtest", "-", "--as-played", "--watch", "2", "--json"];
    insta::assert_snapshot!(curveout(&arguments[..5], TEMPO).out);
    let game = &curveout(&arguments, TEMPO).json()[0];
    assert!(game["game"] == 2 && game["turns"][7]["title"] == "Turn 7");
}

#[test]
fn as_played_the_json_only_gains_fields_and_follows_corrections() {
    let report = |flags: &[&str]| {
        let arguments = [&["playtest", "-", "--games", "4000", "--json"], flags].concat();
        curveout(&arguments, TEMPO).json().remove(0)
    };
    let [printed, played] = [report(&[]), report(&["--as-played"])];
    let fields = played.as_object().unwrap().keys();
    let gained: Vec<_> = fields.filter(|field| printed.get(field).is_none()).collect();
    assert_eq!(gained, ["cards", "gap", "mana_spent", "mana_spent_margin", "one_more"]);
    assert_eq!(played.as_object().unwrap().len(), printed.as_object().unwrap().len() + 5);

    let frog = "psychic frog=attack: draw 1";
    let corrected = report(&["--as-played", "--behaviour", frog, "--cut", "counterspell"]);
    assert!(
        corrected["mana_spent"].as_f64().unwrap() > played["mana_spent"].as_f64().unwrap() + 1.0
    );
    assert_eq!(corrected["one_more"]["cut"], "Counterspell");
    for (report, is_modelled) in [(played, false), (corrected, true)] {
        let mut cards = report["cards"].as_array().unwrap().iter();
        assert_eq!(cards.find(|it| it["name"] == "Psychic Frog").unwrap()["modelled"], is_modelled);
    }
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        ("--games 0", "from 1 to 10,000,000"),
        ("--keep 5-2", "the fewest lands to keep first and the most second"),
        ("--for Opt", "no spell called “Opt”"),
        ("--ramp Farseek=quick", "“quick” does not describe ramp"),
        ("--behaviour Farseek=nothing", "--as-played"),
        ("--as-played --behaviour Farseek=soon:draw", "“soon” is not a time"),
        ("--as-played --behaviour Opt=nothing", "no spell called “Opt”"),
        ("--as-played --cut Forest", "no spell called “Forest”"),
        ("--watch 0", "from 1 to 10,000,000"),
    ] {
        let run = words(&format!("playtest samples/jund-2013.txt {arguments}"));
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}
