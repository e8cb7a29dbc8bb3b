//! Showing cards. An element whose `data-card` holds a tile shows that card when it is pointed at,
//! whichever program drew the element.

mod face;
mod images;
mod names;
mod preview;

use std::rc::Rc;

use yew::prelude::*;

pub(super) use self::{
    face::{CardFace, frame, hand_face},
    images::ImageSwitch,
    names::{card_name, name_in_control, with_cards, with_lands},
    preview::CardPreview,
};
use crate::magic::cards::{CardTile, CardTiles};

/// Gives the components within it the tiles of a list's cards.
pub(super) type TilesProvider = ContextProvider<Rc<CardTiles>>;

#[hook]
pub fn use_tiles() -> Rc<CardTiles> {
    use_context::<Rc<CardTiles>>().unwrap_or_default()
}

/// The value for `data-card`.
pub(super) fn card_data(tile: &CardTile) -> String {
    serde_json::to_string(tile).expect("a tile is plain data")
}
