//! Internal to 2048 Dial: a 2048 board for any web page.
//!
//! It draws a game on a `<canvas>`, and says what keys and swipes mean. It holds no game: the page
//! plays the moves, and hands over a [`Scene`] to show.
//!
//! ```no_run
//! use dial2048_board::{Canvas, Scene};
//! use dial2048_core::game::Game;
//! use dial2048_core::rules::{Direction, Level, Turn};
//!
//! fn deal_and_move(element: web_sys::HtmlCanvasElement, mut game: Game) {
//!     let canvas = Canvas::new(element);
//!     canvas.show(Scene::dealt(&game));
//!     if let Some(step) = game.play(Turn::new(Direction::Left, Level::default())) {
//!         canvas.show(Scene::moved(&game, step));
//!     }
//! }
//! ```
//!
//! `dial2048_kit` wires the keys and swipes to a page, and `examples/small` is a whole game. The
//! canvas takes its size and its colours from CSS, as [`Canvas`] explains.
//!
//! | File | Job |
//! | --- | --- |
//! | `anim` | Where each tile is at any moment |
//! | `canvas`, `painter`, `palette` | When to draw, how, and in which colours |
//! | `picture`, `numeral` | How a tile looks, and how its number fits it |
//! | `keys` | What each key means |
//! | `gesture`, `swipes` | What the paths of pointers mean, and listening to them |
//! | [`browser`] | Short ways to listen to the browser |

mod anim;
pub mod browser;
mod canvas;
mod gesture;
mod keys;
mod numeral;
mod painter;
mod palette;
mod picture;
mod swipes;

pub use anim::{Scene, Sprite, is_heavy};
pub use canvas::Canvas;
pub use gesture::{Gesture, Surface};
pub use keys::{Key, KeyPress};
pub use swipes::{Swipes, is_on_knob, slider_value};
