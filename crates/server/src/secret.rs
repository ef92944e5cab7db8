//! Tokens and keys. Only their hashes are stored.

use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};

pub type Hash = [u8; 32];

pub const LENGTH: RangeInclusive<usize> = 16..=64;

/// The hash of a secret that a page has sent, if it is letters and digits of the right length.
pub fn read(secret: &str) -> Option<Hash> {
    let is_alphanumeric = secret.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_alphanumeric && LENGTH.contains(&secret.len()) { Some(hash(secret)) } else { None }
}

pub fn hash(secret: &str) -> Hash {
    Sha256::digest(secret).into()
}

/// 128 random bits, as letters and digits.
pub fn fresh() -> String {
    format!("{:016x}{:016x}", random(), random())
}

pub fn random() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}
