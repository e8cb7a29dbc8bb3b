//! Gives the same bytes to every reader. None may panic, hang or give a figure that is no chance.

#![no_main]

use std::sync::LazyLock;

use curveout::magic::{
    Analysis, CardIndex, Deck, DeckDocument, OtherNames, SavedDecks, Settings,
    playtest::{Options, Playtest},
};

const BASICS: &str = "curveout-cards 1\nOpt\t{U}\tU\t\tInstant\nIsland\t\tU\tis Basic Island";

/// Searching the embedded cards for suggestions would take nearly all the time.
static CARDS: LazyLock<CardIndex> = LazyLock::new(|| {
    let mut cards = CardIndex::default();
    cards.import(include_bytes!("../tests/fixtures/cards.jsonl")).unwrap();
    cards.import(BASICS.as_bytes()).unwrap();
    cards
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    read_list(&text);
    let _ = (
        DeckDocument::from_link(&text),
        DeckDocument::from_draft(&text),
        SavedDecks::from_file(&text),
    );
    let _ = OtherNames::read(bytes);

    let land = serde_json::json!({ "name": "Vale", "type_line": "Land", "oracle_text": text });
    let land = land.to_string();
    for file in [bytes, land.as_bytes(), format!("curveout-cards 1\n{text}").as_bytes()] {
        let _ = CardIndex::default().import(file);
    }
    ["Sorcery", "Artifact Creature"].into_iter().for_each(|type_line| play(type_line, &text));
});

/// Plays a few games with a spell that has this text.
fn play(type_line: &str, text: &str) {
    let spell = serde_json::json!({
        "name": "Rune", "mana_cost": "{U}", "type_line": type_line, "oracle_text": text
    });
    let mut cards = CardIndex::default();
    cards.import(BASICS.as_bytes()).unwrap();
    cards.import(spell.to_string().as_bytes()).unwrap();
    let (mut settings, mut options) = (Settings::default(), Options::default());
    (settings.as_played, options.games) = (true, 2.try_into().unwrap());
    let deck = Deck::read("20 Rune\n20 Island", &cards).unwrap();
    Playtest::new(&deck, &settings, &options).unwrap().play(0);
}

fn read_list(list: &str) {
    let Ok(deck) = Deck::read(list, &CARDS) else { return };
    let document = DeckDocument::new(list);
    if let Ok(analysis) = Analysis::of(&deck, &document.settings) {
        assert!(analysis.cer.is_finite());
        assert!(analysis.on_curve.is_none_or(|chance| (0.0..=1.0 + 1e-9).contains(&chance)));
        analysis.to_csv();
    }
    let fixes = deck.problems().iter().flat_map(|problem| &problem.fixes);
    for fix in fixes.chain(deck.notes().iter().flat_map(|note| &note.fix)) {
        fix.apply(list);
    }
    deck.to_arena();
    DeckDocument::from_link(&document.to_link().unwrap()).unwrap();
}
