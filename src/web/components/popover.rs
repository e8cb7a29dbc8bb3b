//! A button that opens a panel over the page. The browser closes it on Escape or a click outside.

use gloo::utils::document;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub id: &'static str,
    pub button: AttrValue,
    pub title: &'static str,
    /// Called as the panel opens or closes.
    #[prop_or_default]
    pub ontoggle: Callback<Event>,
    /// Called when the button is pressed. Unlike `ontoggle`, it may use the clipboard.
    #[prop_or_default]
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub disabled: bool,
    pub children: Html,
}

#[component]
pub(crate) fn Popover(
    Props { id, button, title, ontoggle, onclick, disabled, children }: &Props,
) -> Html {
    html! {
        <>
            <button popovertarget={*id} {onclick} disabled={*disabled}>{button}</button>
            <section id={*id} class="card popover" popover="auto" aria-label={*title} {ontoggle}>
                <div class="card-head">
                    <h2>{*title}</h2>
                    <button class="quiet" popovertarget={*id} popovertargetaction="hide">{"Close"}</button>
                </div>
                {children.clone()}
            </section>
        </>
    }
}

pub(crate) fn is_open(id: &str) -> bool {
    document().get_element_by_id(id).is_some_and(|panel| panel.matches(":popover-open") == Ok(true))
}
