//! Reading when a land enters untapped. `None` stands for a condition that is not modelled.

use crate::magic::cards::{
    land::{EntryRule, LandFilter},
    oracle::{Ability, Action, Condition, Effect, LibrarySearch, Object},
};

/// The entry rule for an effect of `ability` that says "enters tapped".
pub(crate) fn rule(effect: &Effect, ability: &Ability) -> Option<EntryRule> {
    match (effect.only_if, effect.unless) {
        _ if effect.is_optional => Some(EntryRule::Untapped),
        (None, None) => Some(EntryRule::Tapped),
        (None, Some(condition)) => untapped_if(condition),
        (Some(Condition::LandsAtLeast { count, other: true, filter: None }), None) => {
            Some(EntryRule::OthersAtMost(count - 1))
        }
        (Some(Condition::YouDoNot), None) => ability.actions().find_map(|action| match *action {
            Action::PayLife => Some(EntryRule::Untapped),
            Action::Reveal(types) if !types.is_empty() => Some(EntryRule::Revealing(types)),
            _ => None,
        }),
        _ => None,
    }
}

/// The entry rule for the land that this search finds.
pub(crate) fn rule_for_fetched(search: &LibrarySearch, ability: &Ability) -> Option<EntryRule> {
    let untap =
        ability.effects.iter().find(|effect| effect.action == Action::Untap(Object::ThatLand));
    match untap.map(|effect| effect.only_if) {
        _ if !search.tapped => Some(EntryRule::Untapped),
        None => Some(EntryRule::Tapped),
        // The card's count includes the fetched land, and `OthersAtLeast` does not.
        Some(Some(Condition::LandsAtLeast { count, other: false, filter: None })) => {
            Some(EntryRule::OthersAtLeast(count - 1))
        }
        Some(_) => None,
    }
}

fn untapped_if(condition: Condition) -> Option<EntryRule> {
    match condition {
        Condition::LandsAtLeast { count, filter, .. } => match (count, filter) {
            (_, None) => Some(EntryRule::OthersAtLeast(count)),
            (1, Some(filter)) => Some(EntryRule::With(filter)),
            (2, Some(LandFilter::Basic)) => Some(EntryRule::WithTwoBasics),
            (3, Some(LandFilter::AnyOf(types))) if types.len() == 1 => {
                types.iter().next().map(EntryRule::WithThree)
            }
            _ => None,
        },
        Condition::OtherLandsAtMost(count) => Some(EntryRule::OthersAtMost(count)),
        Condition::SeveralOpponents => Some(EntryRule::InMultiplayer),
        Condition::UntilTurn(turn) => Some(EntryRule::UntilTurn(turn)),
        _ => None,
    }
}
