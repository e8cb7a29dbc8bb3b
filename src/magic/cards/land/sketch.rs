//! The few things about a land that a form can set.

use enumset::EnumSet;

use super::{Ability, Amount, Entry, Kin, Land, LandFace, LandType, LandTypes};
use crate::magic::cards::Mana;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    pub makes: Mana,
    pub amount: Amount,
    pub entry: Entry,
    /// It has the basic land type of each colour that it makes.
    pub typed: bool,
}

impl Sketch {
    /// The nearest to a land, given what it `makes` in its deck.
    pub fn of(land: &Land, makes: Mana) -> Self {
        let front = &land.faces[0];
        let free = front.abilities.iter().filter(|ability| ability.stands_alone());
        Self {
            makes,
            amount: free.map(|ability| ability.amount).max().unwrap_or_default(),
            entry: front.search.map_or(front.entry, |search| front.entry.and(search.entry)),
            typed: !front.subtypes.types.is_empty(),
        }
    }

    /// The rules of the common cycles, and its own.
    pub fn entries(self) -> Vec<Entry> {
        let check = Some(self.types()).filter(|types| !types.is_empty()).map(Kin::AnyOf);
        let mut entries =
            vec![Entry::Untapped, Entry::Tapped, Entry::OthersAtMost(2), Entry::OthersAtLeast(2)];
        entries.extend(check.into_iter().chain([Kin::Basic]).map(Entry::With));
        entries.extend([Entry::WithTwoBasics, Entry::InMultiplayer]);
        if !entries.contains(&self.entry) {
            entries.push(self.entry);
        }
        entries
    }

    fn types(self) -> LandTypes {
        self.makes.iter().filter_map(LandType::making).collect()
    }
}

impl From<Sketch> for Land {
    fn from(sketch: Sketch) -> Self {
        let mut face = LandFace { entry: sketch.entry, ..LandFace::default() };
        if sketch.typed {
            face.subtypes.types = sketch.types();
        }
        if !sketch.makes.is_empty() {
            face.add(Ability { amount: sketch.amount, ..Ability::plain(sketch.makes) });
        }
        Self { faces: vec![face], assumptions: EnumSet::empty() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_survives_being_stored() {
        let makes = "makes UB".parse::<Land>().unwrap().faces[0].makes;
        for entry in (Sketch { makes, ..Sketch::default() }).entries() {
            let sketch = Sketch { makes, amount: Amount::Two, entry, typed: true };
            let stored: Land = Land::from(sketch).to_string().parse().unwrap();
            assert_eq!(Sketch::of(&stored, stored.faces[0].makes), sketch);
        }
    }
}
