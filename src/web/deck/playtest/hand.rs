//! Sample hands.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    magic::{
        playtest::sample_hand::{SampleCard, SampleHand},
        rules::{GameRules, Library},
    },
    web::{
        components::Editing,
        deck::cards::{ImageSwitch, hand_face},
    },
    words::{counted, percent},
};

const MAX_MULLIGANS: u32 = 6;
const TURNS_SHOWN: u32 = 6;

/// The current sample hand. The tabs' parent holds it, so that it survives a visit to another tab.
#[derive(Clone, PartialEq)]
pub(crate) struct Dealt {
    /// A deal with a fixed seed, used as a fingerprint: it changes only when the deck's cards do.
    deck: SampleHand,
    mulligans: u32,
    hand: SampleHand,
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub dealt: UseStateHandle<Option<Dealt>>,
    pub library: Rc<Library>,
    pub rules: GameRules,
    /// The word that qualifies the deck's figures, such as "exact" or "partial".
    pub certainty: &'static str,
}

#[component]
pub(crate) fn Hand(&Props { ref dealt, ref library, rules, certainty }: &Props) -> Html {
    let free = u32::from(rules.format.has_free_mulligan());
    let (cards, setter) = (library.clone(), dealt.setter());
    let redeal = Callback::from(move |mulligans: u32| {
        let seed = js_sys::Math::random().to_bits();
        let hand = SampleHand::deal(&cards, seed, mulligans.saturating_sub(free));
        setter.set(Some(Dealt { deck: SampleHand::deal(&cards, 0, 0), mulligans, hand }));
    });
    // Only a change of cards deals again, so one hand can be judged on the play and on the draw.
    let is_current = dealt.as_ref().is_some_and(|it| it.deck == SampleHand::deal(library, 0, 0));
    use_effect_with((!is_current).then(|| redeal.clone()), |redeal| {
        redeal.iter().for_each(|redeal| redeal.emit(0))
    });
    let Some(state @ &Dealt { mulligans, ref hand, .. }) = dealt.as_ref() else { return html! {} };
    let setter = dealt.setter();
    let edit =
        Editing { state: state.clone(), onchange: Callback::from(move |it| setter.set(Some(it))) };
    let card = |(index, card): (usize, &SampleCard)| {
        html! {
            <li class={classes!(card.colours.is_some().then_some("land"))}>
                if hand.owed > 0 {
                    <button aria-pressed={hand.chosen.contains(&index).to_string()} onclick={edit.with(move |it, _| it.hand.choose(index))}>{hand_face(card)}</button>
                } else { <div>{hand_face(card)}</div> }
            </li>
        }
    };
    let status = match (hand.owed, hand.draws) {
        (0, 0) if mulligans == 0 => "Opening hand.".to_owned(),
        (0, 0) => format!("Opening hand, after {}.", counted(mulligans, "mulligan")),
        (0, draws) => format!("Turn {}.", draws + u32::from(!rules.on_the_draw)),
        (owed, _) => format!("To keep it, choose {} for the bottom.", counted(owed, "card")),
    };
    html! {
        <section class="card spaced" aria-labelledby="hand">
            <h2 id="hand">{"Sample hand"}</h2>
            <div class="buttons">
                <button onclick={redeal.reform(|_| 0)}>{"Deal"}</button>
                <button onclick={redeal.reform(move |_| mulligans + 1)} disabled={hand.draws > 0 || mulligans == MAX_MULLIGANS}>{"Mulligan"}</button>
                <button data-repeats="" onclick={edit.with(|it, _| it.hand.draw())} disabled={!hand.can_draw()}>{"Draw a card"}</button>
                <span role="status">{status}</span>
            </div>
            <ul class="dealt">{for hand.cards.iter().enumerate().map(card)}</ul>
            <ImageSwitch />
            if hand.owed == 0 {
                <h3>{format!("This hand’s {} chance of every land drop, from draws alone", certainty)}</h3>
                <dl class="drops">
                    for turn in 1..=TURNS_SHOWN {
                        <div><dt>{format!("To turn {turn}")}</dt><dd>{percent(hand.every_drop(turn, rules))}</dd></div>
                    }
                </dl>
            }
        </section>
    }
}
