use std::{fmt::Write, fs, path::Path};

use curveout::{
    magic::{Analysis, Deck, OtherNames, Settings, encoding_of},
    share::Sheet,
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{CARDS, rate, read, reference, seeded::seeded};

/// A format's head, how it writes a card in the deck and in the sideboard, and what parts them.
struct Format {
    head: &'static str,
    main: &'static str,
    between: &'static str,
    side: &'static str,
    tail: &'static str,
}

const fn headed(head: &'static str, card: &'static str, between: &'static str) -> Format {
    Format { head, main: card, between, side: card, tail: "" }
}

const fn marked(head: &'static str, main: &'static str, side: &'static str) -> Format {
    Format { head, main, between: "", side, tail: "" }
}

const FORMATS: &[Format] = &[
    headed("About\nName Test\n\nDeck\n", "$n $name (M21) 12★\n", "\nSideboard\n"),
    headed("デッキ\n", "$n $name () 3\n", "\nサイドボード\n"),
    headed("Mazo\r", "$n x $name\r", "\rBanquillo\r"),
    headed("MAINBOARD:\n", "$n $name (PLST) EMA-45 *F* #!ramp #two words\n", "SIDEBOARD:\n"),
    headed("", "$n $name <extended> [DSK] (F)\n", "Sideboard (15 cards)\n"),
    headed("[metadata]\nName=Test\n[Main]\n", "$n $name|MM3|2\n", "[Sideboard]\n"),
    headed("60 Cards\n", "$name x$n\n", "**Sideboard**\n"),
    headed("", "- $name (M21) 7 x$n\n", "## Sideboard\n"),
    headed("", "$name ($n)\n", "Sideboard:\n"),
    headed("", "$name\t$n\n", "Sideboard\t\n"),
    headed("", "$n,\"$name\"\n", "Sideboard,\n"),
    headed("", "$n\u{a0}$name // a remark\n", "// Sideboard\n"),
    marked("NAME:Test\n", "$n [RTR:231] $name\n", "SB: $n [RTR:231] $name\n"),
    marked("// NAME : Test\n", "    $n [] $name\n", "SB:  $n [M14] $name\n"),
    marked("//Main\n", "$n [M21#3] $name <cost={GU};> # a remark\n", "SB: $n $name\n"),
    marked(
        "Maybeboard\n1x Ponder (m12) 73 [Maybeboard{noDeck}{noPrice},Draw]\n\n",
        "$nx $name (dsc) 109 *F* [Removal,Sideboard] ^Have,#37d67a^\n",
        "$nx $name (dsc) 109 [Sideboard,Instant]\n",
    ),
    marked("Board,Name,Qty\n,Total,75\n", "main,\"$name\",$n\n", "side,\"$name\",$n\n"),
    marked("My deck\n\nCard Name;Sideboarded;Quantity\n", "$name;No;$n\n;;\n", "$name;Yes;$n\n"),
    marked(
        "Tradelist Count\tCount\tName\tSection\n",
        "9\t$n.0\t$name\t\n",
        "9\t$n\t$name\tSideboard\n",
    ),
    marked("| Qty | Card | Zone |\n|--:|---|---|\n", "| $n | $name | |\n", "| $n | $name | SB |\n"),
    Format {
        tail: "</Deck>",
        ..marked(
            "\u{feff}<?xml version=\"1.0\"?>\n<Deck>\n",
            "<Cards Quantity=\"$n\" Sideboard=\"false\" Name=\"$xml\"/>\n",
            "<Cards Sideboard=\"true\" Name=\"$xml\" Quantity=\"$n\"/>\n",
        )
    },
    Format {
        tail: "</zone><zone name='tokens'><card number='1' name='Goblin'/></zone></cockatrice_deck>",
        ..headed(
            "<cockatrice_deck><zone name='main'>",
            "<card number='$n' name='$xml'/>",
            "</zone><zone name='side'>",
        )
    },
    Format {
        tail: "</section></deck>",
        ..headed(
            "<deck><section name=\"Main\">",
            "<card qty=\"$n\">$xml</card>",
            "</section><section name=\"Sideboard\">",
        )
    },
];

/// Names with digits, brackets, slashes, commas and other marks that formats also use.
const NAMES: &[&str] = &[
    "Opt",
    "Island",
    "Fire // Ice",
    "Borrowing 100,000 Arrows",
    "Jace, the Mind Sculptor",
    "+2 Mace",
    "Circle of Protection: Red",
    "Minsc & Boo, Timeless Heroes",
    "Lim-Dûl's Vault",
    "Commander's Sphere",
    "Spell Pierce",
    "Land Tax",
    "Bala Ged Recovery",
    "Vault 13: Dweller's Journey",
];

impl Format {
    fn write(&self, main: &[(u32, &str)], side: &[(u32, &str)]) -> String {
        let cards = |template: &str, cards: &[(u32, &str)]| {
            let card = |&(count, name): &(u32, &str)| {
                let xml = name.replace('&', "&amp;").replace('\'', "&apos;");
                template
                    .replace("$name", name)
                    .replace("$xml", &xml)
                    .replace("$n", &count.to_string())
            };
            cards.iter().map(card).join("")
        };
        [self.head, &cards(self.main, main), self.between, &cards(self.side, side), self.tail]
            .concat()
    }
}

fn through_a_link(list: &str) -> String {
    Sheet::from_link(&Sheet::new(list).to_link().unwrap()).unwrap().list
}

fn cards() -> impl Strategy<Value = Vec<(u32, &'static str)>> {
    vec((4..9_u32, select(NAMES)), 2..6)
}

const FRAGMENTS: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    "\r",
    " ",
    " ",
    "\t",
    ",",
    ";",
    "|",
    "\"",
    "(",
    ")",
    "[",
    "]",
    "<",
    ">",
    "*",
    "#",
    "^",
    "//",
    ":",
    "x",
    "0",
    "4",
    "4 ",
    "99 ",
    "é",
    "島",
    "Opt",
    "Island",
    "\n8 Island\n",
    "Sideboard",
    "Commander",
    "Name,Count\n",
    "<Deck>",
    "<card number='4' name='Opt'/>",
    "<card qty='1'>",
    "&",
    "(M21) 3",
    "[Ramp]",
    "Tokens",
    "**",
    " - ",
    "[card]",
    " it is so.",
];

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_format_gives_the_same_deck_and_so_does_its_link(main in cards(), side in cards()) {
        let expected = rate(&headed("", "$n $name\n", "Sideboard\n").write(&main, &side));
        for list in FORMATS.iter().map(|format| format.write(&main, &side)) {
            prop_assert_eq!(read(&list).problems().to_vec(), [], "{}", list);
            prop_assert_eq!(&rate(&list), &expected, "{}", list);
            prop_assert_eq!(&rate(&through_a_link(&list)), &expected, "{}", list);
        }
    }

    #[test]
    fn any_text_reads_as_its_link_does_and_its_problems_have_a_line(parts in vec(select(FRAGMENTS), 0..40)) {
        let list = parts.concat();
        let figures = |list: &str| Analysis::of(&Deck::read(list, &CARDS).ok()?, &Settings::default()).ok();
        prop_assert_eq!(figures(&list), figures(&through_a_link(&list)));
        for problem in Deck::read(&list, &CARDS).iter().flat_map(Deck::problems) {
            prop_assert!((1..=list.split(['\n', '\r']).count()).contains(&problem.line));
        }
    }
}

#[test]
fn each_way_to_mark_a_commander_is_read() {
    for line in [
        "Commander: 1 Talrand, Sky Summoner",
        "1x Talrand, Sky Summoner *CMDR*",
        "SB: 1 Talrand, Sky Summoner # !Commander",
        "1x Talrand, Sky Summoner (m13) 72 [Commander{top}]",
        "// General - 1\n1 Talrand, Sky Summoner\n// Instants - 30",
        "[Commander]\n1 Talrand, Sky Summoner|M13\n[Main]",
    ] {
        let list = format!("{line}\n30 Opt\n20 Island");
        for analysis in [rate(&list), rate(&through_a_link(&list))] {
            assert_eq!(
                (analysis.commanders, analysis.deck_size),
                (vec!["Talrand, Sky Summoner".to_owned()], 50),
                "{line}"
            );
        }
    }
}

#[test]
fn a_broken_table_or_xml_file_names_its_line() {
    let mut messages = String::new();
    for list in [
        "Name,Count\n\nOpt,4\n\n\nShock,four\n,4\nIsland,-2\nPonder,2.5\nDuress",
        "Count,Name\n4,Opt\n4,\"Shock\n4,Ponder",
        "<Deck>\n<Cards Quantity=\"4\" Name=\"Opt\"/>\n<Cards Name=\"Shock\"/>\n",
        "<deck>\n<section name=\"Main\">\n</zone>",
    ] {
        for problem in read(list).problems() {
            writeln!(messages, "{}: {}", problem.line, problem.message).unwrap();
        }
    }
    insta::assert_snapshot!(messages);
    assert!(read(&"<deck>".repeat(100_000)).problems()[0].message.contains("cut short"));
}

/// The snapshot has each file's counts of commanders, main deck and sideboard, and of any problems.
#[test]
fn other_programs_exports_give_their_counts() {
    let (Some(decks), Some(mut cards)) = (reference::path("decks"), reference::cards()) else {
        return;
    };
    let names = fs::File::open(decks.join("../cards/alt-names.tsv.gz")).unwrap();
    cards.add_other_names(&OtherNames::read(names).unwrap());
    let files =
        |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted();
    let mut counts = String::new();
    for folder in files(&decks.join("formats")).chain(files(&decks.join("corpus"))) {
        for file in files(&folder) {
            let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
            let deck = Deck::read(&text, &cards).unwrap();
            let name =
                file.strip_prefix(&decks).unwrap().iter().map(|part| part.display()).join("/");
            let problems = Some(deck.problems().len()).filter(|&count| count > 0);
            let problems = problems.map(|count| format!(", problems: {count}")).unwrap_or_default();
            writeln!(counts, "{name} {}{problems}", crate::counts(&deck).iter().join("+")).unwrap();
        }
    }
    insta::assert_snapshot!(counts);
}

#[test]
fn a_mark_settles_a_files_encoding_and_otherwise_its_bytes_do() {
    let files: [&[u8]; 5] = [
        b"\xff\xfe1\0",
        b"\xfe\xff\x001",
        b"\xef\xbb\xbfL\xf3rien",
        "Lórien".as_bytes(),
        b"L\xf3rien",
    ];
    assert_eq!(files.map(encoding_of), ["utf-16le", "utf-16be", "utf-8", "utf-8", "windows-1252"]);
}
