//! The best score of a rule set and size, overall and for each band of the dial.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};

use crate::by_band::ByBand;
use crate::disk::Store;
use crate::summary::Summary;
use crate::value::{Value, mode_key};
use dial2048_core::game::Mode;
use dial2048_core::rules::Band;

pub(crate) const PREFIX: &str = "v2:best:";

/// The best scores of one rule set and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests {
    /// The rule set and size.
    pub mode: Mode,
    by_band: ByBand,
}

impl Bests {
    /// No scores yet.
    pub fn new(mode: Mode) -> Self {
        Self { mode, by_band: ByBand::default() }
    }

    /// The best score, at whatever level.
    pub const fn overall(&self) -> u64 {
        self.in_band(Band::Easy)
    }

    /// The best score made without a move below `band`.
    pub const fn in_band(&self, band: Band) -> u64 {
        self.by_band.get(band)
    }

    /// Counts a score. One whose `lowest` move was on Hard counts for Hard, Normal and Easy.
    pub fn raise(&mut self, lowest: Band, total: u64) {
        self.by_band.raise(lowest, total);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.by_band.merge(&other.by_band);
    }
}

impl Value for Bests {
    const KIND: Kind = Kind { id: 5, version: 2 };

    fn write(&self, out: &mut Writer) {
        out.mode(self.mode);
        out.numbers(&self.by_band.0);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self { mode: reader.mode()?, by_band: ByBand(reader.numbers()?) })
    }
}

impl Store {
    /// The stored bests of `mode`.
    pub fn bests(&mut self, mode: Mode) -> Bests {
        self.merge_bests(Bests::new(mode))
    }

    /// Stores whichever of `bests` are higher than the stored ones, and returns the highest of both.
    pub fn merge_bests(&mut self, bests: Bests) -> Bests {
        self.disk.edit(&mode_key(PREFIX, bests.mode), Bests::new(bests.mode), |stored| {
            stored.mode = bests.mode;
            stored.merge(&bests);
        })
    }

    /// Any best that `game` holds falls back to the best of `others`.
    pub(crate) fn withdraw_best<'a>(
        &mut self,
        game: &Summary,
        others: impl Iterator<Item = &'a Summary>,
    ) {
        self.disk.edit(&mode_key(PREFIX, game.mode), Bests::new(game.mode), |stored| {
            for best in stored.by_band.0.iter_mut().filter(|best| **best == game.total) {
                *best = 0;
            }
            others.for_each(|other| stored.raise(other.lowest_level.band(), other.total));
        });
    }
}
