use crate::magic::cards::{Behaviour, Cost, oracle::OracleText};

/// Invented cards, so that nothing can go by a name: a type, the text, and its behaviour.
const CARDS: &[(&str, &str, &str)] = &[
    (
        "Instant",
        "Scry 3, then draw a card. (Reminder: draw two cards.)",
        "played: scry 3, draw 1; pure",
    ),
    ("Sorcery", "Target player draws three cards and loses 3 life.", "played: draw 3; pure"),
    ("Instant", "Test Card deals 1 damage to any target.\nDraw a card.", "played: draw 1"),
    ("Sorcery", "Surveil 2. Draw X cards.", "played: surveil 2, draw X; pure"),
    (
        "Instant",
        "Draw a card, then discard two cards.\nFlashback {1}{R}",
        "played: draw 1, discard 2; flashback {1}{R}: draw 1, discard 2; pure",
    ),
    (
        "Instant",
        "As an additional cost to cast this spell, sacrifice an artifact.\nDraw three cards.",
        "played: pay sacrifice artifact, draw 3; pure",
    ),
    (
        "Sorcery",
        "Look at the top six cards of your library. Put two of them into your hand and the rest into your graveyard.",
        "played: look 6 take 2 milling; pure",
    ),
    (
        "Sorcery",
        "Look at the top three cards of your library. You may reveal an artifact or land card from among them and put it into your hand. Put the rest on the bottom of your library.",
        "played: look 3 take 1 artifact land; pure",
    ),
    (
        "Sorcery",
        "Exile the top three cards of your library. Until the end of your next turn, you may play those cards.",
        "played: exile 3 until next turn; pure",
    ),
    ("Sorcery", "You may play two additional lands this turn.", "played: land drop 2; pure"),
    ("Instant", "Choose one —\n• Counter target spell.\n• Draw two cards.", "played: draw 2; mode"),
    (
        "Creature — Elf",
        "When this creature enters, create two Treasure tokens.",
        "played: treasure 2",
    ),
    ("Creature — Elf", "Whenever this creature attacks, investigate.", "attack: clue 1"),
    (
        "Creature — Elf",
        "Enchantment spells you cast cost {2} less to cast.",
        "always: less 2 enchantment",
    ),
    (
        "Creature — Elf",
        "Whenever you cast an instant or sorcery spell, scry 2.",
        "instant sorcery spell: scry 2",
    ),
    ("Creature — Elf", "Cycling {1}{G}", "discard {1}{G}: draw 1"),
    ("Enchantment", "At the beginning of your upkeep, scry 1.", "upkeep: scry 1; pure"),
    (
        "Enchantment",
        "Landfall — Whenever a land you control enters, add {G}.",
        "landfall: add G; pure",
    ),
    ("Artifact", "{3}, {T}: Draw a card.", "use {3}: draw 1; pure"),
    ("Artifact", "{1}, Sacrifice this artifact: Draw two cards.", "sacrifice {1}: draw 2; pure"),
    ("Land", "When this land enters, scry 2.\n{T}: Add {C}.", "played: scry 2"),
    // Nothing that needs an opponent or a condition is granted.
    (
        "Creature — Elf",
        "Whenever this creature deals combat damage to a player, draw a card.",
        "partly",
    ),
    ("Instant", "If you control a Wizard, draw two cards.", "partly"),
    (
        "Sorcery",
        "Draw a card. If you gained life this turn, draw a card.",
        "played: draw 1; pure; partly",
    ),
    ("Sorcery", "Each player discards their hand, then draws seven cards.", "partly"),
    ("Artifact", "{T}: Draw a card. Activate only if you have no cards in hand.", "partly"),
    // Nor is what another player or a token gets.
    ("Sorcery", "Target opponent mills two cards, then draws a card.", "nothing"),
    ("Instant", "Destroy target creature. Its controller creates two Treasure tokens.", "partly"),
    ("Creature — Elf", "Whenever an opponent draws a card, you gain 1 life.", "nothing"),
    ("Creature — Elf", "{T}: Add {G}.", "nothing"),
];

#[test]
fn each_kind_of_behaviour_is_read_from_the_text_and_survives_being_stored() {
    let wrong = CARDS.iter().filter_map(|(type_line, text, expected)| {
        let read =
            OracleText::split("Test Card", text).behaviour(type_line, Some(&Cost::generic(2)));
        assert_eq!(read.to_string().parse().as_ref(), Ok(&read));
        (read.to_string() != *expected).then(|| format!("{text}: {read}"))
    });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
}

#[test]
fn notation_is_read_as_players_type_it() {
    let read: Behaviour = " Played:Scry  2,draw 1 ;USE 1u: add wubrg; ".parse().unwrap();
    assert_eq!(read.to_string(), "played: scry 2, draw 1; use {1}{U}: add WUBRG");
    assert_eq!("".parse(), Ok(Behaviour::default()));
}

#[test]
fn bad_notation_is_named() {
    for (text, cause) in [
        ("draw 1", "“draw 1” does not say when and what"),
        ("sometimes: draw 1", "“sometimes” is not a time"),
        ("use {Q}: draw 1", "“use {q}” is not a time"),
        ("played: draw 0", "“draw 0” is not an instruction"),
        ("played: draw 10", "“draw 10” is not an instruction"),
        ("played: draw 1,", "“” is not an instruction"),
        ("played: look 3 take 1 dragon", "“look 3 take 1 dragon” is not an instruction"),
        ("always: draw 1", "“draw 1” is out of place"),
        ("upkeep: less 1", "“less 1” is out of place"),
        (&"played: draw 1;".repeat(9), "at most 8 abilities"),
    ] {
        let error = text.parse::<Behaviour>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
