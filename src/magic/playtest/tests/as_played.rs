//! Games as played that can be worked on paper.

use super::*;

fn stacked(cards: &str, rest: &str) -> Stacked {
    Stacked::new(cards, rest, &Settings { no_mulligan: true, ..as_played() })
}

/// Each case has the cards, what can be searched for, a turn, and what must happen in it.
fn check(cases: &[(&str, &str, usize, &str)]) {
    let wrong = cases.iter().filter_map(|&(cards, rest, turn, expected)| {
        let story = stacked(cards, rest).story();
        (!story[turn].contains(expected)).then(|| format!("{cards}: {expected}\n{story:#?}"))
    });
    let wrong = wrong.collect_vec().join("\n");
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn cards_are_drawn_and_chosen() {
    check(&[
        ("Island; Opt / Thragtusk; Forest", "", 1, "Puts Thragtusk on the bottom. Draws Forest."),
        ("Island; Opt / Forest", "", 1, "Leaves Forest on top. Draws Forest."),
        (
            "Island; Consider / Thragtusk; Forest",
            "",
            1,
            "Thragtusk into the graveyard. Draws Forest",
        ),
        ("Island; Ponder / Shock; Shock; Forest", "", 1, "on top. Draws Forest."),
        ("Island; Ponder / Shock; Shock; Shock; Forest", "", 1, "Shuffles. Draws Forest."),
        ("Island; Brainstorm / Shock; Forest; Opt", "", 1, "Puts back 2 × Evermind."),
        (
            "Island; Sleight of Hand / Shock; Forest",
            "",
            1,
            "Takes Forest. Puts Shock on the bottom.",
        ),
        ("Mountain; Faithless Looting / Forest; Shock", "", 1, "Discards 2 × Evermind."),
        ("Mountain; Mountain; Mountain; Faithless Looting", "", 3, "Looting with flashback for 3"),
        (
            "Mountain; Mountain; Reckless Impulse / Evermind; Forest; Shock",
            "",
            3,
            "Plays Forest. Casts Shock",
        ),
        (
            "Mountain; Lórien Revealed",
            "1 Island",
            1,
            "Cycles Lórien Revealed for 1 mana. Finds Island.",
        ),
        ("Forest; Forest; Elvish Visionary / Evermind; Opt", "", 2, "for 2 mana. Draws Opt."),
        ("Swamp; Swamp; Swamp; Phyrexian Arena", "", 4, "Arena triggers. Draws 2 × Evermind."),
        ("Mishra's Bauble / Opt; Shock", "", 2, "Draws Opt and Shock."),
        ("Hedge Maze / Thragtusk; Forest", "", 1, "Puts Thragtusk into the graveyard."),
        (
            "Plains; Plains; Thraben Inspector / Evermind; Opt",
            "",
            2,
            "Sacrifices a Clue for 2 mana. Draws Opt.",
        ),
    ]);
}

#[test]
fn mana_is_made_and_saved() {
    check(&[
        (
            "Swamp; Dark Ritual; Hypnotic Specter",
            "",
            1,
            "Specter for 3 mana. Pays with Dark Ritual.",
        ),
        (
            "Swamp; Swamp; Ornithopter; Deadly Dispute; Hypnotic Specter",
            "",
            3,
            "Pays with a Treasure.",
        ),
        (
            "Forest; Forest; Forest; Exploration; Leatherback Baloth",
            "",
            2,
            "Casts Leatherback Baloth",
        ),
        (
            "Forest; Island; Island; Island; Growth Spiral; Gifts Ungiven",
            "",
            3,
            "Casts Gifts Ungiven",
        ),
        ("Island; Island; Sapphire Medallion; Cancel", "", 3, "Casts Cancel for 2 mana"),
        ("Forest; Mountain; Burning-Tree Emissary; Grizzly Bears", "", 2, "Casts Grizzly Bears"),
        ("Forest; Forest; Forest; Lotus Cobra; Giant Spider", "", 3, "Casts Giant Spider"),
    ]);
}

#[test]
fn the_graveyard_and_the_board_reduce_costs() {
    check(&[
        (
            "Polluted Delta; Polluted Delta; Thought Scour; Gurmag Angler",
            "2 Underground Sea",
            2,
            "Casts Gurmag Angler for 2 mana. Delves away",
        ),
        ("Seat of the Synod; Ornithopter; Memnite; Frogmite", "", 1, "Casts Frogmite for 1 mana"),
        (
            "Plains; Plains; Plains; Savannah Lions; Savannah Lions; Venerated Loxodon",
            "",
            3,
            "Venerated Loxodon for 3 mana",
        ),
        (
            "Windswept Heath; Steam Vents; Leyline Binding",
            "1 Indatha Triome\n1 Plains",
            2,
            "Leyline Binding for 1 mana",
        ),
    ]);
}

#[test]
fn the_mana_goes_where_it_buys_the_most() {
    check(&[
        // Two two-drops use four mana, where the three-drop would leave one.
        (
            "Forest; Mox Emerald; Mox Pearl; Mox Jet; Centaur Courser; Grizzly Bears; Grizzly Bears",
            "",
            1,
            "Bears for 2 mana. Casts Grizzly Bears",
        ),
        (
            "Forest; Forest; Llanowar Elves; Giant Growth; Leatherback Baloth",
            "",
            1,
            "Casts Llanowar Elves",
        ),
        // The commander comes first, though another spell would use more mana.
        (
            "Island; Island; Sol Ring; Juggernaut",
            "Commander\n1 Thassa, God of the Sea\nDeck",
            2,
            "Casts Thassa",
        ),
    ]);
}

#[test]
fn a_tapped_land_is_played_when_it_costs_least() {
    check(&[
        // A one-drop first would cost the two-drop its turn.
        ("Swamp; Drossforge Bridge; Duress; Terminate", "", 1, "Plays Drossforge Bridge"),
        ("Swamp; Drossforge Bridge; Duress; Duress", "", 1, "Plays Swamp. Casts Duress"),
        (
            "Polluted Delta; Island; Counterspell",
            "1 Undercity Sewers\n1 Island",
            1,
            "fetches Undercity Sewers",
        ),
        (
            "Polluted Delta; Island; Delver of Secrets; Baleful Strix",
            "1 Undercity Sewers\n1 Underground Sea",
            2,
            "Casts Baleful Strix",
        ),
        (
            "Wasteland; Island; Swamp; Duress; Baleful Strix",
            "",
            2,
            "Plays Island. Casts Baleful Strix",
        ),
    ]);
}

#[test]
fn a_fetch_land_shuffles_away_only_unwanted_cards() {
    check(&[
        (
            "Island; Island; Polluted Delta; Unsummon; Brainstorm",
            "1 Island",
            2,
            "Puts back 2 × Evermind. Plays Polluted Delta",
        ),
        (
            "Island; Island; Polluted Delta; Ponder / Delver of Secrets; Unsummon; Vapor Snag; Opt",
            "1 Island",
            2,
            "Plays Island",
        ),
        (
            "Island; Island; Polluted Delta; Ponder / Unsummon; Evermind; Evermind",
            "1 Island",
            2,
            "Plays Polluted Delta",
        ),
    ]);
}

#[test]
fn cantrips_landcyclers_and_cheap_ramp_count_towards_a_keep() {
    for (hand, is_kept) in [
        ("Island; Counterspell", false),
        ("Island; Ponder", true),
        ("Mountain; Ponder", false),
        ("Dimir Guildgate; Ponder", false),
        ("Island; Opt", false),
        ("Island; Opt; Consider", true),
        ("Mountain; Lórien Revealed", true),
        ("Forest; Llanowar Elves", true),
        ("Forest; Rampant Growth", false),
    ] {
        let story = Stacked::new(hand, "20 Island", &as_played()).story();
        assert_eq!(story[0].starts_with("Keeps"), is_kept, "{hand}");
    }
}

#[test]
fn a_landcycler_saves_a_game_from_mana_screw() {
    assert_eq!(stacked("Island; Island", "9 Island").tally().screw(), 1.0);
    assert_eq!(stacked("Island; Island; Lórien Revealed", "9 Island").tally().screw(), 0.0);
}

#[test]
fn a_spell_counts_its_mana_on_every_turn_up_to_seven() {
    let lands = "Forest; Forest; Forest; Forest";
    for (cards, mana_spent) in [
        (&*format!("{lands}; Grizzly Bears"), 2 * 6),
        // Ramp counts nothing, and brings the five-drop forward to turn four.
        (&format!("{lands}; Llanowar Elves; Thragtusk"), 5 * 4),
        ("Island; Island; Island; Divination", 0),
        ("Forest; Forest; Elvish Visionary", 2 * 6),
        // A reduced spell counts what is paid for it.
        (&format!("{lands}; Frogmite"), 4 * 4),
    ] {
        let mut expected = tally::Sums::default();
        expected.add(mana_spent);
        assert_eq!(stacked(cards, "30 Bone Saw").tally().mana_spent, expected, "{cards}");
    }
}
