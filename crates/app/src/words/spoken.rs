//! What a screen reader hears of a move.

use super::{Phrase, Words};
use crate::shown::countdown;
use dial2048_core::game::Game;
use dial2048_core::rules::{Step, Tile};

/// The tiles that a move's merges made.
pub fn merged_tiles(step: &Step) -> Vec<Tile> {
    let merges = step.slide().movements().into_iter().filter(|movement| movement.merged);
    merges.map(|movement| movement.tile.doubled()).collect()
}

/// "Moved left. Merged 8, 4. New 2 at row 1, column 4." `game` has just made the move.
pub fn step(words: &Words, step: &Step, game: &Game) -> String {
    let mut said =
        words.fill(Phrase::Moved, &[("direction", words.direction(step.slide().direction()))]);
    let merged: Vec<String> =
        merged_tiles(step).iter().map(|tile| tile.value().to_string()).collect();
    if !merged.is_empty() {
        said +=
            &words.fill(Phrase::Merged, &[("tiles", &merged.join(words.get(Phrase::ListComma)))]);
    }
    let side = step.slide().board().size().side();
    for spawn in step.spawns() {
        let row = (spawn.cell / side + 1).to_string();
        let column = (spawn.cell % side + 1).to_string();
        let tile = spawn.tile.value().to_string();
        said +=
            &words.fill(Phrase::Spawned, &[("tile", &tile), ("row", &row), ("column", &column)]);
    }
    if let Some(left) = countdown(game) {
        said += &words.count(Phrase::MovesToGo, left as u64);
    }
    said
}
