//! House rules.

use yew::prelude::*;

use crate::{
    web::components::{Count, Editing, pick, spelt},
    wyld::{Pile, Rank, Suit},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub edit: Editing<Pile>,
}

#[component]
pub(crate) fn Rules(Props { edit }: &Props) -> Html {
    let pile = &edit.state;
    let usual = Pile { held: pile.held.clone(), gone: pile.gone.clone(), ..Pile::default() };
    let points = |rank: Rank| {
        html! { <Count label={rank.name()} value={pile.points[rank.place()]} onchange={edit.with(move |pile, points| pile.points[rank.place()] = points)} /> }
    };
    html! {
        <section class="card rules" aria-labelledby="rules">
            <h2 id="rules">{"The deck"}</h2>
            <p class="hint">{"In Wyld Magic, a sorcerer draws playing cards each round until their points pay for the spell."}</p>
            <div class="fields">
                {pick("Decks", spelt(Pile::DECKS), pile.decks, edit.field(|pile| &mut pile.decks))}
                {pick("Jokers in each", spelt(Pile::JOKERS), pile.jokers, edit.field(|pile| &mut pile.jokers))}
                {pick("Favoured suit", Suit::ALL.map(|suit| (suit, suit.name().to_owned())).to_vec(),
                    pile.favoured, edit.field(|pile| &mut pile.favoured))}
            </div>
            <details>
                <summary>{"Points of each rank"} if pile.points != usual.points { {" (changed)"} }</summary>
                <div class="ranks">{for Rank::all().map(points)}</div>
            </details>
            if *pile != usual { <button class="quiet" onclick={edit.onchange.reform(move |_| usual.clone())}>{"Back to the usual rules"}</button> }
        </section>
    }
}
