//! The app without a browser: messages in, view and effects out.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/bot.rs"]
mod bot;
#[path = "../support/sealing.rs"]
mod sealing;

mod backups;
mod coaching;
mod device;
mod earned;
mod fuzz;
mod lessons;
mod links;
mod motion;
mod released;
mod saving;
mod tab;
