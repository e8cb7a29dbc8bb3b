//! Any tool's state as the code in a link: its version, then its JSON in zlib and base64url.

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use serde::{Serialize, de::DeserializeOwned};

use super::{ShareError, VERSION, check_version, invalid};

const MOST_BYTES: usize = 1_000_000;

pub fn pack(sheet: &impl Serialize) -> Result<String, ShareError> {
    let json = serde_json::to_vec(sheet).expect("a sheet is plain data");
    if json.len() > MOST_BYTES {
        return Err(ShareError::TooLarge);
    }
    let mut packed = Vec::new();
    let mut encoder = ZlibEncoder::new(&json[..], Compression::best());
    encoder.read_to_end(&mut packed).expect("compressing in memory cannot fail");
    Ok(format!("{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

pub fn unpack<T: DeserializeOwned>(code: &str) -> Result<T, ShareError> {
    let (version, data) = code.split_once('.').ok_or(ShareError::Damaged)?;
    check_version(version.parse().or(Err(ShareError::Damaged))?)?;
    // A link at the end of a sentence often takes the punctuation with it.
    let data = data.trim_end_matches(['.', ',', ';', '!', '?', ')']);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data).or(Err(ShareError::Damaged))?;

    let mut json = Vec::new();
    let mut limited = ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1);
    limited.read_to_end(&mut json).or(Err(ShareError::Damaged))?;
    if json.len() > MOST_BYTES {
        return Err(ShareError::TooLarge);
    }
    // As text, which spares the page a second copy of every reader.
    serde_json::from_str(str::from_utf8(&json).or(Err(ShareError::Damaged))?).map_err(invalid)
}
