//! A game as the board shows it, whether it is the player's own, a replay or a review's.

use dial2048_core::game::{Game, Mode, State};
use dial2048_core::medal::Medal;
use dial2048_core::rules::Level;
use dial2048_core::status::Status;

/// So many moves at the end of a Sprint are counted down.
const LAST_MOVES: usize = 10;

/// What the board, the scores and the dial show.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    /// At the position on the board.
    pub game: &'a Game,
    /// Not always the game's own: somebody who only watches gets no prompt at a win.
    pub state: State,
    /// Where the dial stands.
    pub level: Level,
    /// The player's best score under the same rules and size.
    pub best: u64,
    /// What the player's own game has earned, once it is finished.
    pub medal: Option<Medal>,
}

impl<'a> Shown<'a> {
    /// A game that is only looked at. It has no win prompt, and is over only at its last position.
    pub(crate) fn watched(game: &'a Game, best: u64) -> Self {
        let state = match game.state() {
            State::Ended if !game.can_redo() => State::Ended,
            _ if has_no_move(game) => State::Over,
            _ => State::Playing,
        };
        let level = game.last_level().unwrap_or(next_level(game));
        Self { game, state, level, best, medal: None }
    }
}

/// The level of the move to come, or else of the last one.
pub fn next_level(game: &Game) -> Level {
    let next = game.turns().get(game.moves()).map(|turn| turn.level);
    next.or(game.last_level()).unwrap_or_default()
}

/// Whether the bands are rungs to climb. In a Sprint a higher level pays, and Classic has no dial.
pub fn has_ladder(mode: Mode) -> bool {
    mode.rules.has_dial() && mode.rules.move_limit().is_none()
}

pub fn has_no_move(game: &Game) -> bool {
    game.position().board().is_locked() || game.moves_left() == Some(0)
}

/// The moves that are left, if they are among the last.
pub fn countdown(game: &Game) -> Option<usize> {
    game.moves_left().filter(|left| (1..=LAST_MOVES).contains(left))
}

/// Only a finished game has earned one.
pub fn medal_of(game: &Game, status: Status) -> Option<Medal> {
    let total = game.position().score().total();
    Medal::earned(game.setup().mode(), status, total).filter(|_| game.state().is_finished())
}
