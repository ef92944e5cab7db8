//! Any board, moved by the game's own rules.

use super::{heuristic, search::Model};
use crate::rules::{Board, Direction, Tile};

pub struct General;

impl Model for General {
    type Board = Board;

    fn slides(&self, board: Board) -> [Board; 4] {
        Direction::ALL.map(|direction| *board.slide(direction).board())
    }

    fn empty_cells(board: Board) -> u64 {
        board.ranks().enumerate().map(|(cell, rank)| u64::from(rank == 0) << cell).sum()
    }

    fn with_tile(mut board: Board, cell: u32, tile: Tile) -> Board {
        board.set(cell as usize, Some(tile));
        board
    }

    fn key(board: Board) -> u64 {
        board.ranks().fold(0, |key: u64, rank| {
            (key.rotate_left(23) ^ u64::from(rank)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        })
    }

    fn evaluate(&self, board: Board) -> f32 {
        heuristic::evaluate(&board)
    }
}
