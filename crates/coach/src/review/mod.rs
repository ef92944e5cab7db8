//! Judging a game from the coach's answers. It holds no search, so the page can use it.
//!
//! Each move gets a quick first look. If that would have played otherwise, the position is asked about
//! again exactly as a hint would ask, and only that answer counts. So a review never marks down a move
//! that a hint or autoplay would have made.
//!
//! ```
//! use dial2048_coach::{Coach, review::Review};
//! use dial2048_core::game::{Game, Setup};
//! use dial2048_core::rules::{Direction, Level, RuleSet, Turn};
//!
//! // Right parts the 16s and leaves no move, whichever tile comes.
//! let board = "32 16 . / 8 16 8 / 16 8 32".parse()?;
//! let mut game = Game::new(Setup::practice(RuleSet::Classic, board, 7));
//! game.play(Turn::new(Direction::Right, Level::MIN));
//!
//! let mut coach = Coach::new();
//! let mut review = Review::new(game);
//! while let Some(question) = review.question() {
//!     review.take_advice(coach.advise(&question));
//! }
//! assert_eq!(review.findings().mistakes[0].played, Direction::Right);
//! # Ok::<(), dial2048_core::rules::BoardError>(())
//! ```

mod accuracy;
mod dial;
mod habit;
mod mistake;
mod reason;

use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;

use crate::protocol::{Advice, PLAY_BUDGET, Question, REVIEW_BUDGET};
use accuracy::Accuracy;
pub use dial::{BREAK_EVEN, DialCost, STRETCH};
pub use habit::Habit;
pub use mistake::Mistake;
pub use reason::large_pair;

/// A review under way.
pub struct Review {
    /// Its cursor is at the next move to judge.
    game: Game,
    is_second_look: bool,
    ratings: Vec<u16>,
    accuracy: Accuracy,
    dial: dial::Tally,
    /// Worst first.
    mistakes: Vec<Mistake>,
}

/// What a review has found.
pub struct Findings {
    /// The outlook before each move and after the last, in thousandths.
    pub ratings: Vec<u16>,
    /// In percent. `None` if no move was a choice.
    pub accuracy: Option<u8>,
    /// Only where the moves are limited.
    pub dial: Option<DialCost>,
    /// Worst first.
    pub mistakes: Vec<Mistake>,
    /// What the costliest of them have in common, if anything.
    pub habit: Option<Habit>,
}

impl Review {
    /// Begins with the first move of `game`, and leaves out any that were undone.
    pub fn new(game: Game) -> Self {
        let mut game = game.into_played();
        game.seek(0);
        Self {
            game,
            is_second_look: false,
            ratings: Vec::new(),
            accuracy: Accuracy::default(),
            dial: dial::Tally::default(),
            mistakes: Vec::new(),
        }
    }

    /// The game, at the next move to judge.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// What to ask the coach next. `None` once every move is judged.
    pub fn question(&self) -> Option<Question> {
        let turn = self.game.turns().get(self.game.moves())?;
        let budget = if self.is_second_look { PLAY_BUDGET } else { REVIEW_BUDGET };
        Some(Question::about(&self.game, turn.level, budget))
    }

    /// Takes the answer to [`Review::question`].
    pub fn take_advice(&mut self, advice: Advice) {
        let Some(question) = self.question() else { return };
        let index = self.game.moves();
        let played = self.game.turns()[index].direction;
        let is_doubted = advice.cost(played) > 0 || advice.dial_cost > 0;
        self.is_second_look = is_doubted && !self.is_second_look;
        if self.is_second_look {
            return;
        }
        self.ratings.push(advice.outlook());
        self.accuracy.add(&advice, played);
        self.dial.add(index, question.level, &advice);
        if let Some(mistake) = Mistake::find(index, question, played, advice) {
            let worse = self.mistakes.partition_point(|other| other.cost() >= mistake.cost());
            self.mistakes.insert(worse, mistake);
        }
        self.game.redo();
        if !self.game.can_redo() {
            let is_lost =
                self.game.position().board().is_locked() && self.game.moves_left() != Some(0);
            let after = advice.outlook().saturating_sub(advice.cost(played));
            self.ratings.push(if is_lost { 0 } else { after });
        }
    }

    /// What it has found so far.
    pub fn findings(&self) -> Findings {
        let accuracy = self.accuracy.percent();
        Findings {
            ratings: self.ratings.clone(),
            accuracy,
            dial: self.game.moves_left().map(|_| self.dial.cost(accuracy)),
            habit: Habit::behind(&self.mistakes, self.game.turns()),
            mistakes: self.mistakes.clone(),
        }
    }
}
