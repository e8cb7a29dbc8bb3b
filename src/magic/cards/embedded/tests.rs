use itertools::Itertools;

use super::*;
use crate::{
    magic::{advice::Cycle, cards::CardIndex},
    reference,
};

#[test]
fn every_card_of_the_list_is_in_the_index() {
    assert_eq!((cards().len(), CardIndex::embedded().count()), (29_571, 29_571));
}

#[test]
fn the_tables_name_each_card_once_and_only_real_ones() {
    let index = CardIndex::embedded();
    let ramp = table::<Ramp>(RAMP).map(|(name, _)| name);
    let lands = table::<Land>(LANDS).map(|(name, _)| name);
    let names = lands.chain(ramp).chain(table_lines(FRONT_ONLY)).collect_vec();
    assert_eq!(names.iter().duplicates().collect_vec(), [] as [&&str; 0]);
    let plays = table::<Mechanic>(PLAYS).map(|(name, _)| name);
    let behaviours = table::<Behaviour>(BEHAVIOURS).map(|(name, _)| name).collect_vec();
    assert_eq!(behaviours.iter().duplicates().collect_vec(), [] as [&&str; 0]);
    let others = by_heading(TAGS, tags::named).into_keys().chain(plays).chain(behaviours);
    for name in names.into_iter().chain(others).chain(by_heading(TRAITS, traits::named).into_keys())
    {
        let card = index.find(name).unwrap_or_else(|| panic!("no card is called {name}"));
        assert!(card.name == name || card.face_names().next() == Some(name), "{name}");
    }
}

#[test]
fn a_land_on_the_back_counts_only_if_modal() {
    let index = CardIndex::embedded();
    assert!(index.find("Bala Ged Recovery").unwrap().land.is_some());
    assert!(index.find("Search for Azcanta").unwrap().land.is_none());
}

/// The tables were written independently of the Oracle text reader, so each checks the other.
#[test]
fn the_tables_agree_with_oracle_text() {
    let Some(full) = reference::cards() else { return };
    let mut disagreements = Vec::new();
    for ours in cards() {
        let Some(theirs) = full.find(&ours.name).filter(|card| card.name == ours.name) else {
            continue;
        };
        let faces = |card: &Card| card.castable_faces().count();
        let is_read = ours.land != Some(Land::unread());
        let traits_differ = !theirs.traits.starts_with(&ours.traits);
        // The table has every split card and companion, but of the lands only those of the cycles.
        let mut complete = Tag::Split | Tag::Companion | ours.tags;
        complete.extend(Cycle::of(&ours.name).map(|_| Tag::CostsLife));
        if ours.tags - Tag::TextRead != (theirs.tags & complete) - Tag::TextRead {
            disagreements.push(format!("{}: {:?} against {:?}", ours.name, ours.tags, theirs.tags));
        }
        let [table, text] = [&ours, theirs]
            .map(|card| card.mechanics.iter().map(ToString::to_string).sorted().join("; "));
        if !table.is_empty() && table != text {
            disagreements.push(format!("{}: {table} against {text}", ours.name));
        }
        if ours.behaviour != Behaviour::default() && ours.behaviour != theirs.behaviour {
            let [table, text] = [&ours.behaviour, &theirs.behaviour];
            disagreements.push(format!("{}: {table} against {text}", ours.name));
        }
        if ours.ramp.is_some() && ours.ramp != theirs.ramp {
            let [table, text] =
                [&ours, theirs].map(|card| card.ramp.as_ref().map(ToString::to_string));
            disagreements.push(format!("{}: {table:?} against {text:?}", ours.name));
        }
        if traits_differ || is_read && ours.land != theirs.land || faces(&ours) != faces(theirs) {
            let land = |card: &Card| card.land.as_ref().map(Land::to_string);
            disagreements.push(format!(
                "{}: {:?} against {:?}",
                ours.name,
                land(&ours),
                land(theirs)
            ));
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}
