//! Effects that bear on a land's mana, and that no figure takes into account.
//!
//! Making a Treasure is not among them: that is ramp, which no exact figure counts.

use enumset::EnumSet;

use crate::magic::cards::{
    land::Assumption,
    oracle::{Ability, Action, Effect, Keyword, Object, Trigger},
};

pub(crate) fn assumptions(ability: &Ability) -> EnumSet<Assumption> {
    let effects = ability.effects.iter().filter_map(|effect| of_effect(effect, ability));
    effects.chain(ability.keywords.iter().filter_map(of_keyword)).collect()
}

fn of_effect(effect: &Effect, ability: &Ability) -> Option<Assumption> {
    let recurs = matches!(ability.trigger, Some(Trigger::Step | Trigger::LandPlayed));
    Some(match &effect.action {
        Action::StayTapped => Assumption::Drawback,
        Action::Sacrifice(Object::Itself) | Action::Tap(Object::Itself)
            if recurs && !effect.is_optional =>
        {
            Assumption::Drawback
        }
        Action::ReturnToHand(Object::Itself) | Action::GiveAway(Object::Itself)
            if ability.adds_mana() =>
        {
            Assumption::Drawback
        }
        Action::Untap(Object::Itself) if ability.trigger == Some(Trigger::Enters) => {
            Assumption::Tapped
        }
        Action::OthersEnterUntapped => Assumption::Grants,
        Action::ReduceCosts
        | Action::PutLandIntoPlay
        | Action::ChangeLandType
        | Action::Untap(Object::TargetLand(_))
        | Action::BecomeCopyOf(Object::TargetLand(_)) => Assumption::LeftOut,
        _ => return None,
    })
}

fn of_keyword(keyword: &Keyword) -> Option<Assumption> {
    match &*keyword.name {
        "cumulative upkeep" | "echo" | "fading" | "phasing" | "vanishing" => {
            Some(Assumption::Drawback)
        }
        name => name.ends_with("landcycling").then_some(Assumption::LeftOut),
    }
}
