//! The game that the player is trying to beat: how far ahead they are, and who won.

use std::cmp::Ordering;

use dial2048_core::game::Game;

pub struct Race {
    pub rival: Option<String>,
    pub is_rival_assisted: bool,
    /// The rival's score at the start, and after each move.
    totals: Vec<u64>,
}

/// The player's score against the rival's.
#[derive(Clone, Copy)]
pub struct Margin {
    side: Ordering,
    pub points: u64,
}

impl Race {
    pub fn against(rival: Option<String>, game: &Game) -> Self {
        Self { rival, is_rival_assisted: game.is_assisted(), totals: game.totals() }
    }

    pub fn rival_total(&self) -> u64 {
        self.totals.last().copied().unwrap_or(0)
    }

    /// The lead of a player who has `total` after so many moves.
    pub fn lead(&self, moves: usize, total: u64) -> Margin {
        Margin::between(total, self.totals.get(moves).copied().unwrap_or(self.rival_total()))
    }

    /// The verdict for a player who finished with `total`.
    pub fn verdict(&self, total: u64) -> Margin {
        Margin::between(total, self.rival_total())
    }
}

impl Margin {
    /// Whichever of the three fits the player's side.
    pub fn choose<T>(self, ahead: T, even: T, behind: T) -> T {
        match self.side {
            Ordering::Greater => ahead,
            Ordering::Equal => even,
            Ordering::Less => behind,
        }
    }

    fn between(own: u64, theirs: u64) -> Self {
        Self { side: own.cmp(&theirs), points: own.abs_diff(theirs) }
    }
}
