//! Reading the addresses of card images in Scryfall's answer to a look-up.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::front_of;

/// For each card, by the name of its front face, an image of each side.
pub(crate) type CardImages = BTreeMap<String, Vec<String>>;

#[derive(Deserialize)]
struct Collection {
    data: Vec<Pictured>,
}

/// A card, or one of its faces.
#[derive(Deserialize)]
struct Pictured {
    name: String,
    image_uris: Option<Sizes>,
    #[serde(default)]
    card_faces: Vec<Pictured>,
}

#[derive(Deserialize)]
struct Sizes {
    /// The whole card, with its artist's line.
    normal: Option<String>,
}

/// `None` if the answer is not what Scryfall should send. A card may have no image.
pub(crate) fn read_images(answer: &str) -> Option<CardImages> {
    let address =
        |it: &Pictured| it.image_uris.as_ref()?.normal.clone().filter(|it| is_scryfall_s(it));
    let sides = |card: &Pictured| match address(card) {
        Some(only) => vec![only],
        None => card.card_faces.iter().filter_map(address).collect(),
    };
    let cards = serde_json::from_str::<Collection>(answer).ok()?.data;
    Some(cards.iter().map(|card| (front_of(&card.name).to_owned(), sides(card))).collect())
}

/// The page's security policy would refuse any other host.
fn is_scryfall_s(address: &str) -> bool {
    let host =
        address.strip_prefix("https://").and_then(|rest| rest.split(['/', '?', '#', '\\']).next());
    host.is_some_and(|host| host.ends_with(".scryfall.io"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_has_an_image_for_each_side_and_none_from_another_host() {
        let answer = r#"{"data": [
            {"name": "Fire // Ice", "image_uris": {"normal": "https://cards.scryfall.io/a.jpg?1"},
             "card_faces": [{"name": "Fire"}, {"name": "Ice"}]},
            {"name": "Delver of Secrets // Insectile Aberration", "card_faces": [
                {"name": "Delver of Secrets", "image_uris": {"normal": "https://cards.scryfall.io/b.jpg"}},
                {"name": "Insectile Aberration", "image_uris": {"normal": "https://cards.scryfall.io/c.jpg"}}]},
            {"name": "Opt", "image_uris": {"normal": "https://example.com/.scryfall.io/d.jpg"}},
            {"name": "Island", "image_uris": null}
        ]}"#;
        let images = read_images(answer).unwrap();
        let counts = Vec::from_iter(images.iter().map(|(name, sides)| (&**name, sides.len())));
        assert_eq!(counts, [("Delver of Secrets", 2), ("Fire", 1), ("Island", 0), ("Opt", 0)]);
        assert_eq!(images["Fire"], ["https://cards.scryfall.io/a.jpg?1"]);
        assert_eq!(read_images("<html>"), None);
    }
}
