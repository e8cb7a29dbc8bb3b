use serde_json::json;

use crate::curveout;

#[test]
fn scores_are_ranked_with_their_ties() {
    let run = curveout(&["score", "1e149", "2^^6", "2 × 2^^6"], "");
    let headings: Vec<_> = run.out.lines().filter(|line| !line.starts_with(' ')).collect();
    let tower = "≈ 10^10^19727.7804056";
    assert_eq!(
        headings,
        [&format!("1= 2^^6 {tower}"), &format!("1= 2 × 2^^6 {tower}"), "3. 1e149 = 10^149"]
    );
}

#[test]
fn json_has_the_tower_after_any_extra_turns() {
    let row = &curveout(
        &["score", "1e20", "--turns", "2", "--each", "times", "--by", "1e50", "--json"],
        "",
    )
    .json()[0]["scores"][0];
    assert_eq!(
        (&row["display"], &row["top"], &row["layers"]),
        (&json!("10^120"), &json!(120.0), &json!([{ "arrows": 1, "times": 1 }]))
    );
}

#[test]
fn a_bad_score_is_named_with_its_column() {
    let run = curveout(&["score", "2", "5 + 1/0"], "");
    assert_eq!(
        (run.status, &*run.err),
        (2, "curveout: “5 + 1/0”: Column 5: this divides by zero.\n")
    );
}

#[test]
fn json_keeps_the_order_given_and_has_the_heights() {
    let report = &curveout(&["score", "-5", "10^^3", "10^^^^3", "--json"], "").json()[0];
    let field = |name: &str| [0, 1, 2].map(|place| report["scores"][place][name].as_f64());
    assert_eq!(field("rank"), [Some(3.0), Some(2.0), Some(1.0)]);
    assert_eq!(field("log_star"), [None, Some(3.0), None]);
    assert!(field("log_star_star")[1].is_some_and(|height| height > 1.0 && height < 2.0));
}
