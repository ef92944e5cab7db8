//! Methods that only this workspace needs. They are extension traits, so they are no part of what
//! `dial2048` promises of [`Board`], [`Step`] and [`Game`].

use crate::game::Game;
use crate::rules::{Board, MAX_CELLS, Size, Slide, Spawn, Step, Tile};

/// Building a board cell by cell, with none of the checks of [`Board::from_values`].
pub trait BoardExt {
    /// A board with no tiles.
    fn empty(size: Size) -> Self;

    /// Fills or empties a cell. Cells count from 0, row by row.
    fn set(&mut self, cell: usize, tile: Option<Tile>);

    /// Each cell's [rank](Tile::rank), or 0, as the save format and the coach write a board.
    fn ranks(&self) -> impl Iterator<Item = u8>;

    /// The cells that hold no tile, in order.
    fn empty_cells(&self) -> impl Iterator<Item = usize>;
}

impl BoardExt for Board {
    #[inline]
    fn empty(size: Size) -> Self {
        Self { size, cells: [None; MAX_CELLS] }
    }

    #[inline]
    fn set(&mut self, cell: usize, tile: Option<Tile>) {
        self.cells[cell] = tile;
    }

    #[inline]
    fn ranks(&self) -> impl Iterator<Item = u8> {
        self.cells().iter().map(|tile| tile.map_or(0, Tile::rank))
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells().len()).filter(|&cell| self.cells()[cell].is_none())
    }
}

/// Moves of a puzzle, whose new tiles are chosen and not rolled.
pub trait StepExt {
    /// A slide, and then perhaps a tile in a cell. It scores nothing.
    fn with_drop(slide: Slide, drop: Option<(usize, Tile)>) -> Self;

    /// The board after it.
    fn board(&self) -> Board;
}

impl StepExt for Step {
    fn with_drop(slide: Slide, drop: Option<(usize, Tile)>) -> Self {
        Self { slide, spawns: [drop.map(|(cell, tile)| Spawn { cell, tile }), None], gain: 0 }
    }

    fn board(&self) -> Board {
        let mut board = *self.slide.board();
        self.spawns().for_each(|spawn| board.set(spawn.cell, Some(spawn.tile)));
        board
    }
}

/// Comparing and copying games, for saves, records and replays.
pub trait GameExt {
    /// Whether the game's score can be a record: it had no help, and began from an opening.
    fn is_ranked(&self) -> bool;

    /// Whether this log holds all of `other`'s, so that dropping `other` would lose no move.
    fn contains(&self, other: &Self) -> bool;

    /// Whether both have the same setup and turns, wherever their cursors stand.
    fn has_same_log(&self, other: &Self) -> bool;

    /// The game as played, without what was undone.
    #[must_use]
    fn into_played(self) -> Self;

    /// An assisted copy that plays on from the cursor.
    #[must_use]
    fn taken_over(&self) -> Self;
}

impl GameExt for Game {
    fn is_ranked(&self) -> bool {
        !self.is_assisted() && !self.setup().is_practice()
    }

    fn contains(&self, other: &Self) -> bool {
        self.setup() == other.setup() && self.turns().starts_with(other.turns())
    }

    fn has_same_log(&self, other: &Self) -> bool {
        self.turns().len() == other.turns().len() && self.contains(other)
    }

    fn into_played(mut self) -> Self {
        self.drop_undone();
        self
    }

    fn taken_over(&self) -> Self {
        let mut copy = self.clone().into_played();
        copy.mark_assisted();
        copy.reopen();
        copy.win_seen = copy.position().board().has_goal();
        copy
    }
}
