//! A game to watch or to share.

use dial2048_core::contest::Contest;
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_store::SavedGame;

/// A game as it was played, with its player's name and the contest that it was played in.
#[derive(Clone, Debug)]
pub struct Recording {
    pub game: Game,
    pub player: Option<String>,
    pub contest: Option<Contest>,
}

impl Recording {
    /// Leaves out any moves that were undone.
    pub fn new(game: Game, player: Option<String>, contest: Option<Contest>) -> Self {
        Self { game: game.into_played(), player, contest }
    }

    pub fn of(saved: &SavedGame) -> Self {
        Self::new(saved.game.clone(), saved.labels.player.clone(), saved.contest().cloned())
    }
}
