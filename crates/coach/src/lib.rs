//! Which move is best: expectimax under the rule set and odds in force, over a learned
//! evaluation. `docs/coach.md` explains both.
//!
//! `search` is written once, for any `model` of the board. `packed` is the fast model of a 4×4
//! board, and `general` plays every board by the game's own rules.

// Nothing here is promised to other programs, so only what is not plain has a comment.
#![allow(missing_docs)]

mod bits;
mod general;
mod memo;
mod model;
pub mod network;
mod packed;
mod pattern;
pub mod protocol;
mod search;
mod sprint;
#[cfg(test)]
mod tests;

use dial2048_core::rules::Level;
use general::General;
use memo::Memo;
use model::Model;
use network::Network;
use packed::{Packed, RowSlides};
use protocol::{Advice, Question};

/// However small the budget, this much is spent: enough to look one tile ahead on a crowded board.
const LEAST_NODES: u32 = 100;
/// The dial is chosen by a search of its own, this many times smaller than the move's.
const DIAL_DIVISOR: u32 = 16;

/// Answers questions. It keeps tables that are slow to build, and nothing about any game.
pub struct Coach {
    /// One for each size, built on first use.
    networks: [Option<Network<i8>>; 4],
    slides: RowSlides,
    memo: Memo,
}

impl Coach {
    /// Builds the tables.
    pub fn new() -> Self {
        Self { networks: Default::default(), slides: RowSlides::new(), memo: Memo::new() }
    }

    /// Weighs each direction. The same question always gets the same answer.
    pub fn advise(&mut self, question: &Question) -> Advice {
        let size = question.board.size();
        let network = self.networks[size.side() - 3].get_or_insert_with(|| Network::learned(size));
        let packed = Packed::new(&self.slides, network, &question.board);
        // A node of the general model takes longer, in step with the cells. A move should not.
        let node_cost = if packed.is_some() { 1 } else { size.cells() as u32 / 2 };
        let budget = (question.budget / node_cost).max(LEAST_NODES);
        let question = Question { budget, ..*question };
        match packed {
            Some((model, board)) => advise(&model, board, &question, &mut self.memo),
            None => advise(&General(network), question.board, &question, &mut self.memo),
        }
    }
}

fn advise<M: Model>(model: &M, board: M::Board, question: &Question, memo: &mut Memo) -> Advice {
    if question.moves_left == Some(0) {
        return Advice { outlooks: [None; 4], dial: None };
    }
    let dial = question.moves_left.map(|moves_left| {
        // Not at the level asked, or taking the advice could change the advice.
        let budget = (question.budget / DIAL_DIVISOR).max(4 * LEAST_NODES);
        let at_the_top = Question { level: Level::MAX, budget, ..*question };
        let moves = search::tile_outlooks(model, board, &at_the_top, memo);
        sprint::best_level(question.rules, moves_left, &moves)
    });
    Advice { outlooks: search::outlooks(model, board, question, memo), dial }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}
