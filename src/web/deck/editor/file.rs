//! Reading a file that was picked or dropped.

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FileList, TextDecoder};
use yew::Callback;

use crate::magic::{MOST_BYTES, Refusal, encoding_of, readable};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("Only one file can be opened at a time.")]
    Several,
    #[error("The browser could not read {0}.")]
    Unreadable(String),
    #[error("{0} was not opened. {1}")]
    Refused(String, Refusal),
}

pub fn open(files: Option<FileList>, onopen: &Callback<Result<String, FileError>>) {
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
    // UTF-16 takes two bytes a letter.
    if file.size() > 2.0 * MOST_BYTES as f64 {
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
