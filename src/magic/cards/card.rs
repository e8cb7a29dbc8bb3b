//! One card.

use serde::{Deserialize, Serialize};

use super::{
    Cost, Mana, Purpose, Purposes, Ramp, Traits,
    land::{Land, LandFace},
};

/// Stands between the faces of a card, in its name and in its cost.
pub const FACE_SEPARATOR: &str = " // ";

pub fn front_of(name: &str) -> &str {
    // A search for one letter is far quicker to set up, and nearly every name lacks it.
    let faces = name.contains('/').then(|| name.split_once(FACE_SEPARATOR)).flatten();
    faces.map_or(name, |(front, _)| front)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The full Oracle name, with every face.
    pub name: String,
    /// One for each face, in order: `None` where the face cannot be cast from the hand.
    pub costs: Vec<Option<Cost>>,
    /// One for each face, or none where the card data does not say.
    pub traits: Vec<Traits>,
    /// Present if any face can be played as a land, and then the card counts as one.
    pub land: Option<Land>,
    /// Of its front face. Boxed, since few cards have any.
    pub ramp: Option<Box<Ramp>>,
    /// `None` where the card data does not say.
    pub identity: Option<Mana>,
}

/// A face of a card that can be cast from the hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Face {
    /// The name of this face alone.
    pub name: String,
    /// Its printed cost.
    pub cost: Cost,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) traits: Option<Traits>,
}

impl Face {
    pub(crate) fn purposes(&self) -> Purposes {
        Purpose::met_by(self.traits)
    }
}

impl Card {
    /// Of which nothing else is known.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            costs: Vec::new(),
            traits: Vec::new(),
            land: None,
            ramp: None,
            identity: None,
        }
    }

    pub fn front_name(&self) -> &str {
        front_of(&self.name)
    }

    pub fn is_basic(&self) -> bool {
        self.land.as_ref().is_some_and(Land::is_basic)
    }

    /// The types of mana that its land faces name.
    pub fn land_mana(&self) -> Mana {
        self.land.iter().flat_map(|land| &land.faces).map(LandFace::all_mana).collect()
    }

    pub fn face_names(&self) -> impl Iterator<Item = &str> {
        self.name.split(FACE_SEPARATOR)
    }

    pub fn castable_faces(&self) -> impl Iterator<Item = Face> {
        let names = self.face_names().chain(std::iter::repeat(self.name.as_str()));
        names.zip(&self.costs).enumerate().filter_map(|(place, (name, cost))| {
            let traits = self.traits.get(place).copied();
            Some(Face { name: name.to_owned(), cost: cost.clone()?, traits })
        })
    }

    /// With whatever it lacks taken from another record of the same card.
    #[cfg(any(feature = "web", test))]
    pub fn completed_by(&self, other: &Self) -> Self {
        let mut card = self.clone();
        card.identity = card.identity.or(other.identity);
        card.ramp = card.ramp.or_else(|| other.ramp.clone());
        if card.traits.is_empty() {
            card.traits.clone_from(&other.traits);
        }
        if card.land == Some(Land::unread()) && other.land.is_some() {
            card.land.clone_from(&other.land);
        }
        card
    }

    /// The types of mana that its costs name.
    pub fn cost_types(&self) -> Mana {
        self.costs.iter().flatten().map(Cost::types).collect()
    }
}
