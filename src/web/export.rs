//! Handing text and pictures to the visitor.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::{Array, Error, Object, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardItem, File, HtmlAnchorElement, ShareData};

/// How long a download's object URL is kept. Some browsers read it only after a folder is chosen.
const KEPT_MILLISECONDS: u32 = 120_000;

pub(crate) fn download_text(file_name: &str, media_type: &str, text: &str) {
    download_blob(file_name, Blob::new_with_options(text, Some(media_type)));
}

pub(crate) fn download_blob(file_name: &str, blob: Blob) {
    let address = ObjectUrl::from(blob);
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

/// Copies a PNG image, and returns whether that worked.
pub(crate) async fn copy_image(image: &File) -> bool {
    let (clipboard, by_type) = (window().navigator().clipboard(), Object::new());
    let item = Reflect::set(&by_type, &image.type_().into(), image)
        .and_then(|_| ClipboardItem::new_with_record_from_str_to_blob_promise(&by_type));
    match item {
        Ok(item) if !clipboard.is_undefined() => {
            JsFuture::from(clipboard.write(&Array::of1(&item))).await.is_ok()
        }
        _ => false,
    }
}

/// Whether the device has a share sheet that takes this.
pub(crate) fn can_share(data: &ShareData) -> bool {
    let navigator = window().navigator();
    Reflect::get(&navigator, &"canShare".into()).is_ok_and(|it| it.is_function())
        && navigator.can_share_with_data(data)
}

/// Opens the share sheet, and returns whether that worked. Closing it again is no failure.
pub(crate) async fn share(data: &ShareData) -> bool {
    let outcome = JsFuture::from(window().navigator().share_with_data(data)).await;
    outcome.err().is_none_or(|error| error.unchecked_into::<Error>().name() == "AbortError")
}

/// Such as `mana-curve.png` for "Mana curve".
pub(crate) fn file_name(title: &str, extension: &str) -> String {
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.{extension}", words.collect::<Vec<_>>().join("-").to_lowercase())
}
