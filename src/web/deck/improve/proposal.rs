//! A proposal with its Apply button.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    magic::advice::{Change, Loss, Proposal},
    web::{deck::desk::Action, format::percent},
};

pub fn view(proposal: &Proposal, is_fresh: bool, act: &Callback<Action>) -> Html {
    let applied = proposal.clone();
    let onapply = act.reform(move |click| {
        pass_focus(click, ".undo");
        Action::Apply(applied.clone())
    });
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
            <button class="primary" disabled={!is_fresh} onclick={onapply}>{"Apply"}</button>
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
    let onundo = act.reform(|click| {
        pass_focus(click, "h2");
        Action::Undo
    });
    html! {
        <div class="undo" role="status">
            if let Some(applied) = applied {
                <p class="notice applied">
                    <span>{"Applied. "}{applied}</span>
                    <button onclick={onundo}>{"Undo"}</button>
                </p>
            }
        </div>
    }
}

/// From a button that its own click removes, to a lasting part of the same card.
fn pass_focus(click: MouseEvent, selector: &str) -> Option<()> {
    let card = click.target_unchecked_into::<Element>().closest("section").ok()??;
    let heir: HtmlElement = card.query_selector(selector).ok()??.unchecked_into();
    heir.set_tab_index(-1);
    heir.focus().ok()
}
