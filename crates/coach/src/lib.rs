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
mod lines;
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

use dial2048_core::rules::{Direction, Level, Size};
use general::General;
use memo::Memo;
use model::Model;
use packed::Packed;
use protocol::Reason;
use protocol::{Advice, Answer, Query, Question};

/// However small the budget, this much is spent: enough to look one tile ahead on a crowded board.
const LEAST_NODES: u32 = 100;
/// The dial is chosen by a search of its own, this many times smaller than the move's.
const DIAL_DIVISOR: u32 = 16;

/// Answers questions. It keeps tables that are slow to build, and nothing about any game.
pub struct Coach {
    packed: Packed,
    /// One for each size.
    general: [General; 4],
    memo: Memo,
}

impl Coach {
    /// Builds the tables.
    pub fn new() -> Self {
        Self { packed: Packed::new(), general: Size::ALL.map(General::new), memo: Memo::new() }
    }

    /// The same query always gets the same answer.
    pub fn answer(&mut self, query: &Query) -> Answer {
        match query {
            Query::Advice(question) => Answer::Advice(self.advise(question)),
            Query::Lines(question, moves) => {
                Answer::Lines(lines::contrast(question, *moves, &mut |it| self.advise(it)))
            }
        }
    }

    /// Weighs each direction, and says what is wrong with those that are mistakes.
    pub fn advise(&mut self, question: &Question) -> Advice {
        let size = question.board.size();
        let packed = Packed::pack(&question.board);
        // A node of the general model takes longer, in step with the cells. A move should not.
        let node_cost = if packed.is_some() { 1 } else { size.cells() as u32 / 4 };
        let budget = (question.budget / node_cost).max(LEAST_NODES);
        let question = Question { budget, ..*question };
        let advice = match packed {
            Some(board) => advise(&self.packed, board, &question, &mut self.memo),
            None => {
                advise(&self.general[size.side() - 3], question.board, &question, &mut self.memo)
            }
        };
        let reason_against = |played| {
            let better = advice.best().filter(|_| advice.is_mistake(played))?;
            Reason::find(&question, played, better)
        };
        Advice { reasons: Direction::ALL.map(reason_against), ..advice }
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
        ..Advice::default()
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}
