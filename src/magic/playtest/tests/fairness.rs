//! What must hold in every game: no peeking, no card made or lost, and an end.

use std::{cell::RefCell, fs, rc::Rc};

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    magic::playtest::{action::GameEvent, deck::CardId, state::GameState},
    reference,
    seeded::seeded,
};

/// Draw, selection, tokens, mana and reductions, and lands of every kind.
const MECHANICS: &str = "Commander\n1 Tatyova, Benthic Druid\nDeck\n3 Ponder\n3 Brainstorm\n2 Preordain\n\
    2 Consider\n2 Faithless Looting\n2 Expressive Iteration\n2 Malevolent Rumble\n2 Deadly Dispute\n\
    2 Ichor Wellspring\n2 Mishra's Bauble\n2 Lórien Revealed\n2 Treasure Cruise\n2 Thoughtcast\n\
    2 Dark Ritual\n1 Mox Diamond\n1 Harrow\n1 Cultivate\n2 Growth Spiral\n1 Exploration\n\
    1 Thraben Inspector\n1 Goblin Electromancer\n1 Phyrexian Arena\n1 Dimir Signet\n\
    4 Misty Rainforest\n2 Hedge Maze\n2 Simic Growth Chamber\n1 Sunken Ruins\n2 Ketria Triome\n\
    2 Sink into Stupor\n2 Seat of the Synod\n4 City of Brass\n3 Island\n2 Forest\n1 Swamp";

/// Checks every card's place after each action, and keeps the story.
struct Audit<'a> {
    picked: Rc<RefCell<Vec<CardId>>>,
    story: Story<'a>,
    /// For each event, how many unseen cards had been looked at and where every card was.
    moments: Vec<(usize, Vec<Vec<CardId>>)>,
}

impl<'a> Recorder<'a> for Audit<'a> {
    fn record(&mut self, event: GameEvent<'a>, state: &GameState<'a>) {
        let zones: [Vec<_>; 5] = [
            state.held.iter().map(|it| it.card).collect(),
            state.lands.all.iter().map(|it| it.card).collect(),
            state.permanents.iter().map(|it| it.card).filter(|it| !it.is_token).collect(),
            state.graveyard.clone(),
            state.exile.clone(),
        ];
        let mut zones = zones.map(|cards| cards.iter().map(|card| card.id).collect_vec()).to_vec();
        zones.push(library(state));
        if matches!(event, GameEvent::MainPhaseBegan | GameEvent::Resolved | GameEvent::TurnEnded) {
            let deck = state.deck.library.iter().chain(&state.deck.commanders);
            assert!(zones.iter().flatten().sorted().eq(deck.sorted()), "{:?}", self.story.chapters);
        }
        if let GameEvent::Moved(how, card) = event {
            zones.push(vec![how as CardId, card.id]);
        }
        self.moments.push((self.picked.borrow().len(), zones));
        self.story.record(event, state);
    }

    fn wants_another_turn(&self, state: &GameState) -> bool {
        self.story.wants_another_turn(state)
    }
}

/// The library as the player counts it.
fn library(state: &GameState) -> Vec<CardId> {
    (0..).zip(&state.in_library).flat_map(|(id, &copies)| vec![id; copies.into()]).collect()
}

/// Plays a game whose first unseen cards are `first`.
fn audited<'a>(deck: &'a GameDeck, seed: u32, first: &[CardId]) -> Audit<'a> {
    let picked = Rc::default();
    let mut audit = Audit { picked: Rc::clone(&picked), story: <_>::default(), moments: vec![] };
    let mut game = Game::new(deck, &deck.library, &mut audit);
    (game.library.picked, game.library.stacked) = (picked, first.iter().rev().copied().collect());
    game.play(seed, 0);
    assert_eq!(game.library.cards().sorted().collect_vec(), library(&game.state));
    audit
}

#[test]
fn reordering_unseen_cards_changes_no_decision_and_no_card_is_made_or_lost() {
    let samples = ["modern", "commander"].map(|it| fs::read_to_string(format!("samples/{it}.txt")));
    let lists = samples.map(Result::unwrap).into_iter().chain([MECHANICS.to_owned()]);
    let mut games_that_parted = 0;
    for (list, settings) in lists.cartesian_product([as_played(), Settings::default()]) {
        let deck = prepare(&list, &settings, &Options::default()).deck;
        for seed in 0..30 {
            let game = audited(&deck, seed, &[]);
            let picked = game.picked.borrow();
            for seen in OPENING_HAND as usize..picked.len() {
                let other = audited(&deck, seed + 1000, &picked[..seen]);
                let [ours, theirs] = [&game, &other]
                    .map(|it| &it.moments[..it.moments.partition_point(|it| it.0 <= seen)]);
                assert_eq!(ours, theirs, "{:?}", game.story.chapters);
                games_that_parted += usize::from(game.story.chapters != other.story.chapters);
            }
        }
    }
    assert!(games_that_parted > 1000);
}

#[test]
fn no_deck_of_the_corpus_makes_or_loses_a_card() {
    let (Some(cards), Some(corpus)) = (reference::cards(), reference::path("decks/corpus")) else {
        return;
    };
    let folders = corpus.read_dir().unwrap().filter_map(|it| it.unwrap().path().read_dir().ok());
    let mut decks = 0;
    for file in folders.flatten() {
        let list = fs::read_to_string(file.unwrap().path()).unwrap();
        let deck = Deck::read(&list, &cards).unwrap();
        let deck = Playtest::new(&deck, &as_played(), &Options::default()).unwrap().deck;
        (0..10).for_each(|seed| drop(audited(&deck, seed, &[])));
        decks += 1;
    }
    assert!(decks >= 500);
}

#[test]
fn the_order_of_the_lines_changes_no_figure() {
    let (heading, lines) = MECHANICS.split_once("Deck\n").unwrap();
    let options = Options { games: 500.try_into().unwrap(), ..Options::default() };
    for settings in [as_played(), Settings::default()] {
        let figures = |lines: Vec<&str>| {
            let playtest =
                prepare(&format!("{heading}Deck\n{}", lines.join("\n")), &settings, &options);
            let mut tally = playtest.play(0);
            let cut = tally.spell_to_cut(None).unwrap();
            let others = (tally.on_curve(), playtest.one_more(cut, &mut |_, _| {}));
            tally.spells.sort_by_key(|spell| spell.name.clone());
            (tally, others, playtest.watch(3))
        };
        let expected = figures(lines.lines().collect());
        assert_eq!(figures(lines.lines().rev().collect()), expected);
        assert_eq!(figures(lines.lines().sorted().collect()), expected);
    }
}

fn behaviour() -> impl Strategy<Value = String> {
    const TIMINGS: &str = "played|next turn|upkeep|attack|end step|landfall|dies|spell|use {0}|\
        sacrifice {0}|discard {0}|flashback {0}|use {U}";
    const INSTRUCTIONS: &str = "draw 9|draw 1|draw 9 next turn|draw lands|scry 9|surveil x|mill 9|\
        discard 9|pay discard 1|put back 9|reorder 9 or shuffle|exile 9 this turn|\
        exile 9 until next turn|land 9|land 1 tapped|land drop 9|animate 9|treasure 9|spawn 9|\
        clue 9|blood 9|creature 9|look 9 take 9|look 9 take 1 land milling|add WUBRG|pay sacrifice";
    let one_of = |words: &'static str| select(words.split('|').collect_vec());
    let ability = prop_oneof![
        9 => (one_of(TIMINGS), vec(one_of(INSTRUCTIONS), 1..=8))
            .prop_map(|(when, what)| format!("{when}: {}", what.join(", "))),
        1 => Just("always: less 9, land drop 9, creatures add G".to_owned()),
    ];
    vec(ability, 1..=8).prop_map(|abilities| abilities.join("; "))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_ends_whatever_the_corrections(behaviours in vec(behaviour(), 1..=5)) {
        let names = ["Ornithopter", "Opt", "Llanowar Elves", "Island", "Lotus Petal"];
        let read = behaviours.iter().map(|it| it.parse().unwrap());
        let options = Options {
            behaviours: names.map(str::to_owned).into_iter().zip(read).collect(),
            games: 5.try_into().unwrap(),
            ..Options::default()
        };
        let list = format!("30 {}\n9 Simic Growth Chamber\n9 Misty Rainforest", names.join("\n30 "));
        let playtest = prepare(&list, &as_played(), &options);
        (0..3).for_each(|seed| drop(audited(&playtest.deck, seed, &[])));
        prop_assert!(playtest.play(0).mana_spent.mean().unwrap().margin.is_finite());
    }
}
