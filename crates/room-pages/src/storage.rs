//! `localStorage`. Where it is blocked or full, the page works on until it is closed.

use dial2048_board::browser::window;
use web_sys::Storage;

/// The store itself, if the browser allows one.
pub fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// The value under this key.
pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Returns whether it worked.
pub fn write(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

/// Removes the value under this key.
pub fn forget(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(key);
    }
}
