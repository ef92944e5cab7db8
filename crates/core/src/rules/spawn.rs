use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Board, Odds, Tile};

/// A new tile and where it appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spawn {
    /// The cell, counted row by row.
    pub cell: usize,
    /// The tile.
    pub tile: Tile,
}

/// A game's only source of chance. Saves and links are replayed through it, so neither the
/// generator nor the order of its draws can ever change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Picks an empty cell and then a tile. A full board draws nothing.
    pub(super) fn spawn(&mut self, board: &Board, odds: Odds) -> Option<Spawn> {
        let mut empty: u64 = 0;
        for (cell, tile) in board.cells().iter().enumerate() {
            empty |= u64::from(tile.is_none()) << cell;
        }
        if empty == 0 {
            return None;
        }
        for _ in 0..self.below(empty.count_ones()) {
            empty &= empty - 1; // Drops the first empty cell.
        }
        let tile = odds.tile_for(self.below(Odds::TOTAL.into()));
        Some(Spawn { cell: empty.trailing_zeros() as usize, tile })
    }

    // Drawn as u32: usize is 32 bits in the browser and 64 natively, and links must replay on both.
    fn below(&mut self, bound: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }
}
