//! Keyed hashes of members' ids, for what must outlast the id itself: bans and erasures.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::{Result, StoreError};

pub(super) fn digest(key: &str, text: &str) -> String {
    // HMAC takes a key of any length, so this never fails.
    let Ok(mac) = Hmac::<Sha256>::new_from_slice(key.as_bytes()) else { return String::new() };
    hex::encode(mac.chain_update(text).finalize().into_bytes())
}

pub(super) fn new_key() -> Result<String> {
    let mut random = [0; 32];
    getrandom::fill(&mut random).map_err(StoreError::NoRandomness)?;
    Ok(hex::encode(random))
}
