use super::*;

fn reading(type_line: &str, text: &str) -> String {
    let land = read(&[LandText { type_line, text: Some(&OracleText::split("Test Vale", text)) }]);
    let notation = land.to_string();
    assert_eq!(notation.parse(), Ok(land), "the notation loses something");
    notation
}

#[test]
fn each_rule_for_entering_is_read() {
    for (rule, entry) in [
        ("This land enters tapped.", "tapped"),
        ("Test Vale enters the battlefield tapped.", "tapped"),
        ("As this land enters, you may pay 2 life. If you don't, it enters tapped.", "untapped"),
        (
            "This land enters tapped unless you control an Island or a Swamp.",
            "untapped with Island Swamp",
        ),
        (
            "This land enters tapped unless you control two or fewer other lands.",
            "untapped up to 2 lands",
        ),
        (
            "This land enters tapped unless you control two or more other lands.",
            "untapped from 2 lands",
        ),
        (
            "This land enters tapped unless you control two or more basic lands.",
            "untapped with 2 basics",
        ),
        (
            "This land enters tapped unless you control three or more other Islands.",
            "untapped with 3 Island",
        ),
        (
            "This land enters tapped unless you have two or more opponents.",
            "untapped in multiplayer",
        ),
        ("This land enters tapped unless you control a Dragon.", "tapped; assumes tapped"),
    ] {
        let text = format!("{rule}\n{{T}}: Add {{U}} or {{B}}.");
        assert_eq!(reading("Land", &text), format!("makes UB; {entry}"), "{rule}");
    }
}

#[test]
fn mana_comes_from_abilities_and_types_alone() {
    for (type_line, text, expected) in [
        ("Land", "{T}: Add {C}.\n{1}{W}, {T}: Tap target creature.", "makes C; untapped"),
        ("Land", "{T}: Untap target creature.", "untapped"),
        ("Snow Land — Forest", "({T}: Add {G}.)", "is Snow Forest; makes G; untapped"),
        ("Land Creature — Forest Dryad", "", "is Forest; makes G; tapped"),
        (
            "Land",
            "{T}: Add {R}.\n{T}: Add {G}. Activate only if you control a Mountain or a Forest.",
            "makes R; makes G with Mountain Forest; untapped",
        ),
        ("Land", "{T}: Add {C}{C}.", "makes C; makes 2 C; untapped"),
        ("Land", "{T}: Add {B}{G}.", "makes BG; untapped; assumes one-mana"),
        (
            "Land",
            "{T}: Add {C}.\n{1}, {T}: Add one mana of any color.",
            "makes C; makes filtered WUBRG; untapped",
        ),
        (
            "Land",
            "{T}: Add {R}. Spend this mana only to cast a creature spell.",
            "makes R for creature; untapped",
        ),
        (
            "Land",
            "{T}: Add {R}. Spend this mana only to cast a Dragon creature spell.",
            "makes R; untapped; assumes restricted",
        ),
        ("Land", "{T}: Add {R}. Spend this mana only to activate abilities of lands.", "untapped"),
        (
            "Land",
            "When this land enters, return a land you control to its owner's hand.\n{T}: Add {C}{C}.",
            "makes C; untapped; assumes one-mana drawback",
        ),
    ] {
        assert_eq!(reading(type_line, text), expected, "{text}");
    }
}

#[test]
fn counters_pay_only_if_the_land_enters_with_them() {
    let ability = "{T}, Remove a charge counter from this land: Add {G}.";
    let stocked = format!("This land enters with two charge counters on it.\n{ability}");
    assert_eq!(reading("Land", &stocked), "makes G; untapped");
    assert_eq!(reading("Land", ability), "untapped; assumes left-out");
}

#[test]
fn a_land_without_its_text_says_so() {
    let land = read(&[LandText { type_line: "Land", text: None }]);
    assert_eq!(land, Land::unread());
}

#[test]
fn each_condition_on_mana_is_read() {
    for (ability, expected) in [
        (
            "Add one mana of any color. Activate only if this land entered this turn.",
            "makes WUBRG on entering",
        ),
        (
            "Add {B} or {R}. Activate only if this land entered this turn or if you control a basic land.",
            "makes BR on entering; makes BR with basic",
        ),
        ("Add {G}{G}. Activate only if you control a Forest.", "makes 2 G with Forest"),
        (
            "Add {G}. Spend this mana only to cast a creature spell. Activate only if you control a Forest.",
            "makes G with Forest for creature",
        ),
    ] {
        let text = format!("{{T}}: Add {{C}}.\n{{T}}: {ability}");
        assert_eq!(reading("Land", &text), format!("makes C; {expected}; untapped"));
    }
}

#[test]
fn a_clause_that_is_not_modelled_is_owned_up_to() {
    for (clause, expected) in [
        (" This land doesn't untap during your next untap step.", "assumes drawback"),
        (
            "\nAt the beginning of the end step, if you control no Elves, sacrifice this land.",
            "assumes drawback",
        ),
        ("\nPhasing", "assumes drawback"),
        ("\nElf spells you cast cost {1} less to cast.", "assumes left-out"),
        ("\n{1}, {T}: Untap target land.", "assumes left-out"),
        ("\n{T}: Add {G}{U}. Activate only if you control a Forest.", "assumes left-out"),
        ("\nI, II — Scry 1.\nIII, IV — Draw a card.", "lasts 4 turns"),
    ] {
        let found = reading("Land", &format!("{{T}}: Add {{C}}.{clause}"));
        assert_eq!(found, format!("makes C; untapped; {expected}"), "{clause}");
    }
}

#[test]
fn mana_that_takes_more_than_the_ability_shows_is_left_out() {
    for line in [
        "Max speed — {T}: Add {C}{C}.",
        "{2}: This land gains \"{T}: Add {G}\" until end of turn.",
        "{T}: If you control a Dragon, add {R}.",
    ] {
        let found = reading("Land", &format!("{{T}}: Add {{C}}.\n{line}"));
        assert_eq!(found, "makes C; untapped; assumes left-out", "{line}");
    }
}
