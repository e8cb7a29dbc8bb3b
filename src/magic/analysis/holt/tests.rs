use itertools::Itertools;

use super::*;
use crate::magic::{cards::CardIndex, deck::Deck, rules::Settings};

fn study(list: &str) -> Study {
    let cards = CardIndex::embedded();
    Study::of(&Analysis::of(&Deck::read(list, &cards).unwrap(), &Settings::default()).unwrap())
}

#[test]
fn each_card_goes_to_its_variable_or_is_listed() {
    let study = study(
        "8 Overgrown Tomb\n2 Llanowar Wastes\n3 Kessig Wolf Run\n5 Swamp\n1 Zagoth Triome\n1 Maze of Ith\n\
         4 Thragtusk\n2 Mulldrifter\n4 Farseek\n1 Arcane Signet\n2 Rakdos's Return\n3 Shock\n1 Nonesuch",
    );
    let terms = study.models.iter().flat_map(|model| &model.terms).filter(|term| term.count > 0);
    let terms = terms.map(|term| format!("{} {}", term.count, term.variable)).join(", ");
    assert_eq!(terms, "10 G/B, 5 B, 3 Land, 4 5-G, 4 2-G, 1 2-C, 2 MC-5");
    let unmodelled =
        study.models.iter().flat_map(|model| &model.unmodelled).map(|(name, _)| name).join(", ");
    assert_eq!(unmodelled, "Zagoth Triome, Maze of Ith, Mulldrifter");
    assert_eq!((&study.untyped[..], study.ungrouped), (&[("Shock".to_owned(), 3)][..], 1));
    assert_eq!(study.models.each_ref().map(Model::cards), [20, 6, 5, 2]);

    let lands = -0.72739 + 10.0 * 0.143789 + 5.0 * 0.090531 - 3.0 * 0.02208;
    let spells =
        (2.837139 - 4.0 * 0.28138) + (1.419468 - 4.0 * 0.08625) + (1.937248 + 2.0 * 0.069495);
    assert!((study.models[0].result() - lands).abs() < 1e-12);
    assert!((study.sum() - lands - spells).abs() < 1e-12);
}

#[test]
fn the_samples_have_every_type() {
    for name in ["jund-2013", "modern", "limited", "commander"] {
        assert_eq!(
            study(&std::fs::read_to_string(format!("samples/{name}.txt")).unwrap()).untyped,
            []
        );
    }
}

#[test]
fn his_decks_have_the_sizes_that_he_gives() {
    let sizes = DECKS.iter().map(|deck| (deck.name, deck.cards.iter().sum::<u32>()));
    assert_eq!(
        sizes.filter(|(_, size)| *size != 60).collect_vec(),
        [("R/G Aggro", 61), ("Jund Aggro", 64)]
    );
}
