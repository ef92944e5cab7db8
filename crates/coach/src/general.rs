//! The model for any board, moved by the game's own rules.

use super::{
    memo::scramble,
    model::{Model, tile_points},
    pattern::{Group, Pattern, patterns},
};
use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Board, Direction, Size, Tile};

/// The model that plays a board of one size by the game's own rules.
pub struct General {
    patterns: Vec<(&'static Pattern, Vec<Group>)>,
}

impl General {
    /// Builds the tables for boards of `size`.
    pub fn new(size: Size) -> Self {
        Self { patterns: patterns(size).iter().map(|p| (p, p.groups())).collect() }
    }
}

impl Model for General {
    type Board = Board;

    fn slides(&self, board: Board) -> [Board; 4] {
        Direction::ALL.map(|direction| *board.slide(direction).board())
    }

    fn look_up(&self, board: Board, mut visit: impl FnMut(usize, usize)) {
        let cells = board.cells();
        let rank_in = |cell| cells[usize::from(cell)].map_or(0, Tile::rank);
        for (number, (pattern, groups)) in self.patterns.iter().enumerate() {
            for &group in groups {
                visit(number, pattern.code(group, rank_in));
            }
        }
    }

    fn empty_cells(board: Board) -> u64 {
        board.ranks().zip(0..).map(|(rank, cell)| u64::from(rank == 0) << cell).sum()
    }

    fn with_tile(mut board: Board, bit: u32, tile: Tile) -> Board {
        board.set(bit as usize, Some(tile));
        board
    }

    fn has_goal(board: Board) -> bool {
        board.has_goal()
    }

    fn points(board: Board) -> u64 {
        board.ranks().map(tile_points).sum()
    }

    /// A hash. For a board that can be packed it is the packed board, so that both models fill
    /// the memo alike and tests can demand identical answers.
    fn key(board: Board) -> u64 {
        let part = |(rank, cell): (u64, u64)| match (rank, cell) {
            (..16, ..16) => rank << (4 * cell),
            _ => scramble(scramble(cell << 8 | rank).swap_bytes()),
        };
        board.ranks().map(u64::from).zip(0..).map(part).fold(0, u64::wrapping_add)
    }
}
