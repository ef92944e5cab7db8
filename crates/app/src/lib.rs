//! Internal to 2048 Dial: the main page's state and logic, with no browser calls.
//!
//! It follows the Elm architecture. Everything that happens is a [`Msg`]. [`App::update`] takes one
//! and returns the [`Effect`]s for the browser to carry out. [`App::view`] and [`App::delay`] then
//! say what the page should show, and which timers should be running. The clock and storage come in
//! through traits, so all of this runs under plain `cargo test`.
//!
//! | Read | For |
//! | --- | --- |
//! | `app` | The state |
//! | `msg`, `controls` | What can happen, and what each button and field means |
//! | `update` | Which of the [`parts`] gets each message. A part answers with requests |
//! | `apply` | The one function that carries out requests, and so changes the game and the screens |
//! | `session`, `screens` | The player's own game, and the stack of what is open over it |
//! | `context` | What every part is handed: storage, words, notices and speech |
//! | [`view`] | The page as data, one region a file |

mod app;
mod apply;
mod change;
mod chart;
mod chat;
mod context;
mod controls;
mod effect;
mod ids;
mod msg;
mod page;
pub mod parts;
mod race;
mod recording;
mod reviewed;
mod screens;
mod session;
mod shown;
mod update;
pub mod view;
pub mod words;

pub use app::{App, Keys};
pub use context::Host;
pub use controls::{Button, Field};
pub use effect::{Effect, Timer};
pub use ids::{Id, Slot};
pub use msg::Msg;
pub use page::Page;
pub use session::Action;
pub use shown::Shown;
