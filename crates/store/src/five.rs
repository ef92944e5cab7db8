//! How a player has done in one day's five puzzles.

use dial2048_core::rules::Band;

/// Two bits for each band: missed, and solved. A bit is only ever set, so two versions merge by `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Five(pub(crate) u64);

const MISSED: u64 = 1;
const SOLVED: u64 = 2;

impl Five {
    /// Whether it has been solved, at any try.
    pub const fn is_solved(self, band: Band) -> bool {
        self.marks(band) & SOLVED != 0
    }

    /// Whether it was solved with no wrong move and no answer shown before.
    pub const fn is_first_try(self, band: Band) -> bool {
        self.marks(band) == SOLVED
    }

    /// Whether all five have been solved.
    pub fn is_done(self) -> bool {
        Band::ALL.into_iter().all(|band| self.is_solved(band))
    }

    /// Playing a solved puzzle again changes nothing.
    pub(crate) const fn with_try(self, band: Band, is_right: bool) -> Self {
        let mark = if is_right || self.is_solved(band) { SOLVED } else { MISSED };
        Self(self.0 | mark << (2 * band as u64))
    }

    const fn marks(self, band: Band) -> u64 {
        self.0 >> (2 * band as u64) & (MISSED | SOLVED)
    }
}
