//! A move that was much worse than the coach's.

use dial2048_core::rules::Direction;

use crate::protocol::{Advice, Question, Reason};

/// A move that [is a mistake](Advice::is_mistake).
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// The position, as a hint would ask about it.
    pub question: Question,
    /// The move.
    pub played: Direction,
    /// The coach's move.
    pub better: Direction,
    /// What the coach said of the position.
    pub advice: Advice,
}

impl Mistake {
    /// The mistake that `played` is, if it is one.
    pub fn find(
        index: usize,
        question: Question,
        played: Direction,
        advice: Advice,
    ) -> Option<Self> {
        let better = advice.best().filter(|_| advice.is_mistake(played))?;
        Some(Self { index, question, played, better, advice })
    }

    /// What the boards prove against it, if anything.
    pub const fn reason(&self) -> Option<Reason> {
        self.advice.reason_against(self.played)
    }

    /// As [`Advice::cost`].
    pub fn cost(&self) -> u16 {
        self.advice.cost(self.played)
    }
}
