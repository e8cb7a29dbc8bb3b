use curveout::magic::{Analysis, Deck, Refusal, Settings};
use itertools::Itertools;

use crate::{CARDS, rate, read, sample};

const PLAIN: &str = "4 Lightning Bolt\n4 Fire // Ice\n32 Opt\n20 Mountain\nSideboard\n3 Duress";

#[test]
fn every_dialect_gives_the_same_deck() {
    for list in [
        "About\nName Burn\n\nDeck\n4 Lightning Bolt (M11) 149\n4 Fire // Ice (MH2) 290\n32 Opt (XLN) 65\n20 Mountain (ANA) 7a\n\nSideboard\n3 Duress (M21) 96\n",
        "4 Lightning Bolt\r\n4 Fire/Ice\r\n32 Opt\r\n20 Mountain\r\n\r\n3 Duress\r\n",
        "\u{feff}4x lightning bolt\n4X FIRE\n\n// Cantrips\n30 Opt\n2 Opt\n\nLands (20)\n20\tMountain\nSB: 3 Duress",
        "4 Lightning Bolt [M11:149] [foil]\r4 Ice\r32 Opt\r20 Mountain\rSIDEBOARD:\r3 Duress\rMaybeboard\r1 Ponder",
    ] {
        assert_eq!(read(list).problems(), [], "{list}");
        assert_eq!(rate(list), rate(PLAIN), "{list}");
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_is_analysed() {
    let list = "4 Lightening Bolt\nstill testing\n0 Opt\n12\nhttps://example.com/deck\n36 Opt\n20 Island\nSideboard\n1 Duresss";
    let problems: Vec<_> =
        read(list).problems().iter().map(|one| format!("{}: {}", one.line, one.message)).collect();
    insta::assert_snapshot!(problems.join("\n"));

    let analysis = rate(list);
    assert_eq!((analysis.deck_size, analysis.unknown, analysis.sideboard), (60, 4, 1));
    assert_eq!(analysis.spells[0], rate("36 Opt\n20 Island\n4 Ponder").spells[0]);
}

#[test]
fn a_blank_line_starts_the_sideboard_only_after_a_whole_deck() {
    for (list, size, sideboard, guesses) in [
        ("36 Opt\n\n24 Island", 60, 0, 0),
        ("36 Opt\n24 Island\n\n15 Duress", 60, 15, 0),
        ("40 Opt\n\n20 Island", 60, 0, 0),
        ("40 Opt\n\n21 Island", 61, 0, 0),
        ("60 Narcomoeba\n\n4 Forest", 60, 4, 0),
        ("20 Island\n20 Opt\n\n20 Ponder", 60, 0, 1),
        ("17 Island\n23 Opt\n\n20 Ponder", 40, 20, 1),
        ("//Lands\n24 Island\n\n//Draw\n37 Opt\n\n//Tricks\n3 Ponder", 64, 0, 0),
        ("Mana\n24 Island\n\nGreed\n37 Opt\n\nOdds and ends\n3 Ponder", 64, 0, 1),
        ("Commander\n1 Talrand, Sky Summoner\nDeck\n61 Opt\n\n39 Island", 100, 0, 0),
        ("Commander\n1 Talrand, Sky Summoner\nDeck\n41 Island\n\n60 Opt", 101, 0, 0),
        ("23 Opt\n17 Island\n\n9 Duress", 40, 9, 1),
    ] {
        let analysis = rate(list);
        let found = (analysis.deck_size, analysis.sideboard, read(list).notes().len());
        assert_eq!(found, (size, sideboard, guesses), "{list}");
    }
}

#[test]
fn a_commander_is_headed_or_stands_apart() {
    for list in [
        "Commander\n1 Talrand, Sky Summoner\n\nDeck\n60 Opt\n39 Island",
        "1 Talrand, Sky Summoner\n\n60 Opt\n39 Island",
        "60 Opt\n39 Island\n\n1 Talrand, Sky Summoner",
        "60 Opt\n39 Island\nSideboard\n1 Talrand, Sky Summoner",
    ] {
        let analysis = rate(list);
        assert_eq!(analysis.commanders, ["Talrand, Sky Summoner"], "{list}");
        assert_eq!((analysis.deck_size, analysis.sideboard), (99, 0), "{list}");
    }
}

#[test]
fn a_singleton_list_near_a_hundred_keeps_its_commander_or_says_that_it_has_none() {
    let sample = sample("commander");
    let rest = sample.lines().skip(4).filter(|line| !line.is_empty());
    let rest = rest.sorted_by_key(|line| line.split_once(' ').unwrap().1).join("\n");
    let leader = "1 Muldrotha, the Gravetide";
    for (list, counts) in [
        (format!("{leader}\n\n{rest}\n1 Forest"), [1, 100, 0]),
        (format!("{rest}\nSIDEBOARD:\n2 Opt\n\n{leader}"), [1, 99, 2]),
        (format!("{leader}\n{rest}"), [1, 99, 0]),
        (format!("{leader}\n1 Tymna the Weaver\n{rest}\n\n5 Opt"), [2, 99, 5]),
        (format!("{rest}\n{leader}"), [0, 100, 0]),
    ] {
        assert_eq!(crate::counts(&read(&list)), counts);
        assert!(read(&list).notes().iter().any(|note| note.message.contains("commander")));
    }
}

#[test]
fn each_guess_has_a_fix_that_overrules_it() {
    for (list, counts) in [
        ("23 Opt\n17 Island\n\n9 Duress", [0, 49, 0]),
        ("20 Opt\r\n20 Island\r\n\r\n20 Duress", [0, 40, 20]),
        ("1 Talrand, Sky Summoner\n\n60 Opt\n39 Island", [0, 100, 0]),
        ("Board,Name,Qty\nmain,Opt,60\nmain,Island,39\nside,Duress,1", [0, 99, 1]),
    ] {
        let fixed = read(list).notes()[0].fix.as_ref().unwrap().apply(list).unwrap();
        assert_ne!(crate::counts(&read(list)), counts, "{list}");
        assert_eq!(
            (crate::counts(&read(&fixed)), read(&fixed).notes()),
            (counts, &[][..]),
            "{fixed}"
        );
    }
}

#[test]
fn a_misspelt_or_unfinished_name_is_offered_but_never_assumed() {
    for (typed, meant) in [
        ("Lightening Bolt", "Lightning Bolt"),
        ("Mountains", "Mountain"),
        ("Thoguhtseize", "Thoughtseize"),
        ("snapcaster m", "Snapcaster Mage"),
    ] {
        let list = format!("20 Island\n4x {typed} (M21) 3");
        assert_eq!(rate(&list).unknown, 4);
        let fixed = read(&list).problems()[0].fixes[0].apply(&list);
        assert_eq!(fixed, Some(format!("20 Island\n4x {meant} (M21) 3")));
    }
    assert_eq!(read("4 Zzyzx Qwerty").problems()[0].fixes, []);
    assert_eq!(read("4 Opt // Shock").problems().len(), 1);
}

#[test]
fn a_companion_counts_once_in_the_sideboard() {
    let companion = "1 Lurrus of the Dream-Den";
    let list =
        format!("Companion\n{companion}\n\nDeck\n36 Opt\n24 Island\n\nSideboard\n{companion}");
    assert_eq!((rate(&list).deck_size, rate(&list).sideboard), (60, 1));
}

#[test]
fn a_list_without_a_result_says_why() {
    for (list, refusal) in [
        ("", Refusal::NoCards),
        ("60 Nonesuch", Refusal::NoCards),
        ("6 Island", Refusal::NoOpeningHand(6)),
        ("4 Opt\n1000000000000 Island", Refusal::TooManyCards { line: 2 }),
        ("2000 Opt\nSideboard\nDuress", Refusal::TooManyCards { line: 3 }),
        ("4 Opt\rPK\0\0", Refusal::Binary { line: 2 }),
        ("4 Opt\nPK\0\0", Refusal::Binary { line: 2 }),
        (&"0 Opt\n".repeat(2001), Refusal::TooManyProblems { line: 2001 }),
        (&"\n".repeat(1_000_001), Refusal::TooLong),
    ] {
        let rated =
            Deck::read(list, &CARDS).and_then(|deck| Analysis::of(&deck, &Settings::default()));
        assert_eq!(rated, Err(refusal));
    }
}

#[test]
fn an_unmarked_commander_is_guessed_only_if_no_other_legend_fits() {
    let mut cards = curveout::magic::CardIndex::default();
    let index = "curveout-cards 1
Island\t\tU\tis Basic Island
Blue Hero\t{U}\tU\t\tLegendary Creature
Gold Hero\t{U}{R}\tUR\t\tLegendary Creature
Gold Rival\t{U}{R}\tUR\t\tLegendary Creature";
    cards.import(index.as_bytes()).unwrap();
    let commanders = |other| {
        let list = format!("49 Island\n1 Gold Hero\n49 Island\n1 {other}");
        crate::rate_by(&cards, &list).commanders
    };
    assert_eq!(commanders("Blue Hero"), ["Gold Hero"]);
    assert_eq!(commanders("Gold Rival"), [""; 0]);
}
