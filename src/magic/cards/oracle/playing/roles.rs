//! Ways to use a card without casting it, and what a card does for the others in its deck.

use super::has_any;
use crate::magic::cards::{
    colour::ManaType,
    cost::Cost,
    mechanic::{Mechanic, Role},
    oracle::words::words,
    traits::{Trait, Traits},
};

/// The highest mana value of a card that sets up a madness or miracle cost in good time.
const EARLY: u32 = 3;
/// The highest mana value of a card that is a short cut to a costly one.
const SHORT_CUT: u32 = 5;

/// `cost` is `None` for a land, and for a spell without a mana cost.
pub(super) fn read(line: &str, cost: Option<&Cost>) -> impl Iterator<Item = Mechanic> {
    let says = |phrases: &[&str]| has_any(line, phrases);
    let value = cost.map_or(0, |cost| cost.mana_value(1));
    let is_free = !line.contains('{');
    let returns = is_free
        && (says(&["return ~ from your graveyard to the battlefield"]) && !line.contains(": ")
            || says(&["~ is in your graveyard"]) && says(&["return ~ to the battlefield"])
            || says(&["~ is put into your graveyard from your library"]));
    let works_there = line.starts_with("dredge ")
        || is_free && says(&["~ from your graveyard", "~ is in your graveyard", "flashback—"]);
    let roles = [
        (Role::StartsInPlay, says(&["opening hand, you may begin the game with"])),
        (Role::RevealedAtStart, says(&["reveal ~ from your opening hand"])),
        (Role::ReturnsItself, returns),
        (Role::WorksFromGraveyard, works_there && !returns),
        (Role::Discards, value <= EARLY && discards(line)),
        (Role::StacksLibrary, value <= SHORT_CUT && says(&["your hand on top of your library"])),
        (Role::MakesOpponentSearch, value <= EARLY && opponent_searches(line)),
        (Role::Cascades, value <= SHORT_CUT && line.split(", ").any(|word| word == "cascade")),
        (Role::FreesSpells, says(&["cast spells from your hand without paying"])),
    ];
    let brings = cost.filter(|_| value <= SHORT_CUT).and_then(|_| brought_in(line));
    let roles = roles.into_iter().filter_map(|(role, holds)| holds.then_some(Mechanic::Role(role)));
    roles.chain(brings.map(Mechanic::BringsIn))
}

fn discards(line: &str) -> bool {
    let is_chosen = |(at, _): (usize, &str)| {
        let (before, after) = (&line[..at], &line[at + "discard ".len()..]);
        !after.starts_with('~')
            && !["you ", "ward—", "cycle or "].iter().any(|it| before.ends_with(it))
    };
    line.match_indices("discard ").any(is_chosen)
        || has_any(line, &["then discards", "blood token", "connive"])
}

fn opponent_searches(line: &str) -> bool {
    has_any(line, &["searches their library", "may search their library"])
}

/// The traits that the line asks of a card that it puts onto the battlefield, whatever that card
/// costs. `None` if it has any other limit.
fn brought_in(line: &str) -> Option<Traits> {
    const LIMITS: [&str; 7] = [
        "with mana value",
        "total mana",
        "has mana value",
        "with power",
        "lesser",
        "name ",
        "this turn",
    ];
    // One card off the top of the library is luck, not a plan.
    const BY_LUCK: [&str; 3] = ["reveal the top card", "reveals the top card", "at the top card"];
    let enters = has_any(line, &["to the battlefield", "enter as a copy of any creature card"]);
    let line = line.split(", except").next()?;
    if !enters
        || has_any(line, &LIMITS)
        || has_any(line, &BY_LUCK)
        || has_any(line, &["named", "opponent's graveyard", "return ~"])
    {
        return None;
    }
    line.match_indices(" card").find_map(|(end, _)| kind_of_card(&line[..end]))
}

/// The traits that the last words before "card" ask for.
fn kind_of_card(before: &str) -> Option<Traits> {
    let is_plain = |word: &str| {
        matches!(word, "a" | "an" | "target" | "top" | "any" | "\"enchant" | "nonlegendary" | "or")
            || ManaType::named(word).is_some()
    };
    Some(match words(before).collect::<Vec<_>>()[..] {
        [.., "legendary", "creature"] => Trait::Legendary | Trait::Creature,
        [.., word, "creature"] if is_plain(word) => Trait::Creature.into(),
        [.., word, "artifact"] if is_plain(word) => Trait::Artifact.into(),
        [.., "vehicle"] => Trait::Vehicle.into(),
        [.., "equipment"] => Trait::Equipment.into(),
        [.., word, "permanent"] if is_plain(word) => Traits::empty(),
        [.., "enchantment", "or", "land"] => Traits::empty(),
        _ => return None,
    })
}
