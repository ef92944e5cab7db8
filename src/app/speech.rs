//! What a screen reader hears.

use super::text::{Phrase, digits, percent};
use crate::rules::{Level, Odds, RuleSet, Step, Tile};
use crate::store::Language;

/// Announcements are at least this far apart. Of those that come faster, only the last is made.
pub const GAP_MS: u32 = 400;

#[derive(Default)]
pub struct Speech {
    pub spoken: String,
    spoken_at: u64,
    waiting: Option<String>,
}

impl Speech {
    pub fn say(&mut self, words: String, now: u64) {
        let is_quiet = !self.is_waiting() && now.abs_diff(self.spoken_at) >= GAP_MS.into();
        self.waiting = Some(words);
        if is_quiet {
            self.flush(now);
        }
    }

    /// Makes the next words wait: those that come as a dialog opens or closes would go unheard.
    pub const fn hold(&mut self, now: u64) {
        self.spoken_at = now;
    }

    pub fn flush(&mut self, now: u64) {
        if let Some(mut words) = self.waiting.take() {
            if words == self.spoken {
                words.push('\u{a0}'); // A live region speaks only when it changes.
            }
            self.spoken = words;
            self.spoken_at = now;
        }
    }

    pub const fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }
}

/// The tiles that a move's merges made.
pub fn merged_tiles(step: &Step) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for movement in step.slide().movements().iter().filter(|movement| movement.merged) {
        tiles.push(movement.tile.doubled());
    }
    tiles
}

/// "Moved left. Merged 8, 4. New 2 at row 1, column 4."
pub fn step(step: &Step, language: Language) -> String {
    let direction = Phrase::direction(step.slide().direction()).text(language);
    let mut words = Phrase::Moved.fill(language, &[direction]);
    let mut merged = String::new();
    for tile in merged_tiles(step) {
        merged += if merged.is_empty() { "" } else { Phrase::ListComma.text(language) };
        merged += &digits(tile.value());
    }
    if !merged.is_empty() {
        words += &Phrase::Merged.fill(language, &[&merged]);
    }
    let side = step.slide().board().size().side();
    for spawn in step.spawns() {
        let (row, column) =
            (digits((spawn.cell / side) as u64 + 1), digits((spawn.cell % side) as u64 + 1));
        words += &Phrase::Spawned.fill(language, &[&digits(spawn.tile.value()), &row, &column]);
    }
    words
}

/// "Hell 70, 2: 45%, 4: 50%, 8: 5%"
pub fn dial(rules: RuleSet, level: Level, language: Language) -> String {
    let mut words = Phrase::dial_name(rules, level).text(language).to_owned();
    if rules.has_dial() {
        words += " ";
        words += &digits(level.get().into());
    }
    for (tile, weight) in Odds::TILES.into_iter().zip(rules.odds(level).weights()) {
        if weight > 0 {
            words += &Phrase::OddsOf.fill(language, &[&digits(tile.value()), &percent(weight)]);
        }
    }
    words
}
