use std::{rc::Rc, sync::LazyLock};

use serde_json::{Value, json};

use super::*;
use crate::{
    magic::{Analysis, CardIndex},
    share::Sheet,
};

static CARDS: LazyLock<CardIndex> = LazyLock::new(CardIndex::embedded);

/// By way of a link, as a friend would see it.
fn report(sheet: Value) -> Report {
    let link = serde_json::from_value::<Sheet>(sheet).unwrap().to_link().unwrap();
    let job = Rate { sheet: Rc::new(Sheet::from_link(&link).unwrap()), open_spell: None };
    job.serve(&CARDS, &mut LastRating::default(), drop)
}

fn rate(sheet: Value) -> Rc<Analysis> {
    report(sheet).analysis.unwrap()
}

#[test]
fn described_cards_rate_as_their_real_twins() {
    let real = rate(json!({ "list": "36 Terminate\n12 Blackcleave Cliffs\n12 Rakdos Guildgate" }));
    let described = rate(json!({
        "list": "36 New Spell\n12 new land\n12 Forest",
        "described": {
            "New Spell": { "cost": "{B}{R}" },
            "New Land": { "land": "makes BR; untapped up to 2 lands" },
            "Forest": { "land": "makes BR; tapped" },
        },
    }));
    assert_eq!(
        (described.cer, described.on_curve, described.unknown),
        (real.cer, real.on_curve, 0)
    );
}

#[test]
fn a_cost_turns_a_modal_land_into_a_spell() {
    let name = "Bala Ged Recovery // Bala Ged Sanctuary";
    let sheet = json!({ "list": "4 Bala Ged Recovery\n8 Forest", "described": { name: { "cost": "{2}{G}" } } });
    let analysis = rate(sheet);
    assert_eq!((analysis.lands, analysis.spells[0].title()), (8, "Bala Ged Recovery"));
}

#[test]
fn a_look_up_adds_types_to_a_known_card_and_cannot_change_its_cost() {
    let list = "36 Shock\n24 Cavern of Souls";
    let before = report(json!({ "list": list }));
    assert_eq!(*before.reading.incomplete_names, ["Shock"]);
    let before = before.analysis.unwrap();
    assert!(before.on_curve > Some(0.9) && before.assumed_lands() == 24);

    let after = rate(json!({ "list": list, "cards": ["Shock\t{0}\tR\t\tInstant"] }));
    assert_eq!((after.on_curve, after.assumed_lands()), (Some(0.0), 0));
}
