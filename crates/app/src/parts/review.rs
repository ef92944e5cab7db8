//! Going through a game with the coach, one position at a time.
//!
//! Each move is screened with a small budget. One that looks bad is asked about again exactly as a
//! hint would ask, and only that answer can condemn it. So review, hint and autoplay never disagree.

use dial2048_coach::protocol::{
    Advice, LOST_OUTLOOK, MISTAKE_COST, PLAY_BUDGET, Question, REVIEW_BUDGET, SUSPECT_COST,
};
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_core::rules::Level;

use super::Request;
use super::lesson::{Lesson, Mistake};
use crate::page::Page;
use crate::shown::next_level;

/// So many reviews are remembered, finished or not.
const KEPT: usize = 8;

pub struct Review {
    /// Its cursor is at the next move to judge.
    pub game: Game,
    /// The coach's outlook before each move, in thousandths.
    pub outlooks: Vec<u64>,
    /// How many moves were about as good as the coach's.
    pub agreed: usize,
    pub mistakes: Vec<Mistake>,
    is_confirming: bool,
}

#[derive(Default)]
pub struct Reviews {
    /// The one that was opened last comes last.
    kept: Vec<Review>,
}

/// The question about the position at `game`'s cursor.
pub fn question_about(game: &Game, level: Level, budget: u32) -> Question {
    let rules = game.position().rules();
    let board = *game.position().board();
    Question { board, rules, level: rules.effective(level), moves_left: game.moves_left(), budget }
}

impl Reviews {
    pub fn current(&self) -> Option<&Review> {
        self.kept.last()
    }

    /// Turns to the review of `game`, which goes on from wherever it had got to.
    pub fn open(&mut self, game: Game) -> Vec<Request> {
        let game = game.into_played();
        let review = match self.kept.iter().position(|review| review.game.has_same_log(&game)) {
            Some(index) => self.kept.remove(index),
            None => Review::new(game),
        };
        if self.kept.len() == KEPT {
            self.kept.remove(0);
        }
        self.kept.push(review);
        vec![Request::Show(Page::Review)]
    }

    /// Opens a lesson at the mistake in this row. `best` is the best score to show.
    pub fn lesson(&self, row: usize, best: u64) -> Vec<Request> {
        match self
            .current()
            .and_then(|review| Lesson::open(&review.game, &review.mistakes, row, best))
        {
            Some(lesson) => vec![Request::CloseDialog, Request::Study(Box::new(lesson))],
            None => Vec::new(),
        }
    }

    pub fn question(&self) -> Option<Question> {
        let review = self.current().filter(|review| !review.is_done())?;
        let budget = if review.is_confirming { PLAY_BUDGET } else { REVIEW_BUDGET };
        Some(question_about(&review.game, next_level(&review.game), budget))
    }

    /// Takes the answer to [`Reviews::question`].
    pub fn take_advice(&mut self, advice: Advice) {
        if let Some(review) = self.kept.last_mut() {
            review.judge_next_move(advice);
        }
    }
}

impl Review {
    fn new(mut game: Game) -> Self {
        game.seek(0);
        Self { game, outlooks: Vec::new(), agreed: 0, mistakes: Vec::new(), is_confirming: false }
    }

    pub const fn is_done(&self) -> bool {
        !self.game.can_redo()
    }

    fn judge_next_move(&mut self, advice: Advice) {
        let index = self.game.moves();
        let Some(turn) = self.game.turns().get(index) else { return };
        let played = turn.direction;
        let cost = advice.cost(played);
        self.is_confirming = !self.is_confirming && cost >= SUSPECT_COST;
        if self.is_confirming {
            return;
        }
        self.game.redo();
        self.outlooks.push(advice.outlook().into());
        if self.game.position().board().is_locked() {
            self.outlooks.push(0);
        }
        if cost < SUSPECT_COST {
            self.agreed += 1;
        }
        if cost >= MISTAKE_COST && advice.outlook() >= LOST_OUTLOOK {
            self.mistakes.push(Mistake { index, played, advice });
        }
    }
}
