//! Who may host a room: one key for each browser, and a pass that is good for one more.

use dial2048_room::refused::Refused;

use crate::secret::{self, Hash};

/// Past this many, the oldest stops working.
const MAX_KEYS: usize = 20;
const PASS_MS: u64 = 2 * 60 * 1000;

pub struct Keys {
    hashes: Vec<Hash>,
    pass: Option<Pass>,
}

/// The secret in the link for the host's phone.
struct Pass {
    secret: String,
    asked_by: Hash,
    expires: u64,
}

impl Keys {
    pub const fn new(hashes: Vec<Hash>) -> Self {
        Self { hashes, pass: None }
    }

    pub fn hashes(&self) -> &[Hash] {
        &self.hashes
    }

    pub fn has(&self, key: &Hash) -> bool {
        self.hashes.contains(key)
    }

    /// Returns the new key.
    pub fn add(&mut self) -> String {
        if self.hashes.len() == MAX_KEYS {
            self.hashes.remove(0);
        }
        let key = secret::fresh();
        self.hashes.push(secret::hash(&key));
        key
    }

    pub fn keep_only(&mut self, key: &Hash) {
        self.hashes.retain(|hash| hash == key);
        self.withdraw_pass();
    }

    pub fn offer_pass(&mut self, key: &Hash, now: u64) {
        self.pass = Some(Pass { secret: secret::fresh(), asked_by: *key, expires: now + PASS_MS });
    }

    pub fn withdraw_pass(&mut self) {
        self.pass = None;
    }

    pub fn pass_for(&self, key: &Hash, now: u64) -> Option<&str> {
        let pass = self.pass.as_ref().filter(|pass| pass.asked_by == *key && now < pass.expires)?;
        Some(&pass.secret)
    }

    /// Trades the pass for a new key.
    pub fn redeem(&mut self, given: &str, now: u64) -> Result<String, Refused> {
        // Hashes are compared, so that the time taken tells nothing of the secret.
        let is_it = |pass: &mut Pass| {
            secret::hash(&pass.secret) == secret::hash(given) && now < pass.expires
        };
        self.pass.take_if(is_it).ok_or(Refused::OldPass)?;
        Ok(self.add())
    }
}
