//! The rules of 2048 Dial, and games as logs that can be replayed. 2048 is by Gabriele Cirulli.
//!
//! This crate knows no browser, storage or clock, so the page, the coach and the server all judge
//! a game by the same code. `dial2048::rules` and `dial2048::game` re-export it.
//!
//! Hidden items are public only for the other crates of the workspace, and may change in any release.

pub mod game;
pub mod rules;

#[doc(hidden)]
pub mod code;
#[doc(hidden)]
pub mod contest;
#[doc(hidden)]
pub mod date;
#[doc(hidden)]
pub mod name;
