//! Judging a whole game.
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
//! let findings = Review::new(game).finish(|question| coach.advise(question));
//! assert_eq!(findings.moments().count(), 1);
//! # Ok::<(), dial2048_core::rules::BoardError>(())
//! ```

mod accuracy;
mod dial;
mod moments;
mod reason;

use dial2048_core::ext::GameExt;
use dial2048_core::game::{Game, State};
use dial2048_core::puzzle::Topic;

use crate::protocol::{Advice, Findings, PLAY_BUDGET, Question, REVIEW_BUDGET};
use accuracy::Accuracy;
use moments::Departure;
pub(crate) use moments::proof;
pub use reason::reason_against;

/// The most points on the chart.
const CHART_POINTS: usize = 80;

/// A review under way.
pub struct Review {
    /// Its cursor is at the next move to judge.
    game: Game,
    /// The outlook before each move, in thousandths.
    outlooks: Vec<u16>,
    accuracy: Accuracy,
    dial: dial::Tally,
    departures: Vec<Departure>,
}

impl Review {
    /// Begins with the first move of `game`, and leaves out any that were undone.
    pub fn new(game: Game) -> Self {
        let mut game = game.into_played();
        game.reopen();
        game.seek(0);
        let (outlooks, accuracy, dial, departures) = Default::default();
        Self { game, outlooks, accuracy, dial, departures }
    }

    /// How many moves it has judged.
    pub const fn moves(&self) -> usize {
        self.game.moves()
    }

    /// Judges the next move. Returns false if there was none.
    pub fn step(&mut self, mut advise: impl FnMut(&Question) -> Advice) -> bool {
        let index = self.moves();
        let Some(&turn) = self.game.turns().get(index) else { return false };
        let played = turn.direction;
        let question = Question::about(&self.game, turn.level, PLAY_BUDGET);
        let mut advice = advise(&Question { budget: REVIEW_BUDGET, ..question });
        if advice.cost(played) > 0 || advice.dial_cost > 0 {
            advice = advise(&question);
        }
        self.outlooks.push(advice.outlook());
        self.accuracy.add(&advice, played);
        self.dial.add(question.level, &advice);
        if advice.cost(played) > 0 {
            self.departures.push(Departure { index, question, played, advice });
        }
        self.game.redo().is_some()
    }

    /// Judges the moves that are left, and sums up.
    pub fn finish(mut self, mut advise: impl FnMut(&Question) -> Advice) -> Findings {
        while self.step(&mut advise) {}
        let game = &self.game;
        let is_lost = game.position().board().is_locked() && game.moves_left() != Some(0);
        // The coach sets the dial for the moves that a Sprint has left, which one that was cut short did not have.
        let is_whole_sprint = game.moves_left().is_some() && game.state() == State::Over;
        let stretches = self.outlooks.chunks(self.outlooks.len().div_ceil(CHART_POINTS).max(1));
        let lowest = stretches.filter_map(|it| Some((it.iter().min()? / 10).min(100) as u8));
        Findings {
            accuracy: self.accuracy.percent(),
            choices: self.accuracy.choices,
            dial: is_whole_sprint.then(|| self.dial.cost(self.accuracy.rough_percent())),
            chart: lowest.chain(is_lost.then_some(0)).collect(),
            mistakes: moments::mistakes(&self.departures, is_lost.then_some(game.moves())),
            topics: Topic::ALL.map(|topic| self.count_mistakes(topic)),
        }
    }

    fn count_mistakes(&self, topic: Topic) -> u64 {
        let mistakes = self.departures.iter().filter(|it| it.is_mistake());
        let reasons =
            mistakes.filter_map(|it| reason_against(&it.question, it.played, it.advice.best()?));
        reasons.filter(|reason| reason.flaw.topic() == topic).count() as u64
    }
}
