//! The buttons and the score while the player practises.

use std::rc::Rc;

use yew::prelude::*;

use super::random_seed;
use crate::{
    magic::{
        document::practice::{Choice, Practice},
        playtest::mulligans::Decision,
        rules::{GameRules, Library},
    },
    words::counted,
};

pub(super) fn practice_bar(
    practice: &Practice,
    verdict: Option<Decision>,
    library: &Rc<Library>,
    rules: GameRules,
    onchange: &Callback<Option<Practice>>,
) -> Html {
    let choose = |choice| {
        let mut chosen = practice.clone();
        chosen.choice = Some(choice);
        onchange.reform(move |_| Some(chosen.clone()))
    };
    let (now, library) = (practice.clone(), library.clone());
    let next = onchange.reform(move |_| Some(now.next(verdict, &library, rules, random_seed())));
    let taken = practice.hand.mulligans;
    let status = match (practice.choice, verdict) {
        (None, _) if taken == 0 => "Your first seven.".to_owned(),
        (None, _) => format!(
            "After {}, you would keep {}.",
            counted(taken, "mulligan"),
            counted(rules.hand_size(taken.into()), "card")
        ),
        (Some(choice), Some(verdict)) => choice.sentence(verdict),
        (Some(_), None) => String::new(),
    };
    // The button that was pressed becomes Next hand, so that the keyboard keeps its place.
    let button = |choice, words| match practice.choice {
        None => html! { <button onclick={choose(choice)}>{words}</button> },
        Some(chosen) if chosen == choice => {
            html! { <button class="primary" onclick={&next}>{"Next hand"}</button> }
        }
        Some(_) => html! { <button disabled=true>{words}</button> },
    };
    html! {
        <>
            <div class="buttons practice">
                {button(Choice::Keep, "Keep")}
                {button(Choice::Mulligan, "Mulligan")}
                <button class="quiet" onclick={onchange.reform(|_| None)}>{"End practice"}</button>
            </div>
            <p role="status">{status}{" "}<b>{practice.score(verdict).words()}</b></p>
        </>
    }
}
