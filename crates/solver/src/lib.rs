//! Internal to 2048 Dial: the exact solver of puzzles.
//!
//! The coach averages over the new tiles, and has an opinion. The solver tries every one of them, and
//! has a proof, or else says that the puzzle is [`TooDeep`].
//!
//! ```
//! use dial2048_core::puzzle::{Goal, Puzzle};
//! use dial2048_core::rules::{Direction, Level, Tile};
//! use dial2048_solver::Solver;
//!
//! let board = "256 128 64 16 / 2 16 32 16 / . . 2 2 / . . . 2".parse()?;
//! let goal = Goal::Make(Tile::new(512).unwrap());
//! let puzzle = Puzzle { board, goal, moves: 6, level: Level::MIN };
//! assert_eq!(Solver::new(100_000).answers(&puzzle), Ok(vec![Direction::Down]));
//! # Ok::<(), dial2048_core::rules::BoardError>(())
//! ```
//!
//! | Read | For |
//! | --- | --- |
//! | `search` | The proof |
//! | `opponent` | The tile that the game drops after each move |
//! | `finding` | The puzzles that a board holds |
//! | [`daily`] | The five puzzles of each day |
//! | [`protocol`] | How the page asks. It imports nothing else, which keeps the rest out of its download |

pub mod daily;
mod finding;
mod opponent;
pub mod protocol;
mod search;

pub use finding::{LONGEST, puzzles};
pub use opponent::{Outcome, Reply};
pub use search::{Solver, TooDeep, legal_moves};
