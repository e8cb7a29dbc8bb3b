//! Reading a file that was picked or dropped.

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FileList, TextDecoder};
use yew::Callback;

use crate::magic::{MAX_BYTES, Refusal, editor::FileError, encoding_of, readable};

pub(crate) fn open(files: Option<FileList>, onopen: &Callback<Result<String, FileError>>) {
    let Some(files) = files else { return };
    let onopen = onopen.clone();
    match files.get(0) {
        Some(_) if files.length() > 1 => onopen.emit(Err(FileError::Several)),
        Some(file) => spawn_local(async move { onopen.emit(read(&file).await) }),
        None => {}
    }
}

async fn read(file: &File) -> Result<String, FileError> {
    let refused = |refusal| FileError::Refused(file.name(), refusal);
    // Allow twice the limit on text, since UTF-16 takes two bytes a character.
    if file.size() > 2.0 * MAX_BYTES as f64 {
        return Err(refused(Refusal::TooLong));
    }
    let buffer = JsFuture::from(file.array_buffer()).await.ok();
    let text = buffer.and_then(|buffer| decode(&Uint8Array::new(&buffer).to_vec()));
    let text = text.ok_or_else(|| FileError::Unreadable(file.name()))?;
    Ok(readable(&text).map_err(refused)?.into_owned())
}

fn decode(bytes: &[u8]) -> Option<String> {
    TextDecoder::new_with_label(encoding_of(bytes)).ok()?.decode_with_u8_array(bytes).ok()
}
