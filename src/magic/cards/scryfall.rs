//! Reading Scryfall's card objects.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    COLOURS, Card, CardFileError, Cost, Format, Formats, Tag, Tags, Trait, Traits,
    card::{FACE_SEPARATOR, without_repeat},
    colour::parse_letters,
    cost::BadCost,
    date::CardDate,
    land::{self, LandText, LandTypes},
    mechanic::Mechanic,
    oracle::{Label, OracleText},
    ramp, traits,
};

/// Layouts of things that are in no deck, and often share a name with a card that is.
const NOT_CARDS: [&str; 8] = [
    "token",
    "double_faced_token",
    "emblem",
    "art_series",
    "front_card",
    "planar",
    "scheme",
    "vanguard",
];
/// Layouts whose every face can be played from the hand. With any other layout, known or not, only
/// the front face can.
const MODAL: [&str; 3] = ["split", "adventure", "modal_dfc"];
const ARENA_FORMATS: [&str; 3] = ["alchemy", "historic", "timeless"];

/// A card, or one face of it.
#[derive(Deserialize)]
pub(crate) struct ScryfallCard {
    name: String,
    layout: Option<String>,
    mana_cost: Option<String>,
    type_line: Option<String>,
    oracle_text: Option<String>,
    colors: Option<Vec<String>>,
    color_identity: Option<Vec<String>>,
    card_faces: Option<Vec<ScryfallCard>>,
    legalities: Option<BTreeMap<String, String>>,
    promo_types: Option<Vec<String>>,
    released_at: Option<String>,
    printed_name: Option<String>,
    flavor_name: Option<String>,
}

/// Whether any format has the card. The variants run from least to most likely to be the card that
/// a player means by its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Legality {
    InNoFormat,
    NotStated,
    /// Legal, restricted or banned in at least one format.
    InSomeFormat,
}

/// The objects in a JSON array or in JSON Lines.
pub(crate) fn read(text: &str) -> Result<Vec<ScryfallCard>, CardFileError> {
    Ok(match text.trim_start().chars().next() {
        Some('[') => serde_json::from_str(text)?,
        Some('{') => {
            serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>()?
        }
        Some(_) => return Err(CardFileError::UnknownFormat),
        None => return Err(CardFileError::NoCards),
    })
}

/// The cards, and a sentence for each one left out. Of two cards with one name the likelier comes
/// later, so that it replaces the other in an index.
pub(crate) fn cards(objects: &[ScryfallCard]) -> (Vec<Card>, Vec<String>) {
    let (mut cards, mut left_out) = (Vec::new(), Vec::new());
    for legality in [Legality::InNoFormat, Legality::NotStated, Legality::InSomeFormat] {
        for object in objects.iter().filter(|it| it.is_a_card() && it.legality() == legality) {
            match object.to_card() {
                Ok(card) => cards.push(card),
                Err(cause) => left_out.push(format!("{} was left out: {cause}.", object.name)),
            }
        }
    }
    (cards, left_out)
}

pub(crate) fn newest_release(objects: &[ScryfallCard]) -> Option<CardDate> {
    objects.iter().filter_map(|object| CardDate::parse(object.released_at.as_deref()?)).max()
}

#[derive(Debug, thiserror::Error)]
enum Unreadable {
    #[error(transparent)]
    Cost(#[from] BadCost),
    #[error("it has no type_line")]
    NoTypeLine,
}

impl ScryfallCard {
    fn has_layout(&self, layouts: &[&str]) -> bool {
        self.layout.as_deref().is_some_and(|layout| layouts.contains(&layout))
    }

    fn faces(&self) -> &[Self] {
        match self.card_faces.as_deref() {
            Some([front, ..]) if self.is_repeated() => std::slice::from_ref(front),
            Some(faces @ [_, ..]) => faces,
            _ => std::slice::from_ref(self),
        }
    }

    fn is_repeated(&self) -> bool {
        without_repeat(&self.name) != self.name
    }

    fn is_a_card(&self) -> bool {
        let is_other_kind = |line: &str| line == "Card" || line.starts_with("Token ");
        // A reversible printing not named "X // X" hides its card's real layout. It is skipped,
        // since that card has an object of its own.
        let is_obscured = self.has_layout(&["reversible_card"]) && !self.is_repeated();
        !self.has_layout(&NOT_CARDS)
            && !is_obscured
            && !self.faces()[0].type_line.as_deref().is_some_and(is_other_kind)
    }

    fn formats(&self) -> impl Iterator<Item = &str> {
        let all = self.legalities.iter().flatten();
        all.filter(|(_, status)| *status != "not_legal").map(|(format, _)| format.as_str())
    }

    fn status_in(&self, format: Format) -> Option<&str> {
        self.legalities.as_ref()?.get(&format.word().to_lowercase()).map(String::as_str)
    }

    fn legal(&self) -> Formats {
        let allows =
            |format: &Format| matches!(self.status_in(*format), Some("legal" | "restricted"));
        Formats::all().iter().filter(allows).collect()
    }

    fn legality(&self) -> Legality {
        let is_playtest = self.promo_types.iter().flatten().any(|kind| kind == "playtest");
        if self.formats().next().is_some() {
            Legality::InSomeFormat
        } else if is_playtest || self.legalities.is_some() {
            Legality::InNoFormat
        } else {
            Legality::NotStated
        }
    }

    fn text(&self) -> Option<OracleText> {
        Some(OracleText::split(&self.name, self.oracle_text.as_deref()?))
    }

    fn tags(&self, front: Option<&OracleText>, is_land: bool) -> Tags {
        let mut labels =
            front.into_iter().flat_map(|text| &text.abilities).flat_map(|ability| &ability.label);
        let is_companion =
            labels.any(|label| matches!(label, Label::AbilityWord(word) if word == "companion"));
        let is_arena_only = self.formats().any(|format| ARENA_FORMATS.contains(&format))
            && self.formats().all(|format| format != "vintage");
        let tags = [
            (Tag::Split, self.has_layout(&["split"])),
            (Tag::Companion, is_companion),
            (Tag::InNoFormat, self.legality() == Legality::InNoFormat),
            (Tag::ArenaOnly, is_arena_only),
            (Tag::Restricted, self.status_in(Format::Vintage) == Some("restricted")),
            (Tag::ManyCopies, front.is_some_and(OracleText::lifts_copy_limit)),
            (Tag::TextRead, front.is_some()),
            (Tag::CostsLife, is_land && front.is_some_and(OracleText::costs_life)),
            (Tag::Landfall, front.is_some_and(OracleText::has_landfall)),
        ];
        let asked = LandTypes::all()
            .iter()
            .map(|land| (Tag::asking_for(land), front.is_some_and(|text| text.asks_for(land))));
        tags.into_iter().chain(asked).filter_map(|(tag, holds)| holds.then_some(tag)).collect()
    }

    pub(crate) fn name(&self) -> &str {
        without_repeat(&self.name)
    }

    /// The names on this printing where they are not the card's own, as on Arena.
    pub(crate) fn other_names(&self) -> impl Iterator<Item = &str> {
        let parts = std::iter::once(self).chain(self.card_faces.iter().flatten());
        parts.flat_map(|part| [&part.printed_name, &part.flavor_name]).flatten().map(String::as_str)
    }

    fn traits_of(face: &Self, text: Option<&OracleText>, cost: Option<&Cost>) -> Traits {
        let mut traits = traits::named(face.type_line.as_deref().unwrap_or_default());
        let has_colour = match &face.colors {
            Some(colours) => !colours.is_empty(),
            None => cost.is_some_and(|cost| !cost.types().is_disjoint(COLOURS)),
        };
        let unwritten = [
            (Trait::Colourless, !has_colour || has_keyword(text, "devoid")),
            (Trait::Eldrazi, has_keyword(text, "changeling")),
        ];
        traits.extend(unwritten.into_iter().filter_map(|(one, holds)| holds.then_some(one)));
        traits
    }

    fn to_card(&self) -> Result<Card, Unreadable> {
        let faces = self.faces();
        let texts: Vec<_> = faces.iter().map(Self::text).collect();
        let (mut costs, mut traits, mut lands) = (Vec::new(), Vec::new(), Vec::new());
        for (position, face) in faces.iter().enumerate() {
            let text = texts[position].as_ref();
            let from_graveyard = has_keyword(text, "aftermath");
            if position > 0 && (from_graveyard || !self.has_layout(&MODAL)) {
                costs.push(None);
                traits.push(Traits::empty());
                continue;
            }
            let type_line = face.type_line.as_deref().ok_or(Unreadable::NoTypeLine)?;
            if type_line.split_whitespace().any(|word| word == "Land") {
                lands.push(LandText { type_line, text });
                costs.push(None);
                traits.push(traits::named(type_line) & Trait::Artifact);
            } else {
                for cost in face.mana_cost.as_deref().unwrap_or_default().split(FACE_SEPARATOR) {
                    let cost = Cost::parse_optional(cost)?;
                    traits.push(Self::traits_of(face, text, cost.as_ref()));
                    costs.push(cost);
                }
            }
        }
        // Only the front is played as ramp. Another face's is listed as ignored.
        let read_ramp = |(position, face): (usize, &Self)| {
            let cost = costs.first().and_then(Option::as_ref).filter(|_| position == 0);
            ramp::read(face.type_line.as_deref()?, cost, texts[position].as_ref()?)
        };
        let ramp = faces.iter().enumerate().filter(|_| lands.is_empty()).find_map(read_ramp);
        let mut mechanics = texts[0]
            .as_ref()
            .map(|text| text.mechanics(costs.first().and_then(Option::as_ref)))
            .unwrap_or_default();
        // A land is played as one, whatever else it can do from the hand.
        if !lands.is_empty() && costs.iter().all(Option::is_none) {
            mechanics.retain(|mechanic| matches!(mechanic, Mechanic::Role(_)));
        }
        let behaviour = texts[0]
            .as_ref()
            .zip(faces[0].type_line.as_ref())
            .map(|(text, types)| text.behaviour(types, costs.first().and_then(Option::as_ref)));
        Ok(Card {
            mechanics,
            behaviour: behaviour.unwrap_or_default(),
            legal: self.legal(),
            ramp: ramp.map(Box::new),
            // Tabs and line ends are the index file's separators, so a name must not contain them.
            name: without_repeat(&self.name).split_whitespace().collect::<Vec<_>>().join(" "),
            costs,
            tags: self.tags(texts[0].as_ref(), !lands.is_empty()),
            traits,
            land: (!lands.is_empty()).then(|| land::read(&lands)),
            identity: self.color_identity.as_ref().and_then(|each| parse_letters(&each.concat())),
        })
    }
}

fn has_keyword(text: Option<&OracleText>, name: &str) -> bool {
    text.is_some_and(|text| text.keyword(name).is_some())
}
