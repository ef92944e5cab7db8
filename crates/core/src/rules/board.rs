use std::{error::Error, fmt, str::FromStr};

use super::Tile;
use crate::ext::BoardExt;

pub(crate) const MAX_CELLS: usize = 36;

/// The number of cells along one side of a board, from 3 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 4] = [Self(3), Self(4), Self(5), Self(6)];

    /// The size with `side` cells along each side, if the game has one.
    pub const fn new(side: u8) -> Option<Self> {
        if matches!(side, 3..=6) { Some(Self(side)) } else { None }
    }

    /// Cells along one side.
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// Cells in all.
    pub const fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// The tile that wins: 2048, or 256 on 3×3, where 2048 is out of reach.
    pub const fn goal(self) -> Tile {
        const SMALL: Tile = Tile::new(256).unwrap();
        const USUAL: Tile = Tile::new(2048).unwrap();
        if self.0 == 3 { SMALL } else { USUAL }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

/// A square of cells, numbered row by row from the top left.
///
/// A board reads and prints as text, with `.` for an empty cell:
///
/// ```
/// use dial2048_core::rules::Board;
///
/// let board: Board = "2 . . / . 16 . / . . 4".parse()?;
/// assert_eq!(board.to_string(), " 2  .  .\n . 16  .\n .  .  4");
/// # Ok::<(), dial2048_core::rules::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) size: Size,
    pub(crate) cells: [Option<Tile>; MAX_CELLS],
}

impl Board {
    /// The largest tile that a board can be set up with. Play may merge past it.
    pub const MAX_SETUP_VALUE: u64 = 1 << 30;

    /// A board from its tile values, row by row, with 0 for an empty cell.
    pub fn from_values(values: &[u64]) -> Result<Self, BoardError> {
        let size = Size::ALL.into_iter().find(|size| size.cells() == values.len());
        let mut board = Self::empty(size.ok_or(BoardError::CellCount(values.len()))?);
        for (cell, &value) in values.iter().enumerate().filter(|&(_, &value)| value != 0) {
            let tile = Tile::new(value).filter(|_| value <= Self::MAX_SETUP_VALUE);
            board.set(cell, Some(tile.ok_or(BoardError::NotATile(cell))?));
        }
        board.highest().map(|_| board).ok_or(BoardError::NoTiles)
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Option<Tile>] {
        &self.cells[..self.size.cells()]
    }

    /// The highest tile.
    pub fn highest(&self) -> Option<Tile> {
        self.cells().iter().copied().max().flatten()
    }

    /// Whether the goal tile, or a higher one, is on the board.
    pub fn has_goal(&self) -> bool {
        self.highest() >= Some(self.size.goal())
    }

    /// Whether the game is over: the board is full and no two neighbours are equal.
    pub fn is_locked(&self) -> bool {
        let cells = self.cells();
        let side = self.size.side();
        cells.iter().enumerate().all(|(cell, tile)| {
            let right = cells.get(cell + 1).filter(|_| (cell + 1) % side != 0);
            tile.is_some() && right != Some(tile) && cells.get(cell + side) != Some(tile)
        })
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads values separated by white space, commas or slashes. `.` and `0` are empty cells.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '/');
        let values =
            words.filter(|word| !word.is_empty()).enumerate().map(|(cell, word)| match word {
                "." => Ok(0),
                _ => word.parse().map_err(|_| BoardError::NotATile(cell)),
            });
        Self::from_values(&values.collect::<Result<Vec<u64>, _>>()?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.highest().map_or(1, |tile| tile.value().ilog10() as usize + 1);
        for (cell, tile) in self.cells().iter().enumerate() {
            if cell > 0 {
                f.write_str(if cell % self.size.side() == 0 { "\n" } else { " " })?;
            }
            match tile {
                Some(tile) => write!(f, "{:>width$}", tile.value())?,
                None => write!(f, "{:>width$}", ".")?,
            }
        }
        Ok(())
    }
}

/// Why some values do not make a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// There were this many values, rather than 9, 16, 25 or 36.
    CellCount(usize),
    /// The value at this index is neither 0 nor a power of two from 2 to 2³⁰.
    NotATile(usize),
    /// Every cell is empty, so nothing could move.
    NoTiles,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CellCount(count) => write!(f, "a board has 9, 16, 25 or 36 cells, not {count}"),
            Self::NotATile(cell) => {
                write!(f, "value {} is neither 0 nor a power of two from 2 to 2^30", cell + 1)
            }
            Self::NoTiles => f.write_str("a board needs at least one tile"),
        }
    }
}

impl Error for BoardError {}
