//! The game that the player is trying to beat: how far ahead they are, and who won.

use std::cmp::Ordering;

use dial2048_core::game::Game;
use dial2048_core::status::{Origin, Status};

pub struct Race {
    pub rival: Option<String>,
    pub is_coach: bool,
    pub rival_status: Status,
    pub is_rival_finished: bool,
    /// The rival's score at the start, and after each move.
    totals: Vec<u64>,
    /// The move at which the two are compared, if one of them was shared unfinished.
    at_move: Option<usize>,
    /// The player's score to compare, once their game has come that far.
    own_total: Option<u64>,
}

/// The player's score against the rival's.
#[derive(Clone, Copy)]
pub struct Margin {
    side: Ordering,
    pub points: u64,
}

/// Who won, and all that has to be said with that.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub margin: Margin,
    pub own_total: u64,
    pub own_status: Status,
    pub at_move: Option<usize>,
}

impl Race {
    pub fn against(rival: Option<String>, game: &Game, origin: Origin) -> Self {
        let is_rival_finished = game.state().is_finished();
        Self {
            rival,
            is_coach: false,
            rival_status: Status::of(game, origin),
            is_rival_finished,
            totals: game.totals(),
            at_move: (!is_rival_finished).then_some(game.moves()),
            own_total: None,
        }
    }

    /// For a rival who answered the player's game as it stood after so many moves.
    pub fn compare_at(&mut self, moves: usize) {
        self.at_move = Some(self.at_move.map_or(moves, |shared_at| shared_at.min(moves)));
    }

    /// Takes in the player's game as it stands.
    pub fn follow(&mut self, own: &Game) {
        let total = own.position().score().total();
        self.own_total = match self.at_move {
            Some(0) => None,
            Some(at) if own.moves() > at => self.own_total.or_else(|| Some(own.totals()[at])),
            Some(at) if own.moves() == at => Some(total),
            _ => own.state().is_finished().then_some(total),
        };
    }

    pub fn rival_total(&self) -> u64 {
        self.totals.last().copied().unwrap_or(0)
    }

    /// The moves and the score of a rival who shared their game unfinished.
    pub fn unfinished_at(&self) -> Option<(usize, u64)> {
        (!self.is_rival_finished).then(|| (self.totals.len() - 1, self.rival_total()))
    }

    /// The lead of a player who has `total` after so many moves.
    pub fn lead(&self, moves: usize, total: u64) -> Margin {
        Margin::between(total, self.totals.get(moves).copied().unwrap_or(self.rival_total()))
    }

    /// `None` until the player has come far enough, and for a game that earns no verdict.
    pub fn verdict(&self, own_status: Status) -> Option<Verdict> {
        let own_total = self.own_total.filter(|_| own_status.earns_verdict())?;
        let margin = self.lead(self.at_move.unwrap_or(usize::MAX), own_total);
        Some(Verdict { margin, own_total, own_status, at_move: self.at_move })
    }
}

impl Verdict {
    /// Its word for the styles, and for programs that read the page.
    pub fn outcome(self) -> &'static str {
        self.margin.choose("won", "tied", "lost")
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
