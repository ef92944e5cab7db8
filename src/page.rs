//! The page's wasm module.

#[cfg(target_arch = "wasm32")]
mod web;

/// A third of the default allocator's size.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// static/boot.js calls this first, and is told when it is `done`.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn recover_saves(done: js_sys::Function) {
    web::recover(done);
}

/// static/boot.js calls this once it has fetched the words.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start_game(
    browser_language: String,
    language: &str,
    words: &str,
    opening: Option<String>,
    scene_began: Option<f64>,
) {
    web::mount(browser_language, language, words, opening, scene_began);
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!(
        "This is the page's wasm. Run `scripts/serve` to play, or `cargo run --example terminal`."
    );
}
