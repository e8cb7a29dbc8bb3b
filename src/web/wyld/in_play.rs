//! The cards that have left the deck.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    web::components::{Editing, choice},
    words::counted,
    wyld::{Card, Pile, Place, Suit},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub edit: Editing<Pile>,
    /// A summary of the chances, which stays in view while cards are picked.
    pub chances: AttrValue,
}

#[component]
pub(crate) fn InPlay(Props { edit, chances }: &Props) -> Html {
    let pile = &edit.state;
    let place = use_state(|| Place::Hand);
    let places = [(Place::Hand, "In hand"), (Place::Gone, "Gone"), (Place::Deck, "Back")];
    let tab_stop = use_state_eq(|| 0);
    let exists = |&card: &Card| {
        card.suit().is_some() || pile.jokers > 0 || pile.held(card) > 0 || pile.gone(card) > 0
    };
    let cards: Vec<_> = Card::all().filter(exists).collect();
    let button = |(number, &card): (usize, &Card)| {
        let (is_tab_stop, tab_stop) =
            (number == (*tab_stop).min(cards.len() - 1), tab_stop.setter());
        let (held, gone, place) = (pile.held(card), pile.gone(card), *place);
        let (suit, mark) =
            card.suit().map_or(("", ""), |suit| (suit.name(), ["♦", "♥", "♣", "♠"][suit as usize]));
        let is_red = matches!(card.suit(), Some(Suit::Diamonds | Suit::Hearts));
        let is_single = held.saturating_add(gone).saturating_add(pile.left(card)) == 1;
        let note = |copies: u32, word: &str| {
            (copies > 0)
                .then(|| if is_single { word.to_owned() } else { format!("{copies} {word}") })
        };
        let notes: Vec<_> =
            [note(held, "held"), note(gone, "gone")].into_iter().flatten().collect();
        let name = [card.rank().name(), suit].join(if suit.is_empty() { "" } else { " of " });
        html! {
            <button class={classes!(is_red.then_some("red"), (held > 0).then_some("held"), (gone > 0).then_some("gone"))}
                aria-label={[vec![name], notes.clone()].concat().join(", ")} onclick={edit.with(move |pile, _| pile.send(card, place))}
                data-repeats={(!is_single).then_some("")} tabindex={if is_tab_stop { "0" } else { "-1" }} onfocus={move |_| tab_stop.set(number)}
                onkeydown={move |key| { follow_arrow(&key, number); }}>
                {card.rank().name()}{mark}
                for note in notes { <small>{note}</small> }
            </button>
        }
    };
    let [held, gone] = held_and_gone(pile);
    html! {
        <section class="card in-play" aria-labelledby="in-play">
            <div class="card-head">
                <h2 id="in-play">{"A deck in play"}</h2>
                <span class="hint" role="status">{format!("{} left, {held} in hand, {gone} gone", counted(pile.size(), "card"))}</span>
            </div>
            <div class="fields">
                {choice("Mark cards as", &places, *place, Callback::from({
                    let place = place.clone();
                    move |chosen| place.set(chosen)
                }))}
                <p class="hint">{"Cards in hand count towards every score."}</p>
                <button onclick={edit.with(|pile, _| (pile.held, pile.gone) = Default::default())}>{"Put all back"}</button>
            </div>
            // This wrapper stops the sticky summary from covering the heading and the controls.
            <div>
                <div class="cards" role="toolbar" aria-label="Cards">{for cards.iter().enumerate().map(button)}</div>
                if !chances.is_empty() { <p class="notice chances">{chances}</p> }
            </div>
        </section>
    }
}

/// A notice that cards have left the deck, for a panel that might be read as being about a full
/// one.
pub(crate) fn reminder(pile: &Pile) -> Html {
    let [held, gone] = held_and_gone(pile);
    let sentence = format!(
        "These figures are for the deck in play, with {} in hand and {gone} gone.",
        counted(held, "card")
    );
    html! { if is_in_play(pile) { <p class="notice">{sentence}</p> } }
}

fn held_and_gone(pile: &Pile) -> [u32; 2] {
    [&pile.held, &pile.gone]
        .map(|cards| cards.values().fold(0, |sum: u32, copies| sum.saturating_add(*copies)))
}

fn is_in_play(pile: &Pile) -> bool {
    held_and_gone(pile) != [0, 0]
}

/// Moves the focus from the card with this number: sideways by rank, and up or down by suit.
fn follow_arrow(key: &KeyboardEvent, from: usize) -> Option<()> {
    const SUIT: isize = 13;
    let step = match &*key.key() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -SUIT,
        "ArrowDown" => SUIT,
        _ => return None,
    };
    key.prevent_default();
    let cards = key.target_unchecked_into::<Element>().parent_element()?.child_nodes();
    let next = cards.item(from.checked_add_signed(step)? as u32)?;
    next.unchecked_into::<HtmlElement>().focus().ok()
}
