//! A game over time, and how it is written down.
//!
//! A [`Game`] is a log: a [`Setup`], the turns played and a cursor. Undo, redo, saves and replay
//! links are all made by replaying it.
//!
//! ```
//! use dial2048_core::game::{Game, Setup};
//! use dial2048_core::rules::{Direction, Level, RuleSet, Size, Turn};
//!
//! let mut game = Game::new(Setup::new(RuleSet::Variable, Size::default(), Level::default(), 42));
//! for direction in Direction::ALL {
//!     game.play(Turn::new(direction, Level::MAX));
//! }
//!
//! let copy = Game::decode(&game.encode())?;
//! assert_eq!(copy.position(), game.position());
//! # Ok::<(), dial2048_core::game::CodeError>(())
//! ```

mod codec;
mod history;
mod setup;

pub use crate::code::CodeError;
pub use codec::Fault;
pub use history::{Game, State};
pub use setup::{Mode, Setup};
