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
    .json()[0];
    assert_eq!(
        (&row["text"], &row["top"], &row["layers"]),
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
