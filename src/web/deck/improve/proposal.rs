//! A proposal with its Apply button.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    magic::{
        advice::{Change, Loss, Proposal},
        editor::{Action, Edit},
    },
    words::percent,
};

pub(crate) fn view(proposal: &Proposal, is_fresh: bool, act: &Callback<Action>) -> Html {
    let applied = proposal.clone();
    let onapply = act.reform(move |click| {
        pass_focus(click);
        Edit::Apply(applied.clone()).into()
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

/// The notice for a proposal that has just been applied.
pub(crate) fn applied(summary: Option<&AttrValue>) -> Html {
    html! {
        <div class="outcome" role="status">
            if let Some(summary) = summary { <p class="notice applied">{"Applied. "}{summary}</p> }
        </div>
    }
}

/// Moves the focus to the section's notice, since the clicked button is about to disappear.
fn pass_focus(click: MouseEvent) -> Option<()> {
    let card = click.target_unchecked_into::<Element>().closest("section").ok()??;
    let heir: HtmlElement = card.query_selector(".outcome").ok()??.unchecked_into();
    heir.set_tab_index(-1);
    heir.focus().ok()
}
