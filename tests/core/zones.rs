//! Which cards are in the deck, and which beside it.

use curveout::{
    magic::{CardIndex, Deck, Refusal},
    share::Sheet,
};
use itertools::Itertools;

use crate::{CARDS, counts, fixture, rate, rate_by, read, reference};

fn reported(name: &str) -> String {
    fixture(&format!("reported/{name}"))
}

fn through_a_link(list: &str) -> String {
    Sheet::from_link(&Sheet::new(list).to_link().unwrap()).unwrap().list
}

/// Also by way of a link, and with no line left as a problem.
fn assert_counts(cards: &CardIndex, list: &str, expected: [u32; 3]) {
    for list in [list, &through_a_link(list)] {
        let deck = Deck::read(list, cards).unwrap();
        assert_eq!((counts(&deck), deck.problems()), (expected, &[][..]), "{list}");
    }
}

#[test]
fn the_reported_lists_have_their_right_sections() {
    for cards in [&*CARDS].into_iter().chain(&reference::cards()) {
        for (file, expected) in [
            ("sideboard-on-top.txt", [0, 60, 15]),
            ("outside-section.csv", [0, 60, 1]),
            ("tokens-heading.txt", [1, 99, 0]),
            ("companion-beside-commander.txt", [1, 99, 1]),
            ("shop-names.csv", [0, 60, 0]),
            ("title-column.csv", [0, 60, 0]),
            ("forum-post.md", [0, 60, 0]),
        ] {
            assert_counts(cards, &reported(file), expected);
            let commanders = rate_by(cards, &reported(file)).commanders;
            assert!(commanders.iter().all(|name| name == "Sigarda, Host of Herons"), "{file}");
        }
    }
}

#[test]
fn a_sideboard_may_come_first() {
    for (list, expected) in [
        ("15 Duress\n\n24 Island\n\n24 Opt\n\n12 Ponder", [0, 60, 15]),
        ("9 Duress\n\n37 Opt\n24 Island", [0, 61, 9]),
        ("Sideboard\n15 Duress\n\n36 Opt\n24 Island", [0, 60, 15]),
        ("Maybeboard\n3 Duress\n\n36 Opt\n\n24 Island", [0, 60, 0]),
        // These first blocks are part of the deck.
        ("14 Island\n\n60 Opt", [0, 74, 0]),
        ("4 Ponder\n\n36 Opt\n\n24 Island", [0, 64, 0]),
        ("13 Ponder\n\n28 Opt\n\n21 Island\n\n12 Duress", [0, 62, 12]),
        ("12 Ponder\n\n24 Opt\n24 Island", [0, 60, 0]),
        ("15 Ponder\n\n21 Opt\n24 Island\n\n15 Duress", [0, 60, 15]),
        ("Deck\n15 Duress\n\n36 Opt\n24 Island", [0, 75, 0]),
    ] {
        assert_counts(&CARDS, list, expected);
    }
    let list = reported("sideboard-on-top.txt");
    let overruled = read(&list).notes()[0].fix.as_ref().unwrap().apply(&list).unwrap();
    assert_counts(&CARDS, &overruled, [0, 75, 0]);
}

#[test]
fn any_column_or_heading_can_put_a_card_outside_the_deck() {
    let table = |heading: &str, inside: &str, outside: &str| {
        format!("Qty,Name,{heading}\n36,Opt,{inside}\n24,Island,{inside}\n2,Duress,{outside}")
    };
    let headed = |heading: &str| format!("36 Opt\n24 Island\n{heading}\n2 Duress");
    for (list, sideboard) in [
        (table("Pile", "main", "sideboard"), 2),
        (table("Where", "", "Maybeboard"), 0),
        (table("Category,Board", "Draw,main", "Discard,side"), 2),
        (table("Section,Set", "Spells,Commander", "outside_the_game,Commander"), 2),
        (table("Maybeboard", "no", "yes"), 0),
        (table("is_sideboard", "FALSE", "TRUE"), 2),
        (table("In deck", "yes", "no"), 0),
        ("Name,Main,Side\nOpt,36,1\nIsland,24,\nDuress,0,1".to_owned(), 2),
        ("Name,Qty,Sideboard\nOpt,36,2\nIsland,24,0".to_owned(), 2),
        (table("Group", "Draw", "Sideboard"), 2),
        ("|Qty|Name|\n|-|-|\n|36|[[Opt]]|\n|24|Island|\n\n**Sideboard**\n\n|Qty|Name|\n|2|Duress|".to_owned(), 2),
        (headed("And the sideboard (for now):"), 2),
        (headed("Cards I am considering:"), 0),
        ("36 Opt\n2 Duress - Sideboard\n24 Island".to_owned(), 2),
        (headed("Wishboard"), 2),
        (headed("Outside the Game (2)"), 2),
        (headed("Acquireboard:"), 0),
        ("36 Opt\n2 Duress (Sideboard)\n24 Island".to_owned(), 2),
    ] {
        assert_counts(&CARDS, &list, [0, 60, sideboard]);
    }
}

#[test]
fn tokens_are_left_out_and_the_cards_that_make_them_are_not() {
    for list in [
        "36 Opt\n24 Island\nTokens\n1 Zombie\n1 Llanowar Elves",
        "Tokens (2)\n2 Zombie\n\n36 Opt\n24 Island",
        "36 Opt\n24 Island\nTokens\n1 Blood",
        "36 Opt\n24 Island\nTokens needed:\n1 Zombie",
        "36 Opt\n1 Treasure Token\n24 Island",
        "Qty,Name,Type\n36,Opt,Instant\n24,Island,Land\n1,Zombie,Token",
        "32 Opt\n\nTokens\n4 Bitterblossom\n\nLands\n24 Island",
        "32 Opt\n4x Bitterblossom (2x2) 69 [Tokens]\n24 Island",
    ] {
        assert_counts(&CARDS, list, [0, 60, 0]);
    }
    let new_makers = rate("28 Opt\n24 Island\nTokens\n4 Bitterblossom\n4 Nonesuch");
    assert_eq!((new_makers.deck_size, new_makers.unknown), (60, 4));
}

#[test]
fn a_companion_is_no_second_commander() {
    let list = reported("companion-beside-commander.txt");
    let deck = list.split("\n\n").next().unwrap();
    let (companion, commander) = ("1 Kaheera, the Orphanguard", "1 Sigarda, Host of Herons");
    for list in [
        format!("Commander\n{companion}\n{commander}\n\nDeck\n{deck}"),
        format!("{deck}\nSideboard\n{commander}\n{companion}"),
        format!("{deck}\n\n{commander}\n\n{companion}"),
        format!("{commander}\n{companion}\n{deck}"),
    ] {
        assert_counts(&CARDS, &list, [1, 99, 1]);
        assert_eq!(rate(&list).commanders, ["Sigarda, Host of Herons"]);
    }
    assert_eq!(rate(&format!("{deck}\n\n{companion}")).commanders, ["Kaheera, the Orphanguard"]);
}

#[test]
fn shops_and_forums_may_dress_a_name_up() {
    for line in [
        "36 Opt (Borderless) (Foil Etched)",
        "36 Opt - Full Art",
        "36 Opt $0.25",
        "36 - Opt",
        "36x Opt: cheap, and it finds your lands.",
        "36x [[Opt]]",
        "> * **36** *Opt*",
        "1. 36 `Opt`",
        "36 [Opt](https://example.com/opt)",
        "[deck=Blue]\n[b]Spells[/b]\n36 [card]Opt[/card]\n[/deck]",
    ] {
        let list = format!("{line}\n24 Island");
        assert_counts(&CARDS, &list, [0, 60, 0]);
        assert_eq!(rate(&list), rate("36 Opt\n24 Island"), "{line}");
    }
    let unknown = read("4 Nonesuch (Showcase)");
    assert_eq!(unknown.unknown_names().collect_vec(), ["Nonesuch"]);
}

#[test]
fn prose_is_set_aside_however_much_there_is() {
    let prose = format!(
        "I took this to the shop.\n2019 was the last year that it won anything.\n\n\
         **Opt**\n\nOpt - the card that makes it all work, if you ask me\n{}\nAny ideas?",
        "It goes on and on. ".repeat(40)
    );
    let list = format!("{prose}\n\n36 Opt\n24 Island\n\n{prose}");
    assert_counts(&CARDS, &list, [0, 60, 0]);
    let notes = read(&list).notes().iter().map(|note| note.message.clone()).collect_vec();
    assert_eq!(notes, ["12 lines read as prose, and are set aside. The first is line 1."]);
    // A name that is merely new keeps its place.
    assert_eq!(rate("4 Tremble Before the Hen!\n32 Opt\n24 Island").unknown, 4);
    assert_eq!(rate("32 Opt\n4 lightening helix.\n24 Island").unknown, 4);
}

#[test]
fn json_and_ids_get_one_message() {
    let names = ["Opt", "Island", "Shock", "Ponder", "Duress", "Swamp", "Forest", "Plains"];
    let rows = |ids: [&str; 8], gap: &str| {
        ids.iter().zip(names).map(|(id, name)| [id, gap, name].concat()).join("\n")
    };
    for (list, refusal) in [
        ("{\n  \"mainboard\": [{\"name\": \"Opt\"}]\n}".to_owned(), Refusal::Json),
        ("[{\"name\":\"Opt\",\"count\":4}]".to_owned(), Refusal::Json),
        ("```json\n{\"name\":\"Opt\"}\n```".to_owned(), Refusal::Json),
        ("430751 Opt\n129606 Island".to_owned(), Refusal::IdsForCounts { line: 1 }),
        (
            rows(["65", "264", "159", "73", "96", "9", "274", "31"], " "),
            Refusal::IdsForCounts { line: 1 },
        ),
        (
            format!("#,Name\n{}", rows(["1", "2", "3", "4", "5", "6", "7", "8"], ",")),
            Refusal::IdsForCounts { line: 2 },
        ),
        ("#,Name\n54d4e7c3,Opt\ne98d5321,Island".to_owned(), Refusal::IdsForCounts { line: 2 }),
    ] {
        assert_eq!(Deck::read(&list, &CARDS).err(), Some(refusal), "{list}");
    }
    assert_counts(&CARDS, "#,Name,Qty\n430751,Opt,36\n129606,Island,24", [0, 60, 0]);
    assert_counts(&CARDS, "360 Opt\n240 Island", [0, 600, 0]);
}

#[test]
fn titles_totals_and_remarks_change_no_count() {
    for list in [
        "Living End (Modern)\n36 Opt\n24 Island",
        "2024 Regional Qualifier\n36 Opt\n24 Island",
        "Burn (36)\n18 Opt\n18 Shock\nMana - 24\n12 Island\n12 Swamp",
        "36 INSTANTS and SORC.\n36 Opt\n24 LANDS\n24 Island",
        "Opt - 36\nIsland (24 copies)",
        "My budget is low, so count, name, and price all matter.\n36 Opt\n24 Island",
        "It needs work.\n\n35 Opt\nOpt\n24 Island\n\nMaybe these would help?\n[[Ponder]]",
        "Qty,Name,Notes\n36,Opt,\"maybe, if nothing is better\"\n24,Island,wishlist",
        "Qty,Name,Secondary Categories\n36,Opt,Maybeboard\n24,Island,",
        "Qty,Name,Set\n1,Sol Ring,Commander\n35,Opt,Tokens\n24,Island,Alpha",
        "Title,Product Name,Total Quantity\n,Opt,36\n,Island,24",
    ] {
        assert_counts(&CARDS, list, [0, 60, 0]);
    }
    for commander in [
        "Commander (1 card)\n1 Talrand, Sky Summoner\n",
        "Commander - Talrand, Sky Summoner",
        "Commander: Talrand, Sky Summoner (he makes a drake for every spell you cast)",
    ] {
        assert_counts(&CARDS, &format!("{commander}\n60 Opt\n39 Island"), [1, 99, 0]);
    }
}

#[test]
fn spells_without_lands_keep_their_sideboard_and_their_commander() {
    let spells = "4 Shock\n4 Duress\n4 Opt\n4 Ponder\n20 Relentless Rats\n\n";
    assert_counts(&CARDS, &format!("{spells}4 Negate\n11 Rat Colony"), [0, 36, 15]);
    assert_counts(&CARDS, &format!("{spells}4 Negate"), [0, 40, 0]);
    assert_counts(&CARDS, &format!("{spells}15 Swamp"), [0, 51, 0]);

    let analysis = rate(&crate::sample("commander"));
    let (commanders, others): (Vec<_>, Vec<_>) =
        analysis.spells.iter().partition(|it| it.commander);
    let lines = others.iter().map(|spell| format!("1 {}", spell.name)).join("\n");
    let list = format!("{lines}\n\n1 {}", commanders[0].name);
    assert_counts(&CARDS, &list, [1, others.len() as u32, 0]);
}
