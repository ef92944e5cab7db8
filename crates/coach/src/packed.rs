//! The fast model of a 4×4 board: one `u64`, with the rank in cell `n` at bits `4n..4n + 4`.

use super::{
    model::{Model, tile_points},
    network::Network,
};
use dial2048_core::rules::{Board, Direction, Size, Tile};

const ROWS: usize = 1 << 16;
/// The lowest bit of each cell.
const EACH_CELL: u64 = 0x1111_1111_1111_1111;
/// The first tile that does not fit in four bits.
const TOO_LARGE: u64 = 1 << 16;
/// More than the tiles that can spawn within one search add up to.
const SPAWN_ALLOWANCE: u64 = 1024;

/// One entry for each row, or square, of four cells. Indexing by `u16` needs no bounds check.
type RowTable<T> = [T; ROWS];

/// Every row after sliding left and right.
pub struct RowSlides {
    left: Box<RowTable<u16>>,
    right: Box<RowTable<u16>>,
}

impl RowSlides {
    /// Asks the rules, four rows to a board.
    pub fn new() -> Self {
        let mut slides = Self { left: Box::new([0; ROWS]), right: Box::new([0; ROWS]) };
        for first in (0..ROWS as u64).step_by(4) {
            let board = (0..4).map(|row| (first + row) << (16 * row)).sum();
            let slid = nibbles(unpack(board).slide(Direction::Left).board());
            let mirror_images = rows(mirror(board)).into_iter().zip(rows(mirror(slid)));
            for (row, slid) in rows(board).into_iter().zip(rows(slid)) {
                slides.left[usize::from(row)] = slid;
            }
            for (row, slid) in mirror_images {
                slides.right[usize::from(row)] = slid;
            }
        }
        slides
    }
}

pub struct Packed<'a> {
    slides: &'a RowSlides,
    weights: [&'a RowTable<i8>; 5],
}

impl<'a> Packed<'a> {
    /// The model and `board` packed for it, unless the board is not 4×4 or the search might
    /// make a tile that does not fit.
    pub fn new(
        slides: &'a RowSlides,
        network: &'a Network<i8>,
        board: &Board,
    ) -> Option<(Self, u64)> {
        let values = board.cells().iter().flatten().map(|tile| tile.value());
        let total = values.fold(SPAWN_ALLOWANCE, u64::saturating_add);
        if board.size().side() != 4 || total >= TOO_LARGE {
            return None;
        }
        let table = |index: usize| network.tables[index].entries.first_chunk();
        let weights = [table(0)?, table(1)?, table(2)?, table(3)?, table(4)?];
        Some((Self { slides, weights }, nibbles(board)))
    }
}

impl Model for Packed<'_> {
    type Board = u64;

    #[inline]
    fn slides(&self, board: u64) -> [u64; 4] {
        let slide = |table: &RowTable<u16>, board| {
            let [a, b, c, d] = rows(board).map(|row| u64::from(table[usize::from(row)]));
            a | b << 16 | c << 32 | d << 48
        };
        let RowSlides { left, right } = self.slides;
        let columns = transpose(board);
        let (up, down) = (transpose(slide(left, columns)), transpose(slide(right, columns)));
        [up, slide(right, board), down, slide(left, board)]
    }

    /// The 4×4 patterns, with their groups cut out by shifts and masks.
    #[inline]
    fn score(&self, board: u64) -> i32 {
        let [edge, inner, corner_square, edge_square, middle_square] = self.weights;
        let weight = |table: &RowTable<i8>, code: u16| i32::from(table[usize::from(code)]);
        let square = |outer: u16, inner: u16| outer & 0xFF | inner << 8;
        let lines_and_edge_squares = |[a, b, c, d]: [u16; 4]| {
            (weight(edge, a) + weight(inner, b) + weight(inner, c) + weight(edge, d))
                + weight(edge_square, square(a >> 4, b >> 4))
                + weight(edge_square, square(d >> 4, c >> 4))
        };
        let left_corners = |[a, b, c, d]: [u16; 4]| {
            weight(corner_square, square(a, b)) + weight(corner_square, square(d, c))
        };
        let [_, second, third, _] = rows(board);
        lines_and_edge_squares(rows(board))
            + lines_and_edge_squares(rows(transpose(board)))
            + left_corners(rows(board))
            + left_corners(rows(mirror(board)))
            + weight(middle_square, square(second >> 4, third >> 4))
    }

    fn empty_cells(board: u64) -> u64 {
        let pairs = board | board >> 1;
        !(pairs | pairs >> 2) & EACH_CELL
    }

    fn with_tile(board: u64, bit: u32, tile: Tile) -> u64 {
        board | u64::from(tile.rank()) << bit
    }

    fn has_goal(board: u64) -> bool {
        // 2048 is rank 11, or 0b1011, so the ranks that win are 0b1011 and 0b11xx.
        board >> 3 & (board >> 2 | board >> 1 & board) & EACH_CELL != 0
    }

    fn points(board: u64) -> u64 {
        (0..16).map(|cell| tile_points((board >> (4 * cell)) as u8 & 0xF)).sum()
    }

    fn key(board: u64) -> u64 {
        board
    }
}

fn rows(board: u64) -> [u16; 4] {
    [board as u16, (board >> 16) as u16, (board >> 32) as u16, (board >> 48) as u16]
}

/// Exchanges the bits under `mask` with those `distance` places higher.
fn swap(board: u64, mask: u64, distance: u32) -> u64 {
    let difference = (board ^ board >> distance) & mask;
    board ^ difference ^ difference << distance
}

/// Turns rows into columns: first within each 2×2 block, then the blocks themselves.
fn transpose(board: u64) -> u64 {
    swap(swap(board, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24)
}

/// Reverses each row.
fn mirror(board: u64) -> u64 {
    swap(swap(board, 0x0F0F_0F0F_0F0F_0F0F, 4), 0x00FF_00FF_00FF_00FF, 8)
}

/// Two 32768s merge into a rank that does not fit. No search meets them, so it is just cut short.
fn nibbles(board: &Board) -> u64 {
    board.ranks().zip(0..).map(|(rank, cell)| u64::from(rank & 0xF) << (4 * cell)).sum()
}

fn unpack(packed: u64) -> Board {
    let mut board = Board::empty(Size::default());
    for cell in 0..16 {
        board.set(cell, Tile::from_rank((packed >> (4 * cell)) as u8 & 0xF));
    }
    board
}
