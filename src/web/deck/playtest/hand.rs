//! Sample hands.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    magic::{
        Analysis, Settings,
        playtest::sample_hand::{SampleCard, SampleHand},
    },
    web::{
        components::{Editing, ManaCost, ManaLetters},
        format::{counted, percent},
    },
};

const MOST_MULLIGANS: u32 = 6;
const TURNS_SHOWN: u32 = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub analysis: Rc<Analysis>,
    pub settings: Settings,
}

#[component]
pub fn Hand(Props { analysis, settings }: &Props) -> Html {
    let has_commander = !analysis.commanders.is_empty();
    let (free, on_the_draw) =
        (u32::from(settings.is_multiplayer(has_commander)), settings.draws_first(has_commander));
    let deck = analysis.clone();
    let deal = move |mulligans: u32| {
        let seed = js_sys::Math::random().to_bits();
        (mulligans, SampleHand::deal(&deck, seed, mulligans.saturating_sub(free)))
    };
    let dealt = use_state(|| deal(0));
    let (mulligans, hand) = (*dealt).clone();
    let redeal = Callback::from({
        let dealt = dealt.setter();
        move |mulligans| dealt.set(deal(mulligans))
    });
    // Other settings leave the hand as it is, so that it can be judged both ways.
    use_effect_with(SampleHand::deal(analysis, 0, 0), {
        let redeal = redeal.clone();
        move |_| redeal.emit(0)
    });
    let edit = Editing {
        state: hand.clone(),
        onchange: Callback::from(move |hand| dealt.set((mulligans, hand))),
    };
    let card = |(place, card): (usize, &SampleCard)| {
        html! {
            <li class={classes!(card.colours.is_some().then_some("land"))}>
                if hand.owed > 0 {
                    <button onclick={edit.with(move |hand, _| hand.put_on_bottom(place))}>{face(card)}</button>
                } else { <div>{face(card)}</div> }
            </li>
        }
    };
    let status = match (hand.owed, hand.draws) {
        (0, 0) => format!("Opening hand, after {}.", counted(mulligans, "mulligan")),
        (0, draws) => format!("Turn {}.", draws + u32::from(!on_the_draw)),
        (owed, _) => format!("To keep it, choose {} for the bottom.", counted(owed, "card")),
    };
    html! {
        <section class="card spaced" aria-labelledby="hand">
            <h2 id="hand">{"Sample hand"}</h2>
            <div class="buttons">
                <button onclick={redeal.reform(|_| 0)}>{"Deal"}</button>
                <button onclick={redeal.reform(move |_| mulligans + 1)} disabled={hand.draws > 0 || mulligans == MOST_MULLIGANS}>{"Mulligan"}</button>
                <button onclick={edit.with(|hand, _| hand.draw())} disabled={!hand.can_draw()}>{"Draw a card"}</button>
                <span role="status">{status}</span>
            </div>
            <ul class="dealt">{for hand.cards.iter().enumerate().map(card)}</ul>
            if hand.owed == 0 {
                <h3>{"This hand’s exact chance of every land drop, from draws alone"}</h3>
                <dl class="drops">
                    for turn in 1..=TURNS_SHOWN {
                        <div><dt>{format!("To turn {turn}")}</dt><dd>{percent(hand.every_drop(turn, on_the_draw))}</dd></div>
                    }
                </dl>
            }
        </section>
    }
}

fn face(SampleCard { name, cost, colours }: &SampleCard) -> Html {
    html! {
        <>
            <span>{name}</span>
            if let Some(cost) = cost { <ManaCost cost={cost.clone()} /> }
            if let Some(letters) = colours { <small>{"Land: "}<ManaLetters letters={letters.clone()} /></small> }
        </>
    }
}
