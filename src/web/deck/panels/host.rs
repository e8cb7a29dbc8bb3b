//! The page's side: an empty element for the other program to draw in.

use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

use super::{EDIT, SHOW, Shown, received, send};
use crate::{magic::editor::PanelEdit, web::components::use_window_event};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub shown: Shown,
    pub act: Callback<PanelEdit>,
}

#[component]
pub(crate) fn PanelHost(Props { shown, act }: &Props) -> Html {
    let (node, is_wanted) = (use_node_ref(), use_mut_ref(|| false));
    *is_wanted.borrow_mut() |= shown.open.is_some();
    let host = node.clone();
    use_effect_with(is_wanted.borrow().then(|| shown.clone()), move |shown| {
        if let Some((_, host)) = shown.as_ref().zip(host.cast::<Element>()) {
            send(&host, SHOW, shown);
        }
    });
    use_effect_with((), |()| {
        move || {
            if *is_wanted.borrow() {
                send(&window(), SHOW, &None::<Shown>);
            }
        }
    });
    use_window_event(EDIT, act.reform(|event| received(&event)));
    html! { <div class="panels" ref={node} hidden={shown.open.is_none()} /> }
}
