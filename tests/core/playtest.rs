use std::{collections::BTreeMap, fs, io::Read};

use curveout::{
    magic::{
        Analysis, CardIndex, Deck, Ramp, Settings,
        playtest::{Options, Playtest, Tally},
    },
    share::Sheet,
};
use itertools::Itertools;
use serde_json::Value;

use crate::{fixture, rate_by, read, reference, sample};

fn playtest(deck: &Deck, settings: &Settings, change: impl FnOnce(&mut Options)) -> Tally {
    let mut options = Options::default();
    options.games = 60_000.try_into().unwrap();
    change(&mut options);
    let playtest = Playtest::new(deck, settings, &options).unwrap();
    Tally::sum(options.games.chunks().map(|chunk| playtest.play(chunk))).unwrap()
}

/// A 95% margin is missed one time in twenty, so this counts the misses and bounds their size.
#[test]
fn with_basics_and_lands_chosen_for_the_spell_it_agrees_with_the_exact_engine() {
    let spells = "4 Opt\n4 Counterspell\n4 Absorb\n4 Lightning Helix\n4 Cryptic Command\n4 Boros Reckoner\n\
                  4 Spectral Procession\n4 Lightning Angel\n3 Inferno Titan\n1 Dismember";
    let deck = read(&format!("{spells}\n11 Island\n7 Plains\n6 Mountain"));
    let mut errors = Vec::new();
    for draw in [false, true] {
        let mut settings = Settings::default();
        (settings.no_mulligan, settings.draw) = (true, draw);
        for (place, spell) in Analysis::of(&deck, &settings).unwrap().spells.iter().enumerate() {
            let tally = playtest(&deck, &settings, |options| {
                (options.focus, options.seed) = (Some(spell.name.clone()), errors.len() as u32);
            });
            let sampled = tally.spells[place].cast_when_drawn().unwrap();
            errors.push((sampled.chance - spell.odds.cast_when_drawn).abs() / sampled.margin);
            assert!(
                (tally.draw_and_cast(&tally.spells[place]) - spell.odds.draw_and_cast).abs()
                    < 0.007
            );
        }
    }
    let outside = errors.iter().filter(|error| **error > 1.0).count();
    assert!(outside <= 2 && errors.iter().all(|error| *error < 1.6), "{errors:?}");
}

#[test]
fn mulligans_agree_with_the_exact_engine_in_one_colour() {
    for list in [
        "20 Opt\n22 Tempest Djinn\n18 Island",
        "Commander\n1 Arcanis the Omnipotent\nDeck\n62 Opt\n37 Island",
    ] {
        let (deck, settings) = (read(list), Settings::default());
        let exact = Analysis::of(&deck, &settings).unwrap().on_curve.unwrap();
        let sampled = playtest(&deck, &settings, |_| {}).on_curve().unwrap();
        assert!((sampled.chance - exact).abs() < sampled.margin, "{sampled:?} against {exact}");
    }
}

#[test]
fn without_ramp_no_spell_beats_hindsight() {
    let (deck, settings) = (read(&sample("modern")), Settings::default());
    let exact = Analysis::of(&deck, &settings).unwrap();
    let tally = playtest(&deck, &settings, |_| {});
    for (played, exact) in tally.spells.iter().zip(&exact.spells) {
        let played = played.cast_when_drawn().unwrap();
        assert!(played.chance < exact.odds.cast_when_drawn + 1.6 * played.margin, "{}", exact.name);
    }
    assert!(tally.spells.iter().all(|spell| spell.early().is_none_or(|early| early.chance == 0.0)));
    assert!(tally.spells_gained_by_thinning() > 0.02);
}

#[test]
fn ramp_helps_until_it_is_corrected_away() {
    let (deck, settings) =
        (read("12 Llanowar Elves\n26 Thragtusk\n22 Forest"), Settings::default());
    let five_drop = |change: fn(&mut Options)| playtest(&deck, &settings, change).spells.remove(1);
    let ramped = five_drop(|_| {});
    let plain = five_drop(|it| drop(it.ramp.insert("Llanowar Elves".into(), Ramp::default())));
    let exact = Analysis::of(&deck, &settings).unwrap().spells[1].odds.cast_when_drawn;
    assert!((plain.cast_when_drawn().unwrap().chance - exact).abs() < 0.007);
    assert!(ramped.cast_when_drawn().unwrap().chance > exact + 0.3);
    assert!(ramped.early().unwrap().chance > 0.5 && ramped.mean_delay() < plain.mean_delay());
}

#[test]
fn the_keep_range_decides_the_mulligans() {
    let deck = read("36 Opt\n24 Island");
    let tally = playtest(&deck, &Settings::default(), |it| it.keep = [3, 3].try_into().unwrap());
    // Exactly three lands among seven come 30.87% of the time.
    assert!((tally.share(tally.mulligans[0]) - 0.3087).abs() < 0.006);
}

#[test]
fn tiny_and_lopsided_decks_are_played_to_the_end() {
    for list in [
        "7 Island",
        "7 Opt",
        "4 Flooded Strand\n3 Cultivate",
        "30 Dimir Signet\n10 Sol Ring\n9 Shock\n9 Wastes\n2 Draco",
    ] {
        let tally =
            playtest(&read(list), &Settings::default(), |it| it.games = 200.try_into().unwrap());
        assert_eq!((tally.games, tally.mulligans.iter().sum()), (200, 200), "{list}");
    }
}

#[test]
fn ramp_notation_reads_back_and_refuses_nonsense() {
    for text in [
        "taps WUBRG for legendary; or C; slow",
        "finds 1+1 basic Forest tapped; fee {1}{G}",
        "ignored",
    ] {
        assert_eq!(text.parse::<Ramp>().unwrap().to_string(), text);
    }
    for text in
        ["", "taps", "taps Q", "taps C C C C C C", "finds 0+0", "finds 200+200", "taps G; quick"]
    {
        assert!(text.parse::<Ramp>().is_err(), "{text}");
    }
}

#[test]
fn a_stored_playtest_opens_whole() {
    let stored = fixture("stored/draft-1-playtest.json");
    assert_eq!(Sheet::from_draft(&stored).unwrap().to_draft(), crate::as_version_2(&stored));
    for file in ["stored/draft-2-playtest.json", "stored/draft-2-hand.json"] {
        let stored = fixture(file);
        assert_eq!(Sheet::from_draft(&stored).unwrap().to_draft(), stored.trim());
    }
}

#[test]
fn a_stored_card_index_brings_its_behaviours() {
    let mut cards = CardIndex::embedded();
    cards.import(&fs::read("tests/fixtures/stored/cards-2-behaviours.idx").unwrap()).unwrap();
    let mut settings = Settings::default();
    settings.as_played = true;
    let three_drops = |spell: &str| {
        let deck = Deck::read(&format!("42 {spell}\n18 Island"), &cards).unwrap();
        playtest(&deck, &settings, |it| it.games = 500.try_into().unwrap()).turns[2].every_drop()
    };
    assert!(three_drops("Test Glimpse") > three_drops("Unsummon") + 0.15);
}

#[test]
fn treasure_is_neither_ramp_nor_a_five_colour_land() {
    let Some(cards) = reference::cards() else { return };
    let deck =
        rate_by(&cards, "4 Big Score\n4 Smothering Tithe\n4 Treasure Vault\n4 Mines of Moria");
    assert_eq!(deck.ramp.iter().map(|card| card.ramp.to_string()).collect_vec(), ["ignored"; 2]);
    assert_eq!(deck.mana_sources.iter().map(|land| &*land.colours).collect_vec(), ["C", "R"]);
}

/// Judged apart from the reader: a nonland card that searches for a land, or an artifact or a
/// creature with an ability of its own that adds mana or untaps a land.
fn is_ramp(card: &Value) -> bool {
    let face = if card["card_faces"].is_array() { &card["card_faces"][0] } else { card };
    let [types, text] =
        ["type_line", "oracle_text"].map(|key| face[key].as_str().unwrap_or_default());
    let is_permanent = types.contains("Artifact") || types.contains("Creature");
    text.lines().map(|line| line.split(['(', '"']).next().unwrap().to_lowercase()).any(|line| {
        let after = |marker| line.split_once(marker).map_or("", |(_, rest)| rest);
        let wanted = after("search your library for").split(" card").next().unwrap();
        let kinds = [" land", "plains", "island", "swamp", "mountain", "forest"];
        let makes = ["add ", "adds ", "untap target land", "untap target forest"];
        kinds.iter().any(|kind| wanted.contains(kind))
            || is_permanent && makes.iter().any(|words| after(": ").contains(words))
    })
}

#[test]
fn real_decks_have_their_ramp_modelled() {
    let Some(cards) = reference::cards() else { return };
    let file = fs::File::open(reference::path("cards/oracle-cards.jsonl.gz").unwrap()).unwrap();
    let mut text = String::new();
    flate2::read::MultiGzDecoder::new(file).read_to_string(&mut text).unwrap();
    let objects = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let ramp_names =
        objects.filter(is_ramp).map(|card| card["name"].as_str().unwrap().to_owned()).collect_vec();

    let embedded = CardIndex::embedded();
    let (mut all, mut modelled, mut plain, mut in_table) = (0, 0, 0, 0);
    let mut missed = BTreeMap::<_, u32>::new();
    for folder in ["commander-precon", "duel-commander"] {
        for file in
            fs::read_dir(reference::path(&format!("decks/corpus/{folder}")).unwrap()).unwrap()
        {
            let list = fs::read_to_string(file.unwrap().path()).unwrap();
            let [full, small] = [&cards, &embedded].map(|cards| Deck::read(&list, cards).unwrap());
            for (name, copies, ramp) in
                full.spells_with_ramp().filter(|it| ramp_names.iter().any(|name| name == it.0))
            {
                all += copies;
                match ramp.filter(|ramp| ramp.is_modelled()) {
                    Some(ramp) => {
                        (modelled, plain) =
                            (modelled + copies, plain + copies * u32::from(!ramp.has_assumption()))
                    }
                    None => *missed.entry(name).or_default() += copies,
                }
                let known = small
                    .spells_with_ramp()
                    .any(|it| it.0 == name && it.2.is_some_and(Ramp::is_modelled));
                in_table += copies * u32::from(known);
            }
        }
    }
    println!(
        "Ramp copies: {all}; modelled: {modelled}; with no assumption: {plain}; embedded: {in_table}"
    );
    assert!(modelled * 10 >= all * 9, "{missed:?}");
}

#[test]
fn ramp_that_takes_more_than_mana_is_listed_as_ignored() {
    let Some(cards) = reference::cards() else { return };
    let names = [
        "Scapeshift",
        "Joraga Treespeaker",
        "Beanstalk Giant",
        "Orcish Lumberjack",
        "Garruk Wildspeaker",
        "Land Tax",
    ];
    let deck = rate_by(&cards, &names.map(|name| format!("4 {name}")).join("\n"));
    assert_eq!(deck.ramp.iter().map(|card| card.ramp.to_string()).collect_vec(), ["ignored"; 6]);
}

#[test]
fn an_assumed_condition_is_named() {
    let deck = read("1 Mox Amber\n1 Chrome Mox\n1 Arbor Elf");
    let needs = ["a legendary creature or planeswalker", "a coloured card to exile", "a Forest"];
    assert_eq!(deck.spells_with_ramp().count(), needs.len());
    for ((name, _, ramp), need) in deck.spells_with_ramp().zip(needs) {
        let ramp = ramp.unwrap();
        assert!(ramp.sentence_for(name).contains(&format!("Assumed to have {need}")), "{name}");
        assert!(ramp.sentence_for("Another card").contains("cards that its text asks for"));
    }
}
