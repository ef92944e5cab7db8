//! The solver of puzzles, as a wasm module that the page fetches when it first needs it.
//!
//! It runs on the page's own thread, so a move has its answer before the next key can come.

/// See `dial2048_solver::protocol`.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(question: &[u8]) -> Vec<u8> {
    dial2048_solver::protocol::serve(question)
}

fn main() {}
