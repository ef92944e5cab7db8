//! Internal to 2048 Dial: what the two pages of a live room share.
//!
//! `bin/join` is the players' page, and `bin/host` the projector's. Their HTML is in `static/`, and
//! the server fills in its words.

pub mod connection;
pub mod storage;
pub mod words;

/// A third of the default allocator's size.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
