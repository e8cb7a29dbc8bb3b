//! Copy summary: the deck in one chat message, or in one image.

mod pen;
mod picture;

use std::rc::Rc;

use gloo::file::Blob;
use js_sys::Array;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlCanvasElement, ShareData};
use yew::prelude::*;

use super::cards::use_tiles;
use crate::{
    magic::{
        DeckDocument,
        document::summary::{Message, Summary},
    },
    web::{
        components::{Popover, caution, is_open},
        export::{can_share, copy, copy_image, download_blob, file_name, share},
        linked::Linked,
    },
};

const ID: &str = "summary";
const REFUSED: &str = "The browser would not do that. Select the text, or download the image.";

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// `None` for a list that has no figures.
    pub summary: Option<Summary>,
    /// What the link holds.
    pub document: Rc<DeckDocument>,
}

/// The button copies the text at once, and opens a panel with the other ways to share.
#[component]
pub(crate) fn CopySummary(Props { summary, document }: &Props) -> Html {
    let is_shown = use_state_eq(|| false);
    // What was last done, and to which summary: advice that arrives later is not in that copy.
    let outcome = use_state(|| None::<(Option<Summary>, &'static str)>);
    let onoutcome =
        use_callback((summary.clone(), outcome.setter()), |words, (summary, outcome)| {
            outcome.set(Some((summary.clone(), words)));
        });
    let oncopy = use_callback(
        (summary.clone(), document.clone(), onoutcome.clone()),
        |_, (summary, document, onoutcome)| {
            let Some(Message { text, .. }) = summary.as_ref().map(|it| message(it, document))
            else {
                return;
            };
            report(
                async move { copy(&text).await },
                "Copied the text. Paste it into any chat.",
                onoutcome,
            );
        },
    );
    let ontoggle = use_callback(is_shown.setter(), |_, is_shown| is_shown.set(is_open(ID)));
    let status =
        outcome.as_ref().filter(|(done_to, _)| done_to == summary).map(|(_, words)| *words);
    html! {
        <Popover id={ID} button="Copy summary" title="Summary" onclick={&oncopy} {ontoggle} disabled={summary.is_none()}>
            <p class="outcome" role="status">{status}</p>
            if let Some(summary) = summary.clone().filter(|_| *is_shown) { <Ways {summary} {document} {oncopy} {onoutcome} /> }
        </Popover>
    }
}

fn message(summary: &Summary, document: &DeckDocument) -> Message {
    summary.message(document.route().ok().map(|route| route.url_without_tab()).as_deref())
}

fn report(
    attempt: impl Future<Output = bool> + 'static,
    success: &'static str,
    onoutcome: &Callback<&'static str>,
) {
    let onoutcome = onoutcome.clone();
    spawn_local(async move { onoutcome.emit(if attempt.await { success } else { REFUSED }) });
}

#[derive(PartialEq, Properties)]
struct WaysProps {
    summary: Summary,
    document: Rc<DeckDocument>,
    oncopy: Callback<MouseEvent>,
    onoutcome: Callback<&'static str>,
}

#[component]
fn Ways(WaysProps { summary, document, oncopy, onoutcome }: &WaysProps) -> Html {
    // Safari lets a page copy or share only during a click, so the file is made beforehand.
    let (canvas, image) = (use_node_ref(), use_state(|| None::<File>));
    let (node, setter) = (canvas.clone(), image.setter());
    let tiles = use_tiles();
    use_effect_with((summary.clone(), tiles), move |(summary, tiles)| {
        let canvas: HtmlCanvasElement = node.cast().expect("the canvas is rendered");
        if picture::draw(&canvas, summary, tiles).is_some() {
            let name = file_name(&format!("{} curve", summary.title), "png");
            spawn_local(async move { setter.set(pen::png(&canvas, &name).await) });
        }
    });
    let Message { text, has_link } = message(summary, document);
    let sharer = |words: &'static str, data: ShareData| {
        let onoutcome = onoutcome.clone();
        html! {
            if can_share(&data) {
                <button class="primary" onclick={move |_| {
                    let data = data.clone();
                    report(async move { share(&data).await }, "", &onoutcome);
                }}>{words}</button>
            }
        }
    };
    let image_buttons = |image: &File| {
        let data = ShareData::new();
        data.set_files(&Array::of1(image));
        let (copied, saved, onoutcome) = (image.clone(), image.clone(), onoutcome.clone());
        let oncopy = move |_| {
            let image = copied.clone();
            report(async move { copy_image(&image).await }, "Copied the image.", &onoutcome);
        };
        let ondownload = move |_| download_blob(&saved.name(), Blob::from(saved.clone()));
        html! {
            <>
                {sharer("Share image", data)}
                <button onclick={oncopy}>{"Copy image"}</button>
                <button onclick={ondownload}>{"Download image"}</button>
            </>
        }
    };
    let data = ShareData::new();
    data.set_text(&text);
    html! {
        <>
            <p class="buttons">{sharer("Share text", data)}<button onclick={oncopy}>{"Copy text"}</button></p>
            <textarea aria-label="Summary text" readonly=true rows="9" value={text} />
            if !has_link { {caution("This deck’s link is too long for one message, so the text leaves it out. Copy link has it.")} }
            <p class="buttons">{image.as_ref().map(image_buttons)}</p>
            <canvas ref={canvas} role="img" aria-label="The deck’s figures and its curve, as an image" />
        </>
    }
}
