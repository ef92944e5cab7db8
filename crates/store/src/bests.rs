//! The best score of a rule set and size, overall and for each band of the dial.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};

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
    /// For each band, the best score made without a move below it.
    by_band: [u64; Band::ALL.len()],
}

impl Bests {
    /// No scores yet.
    pub fn new(mode: Mode) -> Self {
        Self { mode, by_band: Default::default() }
    }

    /// Whether a higher level only ever costs points, so that each band needs a best of its own.
    pub fn has_bands(&self) -> bool {
        self.mode.rules.has_dial() && self.mode.rules.move_limit().is_none()
    }

    /// The best score, at whatever level.
    pub const fn overall(&self) -> u64 {
        self.in_band(Band::Easy)
    }

    /// The best score made without a move below `band`.
    pub const fn in_band(&self, band: Band) -> u64 {
        self.by_band[band as usize]
    }

    /// Counts a score. One whose `lowest` move was on Hard counts for Hard, Normal and Easy.
    pub fn raise(&mut self, lowest: Band, total: u64) {
        for best in &mut self.by_band[..=lowest as usize] {
            *best = total.max(*best);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        Band::ALL.into_iter().for_each(|band| self.raise(band, other.in_band(band)));
    }
}

impl Value for Bests {
    const KIND: Kind = Kind { id: 5, version: 2 };

    fn write(&self, out: &mut Writer) {
        out.mode(self.mode);
        out.numbers(&self.by_band);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        Ok(Self { mode: reader.mode()?, by_band: reader.numbers()? })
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
            for best in stored.by_band.iter_mut().filter(|best| **best == game.total) {
                *best = 0;
            }
            others.for_each(|other| stored.raise(other.lowest_level.band(), other.total));
        });
    }
}
