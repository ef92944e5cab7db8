//! What the dial cost in a Sprint, in points.

use dial2048_core::rules::Level;

use crate::protocol::Advice;

/// The cost is told for stretches of so many moves.
pub const STRETCH: usize = 10;
/// The accuracy at or below which a higher dial earns nothing.
pub const BREAK_EVEN: u8 = 65;
/// In percent. A move's own estimate leaves out that more tiles also make the largest merge larger.
const LARGEST_MERGE: u64 = 110;

/// The points that turning the dial as the coach would was expected to add, in each [`STRETCH`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DialCost {
    /// Where it stood too low.
    pub up: Vec<u64>,
    /// Where it stood too high.
    pub down: Vec<u64>,
}

impl DialCost {
    /// Over the whole game.
    pub fn total(&self) -> u64 {
        self.up.iter().chain(&self.down).sum()
    }
}

/// The coach's estimates, in hundredths of a point.
#[derive(Default)]
pub struct Tally(DialCost);

impl Tally {
    pub fn add(&mut self, index: usize, played_at: Level, advice: &Advice) {
        let Some(level) = advice.dial else { return };
        let stretch = index / STRETCH;
        let DialCost { up, down } = &mut self.0;
        up.resize(stretch + 1, 0);
        down.resize(stretch + 1, 0);
        let costs = if level > played_at { up } else { down };
        costs[stretch] += u64::from(advice.dial_cost);
    }

    /// The estimates are for the coach's own play. A player who slips loses some of the gain by
    /// locking the board sooner. Both shares are fitted to measured games: see docs/review.md.
    pub fn cost(&self, accuracy: Option<u8>) -> DialCost {
        let accuracy = u64::from(accuracy.unwrap_or(100));
        let up = 100 * accuracy.saturating_sub(BREAK_EVEN.into()) / u64::from(100 - BREAK_EVEN);
        let down = accuracy * accuracy / 100;
        DialCost { up: points(&self.0.up, up), down: points(&self.0.down, down) }
    }
}

/// So many `percent` of each estimate, in whole points.
fn points(estimates: &[u64], percent: u64) -> Vec<u64> {
    const SCALE: u64 = 100 * 100 * 100;
    estimates
        .iter()
        .map(|estimate| (estimate * percent * LARGEST_MERGE + SCALE / 2) / SCALE)
        .collect()
}
