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
    /// Whether the work ran out first. The puzzle then goes on, though the move may have been wrong.
    pub is_too_deep: bool,
}

/// Where a move leaves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The goal is still sure, as far as is known.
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

impl Ease {
    /// Better than any proved failure, and worse than any proved success.
    const UNKNOWN: Self = Self { is_sure: true, slack: 0, right_moves: 0, blocked_moves: 0 };
}

impl Solver {
    /// The reply to a legal move. Of tiles that are equally awkward it takes the first, so everybody
    /// gets the same.
    pub fn reply(&mut self, puzzle: &Puzzle, direction: Direction) -> Reply {
        let slide = puzzle.board.slide(direction);
        if reaches_goal(puzzle, &slide) {
            return Reply { outcome: Outcome::Solved, drop: None, is_too_deep: false };
        }
        let weigh = |(drop, rest)| (self.ease(&rest).unwrap_or(Ease::UNKNOWN), drop);
        let worst = sequels(puzzle, &slide).map(weigh).min();
        let is_sure = worst.as_ref().is_some_and(|(ease, _)| ease.is_sure);
        Reply {
            outcome: if is_sure { Outcome::Playing } else { Outcome::Wrong },
            is_too_deep: worst.as_ref().is_some_and(|(ease, _)| *ease == Ease::UNKNOWN),
            drop: worst.map(|(_, drop)| drop),
        }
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
