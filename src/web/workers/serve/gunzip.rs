//! Unpacking gzip with the browser's decoder. One of our own would add 18 kB to the first download.

use gloo::net::http;
use wasm_bindgen::prelude::*;
use web_sys::{ReadableWritablePair, Response};

// web-sys has this only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = ReadableWritablePair)]
    type DecompressionStream;

    #[wasm_bindgen(constructor)]
    fn new(format: &str) -> DecompressionStream;
}

/// `None` if the file is damaged or cut short.
pub(super) async fn gunzip(file: &[u8]) -> Option<String> {
    let packed = Response::new_with_opt_js_u8_array(Some(&file.into())).ok()?.body()?;
    let plain = packed.pipe_through(&DecompressionStream::new("gzip"));
    http::Response::from(Response::new_with_opt_readable_stream(Some(&plain)).ok()?)
        .text()
        .await
        .ok()
}
