//! A proposal with its Apply button.

use std::slice;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    magic::{
        advice::{Change, Proposal},
        editor::{NewLands, PanelEdit},
    },
    web::deck::cards::{with_cards, with_lands},
};

pub(crate) fn view(proposal: &Proposal, is_fresh: bool, act: &Callback<PanelEdit>) -> Html {
    with_remarks(proposal, remarks(proposal), is_fresh, act)
}

/// Without the evidence for it, but with every warning.
pub(crate) fn briefly(proposal: &Proposal, is_fresh: bool, act: &Callback<PanelEdit>) -> Html {
    with_remarks(proposal, warnings(proposal), is_fresh, act)
}

fn with_remarks(
    proposal: &Proposal,
    remarks: Html,
    is_fresh: bool,
    act: &Callback<PanelEdit>,
) -> Html {
    let side = |heading: &str, sign: i32| {
        let changes = proposal.changes.iter().filter(|change| change.copies.signum() == sign);
        html! {
            <div><h3>{heading}</h3><ul>
                {for changes.map(land)}
            </ul></div>
        }
    };
    html! {
        <div class="proposal">
            <p>{with_lands(proposal.headline(), &proposal.changes)}{": "}<b title="On curve, before and after">{proposal.gain()}</b></p>
            {apply_button(proposal, Some("Apply"), is_fresh, act)}
            if proposal.is_long() { <div class="sides">{side("Cut", -1)}{side("Add", 1)}</div> }
            {remarks}
        </div>
    }
}

/// An item in a list of lands to cut or add.
pub(super) fn land(change: &Change) -> Html {
    html! { <li><span class="copies">{change.copies.abs()}</span>{" "}{with_lands(&*change.name, slice::from_ref(change))}</li> }
}

/// The section's main button has `words`. Without them it is one of many, named for its swap.
pub(super) fn apply_button(
    proposal: &Proposal,
    words: Option<&'static str>,
    is_fresh: bool,
    act: &Callback<PanelEdit>,
) -> Html {
    let onclick = applying(proposal.into(), act);
    let label = words.is_none().then(|| format!("Apply: {proposal}"));
    html! { <button class={words.and(Some("primary"))} aria-label={label} disabled={!is_fresh} {onclick}>{words.unwrap_or("Apply")}</button> }
}

pub(super) fn remarks(proposal: &Proposal) -> Html {
    html! {
        <>
            if let Some(games) = proposal.in_games() { <p class="verdict">{games}</p> }
            {warnings(proposal)}
        </>
    }
}

fn warnings(proposal: &Proposal) -> Html {
    html! {
        <>
            if let Some(harm) = proposal.harm() { <p class="fault">{with_cards(harm)}</p> }
            if !proposal.cautions.is_empty() { <p class="fault">{with_cards(proposal.cautions.join(" "))}</p> }
        </>
    }
}

/// A verdict of no change, and what it rests on.
pub(super) fn verdict([verdict, why]: [String; 2]) -> Html {
    html! { <><p class="lead"><b>{verdict}</b></p><p class="verdict">{why}</p></> }
}

/// The notice for a proposal that has just been applied.
pub(crate) fn applied(summary: Option<&AttrValue>) -> Html {
    html! {
        <div class="outcome" role="status">
            if let Some(summary) = summary { <p class="notice applied">{"Applied. "}{summary}</p> }
        </div>
    }
}

pub(super) fn applying(lands: NewLands, act: &Callback<PanelEdit>) -> Callback<MouseEvent> {
    act.reform(move |click| {
        pass_focus(click);
        PanelEdit::Apply(lands.clone())
    })
}

/// Moves the focus to the section's notice, or else to all the results, since the clicked button is about to disappear.
fn pass_focus(click: MouseEvent) -> Option<()> {
    let card = click.target_unchecked_into::<Element>().closest("section").ok()??;
    let heir: HtmlElement =
        card.query_selector(".outcome").ok()?.or(card.parent_element())?.unchecked_into();
    heir.set_tab_index(-1);
    heir.focus().ok()
}
