//! Internal to 2048 Dial: what its pages share.
//!
//! A page hears [`input`], changes its state, and describes itself as a [`View`]. A [`Dom`] then
//! changes whatever differs from the last view. `examples/small` is a whole page made so.
//!
//! A view is plain data, so a test needs no browser:
//!
//! ```
//! use dial2048_core::rules::{Level, RuleSet};
//! use dial2048_core::words::Catalogue;
//! use dial2048_kit::{View, game};
//!
//! let words = Catalogue::parse("en", "band.chaos = Chaos");
//! let mut view = View::default();
//! game::show_dial(&mut view, &words, RuleSet::Variable, Level::MAX);
//!
//! let name = view.bindings.iter().find(|binding| binding.target == "difficulty-name");
//! assert_eq!(name.unwrap().value.as_deref(), Some("Chaos"));
//! ```
//!
//! | File | Job | Calls the browser |
//! | --- | --- | --- |
//! | `view` | Facts about elements, and rows of lists | No |
//! | [`game`] | The dial, the scores and the cells, as a view | No |
//! | `dom` | Makes a view true of the document, and fills in its fixed text | Yes |
//! | [`input`] | Listens to keys, swipes, sliders and fields | Yes |
//! | [`tones`] | Plays notes | Yes |
//! | [`browser`] | Short ways to reach elements | Yes |

pub mod browser;
mod dom;
pub mod game;
pub mod input;
pub mod tones;
mod view;

pub use dom::{Dom, translate};
pub use view::{Binding, List, Name, Property, Row, View};
