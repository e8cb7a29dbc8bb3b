//! A button that opens a panel over the page. The browser closes it on Escape or a click outside.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: &'static str,
    pub button: AttrValue,
    pub title: &'static str,
    pub children: Html,
}

#[component]
pub fn Popover(Props { id, button, title, children }: &Props) -> Html {
    html! {
        <>
            <button popovertarget={*id}>{button}</button>
            <section id={*id} class="card popover" popover="auto" aria-label={*title}>
                <div class="card-head">
                    <h2>{*title}</h2>
                    <button class="quiet" popovertarget={*id} popovertargetaction="hide">{"Close"}</button>
                </div>
                {children.clone()}
            </section>
        </>
    }
}
