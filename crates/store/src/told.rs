//! What each player has been told once, and need not be told again. It is kept among the settings.

use crate::disk::Store;
use crate::players::PlayerId;
use crate::saved_game::GameId;

fn key(topic: &str, player: &PlayerId) -> String {
    format!("told:{topic}:{}", player.text())
}

impl Store {
    /// The game in which `player` was told of `topic`, if they have been.
    pub fn told_in(&mut self, topic: &str, player: &PlayerId) -> Option<GameId> {
        self.texts().number(&key(topic, player))
    }

    /// Notes that `player` is told of `topic` in this game.
    pub fn note_told(&mut self, topic: &str, player: &PlayerId, game: GameId) {
        self.edit_texts(&mut |texts| texts.set(&key(topic, player), &game.to_string()));
    }
}
