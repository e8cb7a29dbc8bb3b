//! `curveout compare` and `curveout standing`

use std::fs;

use serde_json::Value;

use crate::{curveout, words};

const LIMITED: &str = "samples/limited.txt";

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn compare_rates_both_lists_as_deck_does() {
    let lists = "samples/jund-2013.txt samples/modern.txt --json --draw";
    let report = &words(&format!("compare {lists}")).json()[0];
    let [a, b] = &words(&format!("deck {lists}")).json()[..] else { panic!("two reports") };
    assert_eq!([&report["a"], &report["b"]], [a, b]);
    assert_eq!(report["on_curve_change"], number(&b["on_curve"]) - number(&a["on_curve"]));
    assert_eq!(report["cer_change"], number(&b["cer"]) - number(&a["cer"]));
}

#[test]
fn compare_pairs_the_spells_that_both_lists_have() {
    let second = fs::read_to_string(LIMITED).unwrap().replacen('\n', "\n2 Opt\n3 Island\n", 1);
    insta::assert_snapshot!(curveout(&["compare", LIMITED, "-"], &second).out);

    let report = &curveout(&["compare", LIMITED, "-", "--json"], &second).json()[0];
    for spell in report["spells"].as_array().unwrap() {
        let [a, b] = ["a", "b"].map(|side| spell[side]["cast_when_drawn"].as_f64());
        assert_eq!(a.is_none(), spell["name"] == "Opt");
        assert_eq!(spell["change"].as_f64(), a.map(|a| b.unwrap() - a));
    }
}

#[test]
fn compare_names_the_list_that_it_cannot_rate() {
    for (second, cause) in [("nowhere.txt", "nowhere.txt: "), ("-", "-: ")] {
        let run = curveout(&["compare", LIMITED, second], "");
        assert_eq!((run.status, &*run.out), (2, ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
    assert!(words("compare - -").err.contains("only one of the lists"));
}

#[test]
fn standing_puts_a_figure_between_the_samples_quantiles() {
    insta::assert_snapshot!(words("standing samples/modern.txt").out);

    let report = &words("standing samples/modern.txt --json").json()[0];
    assert_eq!(report["on_curve"], words("deck samples/modern.txt --json").json()[0]["on_curve"]);
    let samples = fs::read_to_string("data/quantiles.jsonl").unwrap();
    let formats = report["formats"].as_array().unwrap();
    assert_eq!(formats.len(), samples.lines().count());
    for (sample, format) in samples.lines().zip(formats) {
        let sample: Value = serde_json::from_str(sample).unwrap();
        for figure in ["on_curve", "cer"] {
            let quantiles = sample[figure].as_array().unwrap();
            let lower = quantiles.iter().filter(|it| number(it) < number(&report[figure])).count();
            let between = (lower as f64 - 1.0) / 20.0..=lower as f64 / 20.0;
            assert!(between.contains(&number(&format[figure]["share_below"])), "{format}");
            assert_eq!(format[figure]["median"], quantiles[10]);
        }
    }
}

#[test]
fn standing_does_not_rank_a_deck_of_unknown_cards() {
    let run = curveout(&["standing", "-"], "32 Nonesuch\n4 Opt\n24 Island");
    assert_eq!((run.status, &*run.out), (2, ""));
    assert!(run.err.contains("cannot be ranked"), "{}", run.err);
}
