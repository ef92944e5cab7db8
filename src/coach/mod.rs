//! Which move is best: expectimax under the rule set and odds in force.
//!
//! `search` is written once, for any `Model` of the board. `packed` is the fast model of a 4×4
//! board, and `general` plays every board by the game's own rules.

mod general;
mod heuristic;
mod memo;
pub mod protocol;
mod search;

use general::General;
use memo::Memo;
use protocol::{Advice, Question};

/// Answers questions. It keeps tables that are slow to build, and nothing about any game.
pub struct Coach {
    memo: Memo,
}

impl Coach {
    /// Builds the tables.
    pub fn new() -> Self {
        Self { memo: Memo::new() }
    }

    /// Weighs each direction. The same question always gets the same answer.
    pub fn advise(&mut self, question: &Question) -> Advice {
        search::advise(&General, question.board, question, &mut self.memo)
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}
