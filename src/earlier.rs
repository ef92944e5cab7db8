//! The readers of what earlier releases stored, as a wasm module that the page fetches only when it
//! finds such a save or is given such a backup.

#[cfg(target_arch = "wasm32")]
#[path = "web/names.rs"]
mod names;

/// See `dial2048_store::serve_upgrade`.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(question: &[u8]) -> Vec<u8> {
    dial2048_store::serve_upgrade(question, names::name_key)
}

fn main() {}
