//! A game as the board shows it, whether it is the player's own, a replay or a lesson's.

use dial2048_core::game::{Game, State};
use dial2048_core::rules::Level;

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
}

/// The level of the move to come, or else of the last one.
pub fn next_level(game: &Game) -> Level {
    let next = game.turns().get(game.moves()).map(|turn| turn.level);
    next.or(game.last_level()).unwrap_or_default()
}

pub fn has_no_move(game: &Game) -> bool {
    game.position().board().is_locked() || game.moves_left() == Some(0)
}
