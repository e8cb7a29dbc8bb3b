use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::{
    magic::{
        Analysis, Settings,
        advice::{
            LandLimits, OptimiserOptions,
            tests::{copies_of, played, read},
        },
        rules::format_notes,
    },
    seeded::seeded,
};

const RAKDOS: &str = "4 Thoughtseize\n4 Fatal Push\n4 Lightning Bolt\n4 Shock\n4 Terminate\n\
    4 Dreadbore\n4 Phyrexian Arena\n4 Goblin Chainwhirler\n4 Rakdos Cackler";

fn in_format(format: Format) -> Settings {
    Settings { format: Some(format), ..played() }
}

fn build_with(
    list: &str,
    size: u32,
    settings: &Settings,
    options: &OptimiserOptions,
) -> Result<Build, NoBuild> {
    build(Asked { deck: &read(list), settings, options, playtest: &<_>::default() }, size)
}

fn built(list: &str, size: u32, format: Format) -> Build {
    build_with(list, size, &in_format(format), &<_>::default()).unwrap()
}

fn on_curve(list: &str, format: Format) -> f64 {
    Analysis::of(&read(list), &in_format(format)).unwrap().on_curve.unwrap()
}

fn spells_of(sample: &str) -> String {
    read(&std::fs::read_to_string(format!("samples/{sample}.txt")).unwrap()).text_with_lands(&[])
}

#[test]
fn a_list_of_spells_is_noticed_with_the_size_that_it_is_for() {
    let noticed =
        |list: &str| Unfinished::of(&read(list), &played()).map(|it| (it.size, it.has_lands));
    for (sample, size) in [("limited", 40), ("modern", 60), ("jund-2013", 60), ("commander", 100)] {
        assert_eq!(noticed(&spells_of(sample)), Some((size, false)), "{sample}");
        assert_eq!(
            noticed(&std::fs::read_to_string(format!("samples/{sample}.txt")).unwrap()),
            None
        );
    }
    assert_eq!(noticed(&format!("{RAKDOS}\n4 Mutavault")), None, "forty cards are a deck");
    assert_eq!(noticed(&format!("{RAKDOS}\n3 Mutavault")), Some((60, true)));
    assert_eq!(noticed(&format!("{RAKDOS}\n5 Nonesuch")), Some((60, false)));
    let duals = |copies| format!("{RAKDOS}\n{copies} Blood Crypt");
    assert_eq!(noticed(&duals(16)), Some((60, true)), "only the basics are missing");
    for list in [
        &format!("{RAKDOS}\n16 Swamp"),
        &duals(20),
        &format!("{RAKDOS}\n20 Swamp"),
        "60 Ornithopter",
        "4 Shock",
    ] {
        assert_eq!(noticed(list), None, "{list}");
    }
}

#[test]
fn the_list_keeps_its_lines_and_rates_as_promised() {
    let list = format!("// mine\n{RAKDOS}\n2 Mutavault\n\nSideboard\n2 Blood Crypt");
    let Build { base, lands, .. } = built(&list, 60, Format::Modern);
    assert!(base.list.starts_with(&format!("// mine\n{RAKDOS}\n2 Mutavault\n")), "{}", base.list);
    assert!(base.list.ends_with("\n\nSideboard\n2 Blood Crypt"));
    assert_eq!((lands, read(&base.list).size(), copies_of("Blood Crypt", &base.list)), (24, 60, 2));
    assert!((on_curve(&base.list, Format::Modern) - base.on_curve).abs() < 1e-12);
}

#[test]
fn each_format_gets_its_own_lands_and_some_basics() {
    for (format, wanted, barred) in [
        (Format::Legacy, "Badlands", "Mana Confluence"),
        (Format::Modern, "Bloodstained Mire", "Badlands"),
        (Format::Pioneer, "Blood Crypt", "Bloodstained Mire"),
        (Format::Pauper, "Mountain", "Blood Crypt"),
    ] {
        let list = built(RAKDOS, 60, format).base.list;
        assert!(list.contains(wanted) && !list.contains(barred), "{list}");
        assert!(copies_of("Swamp", &list) > 0 && copies_of("Mountain", &list) > 0, "{list}");
    }
}

#[test]
fn with_no_word_on_standard_only_basics_are_added_and_it_says_so() {
    let Build { base, cautions, .. } = built(RAKDOS, 60, Format::Standard);
    assert_eq!(base.added.iter().map(|it| &*it.name).sorted().collect_vec(), ["Mountain", "Swamp"]);
    assert!(cautions[0].contains("only basics are added"));
}

#[test]
fn the_players_limits_hold() {
    let options = OptimiserOptions {
        limits: LandLimits { tapped: Some(0), life: Some(2) },
        left_out: ["fast".parse().unwrap()].into(),
        ..OptimiserOptions::default()
    };
    let build = build_with(RAKDOS, 60, &in_format(Format::Modern), &options).unwrap();
    assert_eq!(
        build.limits_sentence().unwrap(),
        "Lands that enter tapped: 0, with a limit of 0. Lands that cost life: 2, with a limit of 2."
    );
    assert!(!build.base.list.contains("Blackcleave Cliffs") && build.lands == 24);
}

#[test]
fn commander_is_singleton_and_within_its_colours() {
    let list = built(&spells_of("commander"), 100, Format::Commander).base.list;
    let deck = read(&list);
    assert_eq!((deck.size(), format_notes(&deck, Format::Commander)), (99, vec![]));
    let colours = deck.commander_colours().unwrap();
    let mut lands = deck.lands().map(|it| it.0.card.land_mana() & crate::magic::cards::COLOURS);
    assert!(lands.all(|mana| mana.is_subset(colours) || mana.len() == 5), "{list}");
    assert!(list.contains("1 Command Tower"));
}

#[test]
fn limited_uses_the_pool_and_shows_a_splash_against_none() {
    let pool = "\nSideboard\n2 Tranquil Cove\n1 Evolving Wilds\n1 Jungle Hollow";
    let Build { base, splash, limits, .. } =
        built(&(spells_of("limited") + pool), 40, Format::Limited);
    let splash = splash.unwrap();
    assert_eq!(
        (&splash.spells[..], splash.turn, limits),
        (&["Burst Lightning".to_owned()][..], 7, None)
    );
    let red = |list: &str| copies_of("Mountain", list) + copies_of("Evolving Wilds", list);
    assert!(red(&base.list) >= 3 && copies_of("Mountain", &splash.without.list) == 0);
    assert!(splash.main_on_curve[0] < splash.main_on_curve[1] && splash.chance > 0.5);
    for lands in [&base, &splash.without] {
        assert_eq!(copies_of("Tranquil Cove", &lands.list), 2);
        assert_eq!(copies_of("Jungle Hollow", &lands.list), 0);
        assert_eq!(
            read(&lands.list).counts().sideboard + copies_of("Evolving Wilds", &lands.list),
            2,
            "a land leaves the pool"
        );
    }
}

#[test]
fn the_count_says_when_the_spells_leave_the_wrong_room() {
    let sentence = |size| built(RAKDOS, size, Format::Pioneer).count_sentence();
    assert!(sentence(60).ends_with("There is room for 24. That fits."), "{}", sentence(60));
    let crowded = built(&format!("{RAKDOS}\n9 Duress"), 60, Format::Pioneer);
    let cut = crowded.count.best - 15;
    assert!(
        crowded
            .count_sentence()
            .ends_with(&format!("That is too few: cut {cut} spells to make room."))
    );
}

#[test]
fn what_cannot_be_built_says_why() {
    let refusal =
        |list: &str, size| build_with(list, size, &played(), &<_>::default()).unwrap_err();
    assert_eq!(refusal(RAKDOS, 36), NoBuild::Full { cards: 36, size: 36 });
    assert_eq!([0, 251, u32::MAX].map(|size| refusal(RAKDOS, size)), [const { NoBuild::Size }; 3]);
    assert_eq!(refusal("4 Shock\n30 Nonesuch", 60), NoAdvice::TooManyUnknown.into());
    assert_eq!(refusal("10 Swamp", 60), NoAdvice::NoSpells.into());
}

#[test]
fn spells_of_no_colour_or_of_five_get_a_whole_deck() {
    for (list, format) in ["36 Ornithopter", "36 Progenitus", "1 Shock"]
        .into_iter()
        .cartesian_product([Format::Limited, Format::Pauper, Format::Pioneer, Format::Legacy])
    {
        let Build { base, .. } = built(list, 60, format);
        assert!(read(&base.list).size() == 60 && base.on_curve.is_finite(), "{}", base.list);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn two_colours_in_limited_get_the_best_of_every_split(copies in [3..=7_u32, 3..=7, 3..=7, 3..=7]) {
        let names = ["Duress", "Phyrexian Arena", "Shock", "Goblin Chainwhirler"];
        let list = copies.iter().zip(names).map(|(copies, name)| format!("{copies} {name}\n")).join("");
        let size = copies.iter().sum::<u32>() + 17;
        let with_swamps = |swamps| format!("{list}{swamps} Swamp\n{} Mountain", 17 - swamps);
        let best = (3..=14).map(|swamps| on_curve(&with_swamps(swamps), Format::Limited)).fold(0.0, f64::max);
        prop_assert!((built(&list, size, Format::Limited).base.on_curve - best).abs() < 1e-9);
    }
}
