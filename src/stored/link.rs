//! Any tool's state as the code in a link: its version, then its JSON in zlib and base64url.

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Serialize, de::DeserializeOwned};

use super::{ShareError, StoredFormat, invalid};

const MAX_BYTES: usize = 1_000_000;

pub(crate) fn pack(format: StoredFormat, state: &impl Serialize) -> Result<String, ShareError> {
    let json = serde_json::to_vec(state).expect("a tool's state is plain data");
    if json.len() > MAX_BYTES {
        return Err(ShareError::TooLarge);
    }
    let mut packed = Vec::new();
    let mut encoder = ZlibEncoder::new(&json[..], Compression::best());
    encoder.read_to_end(&mut packed).expect("compressing in memory cannot fail");
    Ok(format!("{}.{}", format.version(), BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

pub(crate) fn unpack<T: DeserializeOwned>(
    format: StoredFormat,
    code: &str,
) -> Result<T, ShareError> {
    let (version, data) = code.split_once('.').ok_or(ShareError::Damaged)?;
    let version = version.parse().or(Err(ShareError::Damaged))?;
    // Check the version before decoding, since a later version may be packed differently.
    format.migrations_from(version)?;
    // A link copied from the end of a sentence often includes the punctuation.
    let data = data.trim_end_matches(['.', ',', ';', '!', '?', ')']);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data).or(Err(ShareError::Damaged))?;

    let mut json = Vec::new();
    let mut limited = ZlibDecoder::new(&packed[..]).take(MAX_BYTES as u64 + 1);
    limited.read_to_end(&mut json).or(Err(ShareError::Damaged))?;
    if json.len() > MAX_BYTES {
        return Err(ShareError::TooLarge);
    }
    // `from_str` is used everywhere else. `from_slice` would add a second copy of serde's generated
    // code to the download.
    let json = str::from_utf8(&json).or(Err(ShareError::Damaged))?;
    serde_json::from_str(&format.upgrade(version, json)?).map_err(invalid)
}
