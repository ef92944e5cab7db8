//! The game that the player is trying to beat: how far ahead they are, and who won.

use std::cmp::Ordering;

use dial2048_core::game::Game;
use dial2048_core::link::{Challenge, Notes};
use dial2048_core::status::Status;
use dial2048_store::Rival;

pub struct Race {
    pub name: Option<String>,
    pub is_coach: bool,
    pub rival: Challenge,
    /// The rival's score at the start, and after each move.
    totals: Vec<u64>,
}

/// The player's score against the rival's.
#[derive(Clone, Copy)]
pub struct Margin {
    side: Ordering,
    pub points: u64,
}

/// Who won, and all that has to be said with that. Both players get it from the same two games.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub own_total: u64,
    rival_total: u64,
    /// Of the two games, in no order.
    pub statuses: [Status; 2],
    /// The move at which they are compared, if the challenge was shared unfinished.
    pub at_move: Option<usize>,
}

impl Race {
    pub fn new(name: Option<String>, game: &Game, notes: &Notes) -> Self {
        Self { name, is_coach: false, rival: Challenge::of(game, notes), totals: game.totals() }
    }

    pub fn against(rival: &Rival) -> Option<Self> {
        let notes = Notes { is_practice: rival.is_practice, id: rival.link_id, ..Notes::default() };
        let race = Self::new(rival.name.clone(), &rival.log.game().ok()?, &notes);
        Some(Self { is_coach: rival.is_coach, ..race })
    }

    /// The lead of a player who has `total` after so many moves.
    pub fn lead(&self, moves: usize, total: u64) -> Margin {
        Margin::between(total, self.totals.get(moves).copied().unwrap_or(self.rival.total))
    }
}

impl Verdict {
    /// For the player of `game`, once it is finished or has come as far as an unfinished challenge.
    pub fn of(game: &Game, status: Status, challenge: Challenge) -> Option<Self> {
        let at_move = Some(challenge.moves).filter(|&moves| moves > 0 && !challenge.is_finished);
        let own_total = match at_move {
            Some(moves) if game.moves() >= moves => {
                let mut then = game.clone();
                then.seek(moves);
                then.position().score().total()
            }
            _ if game.state().is_finished() => game.position().score().total(),
            _ => return None,
        };
        let statuses = [status, challenge.status];
        Some(Self { own_total, rival_total: challenge.total, statuses, at_move })
    }

    /// The same verdict, for the other player.
    pub const fn reversed(self) -> Self {
        Self { own_total: self.rival_total, rival_total: self.own_total, ..self }
    }

    pub fn margin(self) -> Margin {
        Margin::between(self.own_total, self.rival_total)
    }

    /// Its word for the styles, and for programs that read the page.
    pub fn outcome(self) -> &'static str {
        self.margin().choose("won", "tied", "lost")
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
