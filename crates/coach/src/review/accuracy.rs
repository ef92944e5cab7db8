//! Accuracy: the share of the harm that random moves would have done which the player avoided.
//! docs/coach.md states the formula.

use dial2048_core::rules::Direction;

use crate::protocol::{Advice, FULL_OUTLOOK};

/// Without this limit, the last few moves of a lost game would outweigh all the others.
const MOST_HARM: u32 = FULL_OUTLOOK / 10;
/// With fewer choices than this, the figure would be noise.
const LEAST_CHOICES: u64 = 10;

#[derive(Default)]
pub struct Accuracy {
    pub choices: u64,
    done: u64,
    at_random: u64,
}

impl Accuracy {
    /// Only a position in which some move is a mistake is a choice. Elsewhere the coach has mere tastes.
    pub fn add(&mut self, advice: &Advice, played: Direction) {
        let harm = |direction| u64::from(advice.shortfall(direction).min(MOST_HARM));
        let legal = Direction::ALL.into_iter().filter(|&way| advice.outlook_of(way).is_some());
        if legal.clone().any(|way| advice.is_mistake(way)) {
            self.choices += 1;
            self.done += harm(played);
            self.at_random += legal.clone().map(harm).sum::<u64>() / legal.count() as u64;
        }
    }

    /// The figure to show, if there were enough choices.
    pub fn percent(&self) -> Option<u8> {
        self.rough_percent().filter(|_| self.choices >= LEAST_CHOICES)
    }

    /// Rounded down, so that 100 means no fault at all.
    pub fn rough_percent(&self) -> Option<u8> {
        let avoided = self.at_random.saturating_sub(self.done);
        (100 * avoided).checked_div(self.at_random).map(|percent| percent as u8)
    }
}
