//! `localStorage`, for the store.

use std::cell::Cell;

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::browser::{has, window};
use super::journal;
use dial2048_store::{Storage, StorageError};

pub struct LocalStorage {
    /// `None` where even reading `window.localStorage` throws.
    storage: Option<web_sys::Storage>,
    has_asked_to_persist: Cell<bool>,
}

impl LocalStorage {
    pub fn open() -> Self {
        let storage = window().local_storage().ok().flatten();
        Self { storage, has_asked_to_persist: Cell::new(false) }
    }

    /// Every visit saves a game. One that is saved again has been played, and is worth keeping.
    fn is_played_game(&self, key: &str) -> bool {
        key.contains(":game:") && self.get(key).is_some()
    }
}

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let keys = self.storage.as_ref().map(|storage| Object::keys(storage));
        keys.iter().flat_map(|keys| keys.iter()).filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        if !self.has_asked_to_persist.get() && self.is_played_game(key) {
            self.has_asked_to_persist.set(true);
            ask_to_persist();
        }
        let storage = self.storage.as_ref().ok_or(StorageError::Blocked)?;
        journal::note(storage, key);
        storage.set_item(key, value).map_err(|error| {
            let is_full = error.unchecked_into::<js_sys::Error>().name() == "QuotaExceededError";
            if is_full { StorageError::Full } else { StorageError::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.storage {
            journal::note(storage, key);
            let _ = storage.remove_item(key);
        }
    }
}

/// Asks the browser not to drop this site's data when the disk runs low.
fn ask_to_persist() {
    let navigator = window().navigator();
    // Firefox would put the question to the player. No feature test tells that beforehand.
    let would_prompt = navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/"));
    if has(&navigator, "storage")
        && !would_prompt
        && let Ok(answer) = navigator.storage().persist()
    {
        wasm_bindgen_futures::spawn_local(async { _ = answer.await });
    }
}
