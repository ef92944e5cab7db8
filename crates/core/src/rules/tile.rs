use std::num::NonZeroU8;

/// A tile: 2, 4, 8 and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The tile that shows `value`, if that is a power of two from 2 up.
    pub const fn new(value: u64) -> Option<Self> {
        if value.is_power_of_two() { Self::from_rank(value.trailing_zeros() as u8) } else { None }
    }

    /// The number on the tile.
    pub const fn value(self) -> u64 {
        1 << self.rank()
    }

    /// The tile of this [rank](Tile::rank), from 1 to 63.
    pub const fn from_rank(rank: u8) -> Option<Self> {
        match NonZeroU8::new(rank) {
            Some(nonzero) if rank < u64::BITS as u8 => Some(Self(nonzero)),
            _ => None,
        }
    }

    /// The power of two: 1 for the 2, and 11 for the 2048.
    pub const fn rank(self) -> u8 {
        self.0.get()
    }

    /// What two of these merge into. The tile of rank 63, which no game gets near, has no double.
    pub const fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}
