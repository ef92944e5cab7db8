//! A game's history and its code.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/bot.rs"]
mod bot;
mod codec;
mod history;
#[path = "../support/sealing.rs"]
mod sealing;
#[path = "../support/strategies.rs"]
mod strategies;
