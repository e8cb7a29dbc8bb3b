//! Reading the prices in Scryfall's answer to a look-up.

use serde::{Deserialize, Serialize};

use crate::magic::{
    advice::{Cents, Prices},
    cards::front_of,
};

/// The JSON of a list of cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReadPrices(pub String);

#[derive(Deserialize)]
struct Collection {
    data: Vec<PricedCard>,
}

#[derive(Deserialize)]
struct PricedCard {
    name: String,
    prices: Option<Dollars>,
}

#[derive(Deserialize)]
struct Dollars {
    usd: Option<String>,
    usd_foil: Option<String>,
}

impl ReadPrices {
    /// `None` if the answer is not what Scryfall should send. A card may have no price.
    pub(crate) fn serve(&self) -> Option<Prices> {
        let price = |card: PricedCard| {
            let Dollars { usd, usd_foil } = card.prices?;
            Some((front_of(&card.name).to_owned(), Cents::from_dollars(&usd.or(usd_foil)?)?))
        };
        let cards = serde_json::from_str::<Collection>(&self.0).ok()?.data;
        Some(cards.into_iter().filter_map(price).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_without_a_sound_price_has_none() {
        let answer = r#"{"data": [
            {"name": "Steam Vents", "prices": {"usd": "12.07", "usd_foil": "20.00"}},
            {"name": "Riverglide Pathway // Lavaglide Pathway", "prices": {"usd": null, "usd_foil": "4.10"}},
            {"name": "Volcanic Island", "prices": {"usd": null}},
            {"name": "Shivan Reef", "prices": {"usd": "NaN"}},
            {"name": "Island"}
        ]}"#;
        let prices = ReadPrices(answer.to_owned()).serve().unwrap();
        let prices = Vec::from_iter(prices.iter().map(|(name, price)| format!("{name} {price}")));
        assert_eq!(prices, ["Riverglide Pathway $4.10", "Steam Vents $12.07"]);
        assert_eq!(ReadPrices("<html>".to_owned()).serve(), None);
    }
}
