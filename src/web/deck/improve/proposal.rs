//! A proposal with its Apply button.

use yew::prelude::*;

use crate::{
    magic::advice::{Change, Loss, Proposal},
    web::{deck::desk::Action, format::percent},
};

pub fn view(proposal: &Proposal, is_fresh: bool, act: &Callback<Action>) -> Html {
    let applied = proposal.clone();
    let side = |heading: &str, sign: i32| {
        let changes = proposal.changes.iter().filter(|change| change.copies.signum() == sign);
        html! {
            <div><h3>{heading}</h3><ul>
                for Change { name, copies, .. } in changes { <li><span class="copies">{copies.abs()}</span>{" "}{name}</li> }
            </ul></div>
        }
    };
    html! {
        <div class="proposal">
            <p>{proposal.headline()}{": "}<b>{proposal.gain()}</b></p>
            <button class="primary" disabled={!is_fresh} onclick={act.reform(move |_| Action::Apply(applied.clone()))}>{"Apply"}</button>
            if proposal.is_long() { <div class="sides">{side("Cut", -1)}{side("Add", 1)}</div> }
            if let Some(Loss { spell, before, after, .. }) = &proposal.worst_loss {
                <p class="fault">{format!("At a price: {spell} falls from {} to {}.", percent(*before), percent(*after))}</p>
            }
            if !proposal.cautions.is_empty() { <p class="fault">{proposal.cautions.join(" ")}</p> }
        </div>
    }
}

/// For the last proposal that was applied, while it can be taken back.
pub fn undo(applied: Option<&AttrValue>, act: &Callback<Action>) -> Html {
    html! {
        <div role="status">
            if let Some(applied) = applied {
                <p class="notice applied">
                    <span>{"Applied. "}{applied}</span>
                    <button onclick={act.reform(|_| Action::Undo)}>{"Undo"}</button>
                </p>
            }
        </div>
    }
}
