//! 2048 with a difficulty dial that the player can turn at any moment. 2048 is by Gabriele Cirulli.
//!
//! The library's interface is [`rules`] (what a move does) and [`game`] (a game over time, and its
//! code). Neither knows of a browser.
//!
//! The hidden modules are public only for the binaries and tests, and may change in any release.
//! To read the source, go in the order of the imports: `rules`, `game`, `store`, `app`, `web`.
//! `coach` stands apart, on `rules` alone.

#[doc(inline)]
pub use dial2048_core::{game, rules};

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub use dial2048_coach as coach;
#[doc(hidden)]
pub mod store;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
