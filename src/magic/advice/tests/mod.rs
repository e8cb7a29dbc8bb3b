mod corpus;
mod respect;

use std::sync::LazyLock;

use itertools::Itertools;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::{hill_climb::HillClimb, search_space::LandSearchSpace, *};
use crate::{
    magic::{analysis::Analysis, cards::CardIndex, deck::Deck, exact::Budget, rules::Settings},
    reference,
    seeded::seeded,
};

pub(super) static CARDS: LazyLock<CardIndex> = LazyLock::new(CardIndex::embedded);

const SPELLS: &[&str] = &[
    "Lightning Bolt",
    "Counterspell",
    "Terminate",
    "Nicol Bolas, the Ravager",
    "Cryptic Command",
    "Thoughtseize",
    "Phyrexian Arena",
    "Izzet Charm",
    "Rakdos Cackler",
    "Mind Stone",
    "Dismember",
];
const NONBASICS: &[&str] = &[
    "Steam Vents",
    "Dragonskull Summit",
    "Polluted Delta",
    "Evolving Wilds",
    "Gloomlake Verge",
    "Sunken Hollow",
    "Choked Estuary",
    "Mutavault",
    "Mystic Sanctuary",
    "Ancient Tomb",
];

/// Each changes the ways to pay, or what the other lands can do.
const ODD_LANDS: &[&str] = &[
    "Sunken Ruins",
    "Darkwater Catacombs",
    "Dimir Aqueduct",
    "Rakdos Carnarium",
    "Urborg, Tomb of Yawgmoth",
    "Ancient Tomb",
    "Maze of Ith",
];

pub(super) fn rated(list: &str) -> Analysis {
    Analysis::of(&read(list), &played()).unwrap()
}

pub(super) fn played() -> Settings {
    Settings { as_played: true, ..Settings::default() }
}

/// In the library.
pub(super) fn copies_of(name: &str, list: &str) -> u32 {
    read(list).library.iter().find(|it| it.card.name == name).map_or(0, |it| it.count)
}

pub(super) fn read(list: &str) -> Deck<'static> {
    Deck::read(list, &CARDS).unwrap()
}

fn on_curve(list: &str) -> f64 {
    Analysis::of(&read(list), &Settings::default()).unwrap().on_curve.unwrap()
}

fn lines(
    names: &'static [&'static str],
    copies: u32,
    kinds: usize,
) -> impl Strategy<Value = String> {
    vec((1..=copies, select(names)), 1..=kinds)
        .prop_map(|lines| lines.iter().map(|(copies, name)| format!("{copies} {name}\n")).collect())
}

fn with_basics(rest: &str, split: [u32; 3]) -> String {
    let basics =
        split.into_iter().zip(["Island", "Swamp", "Mountain"]).filter(|(copies, _)| *copies > 0);
    basics.fold(format!("{rest}7 Ornithopter\n"), |list, (copies, name)| {
        format!("{list}{copies} {name}\n")
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_best_basics_equal_rating_every_split(
        spells in lines(SPELLS, 6, 4),
        others in lines(NONBASICS, 3, 3),
        split in [1..=3_u32, 1..=3, 1..=3],
    ) {
        let (rest, total) = (spells + &others, split.iter().sum::<u32>());
        let splits = (0..=total).flat_map(|one| (0..=total - one).map(move |two| [one, two, total - one - two]));
        let best = splits.map(|split| on_curve(&with_basics(&rest, split))).fold(0.0, f64::max);

        let list = with_basics(&rest, split);
        let proposal = best_basics(&read(&list), &Settings::default()).unwrap();
        prop_assert_eq!(proposal.proof, Proof::Optimum);
        prop_assert!((proposal.after - best).abs() < 1e-8, "{} against {best}", proposal.after);
        prop_assert!((proposal.before - on_curve(&list)).abs() < 1e-12);
        prop_assert!((proposal.after - on_curve(&proposal.list)).abs() < 1e-12);
    }

    #[test]
    fn one_evaluator_rates_each_mana_base_as_a_fresh_engine_does(
        spells in lines(SPELLS, 6, 3),
        others in (lines(NONBASICS, 2, 4), lines(ODD_LANDS, 2, 3)),
        swaps in vec(any::<[Index; 2]>(), 12),
    ) {
        let deck = read(&with_basics(&(spells + &others.0 + &others.1), [1, 1, 1]));
        let mut space = LandSearchSpace::new(&deck, &Settings::default(), Budget(u64::MAX)).unwrap();
        let mut counts = space.original.clone();
        for swap in swaps {
            let [out, into] = swap.map(|index| index.index(counts.len()));
            let copies = counts[out].min(1);
            counts[out] -= copies;
            counts[into] += copies;
            let fresh = on_curve(&deck.text_with_lands(&space.lands(&counts)));
            prop_assert!((space.rate(counts.clone()).unwrap().on_curve - fresh).abs() < 1e-12);
        }
    }

    #[test]
    fn the_final_check_leaves_no_swap_that_helps_or_says_that_it_was_cut_short(
        spells in lines(SPELLS, 6, 4),
        others in lines(NONBASICS, 2, 5),
    ) {
        let deck = read(&with_basics(&(spells + &others), [2, 2, 2]));
        let climb = |final_check| {
            let mut space = LandSearchSpace::new(&deck, &Settings::default(), Budget(u64::MAX)).unwrap();
            let mut climb = HillClimb {
                best: space.rate_as_listed().unwrap(),
                limits: &vec![0..=10; space.cards.len()],
                space: &mut space,
                is_allowed: &|_| true,
                progress: &mut |_, _| {},
                tried: 0,
            };
            (climb.run(Budget(final_check)).is_ok(), climb.best, space)
        };
        let ((is_proved, quick, _), (is_settled, best, space)) = (climb(0), climb(u64::MAX));
        prop_assert!(!is_proved && is_settled && !quick.beats(&best));
        for swap in (0..best.counts.len()).permutations(2) {
            let mut counts = best.counts.clone();
            if counts[swap[0]] > 0 && counts[swap[1]] < 10 {
                counts[swap[0]] -= 1;
                counts[swap[1]] += 1;
                prop_assert!(on_curve(&deck.text_with_lands(&space.lands(&counts))) < best.on_curve + 1e-8);
            }
        }
    }

    #[test]
    fn the_optimiser_keeps_its_promise_the_land_count_and_the_locks(
        spells in lines(SPELLS, 6, 3),
        others in lines(NONBASICS, 2, 2),
        cycles in vec(select(Cycle::all().collect_vec()), 0..=3),
    ) {
        let list = with_basics(&(spells + &others), [2, 2, 2]);
        let mut options = OptimiserOptions { cycles: Some(cycles.into_iter().collect()), ..OptimiserOptions::default() };
        options.locks.insert("Swamp".to_owned(), true);
        let proposal = optimise(&read(&list), &Settings::default(), &options).unwrap();
        prop_assert!(proposal.after >= proposal.before && proposal.proof == Proof::NoSwapHelps);
        prop_assert!((proposal.after - on_curve(&proposal.list)).abs() < 1e-12);
        prop_assert_eq!(proposal.changes.iter().map(|change| change.copies).sum::<i32>(), 0);
        for Change { name, copies } in &proposal.changes {
            let is_basic = CARDS.find(name).unwrap().is_basic();
            let is_allowed = Cycle::of(name).is_some_and(|cycle| options.cycles.iter().flatten().contains(&cycle));
            let is_fine = if *copies < 0 { !options.keeps(name, is_basic) } else { is_basic || is_allowed && *copies <= 4 };
            prop_assert!(is_fine, "{proposal}");
        }
        let again = search_from(&proposal.list, &options);
        prop_assert_eq!(again.changes, [], "a single swap still helps");
    }
}

fn search_from(list: &str, options: &OptimiserOptions) -> Proposal {
    optimiser::search(
        Asked { deck: &read(list), settings: &<_>::default(), options, playtest: &<_>::default() },
        &[optimiser::Start::AsListed],
        &mut |_, _| {},
    )
    .unwrap()
}

#[test]
fn the_optimum_is_found_where_single_swaps_lead_nowhere() {
    let list = "9 Phyrexian Obliterator\n1 Lightning Bolt\n4 Mountain";
    assert_eq!(search_from(list, &OptimiserOptions::default()).changes, []);
    let proposal = best_basics(&read(list), &Settings::default()).unwrap();
    assert_eq!(proposal.to_string(), "Swap 4 Mountain for 4 Swamp");
}

#[test]
fn a_search_that_runs_out_of_budget_claims_no_optimum() {
    let deck = read("12 Counterspell\n12 Terminate\n12 Lightning Bolt\n22 Island\n2 Swamp");
    let within = |budget| {
        basics::within(
            LandSearchSpace::new(&deck, &Settings::default(), Budget(budget))?,
            &OptimiserOptions::default(),
            &mut |_, _| {},
        )
    };
    let proofs = (0..32).map(|power| within(1 << power).map(|proposal| proposal.proof)).dedup();
    let expected = [
        Err(NoAdvice::TooVaried),
        Ok(Proof::OutOfTime),
        Ok(Proof::NoSwapHelps),
        Ok(Proof::Optimum),
    ];
    assert_eq!(proofs.collect_vec(), expected);
}

const FIVE_COLOURS: &str =
    include_str!("../../../../tests/fixtures/reported/five-colours-mixed.txt");

#[test]
fn thirty_five_different_lands_in_five_colours_get_exact_figures_and_advice() {
    let deck = read(FIVE_COLOURS);
    let analysis = Analysis::of(&deck, &Settings::default()).unwrap();
    assert!(analysis.is_exact());
    let proposal = best_basics(&deck, &Settings::default()).unwrap();
    assert!(!proposal.cautions.iter().any(|caution| caution.contains("estimates")));
    assert!((proposal.before - analysis.on_curve.unwrap()).abs() < 1e-12);
    assert!((proposal.after - on_curve(&proposal.list)).abs() < 1e-12);
}

#[test]
fn lands_too_varied_to_count_get_advice_that_is_labelled_an_estimate() {
    let cycles = Cycle::all().take_while(|cycle| cycle.id() != "vista");
    let mut lands = cycles.flat_map(Cycle::lands).map(|name| format!("1 {name}\n"));
    let list = lands.join("") + "40 Niv-Mizzet Reborn\n20 Progenitus\n2 Plains\n2 Island";
    let deck = read(&list);
    let proposal = best_basics(&deck, &Settings::default()).unwrap();
    assert!(proposal.cautions[0].contains("estimates") && proposal.proof != Proof::Optimum);
    let on_curve = Analysis::of(&deck, &Settings::default()).unwrap().on_curve.unwrap();
    assert!((0.0..0.05).contains(&(proposal.before - on_curve)), "{proposal:?} {on_curve}");
}

#[test]
fn every_land_of_a_cycle_is_known_and_needs_no_assumption() {
    let is_sure = |cards: &CardIndex, name| {
        let land = cards.find(name).and_then(|card| card.land.as_ref());
        land.is_some_and(|land| land.assumptions.is_empty())
    };
    let lands = || Cycle::all().flat_map(Cycle::lands);
    let newer_than_embedded = ["Starting Town", "Multiversal Passage"];
    assert_eq!(lands().filter(|name| !is_sure(&CARDS, name)).collect_vec(), newer_than_embedded);
    if let Some(full) = reference::cards() {
        assert_eq!(lands().find(|name| !is_sure(&full, name)), None);
    }
    assert!(
        Cycle::all().map(Cycle::id).all_unique()
            && Cycle::all().flat_map(Cycle::lands).all_unique()
    );
}
