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

/// The hand on the table. It is kept above the tabs, so that it outlasts a visit to another.
#[derive(Clone, PartialEq)]
pub struct Dealt {
    /// One fixed deal, which changes only when the deck's cards do.
    deck: SampleHand,
    mulligans: u32,
    hand: SampleHand,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dealt: UseStateHandle<Option<Dealt>>,
    pub analysis: Rc<Analysis>,
    pub settings: Settings,
}

#[component]
pub fn Hand(Props { dealt, analysis, settings }: &Props) -> Html {
    let has_commander = !analysis.commanders.is_empty();
    let (free, on_the_draw) =
        (u32::from(settings.is_multiplayer(has_commander)), settings.draws_first(has_commander));
    let (cards, setter) = (analysis.clone(), dealt.setter());
    let redeal = Callback::from(move |mulligans: u32| {
        let seed = js_sys::Math::random().to_bits();
        let hand = SampleHand::deal(&cards, seed, mulligans.saturating_sub(free));
        setter.set(Some(Dealt { deck: SampleHand::deal(&cards, 0, 0), mulligans, hand }));
    });
    // Other settings leave the hand as it is, so that it can be judged both ways.
    let is_current = dealt.as_ref().is_some_and(|it| it.deck == SampleHand::deal(analysis, 0, 0));
    use_effect_with((!is_current).then(|| redeal.clone()), |redeal| {
        redeal.iter().for_each(|redeal| redeal.emit(0))
    });
    let Some(state @ &Dealt { mulligans, ref hand, .. }) = dealt.as_ref() else { return html! {} };
    let setter = dealt.setter();
    let edit =
        Editing { state: state.clone(), onchange: Callback::from(move |it| setter.set(Some(it))) };
    let card = |(place, card): (usize, &SampleCard)| {
        html! {
            <li class={classes!(card.colours.is_some().then_some("land"))}>
                if hand.owed > 0 {
                    <button onclick={edit.with(move |it, _| it.hand.put_on_bottom(place))}>{face(card)}</button>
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
                <button onclick={edit.with(|it, _| it.hand.draw())} disabled={!hand.can_draw()}>{"Draw a card"}</button>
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
