//! The Copy link button.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    share::{ShareError, Sheet},
    web::{export::copy, route::Route},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Sheet>,
    /// The buttons that stand beside it.
    pub children: Html,
}

struct Link {
    url: String,
    copied: bool,
}

#[component]
pub fn CopyLink(Props { sheet, children }: &Props) -> Html {
    let made = use_state(|| None::<(Rc<Sheet>, Result<Link, ShareError>)>);
    let onclick = use_callback((sheet.clone(), made.setter()), |_, (sheet, made)| {
        let (sheet, made) = (sheet.clone(), made.clone());
        spawn_local(async move {
            let link = copy_link(&sheet).await;
            made.set(Some((sheet, link)));
        });
    });
    let link = made.as_ref().filter(|(linked, _)| linked == sheet).map(|(_, link)| link);
    let message = match link {
        None => String::new(),
        Some(Ok(Link { copied: true, .. })) => "Copied, with the list and settings.".to_owned(),
        Some(Ok(_)) => "The browser would not copy it, so copy it from here:".to_owned(),
        Some(Err(cause)) => format!("This list has no link: {cause}."),
    };
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="share">
            <button class="primary" {onclick} disabled={sheet.list.trim().is_empty()}>{"Copy link"}</button>
            {children.clone()}
            <span role="status">{message}</span>
            if let Some(Ok(Link { url, .. })) = link {
                <input readonly=true aria-label="Link" value={url.clone()} onfocus={select_all} />
            }
        </div>
    }
}

async fn copy_link(sheet: &Sheet) -> Result<Link, ShareError> {
    let url = Route::Deck(sheet.to_link()?).url();
    let copied = copy(&url).await;
    Ok(Link { url, copied })
}
