//! Internal to 2048 Dial: the main page's state and logic, with no browser calls.
//!
//! Everything that happens is a [`Msg`]. [`App::update`] hands it to one of the [`parts`], which
//! reads the state and answers with requests. `apply` carries those out, and is the only place that
//! writes. [`App::view`] and [`App::delay`] then say what the page should show and which timers
//! should run, and the [`Effect`]s say what else the browser should do. The clock and storage come
//! in through traits, so all of this runs under plain `cargo test`.
//!
//! | Read | For |
//! | --- | --- |
//! | `app` | The state |
//! | `msg`, `controls` | What can happen, and what each button and field does |
//! | `update` | Which part gets each message |
//! | `request`, `apply` | What a part can ask for, and how that is done |
//! | `session`, `screens` | The player's own game with its store, and the stack of what is open over it |
//! | `context` | The clock, the words, the notice and speech |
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
mod offer;
mod page;
pub mod parts;
mod progress;
mod race;
mod recording;
mod request;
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
