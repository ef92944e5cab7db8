//! `localStorage`. Where it is blocked or full, the page works on until it is closed.

use dial2048_board::browser::window;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

// From static/copies.js.
#[wasm_bindgen(js_namespace = copies)]
extern "C" {
    /// The copy that was kept of the value under this key, as the page found it when it opened. It is
    /// the later of the two if the browser was killed.
    #[wasm_bindgen(js_name = read)]
    pub fn read_copy(key: &str) -> Option<String>;

    #[wasm_bindgen(js_name = write)]
    fn write_copy(key: &str, value: Option<&str>);
}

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
    write_copy(key, Some(value));
    storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

/// Removes the value under this key.
pub fn forget(key: &str) {
    write_copy(key, None);
    if let Some(storage) = storage() {
        let _ = storage.remove_item(key);
    }
}
