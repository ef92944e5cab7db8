//! What a review has found.

use dial2048_core::puzzle::{Exercise, Topic};

/// All that the page shows of a game's review.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// In percent. `None` if too few moves mattered for it to mean anything.
    pub accuracy: Option<u8>,
    /// In how many positions a mistake could be made.
    pub choices: u64,
    /// Only for a Sprint that was played to its end.
    pub dial: Option<DialCost>,
    /// The outlook from the first move to the last, in percent. In a long game each is the lowest of a stretch.
    pub chart: Vec<u8>,
    /// Worst first.
    pub mistakes: Vec<Mistake>,
    /// How many of them have a reason of each [`Topic`].
    pub topics: [u64; Topic::ALL.len()],
}

/// The points that turning the dial as the coach does was expected to add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DialCost {
    /// Over the whole game.
    pub points: u64,
    /// Whether most of them were lost where it stood too low.
    pub was_low: bool,
}

/// A move that [is a mistake](super::Advice::is_mistake), or the one that lost the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// As [`Advice::cost`](super::Advice::cost).
    pub cost: u16,
    /// Only the few that are put forward have one. They are the game's *moments*.
    pub exercise: Option<Exercise>,
}

impl Findings {
    /// How many moves came before each moment, and what there is to find. The worst comes first.
    pub fn moments(&self) -> impl Iterator<Item = (usize, Exercise)> {
        self.mistakes.iter().filter_map(|mistake| Some((mistake.index, mistake.exercise?)))
    }
}
