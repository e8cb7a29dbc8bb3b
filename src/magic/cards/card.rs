//! One card.

use serde::{Deserialize, Serialize};

use super::{
    Behaviour, COLOURS, Cost, Formats, Mana, Ramp, SpellKind, SpellKinds, Tag, Tags, Trait, Traits,
    land::{Land, LandFace},
    mechanic::{Mechanic, Role},
};

/// Stands between the faces of a card, in its name and in its cost.
pub(crate) const FACE_SEPARATOR: &str = " // ";

pub(crate) fn front_of(name: &str) -> &str {
    // Searching for a `char` is far quicker than for a string, and few names have a slash.
    let faces = name.contains('/').then(|| name.split_once(FACE_SEPARATOR)).flatten();
    faces.map_or(name, |(front, _)| front)
}

/// Turns "X // X" into "X". That is how a reversible printing, with the same card on both sides, is
/// named.
pub(crate) fn without_repeat(name: &str) -> &str {
    let faces =
        name.split_once('/').map(|(front, back)| (front.trim(), back.trim_matches(['/', ' '])));
    faces.filter(|(front, back)| front == back).map_or(name, |(front, _)| front)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    /// The full Oracle name, with every face.
    pub name: String,
    /// The cost of each face, in order: `None` where the face cannot be cast from the hand.
    pub costs: Vec<Option<Cost>>,
    /// The traits of each face. Empty if the card data does not give them.
    pub traits: Vec<Traits>,
    /// Present if any face can be played as a land, and then the card counts as one.
    pub land: Option<Land>,
    /// What the front face does as ramp. Boxed, since few cards are ramp.
    pub ramp: Option<Box<Ramp>>,
    /// The colour identity, or `None` if the card data does not give it.
    pub identity: Option<Mana>,
    pub tags: Tags,
    /// The formats that allow it.
    pub legal: Formats,
    /// Those of the front face.
    pub mechanics: Vec<Mechanic>,
    /// That of the front face.
    pub behaviour: Behaviour,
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
    pub(crate) fn spell_kinds(&self) -> SpellKinds {
        SpellKind::met_by(self.traits)
    }
}

impl Card {
    /// A card of which only the name is known.
    pub(crate) fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            costs: Vec::new(),
            traits: Vec::new(),
            land: None,
            ramp: None,
            identity: None,
            tags: Tags::empty(),
            legal: Formats::empty(),
            mechanics: Vec::new(),
            behaviour: Behaviour::default(),
        }
    }

    pub(crate) fn front_name(&self) -> &str {
        front_of(&self.name)
    }

    /// False for a card that is in no format, such as a joke or a playtest card, as far as the card
    /// data says.
    pub(crate) fn is_real(&self) -> bool {
        !self.tags.contains(Tag::InNoFormat)
    }

    /// The mana value of its front face, with X as 1.
    pub(crate) fn front_value(&self) -> u32 {
        self.costs.first().and_then(Option::as_ref).map_or(0, |cost| cost.mana_value(1))
    }

    pub(crate) fn has_role(&self, role: Role) -> bool {
        self.mechanics.contains(&Mechanic::Role(role))
    }

    /// Whether its front face has any of these traits. `None` if the card data does not say.
    pub(crate) fn is_any(&self, traits: impl Into<Traits>) -> Option<bool> {
        Some(!self.traits.first()?.is_disjoint(traits.into()))
    }

    /// Its colours in the hand: those of its front face, or of both halves of a split card.
    pub(crate) fn colours(&self) -> Mana {
        let faces = if self.tags.contains(Tag::Split) { 2 } else { 1 };
        let in_cost = self.costs.iter().take(faces).flatten().map(Cost::types).collect::<Mana>();
        match self.is_any(Trait::Colourless) {
            Some(true) => Mana::empty(),
            // A spell that has a colour and no coloured symbol has a colour indicator.
            Some(false) if in_cost.is_empty() && self.land.is_none() => {
                self.identity.unwrap_or_default()
            }
            _ => in_cost & COLOURS,
        }
    }

    pub(crate) fn is_spell_land(&self) -> bool {
        self.land.is_some() && self.costs.iter().any(Option::is_some)
    }

    pub(crate) fn is_basic(&self) -> bool {
        self.land.as_ref().is_some_and(Land::is_basic)
    }

    /// The types of mana that its land faces name.
    pub(crate) fn land_mana(&self) -> Mana {
        self.land.iter().flat_map(|land| &land.faces).map(LandFace::all_mana).collect()
    }

    pub(crate) fn face_names(&self) -> impl Iterator<Item = &str> {
        self.name.split(FACE_SEPARATOR)
    }

    pub(crate) fn castable_faces(&self) -> impl Iterator<Item = Face> {
        let names = self.face_names().chain(std::iter::repeat(self.name.as_str()));
        names.zip(&self.costs).enumerate().filter_map(|(index, (name, cost))| {
            let traits = self.traits.get(index).copied();
            Some(Face { name: name.to_owned(), cost: cost.clone()?, traits })
        })
    }

    /// This card, with anything missing filled in from another record of the same card.
    pub(crate) fn completed_by(&self, other: &Self) -> Self {
        let mut card = self.clone();
        if self.is_real() && !other.is_real() {
            return card;
        }
        card.keep_mechanics_of(other);
        card.tags |= other.tags;
        if card.legal.is_empty() {
            card.legal = other.legal;
        }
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

    /// Takes the mechanics and the behaviour of another record of the same card, if its own were
    /// never read.
    pub(super) fn keep_mechanics_of(&mut self, other: &Self) {
        if self.lacks_text() && self.behaviour == Behaviour::default() {
            self.behaviour.clone_from(&other.behaviour);
        }
        if !self.tags.contains(Tag::TextRead) && other.tags.contains(Tag::TextRead) {
            self.mechanics.clone_from(&other.mechanics);
            self.tags |= Tag::TextRead;
        }
    }

    /// Whether looking the card up could tell more about what it does.
    pub(crate) fn lacks_text(&self) -> bool {
        self.traits.is_empty() || !self.tags.contains(Tag::TextRead)
    }

    /// The types of mana that its costs name.
    pub(crate) fn cost_types(&self) -> Mana {
        self.costs.iter().flatten().map(Cost::types).collect()
    }
}
