//! The few properties of a land that a player can set. Setting one leaves its other rules alone.

use enumset::EnumSet;

use super::{Amount, EntryRule, Land, LandFace, LandFilter, LandType, LandTypes, ManaAbility};
use crate::magic::cards::{Mana, ManaType};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LandForm {
    pub land: Land,
    /// What the land makes in its deck, which for a fetch land the card alone does not say.
    pub in_deck: Mana,
}

impl LandForm {
    /// What a card starts as when the player calls it a land.
    pub(crate) fn new_land() -> Land {
        Land { assumptions: EnumSet::empty(), ..Land::unread() }
    }

    pub(crate) fn makes(&self) -> Mana {
        let made = |face: &LandFace| {
            face.all_mana() | if depends_on_deck(face) { self.in_deck } else { Mana::empty() }
        };
        self.land.faces.iter().flat_map(made).collect::<Mana>() - ManaType::Snow
    }

    /// An added type is made with no condition. A removed one is no longer made in any way.
    pub(crate) fn set_makes(&mut self, makes: Mana) {
        let (added, removed) = (makes - self.makes(), self.makes() - makes);
        let (amount, is_typed) = (self.amount(), self.is_typed());
        for face in &mut self.land.faces {
            // No search or borrowed colour leaves out one type, so spell out the others.
            if depends_on_deck(face) && !removed.is_disjoint(self.in_deck) {
                face.entry = entry_of(face);
                face.makes |= self.in_deck - ManaType::Snow;
                (face.search, face.colours_from, face.chooses_type) = (None, None, false);
            }
            face.makes -= removed;
            face.each_land_is -= types_making(removed);
            face.subtypes.types -= types_making(removed);
            face.abilities.iter_mut().for_each(|ability| ability.makes -= removed);
            face.abilities.retain(|ability| !ability.makes.is_empty());
        }
        let front = &mut self.land.faces[0];
        front.makes |= added;
        if is_typed {
            front.subtypes.types |= types_making(added);
        }
        if !added.is_empty() && amount != Amount::One {
            self.set_amount(amount);
        }
        self.land.settle_two_mana();
    }

    pub(crate) fn amount(&self) -> Amount {
        let front = &self.land.faces[0];
        let main = front.abilities.iter().filter(|ability| is_main(ability, front.makes));
        main.map(|ability| ability.amount).max().unwrap_or_default()
    }

    pub(crate) fn set_amount(&mut self, amount: Amount) {
        for face in &mut self.land.faces {
            let makes = face.makes;
            if makes.is_empty() {
                let main = face.abilities.iter_mut().filter(|ability| is_main(ability, makes));
                main.for_each(|ability| ability.amount = amount);
            } else {
                face.abilities.retain(|ability| !is_main(ability, makes));
                face.add(ManaAbility { amount, ..ManaAbility::plain(makes) });
            }
        }
        self.land.settle_two_mana();
    }

    pub(crate) fn entry(&self) -> EntryRule {
        entry_of(&self.land.faces[0])
    }

    /// For a fetch land, this sets how the land that it finds enters.
    pub(crate) fn set_entry(&mut self, entry: EntryRule) {
        for face in &mut self.land.faces {
            match &mut face.search {
                Some(search) => (face.entry, search.entry) = (EntryRule::Untapped, entry),
                None => face.entry = entry,
            }
        }
        self.land.settle_two_mana();
    }

    /// The entry rules to offer: those of the common land cycles, the current one and `also`.
    pub(crate) fn entries(&self, also: Option<EntryRule>) -> Vec<EntryRule> {
        let types = Some(types_making(self.makes())).filter(|types| !types.is_empty());
        let checks = types.map(LandFilter::AnyOf).into_iter().chain([LandFilter::Basic]);
        let mut entries = vec![
            EntryRule::Untapped,
            EntryRule::Tapped,
            EntryRule::OthersAtMost(2),
            EntryRule::OthersAtLeast(2),
        ];
        entries.extend(checks.map(EntryRule::With));
        entries.extend([EntryRule::WithTwoBasics, EntryRule::InMultiplayer]);
        for entry in also.into_iter().chain([self.entry()]) {
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
        entries.retain(|&entry| {
            let mut faces = self.land.faces.iter().cloned();
            !faces.any(|face| LandFace { entry, ..face }.is_beyond_the_engine())
        });
        entries
    }

    pub(crate) fn is_typed(&self) -> bool {
        !self.land.faces[0].subtypes.types.is_empty()
    }

    /// Gives the land the basic land type of each colour that it always makes, or takes them away.
    pub(crate) fn set_typed(&mut self, is_typed: bool) {
        for face in &mut self.land.faces {
            face.subtypes.types =
                if is_typed { types_making(face.makes) } else { LandTypes::empty() };
        }
        self.land.settle_two_mana();
    }
}

fn depends_on_deck(face: &LandFace) -> bool {
    face.search.is_some() || face.colours_from.is_some() || face.chooses_type
}

/// Whether the form's amount is this ability's, on a face that always `makes` these types.
fn is_main(ability: &ManaAbility, makes: Mana) -> bool {
    ability.stands_alone() && (ability.only_for.is_none() || makes.is_empty())
}

fn entry_of(face: &LandFace) -> EntryRule {
    face.search.map_or(face.entry, |search| face.entry.and(search.entry))
}

fn types_making(mana: Mana) -> LandTypes {
    mana.iter().filter_map(LandType::making).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::cards::{CardIndex, colour::parse_letters};

    fn form(notation: &str) -> LandForm {
        LandForm { land: notation.parse().unwrap(), in_deck: parse_letters("UB").unwrap() }
    }

    #[test]
    fn a_change_and_its_reverse_leave_every_rule() {
        for notation in [
            "makes U; makes B with Island Swamp",
            "finds Island Swamp, untapped",
            "finds basic, tapped",
            "makes U // makes B",
            "makes C; makes 2 C for colourless Eldrazi",
            "makes C; makes filtered UB",
            "makes 3 C for artifact",
            "makes UB; untapped revealing Island Swamp",
        ] {
            let (before, mut form) = (form(notation), form(notation));
            form.set_entry(EntryRule::WithTwoBasics);
            form.set_entry(before.entry());
            form.set_amount(Amount::Two);
            form.set_amount(before.amount());
            form.set_typed(true);
            form.set_typed(false);
            form.set_makes(before.makes() | ManaType::Green);
            form.set_makes(before.makes());
            assert_eq!(form, before, "{notation}");
        }
    }

    #[test]
    fn every_choice_for_every_land_takes_effect_and_survives_being_stored() {
        let cards = CardIndex::embedded();
        for land in cards.cards().iter().filter_map(|card| card.land.clone()) {
            let before = LandForm { land, ..form("makes C") };
            let changed = |change: &dyn Fn(&mut LandForm)| {
                let mut form = before.clone();
                change(&mut form);
                assert_eq!(form.land.to_string().parse().as_ref(), Ok(&form.land));
                form
            };
            for entry in before.entries(None) {
                assert_eq!(changed(&|form| form.set_entry(entry)).entry(), entry);
            }
            for makes in (Mana::all() - ManaType::Snow).iter().map(|one| before.makes() ^ one) {
                assert_eq!(
                    changed(&|form| form.set_makes(makes)).makes(),
                    makes,
                    "{}",
                    before.land
                );
            }
            changed(&|form| form.set_amount(Amount::Three));
            changed(&|form| form.set_typed(!before.is_typed()));
        }
    }
}
