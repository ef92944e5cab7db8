//! What the search needs to know about a board, however it is stored.

use dial2048_core::rules::Tile;

/// A way to store, move and read boards.
pub trait Model {
    /// A board.
    type Board: Copy + Eq;

    /// The board after each slide, in the order of [`Direction::ALL`](dial2048_core::rules::Direction).
    fn slides(&self, board: Self::Board) -> [Self::Board; 4];

    /// Tells `visit` the number of the pattern, and the code, of each group of cells.
    fn look_up(&self, board: Self::Board, visit: impl FnMut(usize, usize));

    /// One bit for each empty cell, in the order of the cells.
    fn empty_cells(board: Self::Board) -> u64;

    /// The board with `tile` in the empty cell that `empty_cells` marks with bit number `bit`.
    fn with_tile(board: Self::Board, bit: u32, tile: Tile) -> Self::Board;

    /// Whether the goal tile, or a higher one, is on the board.
    fn has_goal(board: Self::Board) -> bool;

    /// The sum of `tile_points`. A slide raises it by just what its merges score.
    fn points(board: Self::Board) -> u64;

    /// What the memo knows the board by.
    fn key(board: Self::Board) -> u64;
}

/// What it scores to build the tile of this rank from 2s.
pub fn tile_points(rank: u8) -> u64 {
    // No game gets near the cap, which keeps the sum of any board's tiles from overflowing.
    u64::from(rank.saturating_sub(1)) << rank.min(48)
}
