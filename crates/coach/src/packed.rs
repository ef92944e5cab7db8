//! The fast model of a 4×4 board: one `u64`, with the rank in cell `n` at bits `4n..4n + 4`.

use super::model::{Model, tile_points};
use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Board, Direction, Size, Tile};

const ROWS: usize = 1 << 16;
/// The lowest bit of each cell.
const EACH_CELL: u64 = 0x1111_1111_1111_1111;
/// The first tile that does not fit in four bits.
const TOO_LARGE: u64 = 1 << 16;
/// More than the tiles that can spawn within one search add up to.
const SPAWN_ALLOWANCE: u64 = 1024;

/// One entry for each row of four cells. Indexing by `u16` needs no bounds check.
type RowTable<T> = [T; ROWS];

/// Every row after sliding left and right.
pub struct Packed {
    left: Box<RowTable<u16>>,
    right: Box<RowTable<u16>>,
}

impl Packed {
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

    /// `board` packed, unless it is not 4×4 or a search might make a tile that does not fit.
    pub fn pack(board: &Board) -> Option<u64> {
        let values = board.cells().iter().flatten().map(|tile| tile.value());
        let total = values.fold(SPAWN_ALLOWANCE, u64::saturating_add);
        (board.size().side() == 4 && total < TOO_LARGE).then(|| nibbles(board))
    }
}

impl Default for Packed {
    fn default() -> Self {
        Self::new()
    }
}

impl Model for Packed {
    type Board = u64;

    #[inline]
    fn slides(&self, board: u64) -> [u64; 4] {
        let slide = |table: &RowTable<u16>, board| {
            let [a, b, c, d] = rows(board).map(|row| u64::from(table[usize::from(row)]));
            a | b << 16 | c << 32 | d << 48
        };
        let Packed { left, right } = self;
        let columns = transpose(board);
        let up = transpose(slide(left, columns));
        let down = transpose(slide(right, columns));
        [up, slide(right, board), down, slide(left, board)]
    }

    /// The 4×4 patterns, cut out of the top left of each image of the board by shifts and masks.
    #[inline(always)]
    fn look_up(&self, board: u64, mut visit: impl FnMut(usize, usize)) {
        let columns = transpose(board);
        for image in [board, flip(board), columns, flip(columns)] {
            // A line is its own mirror image.
            visit(0, rows(image)[1].into());
            for cells in [image, mirror(image)] {
                visit(1, (cells & 0xF_FFFF) as usize);
                visit(2, (cells & 0xFFF | cells >> 4 & 0xF_F000) as usize);
                visit(3, (cells & 0xFF | cells >> 8 & 0xF_FF00) as usize);
                visit(
                    4,
                    (cells >> 4 & 0xFF | cells >> 12 & 0xFF00 | cells >> 20 & 0xF_0000) as usize,
                );
            }
        }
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

/// Reverses the order of the rows.
fn flip(board: u64) -> u64 {
    swap(board, 0x0000_FFFF_0000_FFFF, 16).rotate_left(32)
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
