//! A card in a hand.

use yew::prelude::*;

use crate::{
    magic::playtest::sample_hand::SampleCard,
    web::components::{ManaCost, ManaLetters},
};

pub(super) fn face(SampleCard { name, cost, colours }: &SampleCard) -> Html {
    html! {
        <>
            <span>{name}</span>
            if let Some(cost) = cost { <ManaCost cost={cost.clone()} /> }
            if let Some(letters) = colours { <small>{"Land: "}<ManaLetters letters={letters.clone()} /></small> }
        </>
    }
}
