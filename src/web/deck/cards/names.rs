//! Card names that show their card.

use yew::prelude::*;

use super::{card_data, use_tiles};
use crate::{
    magic::{advice::Change, cards::CardTile},
    web::components::with_mana,
};

/// The name of one of the list's cards, or of one of its faces.
pub(crate) fn card_name(name: &str) -> Html {
    html! { <Name name={name.to_owned()} takes_focus=true /> }
}

/// As [`card_name`], for a name in a button or a label, which already takes the focus.
pub(crate) fn name_in_control(name: &str) -> Html {
    html! { <Name name={name.to_owned()} takes_focus=false /> }
}

/// A sentence that may name the list's cards.
pub(crate) fn with_cards(text: impl Into<String>) -> Html {
    with_lands(text, &[])
}

/// A sentence that may also name the lands that these changes add.
pub(crate) fn with_lands(text: impl Into<String>, changes: &[Change]) -> Html {
    let lands: Vec<_> = changes.iter().map(|change| CardTile::land(&change.name)).collect();
    html! { <Sentence text={text.into()} {lands} /> }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    name: String,
    takes_focus: bool,
}

#[component]
fn Name(NameProps { name, takes_focus }: &NameProps) -> Html {
    let tiles = use_tiles();
    view(name, &tiles.tile(name), *takes_focus)
}

#[derive(PartialEq, Properties)]
struct SentenceProps {
    text: String,
    lands: Vec<CardTile>,
}

#[component]
fn Sentence(SentenceProps { text, lands }: &SentenceProps) -> Html {
    let mut tiles = use_tiles();
    if !lands.is_empty() {
        tiles = tiles.with(lands.iter().cloned()).into();
    }
    let (mut pieces, mut done) = (Vec::new(), 0);
    for place in tiles.named_in(text) {
        let name = &text[place.clone()];
        pieces.extend([with_mana(&text[done..place.start]), view(name, &tiles.tile(name), true)]);
        done = place.end;
    }
    html! { <>{pieces}{with_mana(&text[done..])}</> }
}

fn view(name: &str, tile: &CardTile, takes_focus: bool) -> Html {
    html! { <span class="card-name" data-card={card_data(tile)} tabindex={takes_focus.then_some("0")}>{name}</span> }
}
