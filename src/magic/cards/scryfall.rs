//! Reading Scryfall's card objects.

use serde::Deserialize;

use super::{
    COLOURS, Card, CardFileError, Cost, Trait, Traits,
    card::FACE_SEPARATOR,
    colour::parse_letters,
    cost::BadCost,
    land::{self, LandText},
    ramp, traits,
};

/// Layouts of things that are in no deck, and often share a name with a card that is.
const NOT_CARDS: [&str; 8] = [
    "token",
    "double_faced_token",
    "emblem",
    "art_series",
    "planar",
    "scheme",
    "vanguard",
    "reversible_card",
];
/// Layouts whose every face can be played from the hand. Others, known or not, offer the front.
const MODAL: [&str; 3] = ["split", "adventure", "modal_dfc"];

/// A card, or one face of it.
#[derive(Deserialize)]
pub struct Object {
    name: String,
    layout: Option<String>,
    mana_cost: Option<String>,
    type_line: Option<String>,
    oracle_text: Option<String>,
    colors: Option<Vec<String>>,
    color_identity: Option<Vec<String>>,
    card_faces: Option<Vec<Object>>,
}

/// The cards in a JSON array or in JSON Lines, and a sentence for each one left out.
pub fn read(text: &str) -> Result<(Vec<Card>, Vec<String>), CardFileError> {
    let objects: Result<Vec<Object>, _> = match text.trim_start().chars().next() {
        Some('[') => serde_json::from_str(text),
        Some('{') => serde_json::Deserializer::from_str(text).into_iter().collect(),
        Some(_) => return Err(CardFileError::UnknownFormat),
        None => return Err(CardFileError::NoCards),
    };
    Ok(cards(&objects?))
}

pub fn cards(objects: &[Object]) -> (Vec<Card>, Vec<String>) {
    let (mut cards, mut left_out) = (Vec::new(), Vec::new());
    for object in objects.iter().filter(|object| !object.has_layout(&NOT_CARDS)) {
        match object.to_card() {
            Ok(card) => cards.push(card),
            Err(cause) => left_out.push(format!("{} was left out: {cause}.", object.name)),
        }
    }
    (cards, left_out)
}

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error(transparent)]
    Cost(#[from] BadCost),
    #[error("it has no type_line")]
    NoTypeLine,
}

impl Object {
    fn has_layout(&self, layouts: &[&str]) -> bool {
        self.layout.as_deref().is_some_and(|layout| layouts.contains(&layout))
    }

    fn traits_of(&self, face: &Self, cost: Option<&Cost>) -> Traits {
        let mut traits = traits::named(face.type_line.as_deref().unwrap_or_default());
        let lines = || face.oracle_text.iter().flat_map(|text| text.lines());
        let has_keyword = |keyword| lines().any(|line| line.starts_with(keyword));
        let has_colour = match &face.colors {
            Some(colours) => !colours.is_empty(),
            None => cost.is_some_and(|cost| !cost.types().is_disjoint(COLOURS)),
        };
        let unwritten = [
            (Trait::Colourless, !has_colour || has_keyword("Devoid")),
            (Trait::Eldrazi, has_keyword("Changeling")),
            (Trait::Split, self.has_layout(&["split"])),
        ];
        traits.extend(unwritten.into_iter().filter_map(|(one, holds)| holds.then_some(one)));
        traits
    }

    fn to_card(&self) -> Result<Card, Unreadable> {
        let faces = match self.card_faces.as_deref() {
            Some(faces @ [_, ..]) => faces,
            _ => std::slice::from_ref(self),
        };
        let (mut costs, mut traits, mut lands) = (Vec::new(), Vec::new(), Vec::new());
        for (position, face) in faces.iter().enumerate() {
            let text = face.oracle_text.as_deref();
            let from_graveyard = text.is_some_and(|text| text.starts_with("Aftermath"));
            if position > 0 && (from_graveyard || !self.has_layout(&MODAL)) {
                costs.push(None);
                traits.push(Traits::empty());
                continue;
            }
            let type_line = face.type_line.as_deref().ok_or(Unreadable::NoTypeLine)?;
            if type_line.split_whitespace().any(|word| word == "Land") {
                lands.push(LandText { name: &face.name, type_line, text });
                costs.push(None);
                traits.push(Traits::empty());
            } else {
                for cost in face.mana_cost.as_deref().unwrap_or_default().split(FACE_SEPARATOR) {
                    let cost = Cost::parse_optional(cost)?;
                    traits.push(self.traits_of(face, cost.as_ref()));
                    costs.push(cost);
                }
            }
        }
        // Only the front is played as ramp. Another face's is listed as ignored.
        let read_ramp = |(position, face): (usize, &Self)| {
            let cost = costs.first().and_then(Option::as_ref).filter(|_| position == 0);
            ramp::read(&face.name, face.type_line.as_deref()?, cost, face.oracle_text.as_deref()?)
        };
        let ramp = faces.iter().enumerate().filter(|_| lands.is_empty()).find_map(read_ramp);
        Ok(Card {
            ramp: ramp.map(Box::new),
            // The index file keeps tabs and line ends for itself.
            name: self.name.split_whitespace().collect::<Vec<_>>().join(" "),
            costs,
            traits,
            land: (!lands.is_empty()).then(|| land::read(&lands)),
            identity: self.color_identity.as_ref().and_then(|each| parse_letters(&each.concat())),
        })
    }
}
