//! The seven cards, and the ways to enter them.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::random_seed;
use crate::{
    magic::{
        document::hand_entry::HandEntry,
        playtest::sample_hand::SampleCard,
        rules::{BadHand, Library, OPENING_HAND, UNKNOWN_CARD},
    },
    web::{
        components::{Editing, entered, warning},
        deck::cards::{hand_face, name_in_control},
    },
    words::counted,
};

#[derive(PartialEq, Properties)]
pub(super) struct CardsProps {
    pub cards: Vec<String>,
    /// Those of the cards that go to the bottom.
    pub bottom: Vec<String>,
    pub library: Rc<Library>,
    /// Called with a card's index. Without it the cards are not buttons.
    #[prop_or_default]
    pub onremove: Option<Callback<usize>>,
}

/// There are always seven places, so that adding a card moves nothing.
#[component]
pub(super) fn HandCards(CardsProps { cards, bottom, library, onremove }: &CardsProps) -> Html {
    let card = |(index, name): (usize, &String)| {
        let card = SampleCard::named(name, library);
        let copies = |names: &[String]| names.iter().filter(|it| *it == name).count();
        let is_bottomed = copies(&cards[index..]) <= copies(bottom);
        let face = html! { <>{hand_face(&card)} if is_bottomed { <b>{"Bottom"}</b> }</> };
        html! {
            <li class={classes!(card.colours.is_some().then_some("land"), is_bottomed.then_some("bottomed"))}>
                if let Some(onremove) = onremove {
                    <button title="Take it out of the hand" onclick={onremove.reform(move |_| index)}>{face}</button>
                } else { <div>{face}</div> }
            </li>
        }
    };
    html! {
        <ul class="dealt" aria-label="The hand">
            {for cards.iter().take(2 * OPENING_HAND as usize).enumerate().map(card)}
            for _ in cards.len()..OPENING_HAND as usize { <li class="vacant" aria-hidden="true"><div /></li> }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct PickerProps {
    pub edit: Editing<HandEntry>,
    pub bottom: Vec<String>,
    pub library: Rc<Library>,
    pub onpractise: Callback<()>,
}

#[component]
pub(super) fn CardPicker(PickerProps { edit, bottom, library, onpractise }: &PickerProps) -> Html {
    let (entry, held) = (&edit.state, use_node_ref());
    // The list vanishes with its seventh tap, which would lose the keyboard's place and the hand.
    let list_held = held.clone();
    let onadd = edit.with(move |entry, name| {
        entry.cards.push(name);
        if let Some(hand) = list_held.cast::<HtmlElement>().filter(|_| entry.is_full()) {
            let _ = hand.focus();
        }
    });
    let remove_held = held.clone();
    let onremove = edit.with(move |entry, index| {
        entry.cards.remove(index);
        let _ = remove_held.cast::<HtmlElement>().map(|hand| hand.focus());
    });
    let dealer = library.clone();
    let ondeal = edit.with(move |entry, _| entry.cards = dealer.deal(random_seed()));
    html! {
        <>
            <div class="buttons">
                <button onclick={ondeal}>{"Deal"}</button>
                <button onclick={edit.with(|entry, _| entry.cards.clear())} disabled={entry.cards.is_empty()}>{"Clear hand"}</button>
                <button onclick={onpractise.reform(drop)}>{"Practice"}</button>
            </div>
            <TypedCards edit={edit.clone()} {library} />
            <div ref={held} class="held" tabindex="-1"><HandCards cards={entry.cards.clone()} bottom={bottom.clone()} {library} {onremove} /></div>
            if !entry.is_full() { {card_list(&entry.cards, library, &onadd)} }
        </>
    }
}

fn card_list(held: &[String], library: &Library, onadd: &Callback<String>) -> Html {
    let mut names: Vec<_> = library.cards.iter().map(|card| card.name.as_str()).collect();
    names.extend((library.unknown > 0).then_some(UNKNOWN_CARD));
    library.sort_hand(&mut names);
    let button = |name: &str| {
        let (card, name) = (SampleCard::named(name, library), name.to_owned());
        let left = library
            .copies_of(&name)
            .saturating_sub(held.iter().filter(|it| **it == name).count() as u32);
        let onclick = (left > 0).then(|| onadd.reform(move |_| name.clone()));
        html! {
            <button class={classes!(card.colours.is_some().then_some("land"))} data-repeats="" aria-disabled={(left == 0).to_string()} {onclick}>
                {name_in_control(&card.name)}{" "}<small>{left}</small>
            </button>
        }
    };
    let noun = if held.is_empty() { "card" } else { "more card" };
    html! {
        <>
            <p class="hint" role="status">{format!("Tap {} from the deck.", counted(OPENING_HAND - held.len() as u32, noun))}</p>
            <div class="card-list" role="group" aria-label="Cards in the deck">{for names.into_iter().map(button)}</div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TypedProps {
    edit: Editing<HandEntry>,
    library: Rc<Library>,
}

/// The text stays until it has been read as cards.
#[component]
fn TypedCards(TypedProps { edit, library }: &TypedProps) -> Html {
    let typed = use_state(<(String, Option<BadHand>)>::default);
    let (text, fault) = &*typed;
    let (setter, edit, library, typed_now) =
        (typed.setter(), edit.clone(), library.clone(), typed.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        match edit.state.with_typed(&typed_now.0, &library) {
            Ok(entry) => {
                edit.onchange.emit(entry);
                typed_now.set(<_>::default());
            }
            Err(fault) => typed_now.set((typed_now.0.clone(), Some(fault))),
        }
    };
    html! {
        <>
            <form class="buttons" {onsubmit}>
                <input aria-label="Type cards" placeholder="Type cards: 2 Island, ponder, bolt" value={text.clone()}
                    oninput={move |event: InputEvent| setter.set((entered(event), None))} spellcheck="false" autocapitalize="off" autocomplete="off" />
                <button>{"Add"}</button>
            </form>
            if let Some(fault) = fault { {warning(fault)} }
        </>
    }
}
