use curveout::{
    table::Cell,
    wyld::{Circle, Counting, Odds, Pile, Score, Sheet, Verdict},
};
use itertools::Itertools;

use crate::{column, fixture};

fn odds(change: impl FnOnce(&mut Sheet)) -> Odds {
    let mut sheet = Sheet::default();
    change(&mut sheet);
    Odds::of(sheet)
}

fn as_published(hand: u32) -> Odds {
    odds(|sheet| (sheet.hand, sheet.as_published, sheet.ordered) = (hand, true, true))
}

#[test]
fn all_369_published_counts_come_out() {
    let tables = [3, 4, 5].map(|hand| as_published(hand).distribution_table().unwrap());
    let mut checked = 0;
    for row in fixture("expected/wyld-published.tsv").lines().skip(1) {
        let row = row.split('\t').map(|number| number.parse::<usize>().unwrap()).collect_vec();
        for (score, &published) in row[2..].iter().enumerate() {
            let ours = tables[row[0] - 3].rows().get(row[1]).map(|cells| cells[4 + score].clone());
            assert_eq!(
                ours.unwrap_or(Cell::Count(0_u8.into())),
                Cell::Count(published.into()),
                "{row:?}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 369);
}

#[test]
fn the_published_summaries_come_out_but_for_one_median() {
    let summary = |hand| {
        let table = as_published(hand).summary_table().unwrap();
        ["Mode", "Median", "Mean"].map(|heading| column(&table, heading)).join(" | ")
    };
    assert_eq!(summary(3), "10 10 0 | 12 11 0 | 12.424 11.463 3.106");
    assert_eq!(summary(4), "17 15 0 | 17 15 2 | 16.692 14.923 4.173");
    assert_eq!(summary(5), "20 17 0 | 21 18 4 | 21.015 18.301 5.254");
}

#[test]
fn the_true_deck_is_the_default() {
    for (hand, ordered, means) in [
        (3, "148,824", "12.222222 11.264312 3.055556"),
        (4, "7,590,024", "16.296296 14.520824 4.074074"),
        (5, "379,501,200", "20.370370 17.617590 5.092593"),
    ] {
        let mean = |score| {
            Pile::default().distributions(score, Counting::True, hand..=hand).unwrap()[0]
                .mean()
                .unwrap()
        };
        assert_eq!(Score::ALL.map(|score| format!("{:.6}", mean(score))).join(" "), means);
        let table =
            odds(|sheet| (sheet.hand, sheet.ordered) = (hand, true)).summary_table().unwrap();
        assert_eq!(column(&table, "Hands"), [ordered; 3].join(" "));
    }
}

#[test]
fn the_example_answers_the_three_open_questions() {
    let first_round = odds(|_| {}).casting_table().unwrap().rows()[0].iter().join(" ");
    assert_eq!(first_round, "1 3 47.12% 42.62% 3.23%");
    let hands = |score| {
        Pile::default().distributions(score, Counting::True, 3..=3).unwrap()[0].at_least(13)
    };
    assert_eq!(Score::ALL.map(hands), [11_688_u32, 10_572, 801].map(Into::into));
}

#[test]
fn maximum_points_and_diamonds_go_by_round() {
    let [points, diamonds] =
        [false, true].map(|favoured| odds(|_| {}).maximum_table(favoured).unwrap());
    for (table, cards, expected) in [
        (&points, 3, "30 58 84 108 129 148 165 180 192 202 210 216 219 220"),
        (&points, 7, "67 122 165 196 214 220"),
        (&points, 8, "76 136 180 208 220"),
        (&points, 9, "84 148 192 216 220"),
        (&points, 10, "92 160 202 220"),
        (&diamonds, 3, "27 45 54 55"),
        (&diamonds, 10, "55"),
    ] {
        assert_eq!(column(table, &format!("{cards} cards")), expected);
    }
    assert_eq!(
        odds(|_| {}).points_table().unwrap().rows()[14].iter().join(" "),
        "All 54 4.074 220"
    );
}

#[test]
fn a_two_round_spell_at_three_cards_takes_13_to_24_points() {
    let circle = Circle { name: String::new(), per_round: 3, rounds: 2 };
    let table = odds(|_| {}).circle_table(&circle).unwrap();
    assert_eq!(column(&table, "Target"), (13..=24).join(" "));
    assert!(column(&table, "A round early").starts_with("47.12%"));
}

#[test]
fn impossible_input_gets_a_plain_answer() {
    let refusal =
        |change: fn(&mut Sheet)| odds(change).distribution_table().unwrap_err().to_string();
    assert_eq!(refusal(|sheet| sheet.hand = 55), "You cannot draw 55: the deck has only 54 left.");
    assert_eq!(refusal(|sheet| sheet.hand = 0), "The cards drawn must be from 1 to 108.");
    assert_eq!(
        refusal(|sheet| (sheet.pile.decks, sheet.hand) = (3, 109)),
        "The cards drawn must be from 1 to 108."
    );
    assert_eq!(
        refusal(|sheet| sheet.pile.decks = u32::MAX),
        "The number of decks must be from 1 to 8."
    );
    assert_eq!(
        refusal(|sheet| sheet.pile.points[12] = 21),
        "The points for K must be from 0 to 20."
    );
    let twice = |sheet: &mut Sheet| sheet.pile.gone = [("ks".parse().unwrap(), 2)].into();
    assert_eq!(
        refusal(twice),
        "More copies of KS are in hand or gone than the 1 that the deck has."
    );

    let far = odds(|sheet| sheet.target = 221);
    assert_eq!(
        Score::ALL.map(|score| far.verdict(score).unwrap().unwrap()),
        [220, 220, 55].map(Verdict::OutOfReach)
    );
    let huge = Circle { name: String::new(), per_round: u32::MAX, rounds: u32::MAX };
    assert!(far.circle_table(&huge).is_err());
    assert!(as_published(47).distribution_table().unwrap().rows().is_empty());
}

#[test]
fn version_1_links_still_open_whole() {
    let sheet = Sheet::from_link(fixture("stored/wyld-link-1.txt").trim()).unwrap();
    let expected: serde_json::Value = serde_json::from_str(&fixture("stored/wyld-1.json")).unwrap();
    assert_eq!(serde_json::to_value(&sheet).unwrap(), expected);
    assert_eq!(Sheet::from_link(&sheet.to_link().unwrap()), Ok(sheet));
}
