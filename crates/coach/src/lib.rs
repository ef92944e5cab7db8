//! Internal to 2048 Dial: the coach, which says which move is best.
//!
//! It is expectimax under the rule set and odds in force, over a learned evaluation.
//! `docs/coach.md` explains both.
//!
//! `search` is written once, for any `model` of the board. `packed` is the fast model of a 4×4
//! board, and `general` plays every board by the game's own rules. [`review`] judges a whole game
//! from the coach's answers.

mod bits;
mod general;
mod memo;
mod model;
mod network;
mod packed;
mod pattern;
pub mod protocol;
pub mod review;
mod search;
mod sprint;
#[cfg(test)]
mod tests;

/// What `examples/tune` needs, to learn the weights.
pub mod training {
    pub use super::{
        bits::bits,
        general::General,
        model::Model,
        network::{HORIZON, Layout, logistic, weight_step},
        packed::Packed,
    };
}

use std::rc::Rc;

use dial2048_core::code::Reader;
use dial2048_core::rules::{Direction, Level, Size};
use general::General;
use memo::Memo;
use model::Model;
use packed::Packed;
use protocol::{Advice, Answer, Query, Question, Verdict};
use review::{Review, proof, reason_against};

/// However small the budget, this much is spent: enough to look one tile ahead on a crowded board.
const LEAST_NODES: u32 = 100;
/// The dial is chosen by a search of its own, this many times smaller than the move's.
const DIAL_DIVISOR: u32 = 16;
/// A review judges so many moves for each query.
const MOVES_AT_A_TIME: usize = 25;

/// Answers questions. It keeps tables that are slow to build, and the review that is under way.
pub struct Coach {
    packed: Packed,
    /// One for each size.
    general: [General; 4],
    memo: Memo,
    /// With the bytes of its game.
    review: Option<(Rc<[u8]>, Review)>,
}

impl Coach {
    /// Builds the tables.
    pub fn new() -> Self {
        let general = Size::ALL.map(General::new);
        Self { packed: Packed::new(), general, memo: Memo::new(), review: None }
    }

    /// The same query always comes to the same answer. One about a game that cannot be read has none.
    pub fn answer(&mut self, query: &Query) -> Option<Answer> {
        Some(match query {
            Query::Advice(question) => Answer::Advice(self.advise(question)),
            Query::Study(question) => Answer::Study(self.study(question)),
            Query::Review(game) => self.review_on(game)?,
        })
    }

    /// Weighs each direction.
    pub fn advise(&mut self, question: &Question) -> Advice {
        let size = question.board.size();
        let packed = Packed::pack(&question.board);
        // A node of the general model takes longer, in step with the cells. A move should not.
        let node_cost = if packed.is_some() { 1 } else { size.cells() as u32 / 4 };
        let budget = (question.budget / node_cost).max(LEAST_NODES);
        let question = Question { budget, ..*question };
        match packed {
            Some(board) => advise(&self.packed, board, &question, &mut self.memo),
            None => {
                advise(&self.general[size.side() - 3], question.board, &question, &mut self.memo)
            }
        }
    }

    fn study(&mut self, question: &Question) -> Verdict {
        let advice = self.advise(question);
        let reason = |played| {
            reason_against(question, played, advice.best().filter(|_| advice.is_mistake(played))?)
        };
        // Putting a merge off is often right, so a Make that only a mistake brings is not worth showing.
        let proof = proof(question, &advice, |answer| !advice.is_mistake(answer));
        Verdict { advice, reasons: Direction::ALL.map(reason), proof }
    }

    fn review_on(&mut self, game: &Rc<[u8]>) -> Option<Answer> {
        let mut review = match self.review.take() {
            Some((begun, review)) if begun == *game => review,
            _ => Review::new(Reader(game).game().ok()?),
        };
        if !(0..MOVES_AT_A_TIME).all(|_| review.step(|question| self.advise(question))) {
            return Some(Answer::Review(review.finish(|question| self.advise(question))));
        }
        let moves = review.moves();
        self.review = Some((game.clone(), review));
        Some(Answer::Reviewing(moves))
    }
}

fn advise<M: Model>(model: &M, board: M::Board, question: &Question, memo: &mut Memo) -> Advice {
    if question.moves_left == Some(0) {
        return Advice::default();
    }
    let wager = question.moves_left.map(|moves_left| {
        // Not at the level asked, or taking the advice could change the advice.
        let budget = (question.budget / DIAL_DIVISOR).max(4 * LEAST_NODES);
        let at_the_top = Question { level: Level::MAX, budget, ..*question };
        let moves = search::tile_outlooks(model, board, &at_the_top, memo);
        sprint::best_wager(question.rules, question.level, moves_left, &moves)
    });
    Advice {
        outlooks: search::outlooks(model, board, question, memo),
        dial: wager.map(|wager| wager.level),
        dial_cost: wager.map_or(0, |wager| (100.0 * wager.gain) as u32),
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}
