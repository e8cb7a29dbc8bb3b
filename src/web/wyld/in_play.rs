//! The cards that have left the deck.

use yew::prelude::*;

use crate::{
    web::{
        components::{Editing, choice},
        format::counted,
    },
    wyld::{Card, Pile, Place, Suit},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub edit: Editing<Pile>,
}

#[component]
pub fn InPlay(Props { edit }: &Props) -> Html {
    let pile = &edit.state;
    let place = use_state(|| Place::Hand);
    let places = [(Place::Hand, "In hand"), (Place::Gone, "Gone"), (Place::Deck, "Back")];
    let button = |card: Card| {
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
                aria-label={[vec![name], notes.clone()].concat().join(", ")} onclick={edit.with(move |pile, _| pile.send(card, place))}>
                {card.rank().name()}{mark}
                for note in notes { <small>{note}</small> }
            </button>
        }
    };
    let (held, gone) = [&pile.held, &pile.gone]
        .map(|cards| cards.values().fold(0, |sum: u32, copies| sum.saturating_add(*copies)))
        .into();
    let exists = |card: &Card| card.suit().is_some() || pile.jokers > 0 || held > 0 || gone > 0;
    html! {
        <section class="card in-play" aria-labelledby="in-play">
            <div class="card-head">
                <h2 id="in-play">{"A deck in play"}</h2>
                <span class="hint" role="status">{format!("{} left, {held} in hand, {gone} gone", counted(pile.size(), "card"))}</span>
            </div>
            <div class="fields">
                {choice("Click cards that are", &places, *place, Callback::from({
                    let place = place.clone();
                    move |chosen| place.set(chosen)
                }))}
                <p class="hint">{"Cards in hand count towards every score."}</p>
                if held > 0 || gone > 0 {
                    <button onclick={edit.with(|pile, _| (pile.held, pile.gone) = Default::default())}>{"Put all back"}</button>
                }
            </div>
            <div class="cards">{for Card::all().filter(exists).map(button)}</div>
        </section>
    }
}
