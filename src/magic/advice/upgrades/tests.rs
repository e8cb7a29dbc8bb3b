use itertools::Itertools;

use super::*;
use crate::magic::{
    Analysis, Settings,
    advice::{
        Cycle, OptimiserOptions, Shopping, Tried,
        shopping::BadBudget,
        tests::{copies_of, played, rated, read},
    },
    rules::format_notes,
};

const LIST: &str = "4 Thoughtseize\n4 Fatal Push\n4 Lightning Bolt\n4 Shock\n4 Terminate\n\
    4 Dreadbore\n4 Phyrexian Arena\n4 Goblin Chainwhirler\n4 Rakdos Cackler\n\
    10 Swamp\n10 Mountain\n2 Bloodfell Caves\n2 Mutavault";

fn pioneer() -> Settings {
    Settings { format: Some(Format::Pioneer), ..played() }
}

fn ranked(list: &str, owned: &str, budget: Option<(Cents, &Prices)>) -> Upgrades {
    let (deck, options) = (&read(list), &OptimiserOptions::default());
    let asked = Asked { deck, settings: &pioneer(), options, playtest: &<_>::default() };
    upgrades(asked, owned, budget, &mut |_, _| {}).unwrap()
}

fn on_curve(list: &str) -> f64 {
    Analysis::of(&read(list), &pioneer()).unwrap().on_curve.unwrap()
}

#[test]
fn each_line_is_one_swap_that_gains_what_it_says_and_the_best_is_first() {
    let Upgrades { lines, together, limits, .. } = ranked(LIST, "", None);
    assert_eq!((lines.len(), limits), (12, [6, 12]));
    assert!(lines.is_sorted_by(|one, next| one.proposal.after >= next.proposal.after));
    for Upgrade { cut, add, proposal, .. } in &lines {
        assert_eq!(proposal.to_string(), format!("Swap 1 {cut} for 1 {add}"));
        assert!((on_curve(&proposal.list) - proposal.after).abs() < 1e-12);
    }
    assert!((on_curve(&together.list) - together.after).abs() < 1e-12);
    assert_eq!(copies_of("Mutavault", &together.list), 2);
    assert_eq!(format_notes(&read(&together.list), Format::Pioneer), [] as [&str; 0]);
}

#[test]
fn the_first_line_is_the_best_of_every_single_swap() {
    let deck = read(LIST);
    let legal = Cycle::all().filter(|it| it.formats().contains(Format::Pioneer));
    let lands = legal.flat_map(Cycle::lands).filter_map(|name| deck.find(name)).collect_vec();
    let swaps = ["Swamp", "Mountain", "Bloodfell Caves"].into_iter().cartesian_product(lands);
    let rated = swaps.map(|(cut, add)| {
        let copies = copies_of(cut, LIST);
        let list = LIST.replace(&format!("{copies} {cut}"), &format!("{} {cut}", copies - 1));
        on_curve(&format!("{list}\n1 {}", add.name))
    });
    let best = rated.fold(0.0, f64::max);
    assert!((ranked(LIST, "", None).lines[0].proposal.after - best).abs() < 1e-9);
}

#[test]
fn of_fetch_lands_that_rate_the_same_the_decks_own_colours_come_first() {
    let deck = &read(&std::fs::read_to_string("samples/jund-2013.txt").unwrap());
    let settings = &Settings { format: Some(Format::Modern), ..played() };
    let asked = Asked { deck, settings, options: &<_>::default(), playtest: &<_>::default() };
    let Upgrades { lines, together, .. } = upgrades(asked, "", None, &mut |_, _| {}).unwrap();
    assert!(copies_of("Stomping Ground", &together.list) > 0, "they need it to find");
    let own = ["Bloodstained Mire", "Verdant Catacombs", "Wooded Foothills"];
    let added = lines.iter().map(|line| &*line.add).collect_vec();
    assert!(added[..6].iter().all(|name| own.contains(name)), "{added:?}");
}

#[test]
fn a_budget_buys_only_what_has_a_price_and_owned_lands_are_free() {
    let prices = Prices::from(
        [("Blood Crypt", 1500), ("Sulfurous Springs", 200)]
            .map(|(name, cents)| (name.to_owned(), Cents(cents))),
    );
    let found = ranked(LIST, "2 Blackcleave Cliffs", Some((Cents(2400), &prices)));
    assert_eq!(
        found.to_buy().lines().sorted().collect_vec(),
        ["1 Blood Crypt", "4 Sulfurous Springs"]
    );
    assert_eq!(found.bill(&prices).unwrap(), "$23.00 in all.");
    assert_eq!(copies_of("Blackcleave Cliffs", &found.together.list), 2);

    let unlimited = ranked(LIST, "", None);
    assert!(unlimited.bill(&prices).unwrap().ends_with("with no price."));
    assert_eq!(unlimited.bill(&Prices::new()), None);
    assert_eq!(ranked(LIST, "1 Blood Crypt", Some((Cents(0), &Prices::new()))).to_buy(), "");
}

#[test]
fn an_owned_land_that_is_not_known_is_named_and_the_rest_count() {
    let found = ranked(LIST, "1 Blood Crypt\n2 Blod Cript", Some((Cents(0), &Prices::new())));
    assert_eq!(found.owned_problem.unwrap(), "Line 2: “Blod Cript” is not a known card.");
    assert!(found.lines.iter().any(|line| line.add == "Blood Crypt" && line.is_owned));
}

#[test]
fn one_colour_needs_no_upgrade() {
    let found = ranked("40 Shock\n20 Mountain", "", None);
    assert_eq!((found.lines.len(), found.together.changes.len()), (0, 0));
    let [verdict, _] = found.together.verdict(Tried::SetOfSwaps, &rated("40 Shock\n20 Mountain"));
    assert_eq!(verdict, "Your mana is fine.");
}

#[test]
fn a_budget_is_an_amount_or_gets_a_message() {
    let budget =
        |typed: &str| Shopping { budget: typed.to_owned(), ..Shopping::default() }.budget();
    assert_eq!([" ", "$12.5", "0"].map(budget), [None, Some(Cents(1250)), Some(Cents(0))].map(Ok));
    assert_eq!(["-1", "NaN", "inf", "12,50", "lots"].map(budget), [Err(BadBudget); 5]);
}

#[test]
fn stored_shopping_of_version_1_opens() {
    let stored = include_str!("../../../../tests/fixtures/stored/shopping-1.json").trim();
    let shopping = Shopping::from_stored(stored).unwrap();
    assert_eq!((&*shopping.owned, &*shopping.budget), ("2 Steam Vents\n1 Blood Crypt", "12.50"));
    assert_eq!(shopping.to_stored(), stored);
}
