//! Games with other lands, against plain playtests of the changed lists.

use super::*;

const GAMES: u32 = 6_000;

fn list(swamps: u32, mountains: u32) -> String {
    let rats = 60 - 12 - swamps - mountains;
    format!("12 Shock\n{rats} Relentless Rats\n{swamps} Swamp\n{mountains} Mountain")
}

fn playtest(list: &str) -> Playtest {
    prepare(list, &as_played(), &Options::default())
}

fn plain(list: &str) -> Tally {
    let playtest = playtest(list);
    Tally::sum((0..4).map(|chunk| playtest.play(chunk))).unwrap()
}

#[test]
fn the_same_lands_in_another_order_play_the_same_games() {
    let (one, other) = (list(14, 10), list(14, 10).lines().rev().join("\n"));
    let one = playtest(&one);
    let games = one.compare(&one.play_as_listed(500), &playtest(&other)).unwrap();
    assert_eq!((games.on_curve[0], games.mana_spent.value), (games.on_curve[1], 0.0));
}

#[test]
fn a_comparison_agrees_with_two_playtests() {
    let lists = [list(14, 10), list(3, 21)];
    let listed = playtest(&lists[0]);
    let games = listed.compare(&listed.play_as_listed(GAMES), &playtest(&lists[1])).unwrap();
    let [before, after] = lists.map(|list| plain(&list));
    for (compared, plain) in games.on_curve.into_iter().zip([&before, &after]) {
        assert!((compared - plain.on_curve().unwrap().chance).abs() < 0.015);
    }
    let change = after.mana_spent.mean().unwrap().value - before.mana_spent.mean().unwrap().value;
    assert!(change < -1.0 && (games.mana_spent.value - change).abs() < 0.3);
}

#[test]
fn more_and_fewer_lands_agree_with_the_changed_lists() {
    let list = |lands| format!("{} Phyrexian Arena\n{lands} Swamp", 60 - lands);
    for change in [-4, 0, 3] {
        let trial = playtest(&list(24)).with_more_lands(change, GAMES).unwrap();
        let plain = plain(&list(trial.lands));
        assert_eq!(trial.lands as i32, 24 + change);
        let pairs = [
            (trial.on_curve, plain.on_curve().unwrap().chance),
            (trial.screw, plain.screw()),
            (trial.flood, plain.flood()),
        ];
        assert!(pairs.iter().all(|(one, other)| (one - other).abs() < 0.02), "{pairs:?}");
    }
    assert_eq!(playtest(&list(3)).with_more_lands(-3, GAMES), None);
}
