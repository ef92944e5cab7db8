//! What the dial cost in a Sprint, in points.

use dial2048_core::rules::Level;

use crate::protocol::{Advice, DialCost};

/// The accuracy at or below which a higher dial earns nothing.
const BREAK_EVEN: u64 = 65;
/// In percent. A move's own estimate leaves out that more tiles also make the largest merge larger.
const LARGEST_MERGE: u64 = 110;
/// It is an estimate, so it is given to the nearest so many points.
const ROUNDING: u64 = 50;

/// The coach's estimates, in hundredths of a point.
#[derive(Default)]
pub struct Tally {
    too_low: u64,
    too_high: u64,
}

impl Tally {
    pub fn add(&mut self, played_at: Level, advice: &Advice) {
        let sum =
            if advice.dial > Some(played_at) { &mut self.too_low } else { &mut self.too_high };
        *sum += u64::from(advice.dial_cost);
    }

    /// The estimates are for the coach's own play. A player who slips loses some of the gain by
    /// locking the board sooner. Both shares are fitted to measured games: see docs/measurements.md.
    pub fn cost(&self, accuracy: Option<u8>) -> DialCost {
        let accuracy = u64::from(accuracy.unwrap_or(100));
        let low = self.too_low * accuracy.saturating_sub(BREAK_EVEN) / (100 - BREAK_EVEN);
        let high = self.too_high * accuracy * accuracy / (100 * 100);
        let points = (low + high) * LARGEST_MERGE / (100 * 100);
        DialCost { points: (points + ROUNDING / 2) / ROUNDING * ROUNDING, was_low: low > high }
    }
}
