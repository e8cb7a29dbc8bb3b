//! The Copy link button.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    stored::ShareError,
    web::{export::copy, linked::Linked},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props<T: PartialEq> {
    pub state: Rc<T>,
    #[prop_or("Copy link")]
    pub label: &'static str,
    #[prop_or_default]
    pub disabled: bool,
    /// Words for what the link holds that may be out of sight.
    #[prop_or_default]
    pub also: Option<String>,
    /// The buttons that stand beside it.
    #[prop_or_default]
    pub children: Html,
}

struct Link {
    url: String,
    copied: bool,
}

#[component]
pub(crate) fn CopyLink<T: Linked>(
    Props { state, label, disabled, also, children }: &Props<T>,
) -> Html {
    let made = use_state(|| None::<(Rc<T>, Result<Link, ShareError>)>);
    let onclick = use_callback((state.clone(), made.setter()), |_, (state, made)| {
        let (state, made) = (state.clone(), made.clone());
        spawn_local(async move {
            let link = copy_link(&*state).await;
            made.set(Some((state, link)));
        });
    });
    let link = made.as_ref().filter(|(linked, _)| linked == state).map(|(_, link)| link);
    view(link, label, onclick, *disabled, also.as_deref(), children)
}

fn view(
    link: Option<&Result<Link, ShareError>>,
    label: &str,
    onclick: Callback<MouseEvent>,
    disabled: bool,
    also: Option<&str>,
    children: &Html,
) -> Html {
    let message = match link {
        None => String::new(),
        Some(Ok(Link { copied: true, .. })) => {
            format!("Copied, with {}.", also.unwrap_or("all that you entered"))
        }
        Some(Ok(_)) => "The browser would not copy it, so copy it from here:".to_owned(),
        Some(Err(cause)) => format!("There is no link: {cause}."),
    };
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="share">
            <button class="primary" {onclick} {disabled}>{label}</button>
            {children.clone()}
            <span role="status">{message}</span>
            if let Some(Ok(Link { url, .. })) = link {
                <input readonly=true aria-label="Link" value={url.clone()} onfocus={select_all} />
            }
        </div>
    }
}

async fn copy_link(state: &impl Linked) -> Result<Link, ShareError> {
    let url = state.route()?.url();
    let copied = copy(&url).await;
    Ok(Link { url, copied })
}
