//! What makes a spell itself cost less.

use super::{first_cost, has_any};
use crate::magic::cards::{
    cost::Cost,
    land_type::LandType,
    mechanic::{Counted, Mechanic},
    oracle::words::words,
};

pub(super) fn read(line: &str, printed: Option<&Cost>) -> Vec<Mechanic> {
    let sentence = line.split_once("this spell costs ").or(line.split_once("~ costs "));
    match sentence.and_then(|(before, rest)| Some((before, rest.split_once(" less to cast")?))) {
        Some((before, (amount, how))) => Vec::from_iter(spelt_out(before, amount, how, printed)),
        None => line.split(", ").filter_map(keyword).map(|it| Mechanic::Reduction(1, it)).collect(),
    }
}

fn keyword(word: &str) -> Option<Counted> {
    match word {
        "delve" => Some(Counted::Delve),
        "convoke" => Some(Counted::Convoke),
        "improvise" => Some(Counted::Improvise),
        "affinity for artifacts" => Some(Counted::Affinity),
        // Most of the other affinities are for a type of creature.
        _ => Some(counted(word.strip_prefix("affinity for ")?).unwrap_or(Counted::Creatures)),
    }
}

/// `before` and `how` are the sentence on either side of "costs {1} less to cast".
fn spelt_out(before: &str, amount: &str, how: &str, printed: Option<&Cost>) -> Option<Mechanic> {
    let amount = first_cost(amount).filter(|amount| amount.types().is_empty())?;
    let each = u8::try_from(amount.mana_value(1)).ok().filter(|each| (1..=9).contains(each))?;
    let how = how.split('.').next()?;
    if how.contains("basic land type") {
        Some(Mechanic::Domain(each))
    } else if how.starts_with(" for each") || amount.has_x() {
        Some(Mechanic::Reduction(each, counted(how)?))
    } else if how.starts_with(" if ") || before.starts_with("if ") {
        Mechanic::other_cost("its condition", printed?.reduced(each.into()))
    } else {
        None
    }
}

fn counted(phrase: &str) -> Option<Counted> {
    let says = |phrases: &[&str]| has_any(phrase, phrases);
    Some(match () {
        () if says(&["opponent", "this way", "died"]) => return None,
        () if says(&["card type"]) => Counted::TypesInGraveyard,
        () if says(&["graveyard"]) && says(&["instant", "noncreature"]) => {
            Counted::SpellsInGraveyard
        }
        () if says(&["graveyard"]) && says(&["creature"]) => Counted::CreaturesInGraveyard,
        () if says(&["graveyard"]) => Counted::Graveyard,
        () if says(&["discarded"]) => Counted::Discards,
        () if says(&["greatest", "total power", "total mana value"]) => Counted::GreatestValue,
        () if says(&["artifact", "equipment", "historic", "food"]) => Counted::Artifacts,
        () if says(&["creature", "party"]) => Counted::Creatures,
        () => Counted::Lands(words(phrase).find_map(LandType::plural_or_not)?),
    })
}
