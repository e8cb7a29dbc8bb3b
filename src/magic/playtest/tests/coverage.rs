//! How much of real decks' cheap draw, selection and mana the games model.

use std::{collections::BTreeMap, fs, io::Read};

use serde_json::Value;

use super::*;
use crate::{
    magic::{Analysis, analysis::CardReading, cards::behaviour::Qualifier},
    reference,
};

const CHEAP: u32 = 3;
const WORDS: &str = "draw a card|draw two|draw three|draw four|draw x|draw cards|draw that many|\
    draw an additional|player draws|scry |surveil |investigate|connive|explores|cycling|\
    look at the top|reveal the top|exile the top card of your|cards of your library|add {|add one|\
    add two|add three|add x|add an|adds an|treasure token|additional land|you cast cost|\
    land card from your hand|untap target land|untap target forest";
const LANDS: [&str; 6] = [" land", "plains", "island", "swamp", "mountain", "forest"];

/// Judged apart from the readers, by words alone. So a card counts even if it needs an opponent or
/// a condition.
fn draws_selects_or_makes_mana(card: &Value) -> bool {
    let face = if card["card_faces"].is_array() { &card["card_faces"][0] } else { card };
    let text = face["oracle_text"].as_str().unwrap_or_default().to_lowercase();
    text.lines().map(|line| line.split('(').next().unwrap()).any(|line| {
        let searched = line.split_once("search your library for").map_or("", |(_, rest)| rest);
        let searched = searched.split(" card").next().unwrap();
        WORDS.split('|').any(|words| line.contains(words))
            || LANDS.iter().any(|land| searched.contains(land))
    })
}

#[test]
fn real_decks_have_their_cheap_draw_selection_and_mana_modelled() {
    let (Some(full), Some(corpus)) = (reference::cards(), reference::path("decks/corpus")) else {
        return;
    };
    let file = fs::File::open(reference::path("cards/oracle-cards.jsonl.gz").unwrap()).unwrap();
    let mut text = String::new();
    flate2::read::MultiGzDecoder::new(file).read_to_string(&mut text).unwrap();
    let objects = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let names = objects.filter(draws_selects_or_makes_mana).map(|card| card["name"].clone());
    let names = names.map(|name| name.as_str().unwrap().to_owned()).counts();

    let (mut all, mut modelled, mut whole, mut embedded) = (0, 0, 0, 0);
    let mut missed = BTreeMap::<_, u32>::new();
    let folders = corpus.read_dir().unwrap().filter_map(|it| it.unwrap().path().read_dir().ok());
    for file in folders.flatten() {
        let list = fs::read_to_string(file.unwrap().path()).unwrap();
        let [deck, small] = [&full, &*CARDS].map(|cards| Deck::read(&list, cards).unwrap());
        let [readings, small] = [&deck, &small].map(|deck| {
            let analysis = Analysis::of(deck, &as_played());
            analysis.map(|it| CardReading::corrected(&it, &Options::default())).unwrap_or_default()
        });
        for spell in deck.spells().filter(|it| it.card.front_value() <= CHEAP) {
            let (name, copies) = (&spell.card.name, spell.count);
            if !names.contains_key(name) {
                continue;
            }
            all += copies;
            match readings.iter().find(|it| it.name == *name && it.helps()) {
                Some(CardReading { behaviour, .. }) => {
                    modelled += copies;
                    whole += copies * u32::from(!behaviour.qualifiers.contains(Qualifier::Partly));
                }
                None => *missed.entry(name.clone()).or_default() += copies,
            }
            embedded += copies * u32::from(small.iter().any(|it| it.name == *name && it.helps()));
        }
    }
    println!(
        "Copies: {all}; modelled: {modelled}; with nothing left out: {whole}; embedded: {embedded}"
    );
    let missed = missed.iter().sorted_by_key(|(_, copies)| **copies).rev().take(90).collect_vec();
    assert!(modelled * 10 >= all * 8, "{missed:?}");
}
