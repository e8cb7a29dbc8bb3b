use super::*;
use crate::magic::{
    cards::CardIndex,
    rules::{SpellSettings, set_up},
};

/// The first spell's turn and main play, or why it has none. Blanks fill the list up to 60 cards.
fn plan_with(list: &str, settings: &Settings) -> String {
    let cards = CardIndex::embedded();
    let list = list.replace("; ", "\n");
    let size = Deck::read(&list, &cards).unwrap().size();
    let blanks = "\n1 Sundering Titan".repeat(60_u32.saturating_sub(size) as usize);
    let deck = Deck::read(&format!("{list}{blanks}"), &cards).unwrap();
    assert_eq!(deck.problems(), []);
    let (base, _) = set_up(&deck, settings).unwrap();
    match Planner::new(&deck, &base, settings).main_deck().next().unwrap() {
        Ok(Casting { play, .. }) => {
            format!("{}{}: {}", if play.is_estimate { "~" } else { "" }, play.turn, play.name.words)
        }
        Err(card) => card.reason,
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (list, expected) in cases {
        assert_eq!(plan_with(list, &Settings::played()), *expected, "{list}");
    }
}

#[test]
fn the_main_play_is_the_earliest_that_the_deck_can_really_use() {
    check(&[
        ("4 Force of Will; 16 Opt; 20 Island", "1: Free: exile a blue card"),
        ("1 Force of Will; 1 Opt; 24 Island", "5: Cast for {3}{U}{U}"),
        ("4 Fireblast; 20 Mountain", "2: Free with two Mountains in play"),
        ("4 Fireblast; 2 Mountain; 18 Battlefield Forge", "6: Cast for {4}{R}{R}"),
        ("4 Overlord of the Balemurk; 24 Swamp", "2: Impending {1}{B}"),
        ("4 Ragavan, Nimble Pilferer; 20 Mountain", "1: Cast for {R}"),
        ("4 Questing Druid; 4 Forest; 16 Mountain", "2: As Seek the Beast {1}{R}"),
        ("4 Questing Druid; 16 Forest; 4 Mountain", "2: As Questing Druid {1}{G}"),
        ("4 Dismember; 24 Wastes", "1: Pay 4 life and {1}"),
        ("4 Spectral Procession; 24 Plains", "3: Cast for {W}{W}{W}"),
        ("4 Three Steps Ahead; 24 Island", "3: With its cheapest mode: {2}{U}"),
        ("4 Chalice of the Void; 24 Island", "2: Cast for {X}{X}"),
        ("4 Lotus Bloom; 24 Island", "1: Suspend for no mana"),
    ]);
}

#[test]
fn cycling_is_the_plan_for_a_costly_card_or_one_that_cannot_be_cast() {
    check(&[
        ("4 Lórien Revealed; 20 Island", "1: Landcycling {1}"),
        ("4 Curator of Mysteries; 20 Island", "4: Cast for {2}{U}{U}"),
        ("4 Drannith Healer; 20 Swamp", "1: Cycling {1}"),
    ]);
}

#[test]
fn a_set_up_counts_only_in_a_list_that_is_built_for_it() {
    check(&[
        ("4 Fiery Temper; 20 Mountain", "3: Cast for {1}{R}{R}"),
        ("4 Fiery Temper; 4 Faithless Looting; 4 Grab the Prize; 20 Mountain", "~2: Madness {R}"),
        ("4 Terminus; 24 Plains", "6: Cast for {4}{W}{W}"),
        ("4 Terminus; 4 Brainstorm; 24 Tundra", "~2: Miracle {W}"),
        ("4 Mindbreak Trap; 24 Island", "4: Cast for {2}{U}{U}"),
        ("4 Mindbreak Trap; 24 Forest", "~1: Free if its condition is met"),
    ]);
}

#[test]
fn reductions_and_domain_follow_the_list() {
    check(&[
        (
            "4 Murktide Regent; 22 Lightning Bolt; 8 Flooded Strand; 10 Island",
            "~4: Usually about 3, with delve",
        ),
        ("4 Frogmite; 32 Evermind; 24 Island", "4: Cast for {4}"),
        ("4 Murktide Regent; 24 Island", "7: Cast for {5}{U}{U}"),
        ("4 Thoughtcast; 12 Bone Saw; 18 Seat of the Synod", "~2: Usually about 2, with affinity"),
        (
            "4 Leyline Binding; 16 Windswept Heath; 2 Raffine's Tower; 2 Stomping Ground",
            "2: Domain: {1} less for each basic land type",
        ),
        ("4 Leyline Binding; 24 Plains", "5: Domain: {1} less for each basic land type"),
    ]);
}

#[test]
fn not_cast_takes_evidence() {
    check(&[
        ("4 Griselbrand; 4 Reanimate; 18 Swamp", "not cast: Reanimate brings it in"),
        ("4 Griselbrand; 1 Reanimate; 26 Swamp", "8: Cast for {4}{B}{B}{B}{B}"),
        ("4 Griselbrand; 1 Show and Tell; 20 Island", "not cast: Show and Tell brings it in"),
        ("1 Omniscience; 1 Show and Tell; 24 Island", "not cast: Show and Tell brings it in"),
        ("1 Omniscience; 1 Show and Tell; 60 Opt; 37 Island", "10: Cast for {7}{U}{U}{U}"),
        ("4 Griselbrand; 24 Island", "8: Cast for {4}{B}{B}{B}{B}"),
        ("4 Archon of Cruelty; 4 Goryo's Vengeance; 24 Swamp", "8: Cast for {6}{B}{B}"),
        ("4 Sneaky Snacker; 20 Mountain", "not cast: it comes back from the graveyard"),
        ("4 Sneaky Snacker; 20 Watery Grave", "2: Cast for {U}{B}"),
        ("4 Leyline of the Void; 20 Swamp", "not cast: it starts the game in play"),
        (
            "4 Living End; 4 Violent Outburst; 18 Taiga",
            "not cast: Violent Outburst cascades into it",
        ),
        ("4 Chancellor of the Dross; 20 Swamp", "not cast: it is revealed from the opening hand"),
        (
            "4 Devourer of Destiny; 4 Urza's Mine; 4 Urza's Tower; 4 Urza's Power Plant; 8 Wastes",
            "7: Cast for {5}{C}{C}",
        ),
    ]);
}

#[test]
fn the_players_choice_overrules_the_plan() {
    let list = "4 Griselbrand; 4 Reanimate; 18 Swamp";
    let choosing = |choice| Settings::played().with_play("Griselbrand", Some(choice));
    let typed = choosing(PlayChoice::Cost("{1}{B}".parse().unwrap()));
    let later = SpellSettings { turn: 4.try_into().ok(), x: None };
    for (settings, expected) in [
        (choosing(PlayChoice::Play("printed".into())), "8: Cast for {4}{B}{B}{B}{B}"),
        (choosing(PlayChoice::Play("no such play".into())), "not cast: Reanimate brings it in"),
        (choosing(PlayChoice::Never), "not cast: by your choice"),
        (typed.clone(), "2: Your cost: {1}{B}"),
        (typed.clone().with_spell("Griselbrand", later), "4: Your cost: {1}{B}"),
        (
            choosing(PlayChoice::Cost("{40}".parse().unwrap())),
            "mana value 40 is past the limit of 30",
        ),
        (Settings { as_played: false, ..typed }, "8: Cast for {4}{B}{B}{B}{B}"),
    ] {
        assert_eq!(plan_with(list, &settings), expected);
    }
}
