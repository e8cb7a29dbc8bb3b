use curveout::magic::{
    Settings,
    advice::{self, Change, Cycle, LandRange, NoAdvice, Proposal, Wishes},
};
use itertools::Itertools;

use crate::{rate, read, sample};

fn best_basics(list: &str) -> Proposal {
    advice::best_basics(&read(list), &Settings::default()).unwrap()
}

fn optimise(list: &str, cycles: &[&str]) -> Proposal {
    let mut wishes = Wishes::default();
    wishes.cycles = Some(cycles.iter().map(|id| id.parse().unwrap()).collect());
    advice::optimise(&read(list), &Settings::default(), &wishes).unwrap()
}

#[test]
fn a_proposal_changes_only_the_lines_that_it_must() {
    let list = "// mine\n18 Duress\n18 Shock\n  20x Swamp (M21) 266 #basic\n4 Forest\n\nSideboard\n1 Swamp";
    let proposal = best_basics(list);
    assert_eq!(proposal.to_string(), "Swap 8 Swamp and 4 Forest for 12 Mountain");
    let expected = "// mine\n18 Duress\n18 Shock\n  12x Swamp (M21) 266 #basic\n12 Mountain\n\nSideboard\n1 Swamp";
    assert_eq!(proposal.list, expected);
}

#[test]
fn a_proposal_applies_to_any_form_of_list() {
    for list in [
        "Name,Count,Board\nDuress,36,main\nForest,24,main\nOpt,2,sideboard",
        "<Deck><Cards Quantity=\"36\" Name=\"Duress\"/><Cards Quantity=\"24\" Name=\"Forest\"/>\n\
         <Cards Quantity=\"2\" Sideboard=\"true\" Name=\"Opt\"/></Deck>",
        "Forest x20\r\nDuress x36\r\nSwamp\r\nForest x2\r\nSwamp\r\nSB: 2 Opt",
    ] {
        let after = rate(&best_basics(list).list);
        let lands = after.mana_sources.iter().map(|land| (&*land.name, land.copies)).collect_vec();
        assert_eq!(
            (lands, after.deck_size, after.sideboard),
            (vec![("Swamp", 24)], 60, 2),
            "{list}"
        );
    }
}

#[test]
fn a_proposal_names_the_spell_that_pays_for_it() {
    let loss = best_basics(&sample("limited")).worst_loss.unwrap();
    assert_eq!((&*loss.spell, loss.after), ("Burst Lightning", 0.0));
}

#[test]
fn unknown_cards_get_a_caution_or_no_advice() {
    let list = |unknown: u32| format!("{} Duress\n{unknown} Nonesuch\n24 Forest", 36 - unknown);
    assert_eq!(
        best_basics(&list(6)).cautions,
        ["It takes no account of the cards that were not recognised."]
    );
    assert_eq!(
        advice::best_basics(&read(&list(7)), &Settings::default()),
        Err(NoAdvice::TooManyUnknown)
    );
}

#[test]
fn basics_stay_within_a_known_colour_identity_and_a_guess_is_stated() {
    let list = "Commander: Krenko, Mob Boss\n39 Shock\n20 Counterspell\n40 Mountain";
    assert!(best_basics(list).cautions[0].contains("colours are assumed"));
    let mut cards = curveout::magic::CardIndex::embedded();
    cards.import(b"curveout-cards 1\nKrenko, Mob Boss\t{2}{R}{R}\tR\t").unwrap();
    let deck = curveout::magic::Deck::read(list, &cards).unwrap();
    assert_eq!(advice::best_basics(&deck, &Settings::default()).unwrap().changes, []);
}

#[test]
fn a_snow_deck_is_offered_snow_basics() {
    let proposal = best_basics("36 Duress\n24 Snow-Covered Forest");
    assert_eq!(proposal.to_string(), "Swap 24 Snow-Covered Forest for 24 Snow-Covered Swamp");
}

#[test]
fn the_copy_limit_counts_the_sideboard() {
    let proposal =
        optimise("36 Terminate\n12 Swamp\n12 Mountain\nSideboard\n1 Blood Crypt", &["shock"]);
    assert!(proposal.to_string().ends_with("for 3 Blood Crypt"), "{proposal}");
}

#[test]
fn commander_stays_singleton_and_within_its_colours() {
    let list =
        "Commander\n1 Rakdos, Lord of Riots\nDeck\n31 Shock\n31 Duress\n19 Swamp\n18 Mountain";
    let proposal = optimise(list, &["shock", "triome", "tri", "tower", "rainbow"]);
    let added = proposal.changes.iter().filter(|change| change.copies > 0);
    let added =
        added.map(|change| format!("{} {}", change.copies, change.name)).sorted().join(", ");
    assert_eq!(added, "1 Blood Crypt, 1 City of Brass, 1 Command Tower, 1 Mana Confluence");
}

#[test]
fn fetch_lands_keep_enough_to_find() {
    let proposal = optimise("36 Terminate\n12 Swamp\n12 Mountain", &["fetch", "shock"]);
    let lands = rate(&proposal.list).mana_sources;
    let fetches = lands
        .iter()
        .filter(|land| Cycle::of(&land.name).is_some_and(|cycle| cycle.id() == "fetch"));
    assert_eq!(fetches.map(|land| land.copies).sum::<u32>(), 17);
}

#[test]
fn each_colour_names_its_most_demanding_spell() {
    let needs = advice::sources(&read(&sample("jund-2013")), &Settings::default()).unwrap();
    let rows = needs
        .iter()
        .map(|need| format!("{} {}/{} {}", need.colours, need.had, need.needed, need.spell.name));
    let expected =
        ["B 15/18 Vampire Nighthawk", "R 14/13 Mizzium Mortars", "G 15/19 Garruk, Primal Hunter"];
    assert_eq!(rows.collect_vec(), expected);
    assert!(needs.iter().all(|need| (need.chance >= need.target) == (need.short() <= 0)));
}

#[test]
fn land_steps_equal_rating_the_changed_lists() {
    let list = |swamps: u32| {
        format!("4 Phyrexian Arena\n{swamps} Swamp\n{} Ancestral Vision", 56 - swamps)
    };
    let steps = advice::land_steps(&read(&list(24)), &Settings::default()).unwrap();
    assert_eq!(steps.iter().map(|step| step.lands).collect_vec(), (20..=28).collect_vec());
    for step in &steps {
        assert!((step.on_curve - rate(&list(step.lands)).on_curve.unwrap()).abs() < 1e-12);
    }
    assert!(steps.is_sorted_by(|fewer, more| fewer.flood < more.flood));
    assert_eq!(
        [0, 5].map(|step| Change::in_words(&steps[step].changes)),
        ["Cut 4 Swamp", "Add 1 Swamp"]
    );
}

#[test]
fn a_flood_is_eight_lands_by_turn_seven() {
    let mut settings = Settings::default();
    settings.no_mulligan = true;
    // Thirteen of the fourteen cards are seen, so only a land at the bottom averts it.
    let steps = advice::land_steps(&read("6 Opt\n8 Island"), &settings).unwrap();
    assert_eq!(steps.last().map(|step| (step.lands, (14.0 * step.flood).round())), Some((8, 6.0)));
}

#[test]
fn the_land_range_follows_karstens_fit() {
    let range = |list: &str| {
        let range = LandRange::of(&rate(list), 4);
        assert_eq!(LandRange::of_deck(&read(list), &Settings::default(), 4), range);
        assert_eq!(read(list).land_count(), rate(list).lands);
        let LandRange { fit, least, most, .. } = range.unwrap();
        format!("{fit:.2} {least} {most}")
    };
    assert_eq!(range("36 Phyrexian Arena\n24 Swamp"), "24.17 22 26");
    assert_eq!(range("Commander: Toshiro Umezawa\n62 Phyrexian Arena\n37 Swamp"), "39.69 37 42");
}

#[test]
fn odd_lists_get_an_answer() {
    let settings = Settings::default();
    assert_eq!(advice::best_basics(&read("60 Swamp"), &settings), Err(NoAdvice::NoSpells));
    for list in
        ["60 Duress", "7 Ornithopter", "1 Duress\n6 Maze of Ith", "1000 Terminate\n1000 Forest"]
    {
        let deck = read(list);
        let proposal = advice::optimise(&deck, &settings, &Wishes::default()).unwrap();
        assert!(proposal.after >= proposal.before && best_basics(list).after.is_finite(), "{list}");
        assert!(
            advice::sources(&deck, &settings).unwrap().iter().all(|need| need.chance.is_finite())
        );
        assert!(
            advice::land_steps(&deck, &settings)
                .unwrap()
                .iter()
                .all(|step| step.on_curve.is_finite())
        );
    }
}
