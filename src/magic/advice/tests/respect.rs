//! Advice as played: when it is silent, and what it leaves alone.

use super::*;
use crate::magic::{advice::review::Withheld, playtest::Playtest, rules::Format};

const RAMP: &str = include_str!("../../../../tests/fixtures/reported/ramp-needs-basics.txt");

fn with_cycles(cycles: &[&str]) -> OptimiserOptions {
    let cycles = Some(cycles.iter().map(|id| id.parse().unwrap()).collect());
    OptimiserOptions { cycles, ..OptimiserOptions::default() }
}

fn optimised(list: &str, cycles: &[&str]) -> Proposal {
    optimise(&read(list), &played(), &with_cycles(cycles)).unwrap()
}

fn basics_in(list: &str) -> u32 {
    read(list).lands().filter(|it| it.0.card.is_basic()).map(|it| it.0.count).sum()
}

#[test]
fn a_gain_under_a_point_is_no_advice() {
    let list = "18 Duress\n18 Shock\n13 Swamp\n11 Mountain";
    assert_eq!(best_basics(&read(list), &Settings::default()).unwrap().changes.len(), 2);
    let proposal = best_basics(&read(list), &played()).unwrap();
    assert!(matches!(proposal.withheld, Some(Withheld::Small(gain)) if gain < 0.01));
    assert_eq!((&*proposal.list, proposal.after), (list, proposal.before));
    let [verdict, why] = proposal.verdict(Tried::ChangeOfLands, &rated(list));
    assert_eq!(verdict, "Your mana is fine.");
    assert!(
        why.starts_with(
            "No change of lands that respects the deck gains a point. The best gains 0."
        )
    );
}

#[test]
fn too_few_sources_are_not_called_fine_when_no_change_helps() {
    let unchanged = best_basics(&read("36 Counterspell\n24 Island"), &played()).unwrap();
    let verdicts = |list| {
        [Tried::SplitOfBasics, Tried::ChangeOfLands]
            .map(|tried| unchanged.verdict(tried, &rated(list))[0].clone())
    };
    let fine = "Your mana is fine.";
    let weak = ["basics", "lands"]
        .map(|it| format!("Colours are a weak point, and other {it} gain little."));
    assert_eq!(verdicts("18 Counterspell\n18 Phyrexian Arena\n12 Island\n12 Swamp"), weak);
    assert_eq!(verdicts("36 Counterspell\n24 Island"), [fine; 2]);
    assert_eq!(
        verdicts("18 Duress\n18 Shock\n12 Swamp\n12 Mountain"),
        ["Your basics are right, but other lands may do better.", fine]
    );
    assert_eq!(
        verdicts("35 Counterspell\n1 Shock\n24 Island"),
        ["Your mana is fine for all but 1 spell."; 2]
    );
    // Limited asks for less, but not for nothing.
    assert_eq!(verdicts("12 Duress\n11 Shock\n9 Swamp\n8 Mountain"), [fine; 2]);
    assert_eq!(verdicts("12 Counterspell\n11 Phyrexian Arena\n9 Island\n8 Swamp"), weak);
}

#[test]
fn a_search_with_no_proof_claims_only_what_it_found() {
    let list = "18 Duress\n18 Shock\n12 Swamp\n12 Mountain";
    let [_, why] = optimised(list, &[]).verdict(Tried::ChangeOfLands, &rated(list));
    assert!(why.starts_with("No change of lands was found that"));
}

#[test]
fn a_real_gain_is_playtested_and_names_what_it_hurts() {
    let list = "18 Duress\n18 Shock\n20 Swamp\n4 Mountain\nSideboard\n2 Fatal Push";
    let proposal = best_basics(&read(list), &played()).unwrap();
    assert_eq!(proposal.to_string(), "Swap 6 Swamp for 6 Mountain", "the sideboard needs 14");
    let [before, after] = proposal.games.unwrap().on_curve;
    assert!(after > before + 0.05);
    let hurt = proposal.hurt.iter().map(|loss| &*loss.spell).sorted().collect_vec();
    assert_eq!(hurt, ["Duress", "Fatal Push (sideboard)"]);
}

#[test]
fn a_costly_spell_is_named_for_a_smaller_loss() {
    let is_named = |(before, after)| Loss { spell: String::new(), before, after }.is_worth_naming();
    let losses = [(0.9, 0.889), (0.9, 0.892), (0.1, 0.092), (0.02, 0.018), (0.0, 0.0)];
    assert_eq!(losses.map(is_named), [true, false, true, false, false]);
}

#[test]
fn a_change_that_does_worse_in_games_is_dropped() {
    // On paper black is short. In games the Birds make it, and need a Forest first.
    let list = "16 Birds of Paradise\n22 Phyrexian Arena\n11 Forest\n11 Swamp";
    let on_paper = best_basics(&read(list), &Settings::default()).unwrap();
    let games = |list| {
        let playtest = Playtest::new(&read(list), &played(), &<_>::default()).unwrap();
        playtest.play(0).on_curve().unwrap().chance
    };
    assert!(on_paper.after > on_paper.before + 0.01 && games(&on_paper.list) < games(list));
    let proposal = best_basics(&read(list), &played()).unwrap();
    assert!(matches!(proposal.withheld, Some(Withheld::WorseInGames(_))), "{proposal:?}");
    assert_eq!(proposal.changes.len(), 0);
    let [verdict, why] = proposal.verdict(Tried::SplitOfBasics, &rated(list));
    assert_eq!(verdict, "Keep your lands.");
    assert!(why.starts_with("The best split of your basics on paper did worse in the playtest"));
}

#[test]
fn ramp_keeps_its_basics_and_games_get_no_worse() {
    let cycles = ["shock", "pain", "fast", "triome"];
    let printed = optimise(&read(RAMP), &Settings::default(), &with_cycles(&cycles)).unwrap();
    assert!(basics_in(&printed.list) < 4, "released advice is for printed costs alone");
    let games = |list: &str| {
        let playtest = Playtest::new(&read(list), &played(), &<_>::default()).unwrap();
        playtest.play(0).on_curve().unwrap().chance
    };
    for cycles in [&[][..], &cycles, &["fetch", "shock", "rainbow"]] {
        let list = optimised(RAMP, cycles).list;
        assert!(basics_in(&list) >= 14 && games(&list) >= games(RAMP), "{list}");
    }
}

#[test]
fn the_last_basic_that_a_fetch_land_finds_stays() {
    let list =
        "36 Counterspell\n4 Flooded Strand\n4 Hallowed Fountain\n1 Plains\n10 Island\n5 Swamp";
    assert_eq!(
        best_basics(&read(list), &played()).unwrap().to_string(),
        "Swap 5 Swamp for 5 Island"
    );
}

#[test]
fn surveil_and_utility_lands_stay_until_they_are_unlocked() {
    let list = "18 Duress\n18 Shock\n4 Raucous Theater\n4 Mutavault\n8 Swamp\n8 Mountain";
    assert_eq!(kept_by_default(&read(list), &played()), ["Raucous Theater", "Mutavault"]);
    assert!(optimised(list, &["fast"]).list.contains("4 Raucous Theater\n4 Mutavault"));
    let mut options = with_cycles(&["fast", "shock", "pain"]);
    options.locks.insert("Raucous Theater".to_owned(), false);
    assert!(!optimise(&read(list), &played(), &options).unwrap().list.contains("Theater"));
}

#[test]
fn a_locked_basic_holds_in_the_best_split_too() {
    let (deck, mut options) = (read("36 Shock\n10 Swamp\n14 Mountain"), with_cycles(&[]));
    options.locks.insert("Swamp".to_owned(), true);
    let asked =
        Asked { deck: &deck, settings: &played(), options: &options, playtest: &<_>::default() };
    assert_eq!(best_basics_with_progress(asked, &mut |_, _| {}).unwrap().changes, []);
}

#[test]
fn the_sideboard_keeps_its_colour() {
    let list = "36 Counterspell\n4 Steam Vents\n4 Mountain\n16 Island";
    let sided = format!("{list}\nSideboard\n4 Shock");
    assert!(!best_basics(&read(list), &played()).unwrap().list.contains("Mountain"));
    assert_eq!(best_basics(&read(&sided), &played()).unwrap().changes, []);
}

#[test]
fn a_singleton_list_stays_singleton() {
    let sample = std::fs::read_to_string("samples/commander.txt").unwrap();
    let deck = read(&sample);
    let spells = deck.library_spells().take(36).map(|it| format!("1 {}\n", it.card.name));
    let list = spells.collect::<String>() + "8 Swamp\n8 Forest\n8 Island";
    let changes = optimised(&list, &["shock", "pain"]).changes;
    assert_eq!(changes.iter().filter(|it| it.name == "Breeding Pool").count(), 1);
    let added = changes.iter().filter(|it| !CARDS.find(&it.name).unwrap().is_basic());
    assert!(added.map(|it| it.copies).all_equal_value() == Ok(1), "{changes:?}");
}

#[test]
fn the_cards_text_says_which_lands_a_deck_is_built_on() {
    let Some(cards) = reference::cards() else { return };
    let optimised = |list: &str| {
        let options = with_cycles(&["fast", "pain", "pathway"]);
        let pioneer = Settings { format: Some(Format::Pioneer), ..played() };
        optimise(&Deck::read(list, &cards).unwrap(), &pioneer, &options).unwrap().list
    };
    let lands = "4 Fabled Passage\n10 Forest\n10 Mountain";
    assert!(!optimised(&format!("18 Shock\n18 Giant Growth\n{lands}")).contains("Fabled Passage"));
    let landfall = format!("18 Shock\n14 Giant Growth\n4 Sazh's Chocobo\n{lands}");
    assert!(optimised(&landfall).contains("4 Fabled Passage"));

    let forests = |elf| {
        let list = optimised(&format!("24 Shock\n8 Giant Growth\n4 {elf}\n12 Forest\n12 Mountain"));
        copies_of("Forest", &list)
    };
    assert!(forests("Llanowar Elves") < 8 && forests("Arbor Elf") == 12);
}

#[test]
fn earlier_ramp_counts_as_part_sources() {
    let list = "4 Birds of Paradise\n4 Rakdos Signet\n4 Phyrexian Arena\n24 Ornithopter\n14 Forest\n10 Swamp";
    let black = |settings| {
        let needs = sources(&read(list), &settings).unwrap();
        needs.into_iter().find(|it| it.colours == "B").map(|it| (it.had, it.from_ramp, it.short()))
    };
    assert_eq!(black(Settings::default()), Some((10, 0.0, 8)));
    assert_eq!(black(played()), Some((10, 4.0 * 0.5 + 4.0 * 0.75, 3)));
}

#[test]
fn the_land_count_comes_from_the_lists_own_cheap_spells() {
    let list = "4 Ponder\n4 Llanowar Elves\n2 Lórien Revealed\n2 Sink into Stupor\n28 Counterspell\n20 Island";
    let advice = CountAdvice::of(&read(list), &played(), 0).unwrap();
    assert_eq!(
        advice.helpers.words(),
        "4 cheap draw spells, 4 cheap ramp spells, 2 landcyclers and 2 spell-lands"
    );
    let plain = CountAdvice::of(&read("40 Counterspell\n20 Island"), &played(), 0).unwrap();
    assert_eq!([plain.least, plain.best, plain.most], [21, 23, 26]);
    assert!(advice.best <= plain.best - 3);
    assert_eq!([20, 27].map(|lands| plain.warning(lands)), [None, None]);
    assert_eq!(
        plain.warning(19).unwrap(),
        "19 lands may be too few: decks like this play 21 to 26."
    );
}

#[test]
fn a_landfall_deck_is_not_told_to_cut_lands() {
    let Some(cards) = reference::cards() else { return };
    let is_warned = |spell, lands: u32| {
        let list = format!("8 {spell}\n{} Giant Growth\n{lands} Forest", 52 - lands);
        let count = CountAdvice::of(&Deck::read(&list, &cards).unwrap(), &played(), 0).unwrap();
        count.warning(lands).is_some()
    };
    assert!(is_warned("Giant Growth", 28) && !is_warned("Sazh's Chocobo", 28));
    assert!(is_warned("Sazh's Chocobo", 14));
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Whatever is withheld afterwards, the search finds the best split that the deck's needs allow.
    #[test]
    fn the_best_basics_equal_rating_every_allowed_split(
        spells in lines(SPELLS, 6, 4),
        others in lines(NONBASICS, 3, 3),
        split in [1..=4_u32, 1..=4, 1..=4],
    ) {
        let deck = read(&with_basics(&(spells + &others), split));
        let mut space = LandSearchSpace::new(&deck, &played(), Budget(u64::MAX)).unwrap();
        let (needs, basics) = (needs::Needs::of_listed_lands(&space), space.basics());
        let total = split.iter().sum::<u32>();
        let mut best = 0.0_f64;
        for split in basics.iter().map(|_| 0..=total).multi_cartesian_product() {
            let mut counts = space.original.clone();
            basics.iter().zip(&split).for_each(|(&at, &copies)| counts[at] = copies);
            if split.iter().sum::<u32>() == total && needs.allow(&counts) {
                best = best.max(space.rate(counts).unwrap().on_curve);
            }
        }
        let Proposal { before, after, withheld, .. } = best_basics(&deck, &played()).unwrap();
        match withheld {
            Some(Withheld::WorseInGames(_)) => prop_assert!(best >= before + 0.01),
            Some(Withheld::Small(gain)) => prop_assert!((before + gain - best).abs() < 1e-8),
            None => prop_assert!((after - best).abs() < 1e-8),
        }
    }
}
