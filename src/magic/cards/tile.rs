//! What the page shows of a card when it has no image of it.

use std::{cmp::Reverse, ops::Range};

use serde::{Deserialize, Serialize};

use super::{
    COLOURS, Card, Cost, ManaType, Trait, Traits, card::FACE_SEPARATOR, front_of, letters,
};
use crate::sorting::sort_by_key;

/// In the order of a printed type line.
const TYPES: [Trait; 7] = [
    Trait::Enchantment,
    Trait::Artifact,
    Trait::Creature,
    Trait::Planeswalker,
    Trait::Battle,
    Trait::Instant,
    Trait::Sorcery,
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CardTile {
    /// The full Oracle name.
    pub name: String,
    /// The printed cost of each face that can be cast.
    pub costs: Vec<Cost>,
    /// Without subtypes, as in "Legendary Creature". Empty for a card that is not known.
    pub type_line: String,
    /// The letters of its colours or, for a land, of the mana that it names.
    pub colours: String,
}

/// The tiles of a list's cards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CardTiles(pub Vec<CardTile>);

impl CardTile {
    pub(crate) fn of(card: &Card) -> Self {
        let costs: Vec<_> = card.costs.iter().flatten().cloned().collect();
        let is_land = card.land.is_some() && costs.is_empty();
        let colours = if is_land { card.land_mana() - ManaType::Snow } else { card.colours() };
        Self {
            name: card.name.clone(),
            costs,
            type_line: type_line(card),
            colours: letters(colours),
        }
    }

    /// A card of which only the name is known.
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// A land that is not in the list.
    pub(crate) fn land(name: &str) -> Self {
        Self { type_line: "Land".to_owned(), ..Self::named(name) }
    }

    /// Its name without any face that cannot be cast.
    pub(crate) fn title(&self) -> &str {
        if self.costs.len() > 1 { &self.name } else { front_of(&self.name) }
    }

    pub(crate) fn is_known(&self) -> bool {
        !self.type_line.is_empty()
    }

    pub(crate) fn is_only_land(&self) -> bool {
        self.costs.is_empty() && self.type_line.ends_with("Land")
    }

    /// The two colours of its frame, from left to right, by their names in the style sheet.
    pub(crate) fn frame(&self) -> [&'static str; 2] {
        let colours = self.colours.chars().filter_map(ManaType::from_letter);
        match Vec::from_iter(colours.filter(|it| COLOURS.contains(*it)).map(ManaType::name))[..] {
            [] => ["colourless"; 2],
            [only] => [only; 2],
            [left, right] => [left, right],
            _ => ["gold"; 2],
        }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        [&*self.name].into_iter().chain(self.name.split(FACE_SEPARATOR))
    }
}

fn type_line(card: &Card) -> String {
    let mut spells: Vec<_> = card.castable_faces().map(|face| spell_type(face.traits)).collect();
    spells.dedup();
    let land = match () {
        () if card.land.is_none() => None,
        () if card.is_basic() => Some("Basic Land"),
        () if spells.is_empty() && card.is_any(Trait::Artifact) == Some(true) => {
            Some("Artifact Land")
        }
        () => Some("Land"),
    };
    spells.extend(land.map(str::to_owned));
    if spells.is_empty() {
        spell_type(card.traits.first().copied())
    } else {
        spells.join(FACE_SEPARATOR)
    }
}

fn spell_type(traits: Option<Traits>) -> String {
    let Some(traits) = traits else { return "Spell".to_owned() };
    let mut words: Vec<_> =
        TYPES.into_iter().filter(|it| traits.contains(*it)).map(Trait::word).collect();
    // A card that an older release looked up does not tell enchantments from planeswalkers.
    if words.is_empty() {
        words.push("Permanent");
    }
    let legendary = if traits.contains(Trait::Legendary) { "Legendary " } else { "" };
    [legendary, &words.join(" ")].concat()
}

impl CardTiles {
    fn get(&self, name: &str) -> Option<&CardTile> {
        let whole = self.0.iter().find(|tile| tile.name == name);
        whole.or_else(|| self.0.iter().find(|tile| tile.names().any(|one| one == name)))
    }

    /// That of the card with this name, or with a face of this name.
    pub(crate) fn tile(&self, name: &str) -> CardTile {
        self.get(name).cloned().unwrap_or_else(|| CardTile::named(name))
    }

    /// These tiles, and then those that only `others` has.
    pub(crate) fn with(&self, others: impl IntoIterator<Item = CardTile>) -> Self {
        let new = others.into_iter().filter(|other| self.get(&other.name).is_none());
        Self(self.0.iter().cloned().chain(new).collect())
    }

    /// Where a sentence names these cards, from left to right. Of names that overlap, the first and
    /// longest counts.
    pub(crate) fn named_in(&self, sentence: &str) -> Vec<Range<usize>> {
        let is_whole = |place: &Range<usize>| {
            !sentence[..place.start].ends_with(char::is_alphanumeric)
                && !sentence[place.end..].starts_with(char::is_alphanumeric)
        };
        let names = self.0.iter().flat_map(CardTile::names).filter(|name| !name.is_empty());
        let found = names.flat_map(|name| sentence.match_indices(name));
        let mut places: Vec<_> =
            found.map(|(start, name)| start..start + name.len()).filter(is_whole).collect();
        sort_by_key(&mut places, |place| (place.start, Reverse(place.end)));
        places.dedup_by(|later, earlier| later.start < earlier.end);
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::CardIndex;

    #[test]
    fn a_tile_has_the_printed_cost_and_type() {
        let Some(cards) = crate::reference::cards() else { return };
        for (name, expected) in [
            ("Force of Will", "{3}{U}{U}; Instant; U"),
            ("Liliana of the Veil", "{1}{B}{B}; Legendary Planeswalker; B"),
            ("Courser of Kruphix", "{1}{G}{G}; Enchantment Creature; G"),
            ("Invasion of Zendikar", "{3}{G}; Battle; G"),
            ("Brazen Borrower", "{1}{U}{U} {1}{U}; Creature // Instant; U"),
            ("Fire", "{1}{R} {1}{U}; Instant; UR"),
            ("Bala Ged Recovery", "{2}{G}; Sorcery // Land; G"),
            ("Ancestral Vision", "; Sorcery; U"),
            ("Seat of the Synod", "; Artifact Land; U"),
            ("Snow-Covered Island", "; Basic Land; U"),
        ] {
            let CardTile { costs, type_line, colours, .. } =
                CardTile::of(cards.find(name).unwrap());
            let costs = Vec::from_iter(costs.iter().map(Cost::to_string)).join(" ");
            assert_eq!(format!("{costs}; {type_line}; {colours}"), expected);
        }
    }

    #[test]
    fn a_type_that_the_card_data_lacks_is_not_guessed() {
        let tile = CardTile::of(CardIndex::embedded().find("Grizzly Bears").unwrap());
        assert_eq!(tile.type_line, "Spell");
    }

    #[test]
    fn a_sentence_names_a_card_only_in_whole_words() {
        let names = ["Island", "Volcanic Island", "Opt", "Fire // Ice", "Æther Vial"];
        let tiles = CardTiles(names.map(CardTile::named).into());
        let sentence =
            "Optional: Volcanic Island, Islands, Opt, Ice and Fire // Ice for Æther Vial.";
        let named = Vec::from_iter(tiles.named_in(sentence).into_iter().map(|it| &sentence[it]));
        assert_eq!(named, ["Volcanic Island", "Opt", "Ice", "Fire // Ice", "Æther Vial"]);
        assert_eq!(tiles.get("Ice").unwrap().name, "Fire // Ice");
    }
}
