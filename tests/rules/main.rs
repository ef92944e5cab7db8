//! The rules, against examples, recorded cases and properties.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod examples;
mod properties;
#[path = "../support/strategies.rs"]
mod strategies;
