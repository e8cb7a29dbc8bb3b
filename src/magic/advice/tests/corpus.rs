//! Advice as played, against 250 tournament lists. `docs/advice.md` gives the figures.

use std::fs;

use super::*;
use crate::magic::{
    OtherNames,
    cards::Card,
    rules::{Format, format_notes},
};

/// Calls `check` with each list and its settings, and returns the answers.
fn for_each_list<T>(check: impl Fn(&Deck, &Settings) -> T) -> Option<Vec<T>> {
    let (mut cards, corpus) = (reference::cards()?, reference::path("decks/corpus")?);
    let names = fs::File::open(reference::path("cards/alt-names.tsv.gz")?).unwrap();
    cards.add_other_names(&OtherNames::read(names).unwrap());
    let mut answers = Vec::new();
    for name in ["standard", "pioneer", "modern", "legacy", "pauper"] {
        let settings = Settings { format: Format::named(name), ..played() };
        for file in corpus.join(name).read_dir().unwrap().map(|it| it.unwrap().path()).sorted() {
            let list = fs::read_to_string(file).unwrap();
            answers.push(check(&Deck::read(&list, &cards).unwrap(), &settings));
        }
    }
    assert_eq!(answers.len(), 250);
    Some(answers)
}

fn share<'a>(what: &str, answers: impl Iterator<Item = &'a bool>) -> f64 {
    let (yes, all) = answers.fold((0, 0), |(yes, all), &it| (yes + u32::from(it), all + 1));
    println!("{what}: {yes} of {all}");
    f64::from(yes) / f64::from(all)
}

#[test]
fn few_get_a_swap_and_none_loses_its_last_fetchable_basic() {
    let Some(swaps) = for_each_list(|deck, settings| {
        let (proposal, searches) = (
            best_basics(deck, settings).unwrap(),
            deck.lands().filter_map(|(_, land)| land.faces[0].search).collect_vec(),
        );
        let after = deck.read_another(&proposal.list).unwrap();
        for (_, basic) in deck.lands().filter(|it| it.0.card.is_basic()) {
            let subtypes = basic.faces[0].subtypes;
            let stays = after.lands().any(|(_, land)| land.faces[0].subtypes == subtypes);
            assert!(stays || !searches.iter().any(|it| it.finds(subtypes)), "{proposal}");
        }
        !proposal.changes.is_empty()
    }) else {
        return;
    };
    assert!(share("with a swap", swaps.iter()) <= 0.15);
}

/// The formula was fitted to the odd-numbered lists of each format.
#[test]
fn most_lie_in_a_range_of_six_lands() {
    let Some(inside) = for_each_list(|deck, settings| {
        let LandRange { least, most, .. } = LandRange::of_deck(deck, settings, 0).unwrap();
        assert!(most - least < 6);
        (least..=most).contains(&deck.land_count())
    }) else {
        return;
    };
    assert!(share("fitted, in range", inside.iter().step_by(2)) >= 0.7);
    assert!(share("held out, in range", inside.iter().skip(1).step_by(2)) >= 0.7);
}

#[test]
fn built_lands_are_legal_and_match_the_real_ones() {
    let Some(answers) = for_each_list(|deck, settings| {
        let spell_lands = deck.lands().map(|it| it.0).filter(|it| it.card.is_spell_land());
        let spells = deck.read_another(&deck.text_with_lands(&spell_lands.collect_vec())).unwrap();
        let asked =
            Asked { deck: &spells, settings, options: &<_>::default(), playtest: &<_>::default() };
        let built = match build(asked, deck.size()) {
            // Its only lands are spells too.
            Err(NoBuild::Full { .. }) => return [false; 2],
            built => built.unwrap(),
        };
        let (finished, format) = (deck.read_another(&built.base.list).unwrap(), built.format);
        assert_eq!(finished.counts(), deck.counts());
        assert_eq!(format_notes(&finished, format), format_notes(&spells, format));
        let is_legal = |card: &Card| card.legal.contains(format);
        assert!(built.base.added.iter().all(|it| is_legal(deck.find(&it.name).unwrap())));
        assert!(finished.has_basics() && built.limits.unwrap().iter().all(|it| it.used <= it.most));

        let [real, ours] =
            [deck, &finished].map(|it| Analysis::of(it, settings).unwrap().on_curve.unwrap());
        assert!((ours - built.base.on_curve).abs() < 1e-9);
        [built.count.best.abs_diff(deck.land_count()) <= 2, ours >= real - 0.01]
    }) else {
        return;
    };
    assert!(share("within two lands", answers.iter().map(|it| &it[0])) >= 0.7);
    assert!(share("at most a point under", answers.iter().map(|it| &it[1])) >= 0.9);
}

#[test]
fn a_cycle_claims_no_format_that_forbids_one_of_its_lands() {
    let Some(cards) = reference::cards() else { return };
    for cycle in Cycle::all() {
        for card in cycle.lands().map(|name| cards.find(name).unwrap()) {
            let barred = cycle.formats().iter().filter(|format| format.forbids(card)).collect_vec();
            assert!(barred.is_empty(), "{}: {barred:?}", card.name);
        }
    }
}
