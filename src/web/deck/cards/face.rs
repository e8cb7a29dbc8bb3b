//! A card: its tile, with its image on top once that has loaded.

use yew::prelude::*;

use super::{card_data, images::use_images, use_tiles};
use crate::{
    magic::{cards::CardTile, playtest::sample_hand::SampleCard},
    web::components::{ManaCost, ManaLetters},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub tile: CardTile,
    /// 1 for the back of a two-sided card.
    #[prop_or_default]
    pub side: usize,
}

#[component]
pub(crate) fn CardFace(Props { tile, side }: &Props) -> Html {
    let image = use_images(tile).into_iter().nth(*side);
    let loaded = use_state_eq(|| None::<String>);
    let is_loaded = image.is_some() && *loaded == image;
    let onload = Callback::from({
        let image = image.clone();
        move |_| loaded.set(image.clone())
    });
    html! {
        <span class={classes!("face", is_loaded.then_some("pictured"))} style={frame(tile)} data-card={card_data(tile)}>
            <span class={classes!("tile", tile.is_only_land().then_some("land"))}>
                <span class="name">{tile.title()}</span>
                <span>
                    for cost in &tile.costs { <ManaCost cost={cost.clone()} />{" "} }
                    if tile.is_only_land() && !tile.colours.is_empty() { <ManaLetters letters={tile.colours.clone()} /> }
                </span>
                <small>{&tile.type_line}</small>
            </span>
            if let Some(src) = image { <img {src} alt="" {onload} /> }
        </span>
    }
}

/// The style that gives an element the card's colours.
pub(crate) fn frame(tile: &CardTile) -> String {
    let [left, right] = tile.frame();
    format!("--frame-left: var(--{left}); --frame-right: var(--{right})")
}

pub(crate) fn hand_face(card: &SampleCard) -> Html {
    html! { <HandFace card={card.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct HandProps {
    card: SampleCard,
}

#[component]
fn HandFace(HandProps { card }: &HandProps) -> Html {
    let mut tile = use_tiles().tile(&card.name);
    // What a fetch land makes depends on the deck.
    if let Some(colours) = card.colours.as_ref().filter(|_| tile.is_only_land()) {
        tile.colours.clone_from(colours);
    }
    html! { <CardFace {tile} /> }
}
