//! Handing text and pictures to the visitor.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlAnchorElement;

/// How long a download's object URL is kept. Some browsers read it only after a folder is chosen.
const KEPT_MILLISECONDS: u32 = 120_000;

pub(crate) fn download_text(file_name: &str, media_type: &str, text: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    download(file_name, &address);
    Timeout::new(KEPT_MILLISECONDS, move || drop(address)).forget();
}

pub(crate) fn download(file_name: &str, address: &str) {
    let link: HtmlAnchorElement =
        document().create_element("a").expect("it is a tag").unchecked_into();
    link.set_href(address);
    link.set_download(file_name);
    link.click();
}

/// Copies text to the clipboard, and returns whether that worked. Plain HTTP pages have no
/// clipboard.
pub(crate) async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Such as `mana-curve.png` for "Mana curve".
pub(crate) fn file_name(title: &str, extension: &str) -> String {
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.{extension}", words.collect::<Vec<_>>().join("-").to_lowercase())
}
