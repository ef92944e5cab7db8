use super::{Board, Tile};
use crate::ext::BoardExt;

/// A way to slide the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    /// Every direction, clockwise from up. Saves store the index.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// `up`, `right`, `down` or `left`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

/// Where one tile went in a [`Slide`]. A tile that stayed has `from == to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Movement {
    /// The tile, as it was before any merge.
    pub tile: Tile,
    /// The cell that it left.
    pub from: usize,
    /// The cell where it stopped.
    pub to: usize,
    /// Whether it joined an equal tile that had reached `to` first.
    pub merged: bool,
}

/// The outcome of [`Board::slide`], before any new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    before: Board,
    direction: Direction,
    after: Board,
    merged: u64,
}

impl Slide {
    /// The board after sliding.
    pub const fn board(&self) -> &Board {
        &self.after
    }

    /// The way the tiles slid.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// The sum of the tiles that merges made.
    pub const fn merged(&self) -> u64 {
        self.merged
    }

    /// Whether sliding changed nothing.
    pub fn is_blocked(&self) -> bool {
        self.before == self.after
    }

    /// Where each tile went.
    pub fn movements(&self) -> Vec<Movement> {
        // Traced on request, so that loading a long game allocates nothing.
        let mut movements = Vec::new();
        slide(&self.before, self.direction, |movement| movements.push(movement));
        movements
    }
}

impl Board {
    /// Slides every tile as far as it goes. Pairs form from the edge moved towards, and a tile
    /// merges at most once.
    ///
    /// ```
    /// use dial2048_core::rules::{Board, Direction};
    ///
    /// let board: Board = "2 2 2 / 4 . 4 / . . 8".parse()?;
    /// assert_eq!(board.slide(Direction::Left).board(), &"4 2 . / 8 . . / 8 . .".parse()?);
    /// # Ok::<(), dial2048_core::rules::BoardError>(())
    /// ```
    pub fn slide(&self, direction: Direction) -> Slide {
        slide(self, direction, |_| ())
    }
}

fn slide(before: &Board, direction: Direction, mut report: impl FnMut(Movement)) -> Slide {
    let side = before.size().side() as isize;
    // The first line's cell on the edge moved towards, then the strides to the next line and
    // away from that edge.
    let (corner, across, inwards) = match direction {
        Direction::Up => (0, 1, side),
        Direction::Right => (side - 1, side, -1),
        Direction::Down => (side * (side - 1), 1, -side),
        Direction::Left => (0, side, 1),
    };
    let cells = before.cells();
    let mut after = Board::empty(before.size());
    let mut merged_sum = 0;
    for line in 0..side {
        let edge = corner + line * across;
        let mut last_filled = edge - inwards;
        let mut unmerged = None;
        for depth in 0..side {
            let from = (edge + depth * inwards) as usize;
            let Some(tile) = cells[from] else { continue };
            let merged = unmerged == Some(tile);
            if merged {
                after.set(last_filled as usize, Some(tile.doubled()));
                merged_sum += tile.doubled().value();
                unmerged = None;
            } else {
                last_filled += inwards;
                after.set(last_filled as usize, Some(tile));
                unmerged = Some(tile);
            }
            report(Movement { tile, from, to: last_filled as usize, merged });
        }
    }
    Slide { before: *before, direction, after, merged: merged_sum }
}
