//! `localStorage`, for the store.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::journal;
use dial2048_store::{Storage, StorageError};

/// `None` where even reading `window.localStorage` throws.
pub struct LocalStorage(pub Option<web_sys::Storage>);

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let keys = self.0.as_ref().map(|storage| Object::keys(storage));
        keys.iter().flat_map(|keys| keys.iter()).filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        let storage = self.0.as_ref().ok_or(StorageError::Blocked)?;
        journal::note(storage, key);
        storage.set_item(key, value).map_err(|error| {
            let is_full = error.unchecked_into::<js_sys::Error>().name() == "QuotaExceededError";
            if is_full { StorageError::Full } else { StorageError::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            journal::note(storage, key);
            let _ = storage.remove_item(key);
        }
    }
}
