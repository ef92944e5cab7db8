//! Accuracy: the share of the harm that random moves would have done which the player avoided.
//! docs/review.md states the formula.

use dial2048_core::rules::Direction;

use crate::protocol::{Advice, FULL_OUTLOOK};

/// Without this limit, the last few moves of a lost game would outweigh all the others.
const MOST_HARM: u32 = FULL_OUTLOOK / 10;

#[derive(Default)]
pub struct Accuracy {
    done: u64,
    at_random: u64,
}

impl Accuracy {
    /// A forced move adds nothing to either side.
    pub fn add(&mut self, advice: &Advice, played: Direction) {
        let harm = |direction| u64::from(advice.shortfall(direction).min(MOST_HARM));
        let legal = Direction::ALL.into_iter().filter(|&way| advice.outlook_of(way).is_some());
        let count = legal.clone().count() as u64;
        self.done += harm(played);
        self.at_random += legal.map(harm).sum::<u64>().checked_div(count).unwrap_or(0);
    }

    /// Rounded down, so that 100 means no fault at all.
    pub fn percent(&self) -> Option<u8> {
        let avoided = self.at_random.saturating_sub(self.done);
        (100 * avoided).checked_div(self.at_random).map(|percent| percent as u8)
    }
}
