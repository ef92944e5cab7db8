//! How the player's game stands against their other games.

use dial2048_core::rules::Band;

use super::Session;
use crate::words::Phrase;

impl Session {
    /// Why the game cannot set a record, if it cannot.
    pub fn reason_for_no_record(&self) -> Option<Phrase> {
        if self.game().is_assisted() {
            Some(Phrase::Assisted)
        } else if !self.saved.is_ranked() {
            Some(Phrase::Practice)
        } else {
            None
        }
    }

    /// In an endless game, the best of the band that the next move would leave it in.
    pub fn best_to_beat(&self) -> Option<(Band, u64)> {
        let band = self.lowest_level.min(self.level()).band();
        let best = self.bests.in_band(band);
        (self.bests.has_bands() && self.saved.is_ranked() && best > 0).then_some((band, best))
    }

    /// Best rises as a game is played, so where this game holds it, the one before is what counts.
    pub fn best_of_other_games(&self) -> u64 {
        let holds_best = self.saved.is_ranked() && self.total() >= self.bests.overall();
        if holds_best { self.saved.ui.best_before } else { self.bests.overall() }
    }

    pub fn is_new_best(&self) -> bool {
        self.saved.is_ranked()
            && self.game().moves() > 0
            && self.total() > self.best_of_other_games()
    }
}
