//! How the player's game stands against their other games.

use dial2048_core::rules::Band;
use dial2048_store::Bests;

use super::Session;
use crate::context::Context;

impl Session {
    pub const fn earns_record(&self) -> bool {
        self.saved.status().earns_record()
    }

    /// In an endless game, the best of the band that the next move would leave it in.
    pub fn best_to_beat(&self) -> Option<(Band, u64)> {
        let band = self.lowest_level.min(self.level()).band();
        let best = self.bests.in_band(band);
        (self.bests.has_bands() && self.earns_record() && best > 0).then_some((band, best))
    }

    /// Best rises as a game is played, so where this game holds it, the one before is what counts.
    pub fn best_of_other_games(&self) -> u64 {
        let holds_best = self.earns_record() && self.total() >= self.bests.overall();
        if holds_best { self.saved.ui.best_before } else { self.bests.overall() }
    }

    pub fn is_new_best(&self) -> bool {
        self.earns_record() && self.game().moves() > 0 && self.total() > self.best_of_other_games()
    }

    /// Reads the stored bests again, and raises them by this game if it counts.
    pub(super) fn store_bests(&mut self, cx: &mut Context) {
        let mut own = Bests::new(self.mode());
        if self.earns_record() && self.game().moves() > 0 {
            own.raise(self.lowest_level.band(), self.total());
        }
        self.bests = cx.store.merge_bests(own);
    }
}
