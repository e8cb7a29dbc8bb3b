//! Reading a land's behaviour from its type line and its abilities.
//!
//! Whatever is not modelled adds an [`Assumption`], so no land is silently misread.

mod entry;
mod mana;
#[cfg(test)]
mod tests;
mod unmodelled;

use enumset::EnumSet;

use self::mana::ActivationCost;
use super::{
    ActivationCondition, Assumption, ColoursFrom, EntryRule, Land, LandFace, LandSearch, LandType,
    TwoMana,
};
use crate::magic::cards::oracle::{
    Ability, Action, CostPart, Label, LibrarySearch, Object, OracleText, Trigger, Wanted,
};

/// One face that is a land.
pub(crate) struct LandText<'a> {
    pub type_line: &'a str,
    /// The Oracle text, or `None` if the card data lacks it.
    pub text: Option<&'a OracleText>,
}

pub(crate) fn read(faces: &[LandText]) -> Land {
    let mut land = Land { faces: Vec::new(), assumptions: EnumSet::empty() };
    for face in faces {
        let mut reader = LandReader::default();
        reader.face.add_types(face.type_line.split_whitespace());
        match face.text {
            Some(text) => text.abilities.iter().for_each(|ability| reader.ability(ability)),
            None if reader.face.subtypes.basic && !reader.face.makes.is_empty() => {}
            None => return Land::unread(),
        }
        // Summoning sickness keeps a creature from tapping on the turn that it enters.
        if face.type_line.contains("Creature") {
            reader.face.entry = EntryRule::Tapped;
        }
        if reader.costs_a_land && reader.face.two_mana != Some(TwoMana::Bounce) {
            reader.assumed |= Assumption::Drawback;
        }
        if reader.face.is_beyond_the_engine() {
            reader
                .face
                .abilities
                .retain(|ability| ability.condition != Some(ActivationCondition::JustEntered));
            reader.assumed |= Assumption::LeftOut;
        }
        land.faces.push(reader.face);
        land.assumptions |= reader.assumed;
    }
    land.settle_two_mana();
    land
}

#[derive(Default)]
struct LandReader {
    face: LandFace,
    assumed: EnumSet<Assumption>,
    enters_with_counters: bool,
    /// Whether, when the land enters, it or another land may have to be sacrificed or returned to
    /// hand.
    costs_a_land: bool,
    /// Whether that is always done by returning any one land.
    returns_a_land: bool,
}

impl LandReader {
    fn ability(&mut self, ability: &Ability) {
        self.assumed |= unmodelled::assumptions(ability);
        let last_chapter = match ability.label {
            Some(Label::Chapters { last, .. }) => Some(last),
            _ => None,
        };
        self.face.lasts = self.face.lasts.max(last_chapter);
        let cost = ActivationCost::of(ability, self.enters_with_counters);
        if ability.is_activated() && self.mana_ability(cost, ability) {
            return;
        }
        let on_entering = matches!(ability.trigger, Some(Trigger::Enters | Trigger::AsItEnters));
        let sacrifices_itself = ability.does(&Action::Sacrifice(Object::Itself));
        let can_fetch = ability.is_activated() && cost == ActivationCost::Free
            || on_entering && sacrifices_itself;
        for effect in &ability.effects {
            match &effect.action {
                Action::Search(search) if can_fetch && self.fetch(search, ability) => return,
                Action::Search(LibrarySearch { wanted: Wanted::Other, .. }) => {}
                Action::Search(_) | Action::AddMana(_) => self.assumed |= Assumption::LeftOut,
                Action::EnterTapped => self.enter(entry::rule(effect, ability)),
                Action::EnterAsCopy => {
                    self.face.colours_from = Some(ColoursFrom::OtherLands);
                    self.face.entry = EntryRule::Tapped;
                }
                Action::EnterWithCounters => self.enters_with_counters = true,
                Action::Grant { to: Object::Itself, ability: gained } if last_chapter.is_some() => {
                    self.ability(gained)
                }
                Action::Grant { to: Object::YourPermanents, ability: granted }
                    if granted.cost.contains(&CostPart::Tap) =>
                {
                    self.assumed |= Assumption::Grants
                }
                Action::Grant { ability: granted, .. } if granted.adds_mana() => {
                    self.assumed |= Assumption::LeftOut
                }
                // "Each land" includes the land itself, so Urborg and the like tap for that colour
                // too.
                Action::EachLandIs(types) => {
                    self.face.makes.extend(types.iter().map(LandType::mana));
                    self.face.each_land_is |= *types;
                }
                Action::IsChosenType => self.face.chooses_type = true,
                Action::IsEveryNonbasicType => self.face.subtypes.tron = EnumSet::all(),
                _ => {}
            }
        }
        let removes_a_land = |action: &Action| {
            matches!(action, Action::Sacrifice(_) | Action::ReturnToHand(Object::Land))
        };
        if on_entering && ability.actions().any(removes_a_land) {
            self.costs_a_land = true;
            self.returns_a_land = ability.effects.first().is_some_and(|effect| {
                effect.action == Action::ReturnToHand(Object::Land) && effect.only_if.is_none()
            });
        }
    }

    /// Records the search if it makes this a fetch land, and returns whether it does.
    fn fetch(&mut self, search: &LibrarySearch, ability: &Ability) -> bool {
        let &LibrarySearch {
            wanted: Wanted::Land { basic_only, types }, to_battlefield: true, ..
        } = search
        else {
            return false;
        };
        let entry = entry::rule_for_fetched(search, ability).unwrap_or_else(|| {
            self.assumed |= Assumption::Tapped;
            EntryRule::Tapped
        });
        self.face.search = Some(LandSearch { basic_only, types, entry });
        true
    }

    fn enter(&mut self, rule: Option<EntryRule>) {
        self.face.entry = rule.unwrap_or(EntryRule::Tapped);
        if rule.is_none() {
            self.assumed |= Assumption::Tapped;
        }
    }
}
