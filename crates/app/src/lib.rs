//! What the player sees and means, without a browser.
//!
//! Everything that happens is a [`Msg`]. [`App::update`] hands it to one of the [`parts`] and returns
//! the [`Effect`]s to carry out; [`App::view`] and [`App::delay`] then say what the page should show
//! and which timers should be running.

mod effect;
mod msg;
pub mod parts;
mod router;
pub mod view;
pub mod words;
mod world;

pub use effect::{Effect, Timer};
pub use msg::Msg;
pub use router::App;
pub use world::Host;
