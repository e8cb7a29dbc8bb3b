//! Reading ramp from a spell's type line and its abilities.
//!
//! Only what a player can do alone and at will is modelled. A card that gives mana or lands in any
//! other way is [`RampKind::Ignored`], so that the player sees what was left out.

use enumset::EnumSet;

use super::{LandTutor, ManaOutput, Modifier, Ramp, RampKind, Recurrence};
use crate::magic::cards::{
    COLOURS, Cost, Mana, ManaType,
    land::{EntryRule, LandSearch, LandType, LandTypes},
    oracle::{
        Ability, Action, AddMana, Colours, Condition, CostPart, Keyword, Label, LibrarySearch,
        Object, OracleText, Quantity, Scale, Spending, Trigger, Wanted,
    },
};

/// The ability words whose abilities are read. Most others mark a bonus with a condition that the
/// playtest cannot check.
const ABILITY_WORDS: [&str; 4] = ["channel", "imprint", "metalcraft", "parley"];

/// Reads a spell as ramp. `None` for a card that has nothing to do with mana.
pub(crate) fn read(type_line: &str, cost: Option<&Cost>, text: &OracleText) -> Option<Ramp> {
    let card = RampReader { type_line, text, has_x: cost.is_some_and(Cost::has_x) };
    let readings = text.starting_abilities().filter_map(|ability| card.ability(ability));
    let ramp = readings.reduce(Ramp::or).filter(|_| cost.is_some());
    ramp.or_else(|| text.speaks_of_mana().then(Ramp::default))
}

struct RampReader<'a> {
    type_line: &'a str,
    text: &'a OracleText,
    has_x: bool,
}

impl RampReader<'_> {
    fn ability(&self, ability: &Ability) -> Option<Ramp> {
        if let Some(ramp) = ability.keywords.iter().find_map(landcycling) {
            return Some(ramp);
        }
        let ramp = match &ability.label {
            None => self.unlabelled(ability),
            Some(Label::AbilityWord(word)) if ABILITY_WORDS.contains(&&**word) => {
                self.unlabelled(ability)
            }
            Some(Label::Chapters { first: 1, last: 1 }) => land_search(ability),
            Some(Label::Chapters { first: 2, last: 2 }) => {
                Some(land_search(ability)?.with(Modifier::Slow))
            }
            Some(_) => None,
        }?;
        match self.triggered(Trigger::AdditionalCost).next() {
            Some(cost) => cost
                .does(&Action::Sacrifice(Object::Land))
                .then(|| ramp.with(Modifier::SacrificesLand)),
            None => self.text.keyword("enchant creature").is_none().then_some(ramp),
        }
    }

    fn unlabelled(&self, ability: &Ability) -> Option<Ramp> {
        let granted = ability.actions().find_map(|action| match action {
            Action::Grant { to, ability } => Some((*to, ability)),
            _ => None,
        });
        if let Some((to, granted)) = granted {
            return doubled_land(granted).filter(|_| to == Object::EnchantedLand);
        }
        let is_one_shot = self.type_line.contains("Instant") || self.type_line.contains("Sorcery");
        match ability.trigger {
            None if ability.is_activated() => self.activated(ability),
            None if is_one_shot => ritual(ability).or_else(|| land_search(ability)),
            Some(Trigger::Enters | Trigger::Cast) => land_search(ability),
            Some(Trigger::EnchantedTapped) => Some(
                makes(Recurrence::EachTurn, mana_added(ability)?, ability)?.with(Modifier::Aura),
            ),
            _ => None,
        }
    }

    fn activated(&self, ability: &Ability) -> Option<Ramp> {
        let mut ramp = land_search(ability)
            .or_else(|| land_untapper(ability))
            .or_else(|| self.mana_ability(ability))?;
        let mut is_used_up = self.text.actions().any(|action| *action == Action::StayTapped);
        for part in &ability.cost {
            match part {
                CostPart::Tap if self.cannot_tap_at_once() => ramp.modifiers |= Modifier::Slow,
                CostPart::Tap
                | CostPart::PayLife
                | CostPart::Mill
                | CostPart::PutCounterOnItself => {}
                CostPart::Mana(cost) => ramp.fee = Some(cost.clone()),
                CostPart::Sacrifice(Object::Itself | Object::Food) | CostPart::ExileItself => {
                    is_used_up = true
                }
                CostPart::Sacrifice(Object::Land) => ramp.modifiers |= Modifier::SacrificesLand,
                CostPart::LeaveHand => ramp.modifiers |= Modifier::Discarded,
                CostPart::TapAnother => ramp.modifiers |= Modifier::AssumesCondition,
                CostPart::RemoveOneCounter | CostPart::RemoveCounters
                    if self.starts_with_counters() =>
                {
                    ramp.modifiers |= Modifier::AssumesLeast;
                    is_used_up = true;
                }
                _ => return None,
            }
        }
        if let RampKind::Makes(recurrence, _) = &mut ramp.effect {
            if ramp.modifiers.contains(Modifier::Discarded) {
                (*recurrence, ramp.cost) = (Recurrence::Ritual, Cost::parse_lenient("0").ok());
            } else if is_used_up {
                *recurrence = Recurrence::OneUse;
            }
        }
        Some(ramp)
    }

    fn mana_ability(&self, ability: &Ability) -> Option<Ramp> {
        let mana = mana_added(ability)?;
        let mut ramp = makes(Recurrence::EachTurn, mana, ability)?;
        if mana.scale == Scale::CountersOnIt {
            // Without a counter the card makes no mana, so it must be kicked or cast with X = 1.
            ramp.cost = self.text.keyword("multikicker").and_then(|kicker| kicker.cost.clone());
            (ramp.cost.is_some() || self.has_x).then_some(())?;
        }
        let mana_at = ability.actions().position(|action| matches!(action, Action::AddMana(_)))?;
        let needs_other_cards = ability.effects[..=mana_at]
            .iter()
            .any(|effect| effect.has_target || matches!(effect.action, Action::Reveal(_)));
        if needs_other_cards || mana.colours == Colours::OtherCards {
            ramp.modifiers |= Modifier::AssumesCondition;
        }
        if self
            .triggered(Trigger::AsItEnters)
            .any(|ability| ability.does(&Action::Discard(Object::Land)))
        {
            ramp.modifiers |= Modifier::DiscardsLand;
        }
        Some(ramp)
    }

    fn cannot_tap_at_once(&self) -> bool {
        self.text.actions().any(|action| *action == Action::EnterTapped)
            || self.type_line.contains("Creature") && self.text.keyword("haste").is_none()
    }

    fn starts_with_counters(&self) -> bool {
        self.text.actions().any(|action| *action == Action::EnterWithCounters)
            || self.text.keyword("sunburst").is_some()
            || self.triggered(Trigger::Enters).any(|ability| ability.does(&Action::PutCounters))
    }

    fn triggered(&self, trigger: Trigger) -> impl Iterator<Item = &Ability> {
        self.text.abilities.iter().filter(move |ability| ability.trigger == Some(trigger))
    }
}

fn mana_added(ability: &Ability) -> Option<&AddMana> {
    ability.actions().find_map(|action| match action {
        Action::AddMana(mana) => Some(mana),
        _ => None,
    })
}

/// Ramp that makes `mana`, within any limits that the rest of its ability sets.
fn makes(recurrence: Recurrence, mana: &AddMana, ability: &Ability) -> Option<Ramp> {
    let each = match mana.quantity {
        Quantity::Symbols(ref symbols) => symbols.iter().map(|&symbol| symbol.into()).collect(),
        Quantity::Choice(_) if mana.colours == Colours::Printed => vec![mana.printed],
        Quantity::Choice(_) => vec![COLOURS],
        Quantity::InWords(count) => {
            vec![
                if mana.printed.is_empty() { COLOURS } else { mana.printed };
                count.unwrap_or(1).into()
            ]
        }
    };
    if !(1..=usize::from(Ramp::MAX)).contains(&each.len()) || each.contains(&ManaType::Snow.into())
    {
        return None;
    }
    let mut modifiers = match mana.colours {
        Colours::Printed | Colours::Any | Colours::Other => EnumSet::empty(),
        Colours::AnyOne if each.len() == 1 => EnumSet::empty(),
        Colours::CommanderIdentity => Modifier::CommanderColours.into(),
        _ => Modifier::AssumesColour.into(),
    };
    if mana.scale != Scale::Fixed {
        modifiers |= Modifier::AssumesLeast;
    }
    let mut output = ManaOutput { mana: each, only_for: None, otherwise: Mana::empty() };
    for action in ability.actions() {
        match action {
            &Action::SpendOnly(Spending::Spells(kind)) => output.only_for = Some(kind),
            Action::SpendOnly(_) => return None,
            Action::ActivateOnly(conditions) if !conditions.is_empty() => {
                modifiers |= Modifier::AssumesCondition
            }
            Action::AddMana(other) if other.is_instead => modifiers |= Modifier::AssumesLeast,
            _ => {}
        }
    }
    Some(Ramp { effect: RampKind::Makes(recurrence, output), modifiers, ..Ramp::default() })
}

fn ritual(ability: &Ability) -> Option<Ramp> {
    let first = ability.effects.first().filter(|effect| effect.only_if.is_none())?;
    match &first.action {
        Action::AddMana(mana) if mana.is_instruction && mana.scale == Scale::Fixed => {
            makes(Recurrence::Ritual, mana, ability)
        }
        _ => None,
    }
}

/// Reads an Aura that lets its land tap for two mana of any colour, as ramp of one extra mana.
fn doubled_land(granted: &Ability) -> Option<Ramp> {
    let mana = mana_added(granted).filter(|mana| mana.quantity == Quantity::InWords(Some(2)))?;
    let extra =
        AddMana { quantity: Quantity::InWords(Some(1)), colours: Colours::Any, ..mana.clone() };
    Some(makes(Recurrence::EachTurn, &extra, granted)?.with(Modifier::Aura))
}

fn land_untapper(ability: &Ability) -> Option<Ramp> {
    let [Action::Untap(Object::TargetLand(land))] = ability.actions().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let mana = land.map_or(COLOURS, |land| land.mana().into());
    let effect = RampKind::Makes(
        Recurrence::EachTurn,
        ManaOutput { mana: vec![mana], ..ManaOutput::default() },
    );
    Some(Ramp { effect, ..Ramp::default() }.with(Modifier::AssumesCondition))
}

/// Reads a search for lands that has no precondition, except perhaps sacrificing a land.
fn land_search(ability: &Ability) -> Option<Ramp> {
    if ability
        .actions()
        .any(|action| matches!(action, Action::ActivateOnly(conditions) if !conditions.is_empty()))
    {
        return None;
    }
    let mut ramp = Ramp::default();
    for effect in &ability.effects {
        match &effect.action {
            _ if effect.only_if.is_some_and(|condition| condition != Condition::YouDo) => {
                return None;
            }
            Action::Sacrifice(Object::Land) => ramp.modifiers |= Modifier::SacrificesLand,
            Action::Sacrifice(_) => return None,
            Action::Search(search) => {
                return Some(Ramp { effect: RampKind::Finds(tutor(search)?), ..ramp });
            }
            _ => {}
        }
    }
    None
}

fn tutor(search: &LibrarySearch) -> Option<LandTutor> {
    let &LibrarySearch {
        is_yours_alone: true,
        wanted: Wanted::Land { basic_only, types },
        count: Some(count),
        ..
    } = search
    else {
        return None;
    };
    let into_play = match (search.to_battlefield, search.to_hand) {
        (true, true) => 1,
        (true, false) => count,
        (false, true) => 0,
        (false, false) => return None,
    };
    let entry = if search.tapped { EntryRule::Tapped } else { EntryRule::Untapped };
    Some(LandTutor {
        search: LandSearch { basic_only, types, entry },
        into_play,
        into_hand: count - into_play,
    })
}

/// Reads a keyword such as "islandcycling {1}" or "basic landcycling {1}{G}".
fn landcycling(keyword: &Keyword) -> Option<Ramp> {
    let kind = keyword.name.strip_suffix("cycling")?;
    let types: LandTypes = kind.split(' ').filter_map(LandType::named).collect();
    let search = LandSearch { basic_only: kind == "basic land", types, entry: EntryRule::Untapped };
    (kind.ends_with("land") || !types.is_empty()).then_some(Ramp {
        effect: RampKind::Finds(LandTutor { search, into_play: 0, into_hand: 1 }),
        cost: None,
        fee: Some(keyword.cost.clone()?),
        modifiers: Modifier::Discarded.into(),
    })
}

impl Ramp {
    fn with(mut self, modifier: Modifier) -> Self {
        self.modifiers |= modifier;
        self
    }

    /// Merges two abilities of one card. The first is kept, and gains the second's colours if each
    /// makes one mana and they are used in the same way.
    fn or(mut self, other: Self) -> Self {
        if let (RampKind::Makes(recurrence, first), RampKind::Makes(its_recurrence, second)) =
            (&mut self.effect, &other.effect)
            && (*recurrence, &self.fee, self.modifiers, first.only_for)
                == (*its_recurrence, &other.fee, other.modifiers, None)
            && let ([one], [another]) = (&first.mana[..], &second.mana[..])
        {
            *first = match second.only_for {
                Some(_) => ManaOutput { otherwise: *one, ..second.clone() },
                None => ManaOutput { mana: vec![*one | *another], ..ManaOutput::default() },
            };
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_ramp_is_read_from_its_abilities() {
        for (type_line, text, expected) in [
            ("Creature", "{T}: Add {G} or {U}.", "taps UG; slow"),
            ("Creature", "Haste\n{T}: Add {G} for each Elf you control.", "taps G; assumes least"),
            ("Artifact", "{1}, {T}: Add {W}{U}.", "taps W U; fee {1}"),
            (
                "Artifact",
                "{T}, Sacrifice this artifact: Add one mana of any color.",
                "stores WUBRG",
            ),
            ("Instant", "Add {B}{B}{B}.", "adds B B B"),
            (
                "Instant",
                "This turn, whenever a player taps a land, that player adds an additional {U}.",
                "ignored",
            ),
            ("Creature", "Flying\nSwampcycling {2}", "finds 0+1 Swamp; fee {2}; discarded"),
            (
                "Sorcery",
                "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
                "finds 1+0 basic tapped",
            ),
            (
                "Creature",
                "When this creature enters, if it was kicked, search your library for a land card, put it into your hand, then shuffle.",
                "ignored",
            ),
            ("Creature", "Whenever this creature attacks, add {R}.", "ignored"),
        ] {
            let ramp = read(
                type_line,
                Cost::parse_lenient("2").ok().as_ref(),
                &OracleText::split("Test Card", text),
            );
            assert_eq!(ramp.unwrap().to_string(), expected, "{text}");
        }
    }
}
