//! The game's side of a puzzle: after each move it drops the most awkward tile.

use dial2048_core::puzzle::{Goal, Puzzle};
use dial2048_core::rules::{Direction, Tile};

use crate::search::{Solver, TooDeep, legal_moves, reaches_goal, sequels};

/// What the game makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Where that leaves the player.
    pub outcome: Outcome,
    /// The cell and the tile. None follows the move that solves the puzzle.
    pub drop: Option<(usize, Tile)>,
}

/// Where a move leaves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The goal is still sure.
    Playing,
    /// The game can now keep the player from the goal, and will.
    Wrong,
    /// The goal is reached.
    Solved,
}

/// How well off a player is. The fields compare in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Ease {
    is_sure: bool,
    /// In a Make, the moves to spare. In a Survive, the moves that are sure.
    slack: u8,
    right_moves: usize,
    /// A move that is the only legal one is found without thought.
    blocked_moves: usize,
}

impl Solver {
    /// The reply to a legal move. Of tiles that are equally awkward it takes the first, so everybody
    /// gets the same.
    pub fn reply(&mut self, puzzle: &Puzzle, direction: Direction) -> Result<Reply, TooDeep> {
        let slide = puzzle.board.slide(direction);
        if reaches_goal(puzzle, &slide) {
            return Ok(Reply { outcome: Outcome::Solved, drop: None });
        }
        let mut choices = Vec::new();
        for (drop, rest) in sequels(puzzle, &slide) {
            choices.push((self.ease(&rest)?, drop));
        }
        let worst = choices.into_iter().min();
        let is_sure = worst.as_ref().is_some_and(|(ease, _)| ease.is_sure);
        let outcome = if is_sure { Outcome::Playing } else { Outcome::Wrong };
        Ok(Reply { outcome, drop: worst.map(|(_, drop)| drop) })
    }

    fn ease(&mut self, puzzle: &Puzzle) -> Result<Ease, TooDeep> {
        let blocked_moves = 4 - legal_moves(&puzzle.board).count();
        // The hardest form of the puzzle that can be solved: the fewest moves of a Make, the most of a Survive.
        for step in 0..puzzle.moves {
            let is_make = puzzle.goal != Goal::Survive;
            let moves = if is_make { step + 1 } else { puzzle.moves - step };
            let hardest = Puzzle { moves, ..*puzzle };
            if self.holds(&hardest)? {
                let (is_sure, slack) = (is_make || step == 0, puzzle.moves - step);
                let right_moves = self.answers(&hardest)?.len();
                return Ok(Ease { is_sure, slack, right_moves, blocked_moves });
            }
        }
        Ok(Ease { is_sure: false, slack: 0, right_moves: 0, blocked_moves })
    }
}
