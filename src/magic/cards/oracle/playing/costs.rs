//! Costs that can be paid in place of the printed one.

use super::{first_cost, has_any};
use crate::magic::cards::{
    colour::ManaType,
    cost::Cost,
    land_type::LandType,
    mechanic::Mechanic,
    oracle::words::{number, words},
};

pub(super) fn read(line: &str) -> Vec<Mechanic> {
    let is_instead = has_any(line, &["rather than pay this spell's", "rather than pay ~'s"])
        || has_any(line, &["you may cast this spell without paying", "you may cast ~ without"])
        || line.starts_with("if this spell is the first");
    if is_instead {
        return Vec::from_iter(instead(line));
    }
    match line.split_once(": ") {
        Some((cost, effect)) => Vec::from_iter(from_hand(cost, effect)),
        None if line.contains('—') => Vec::from_iter(keyword(line)),
        None => line.split(", ").filter_map(keyword).collect(),
    }
}

/// Reads "warp {1}{u}", "suspend 3—{0}", "cycling—pay 2 life" and the like.
fn keyword(text: &str) -> Option<Mechanic> {
    let end = text.find(|letter| matches!(letter, '{' | '—' | '0'..='9'))?;
    let (name, cost) = (text[..end].trim(), &text[end..]);
    let is_for_a_land = |kind| LandType::named(kind).is_some() || kind.ends_with("land");
    let name = match name.strip_suffix("cycling") {
        Some(kind) if is_for_a_land(kind) => "landcycling",
        Some(kind) if !kind.contains(' ') => "cycling",
        _ => name.trim_start_matches("commander ").trim_start_matches("mega"),
    };
    let mana = first_cost(cost).unwrap_or_else(Cost::zero);
    let known = Mechanic::other_cost(name, mana.clone()).filter(|_| !name.contains(' '))?;
    match name {
        // The keyword's own cost turns the card face up later.
        "morph" | "disguise" => Mechanic::other_cost(name, Cost::generic(3)),
        "cycling" => Some(known),
        _ if cost.starts_with('—') && !cost.ends_with(" life.") => {
            pitch(cost).or_else(|| Mechanic::other_cost("its condition", mana))
        }
        _ => Some(known),
    }
}

/// Reads an ability that uses the card up from the hand.
fn from_hand(cost: &str, effect: &str) -> Option<Mechanic> {
    let name = match cost {
        "exile ~ from your hand" if effect.starts_with("add ") => "exile for mana",
        _ if !cost.ends_with("discard ~") => return None,
        _ if cost.starts_with("channel") => "channel",
        "discard ~" => "free discard",
        _ => "discard",
    };
    Mechanic::other_cost(name, first_cost(cost).unwrap_or_else(Cost::zero))
}

/// Reads a sentence that offers something in place of the mana cost.
fn instead(line: &str) -> Option<Mechanic> {
    let mana = first_cost(line);
    let free = pitch(line).or_else(|| lands_in_play(line));
    let name = match line {
        _ if free.is_some() && mana.is_none() => return free,
        _ if line.contains("the first spell you've cast this game") => "first spell",
        _ if line.starts_with("if you control a commander") => "with a commander",
        _ if line.starts_with("if an opponent searched") => "search trap",
        _ if line.starts_with("if an opponent") => "trap",
        _ if line.starts_with("you may sacrifice a nontoken") => "sacrifice a creature",
        _ if line.starts_with("you may pay {") && !line.contains(" and ") => "other cost",
        _ => "its condition",
    };
    Mechanic::other_cost(name, mana.unwrap_or_else(Cost::zero))
}

fn pitch(text: &str) -> Option<Mechanic> {
    let (_, cards) = text.split_once("exile ").filter(|_| text.contains("from your hand"))?;
    let [count, colour, "card" | "cards", ..] = words(cards).collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Mechanic::Pitch(how_many(count)?, ManaType::named(colour)?))
}

fn lands_in_play(line: &str) -> Option<Mechanic> {
    words(line).collect::<Vec<_>>().windows(3).find_map(|phrase| match *phrase {
        ["control" | "return" | "sacrifice", count, lands] => {
            Some(Mechanic::LandsInPlay(how_many(count)?, LandType::plural_or_not(lands)?))
        }
        _ => None,
    })
}

fn how_many(word: &str) -> Option<u8> {
    if matches!(word, "a" | "an") { Some(1) } else { number(word) }
}
