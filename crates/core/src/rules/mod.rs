//! What a move does. This module knows nothing of history, storage or browsers.
//!
//! A [`Position`] is everything that decides the future of a game, and [`Position::step`] is the
//! one function that advances it, under every [`RuleSet`].
//!
//! ```
//! use dial2048_core::rules::{Direction, Level, Position, RuleSet, Turn};
//!
//! let board = "2 2 4 / . . . / . . .".parse()?;
//! let mut position = Position::from_board(RuleSet::Variable, board, 42);
//!
//! let step = position.step(Turn::new(Direction::Left, Level::MAX)).expect("the 2s can merge");
//!
//! assert_eq!(step.slide().board().to_string(), "4 4 .\n. . .\n. . .");
//! assert_eq!(position.score().base(), 4);
//! # Ok::<(), dial2048_core::rules::BoardError>(())
//! ```

mod board;
mod level;
mod odds;
mod position;
mod rule_set;
mod score;
mod slide;
mod spawn;
mod tile;

pub(crate) use board::MAX_CELLS;
pub use board::{Board, BoardError, Size};
pub use level::{Band, Level};
pub use odds::Odds;
pub use position::{Position, Step, Turn};
pub use rule_set::RuleSet;
pub use score::Score;
pub use slide::{Direction, Movement, Slide};
pub use spawn::Spawn;
pub use tile::Tile;
