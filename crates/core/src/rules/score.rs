use super::Tile;

/// Points from merges (the base) and from new tiles (the bonus).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    base: u64,
    // Whole hundredths: floats would round differently as the sum grows.
    bonus_hundredths: u64,
}

impl Score {
    /// Base plus bonus.
    pub const fn total(self) -> u64 {
        self.base + self.bonus()
    }

    /// Points from merges.
    pub const fn base(self) -> u64 {
        self.base
    }

    /// Points from new tiles, rounded down.
    pub const fn bonus(self) -> u64 {
        self.bonus_hundredths / 100
    }

    pub(super) fn add_base(&mut self, points: u64) {
        self.base += points;
    }

    pub(super) fn add_bonus(&mut self, tile: Tile, rate_percent: u8) {
        self.bonus_hundredths += tile.value() * u64::from(rate_percent);
    }
}
