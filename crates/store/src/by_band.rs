//! A best figure for each band of the dial.

use dial2048_core::rules::Band;

/// For each band, the highest figure that was reached without a move below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByBand(pub [u64; Band::ALL.len()]);

impl ByBand {
    pub const fn get(&self, band: Band) -> u64 {
        self.0[band as usize]
    }

    /// A figure whose `lowest` move was on Hard counts for Hard, Normal and Easy.
    pub fn raise(&mut self, lowest: Band, figure: u64) {
        for best in &mut self.0[..=lowest as usize] {
            *best = figure.max(*best);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        Band::ALL.into_iter().for_each(|band| self.raise(band, other.get(band)));
    }
}
