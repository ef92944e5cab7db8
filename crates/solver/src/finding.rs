//! The puzzles that a board holds. Each has exactly one first move that works.

use dial2048_core::puzzle::{Goal, Puzzle};
use dial2048_core::rules::{Board, Direction, Level, Tile};

use crate::search::{Solver, TooDeep, legal_moves};

/// The most moves of a puzzle that is looked for.
pub const LONGEST: u8 = 7;
/// A smaller tile is not worth a puzzle.
const LEAST_GOAL: Tile = Tile::new(32).unwrap();
/// Nor is one that is more than so many ranks below the largest on the board.
const RANKS_BELOW: u8 = 3;
/// The most boards for each goal.
const BOARDS: u32 = 100_000;

/// The puzzles of at most `longest` moves, each with its answer: first a Survive, and then the Makes,
/// the largest first. Any that is too deep is left out.
pub fn puzzles(
    board: Board,
    level: Level,
    longest: u8,
) -> impl Iterator<Item = (Puzzle, Direction)> {
    let top = board.highest().map_or(0, Tile::rank);
    let ranks = top.saturating_sub(RANKS_BELOW).max(LEAST_GOAL.rank())..=top + 1;
    let makes = ranks.rev().filter_map(Tile::from_rank).map(Goal::Make);
    let is_a_choice = legal_moves(&board).count() > 1;
    let goals = [Goal::Survive].into_iter().chain(makes).filter(move |_| is_a_choice);
    goals.filter_map(move |goal| {
        Solver::new(BOARDS).shortest(Puzzle { board, goal, moves: longest, level }).ok()?
    })
}

impl Solver {
    /// With more moves a Make gains answers, and a Survive loses them. This is the shortest Make that
    /// has any, or the shortest Survive without several, if it has just one.
    pub fn shortest(&mut self, longest: Puzzle) -> Result<Option<(Puzzle, Direction)>, TooDeep> {
        for moves in 1..=longest.moves {
            let puzzle = Puzzle { moves, ..longest };
            match (puzzle.goal, self.answers(&puzzle)?.as_slice()) {
                (_, &[only]) => return Ok(Some((puzzle, only))),
                (Goal::Survive, []) | (Goal::Make(_), [_, ..]) => break,
                _ => {}
            }
        }
        Ok(None)
    }
}
