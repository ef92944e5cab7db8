//! 2048 with a difficulty dial that the player can turn at any moment. 2048 is by Gabriele Cirulli.
//!
//! Play a few moves, turning the dial between them, and then pass the game on as a code:
//!
//! ```
//! use dial2048::game::{Game, Setup};
//! use dial2048::rules::{Direction, Level, RuleSet, Size, Turn};
//!
//! let mut game = Game::new(Setup::new(RuleSet::Variable, Size::default(), Level::MIN, 2048));
//! game.play(Turn::new(Direction::Left, Level::MIN));
//! game.play(Turn::new(Direction::Down, Level::MAX));
//! println!("{}", game.position().board());
//!
//! let copy = Game::decode(&game.encode())?;
//! assert_eq!(copy.position().score(), game.position().score());
//! # Ok::<(), dial2048::game::CodeError>(())
//! ```
//!
//! Ask what the dial gains and risks:
//!
//! ```
//! use dial2048::rules::{Level, RuleSet};
//!
//! // At the top, each new tile pays twice its value as a bonus, but some are 8s and 16s.
//! assert_eq!(RuleSet::Variable.bonus_rate(Level::MAX), 200);
//! let [_twos, _fours, eights, sixteens] = RuleSet::Variable.odds(Level::MAX).weights();
//! assert!(eights > 0 && sixteens > 0);
//! ```
//!
//! [`rules`] says what a move does, and [`game`] follows a game over time. Neither knows of a
//! browser, and a program written against them keeps working in every later release. The other
//! crates of the workspace are internal.

#[doc(inline)]
pub use dial2048_core::{game, rules};
