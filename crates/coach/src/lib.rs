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
#[cfg(test)]
mod tests;

use general::General;
use memo::Memo;
use network::Network;
use packed::{Packed, RowSlides};
use protocol::{Advice, Question};

/// However small the budget, this much is spent: enough to look one tile ahead on a crowded board.
const LEAST_NODES: u32 = 100;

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
            Some((model, board)) => search::advise(&model, board, &question, &mut self.memo),
            None => search::advise(&General(network), question.board, &question, &mut self.memo),
        }
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}
