//! How the player's game stands against their other games.

use dial2048_core::medal::Medal;
use dial2048_core::rules::{Band, Tile};
use dial2048_store::{Bests, Ladder};

use super::Session;
use crate::context::Context;

impl Session {
    pub const fn earns_record(&self) -> bool {
        self.saved.status().earns_record()
    }

    pub const fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// The band that an endless game counts for so far: the lowest on which a move has been played.
    pub fn lowest_band(&self) -> Option<Band> {
        let climbs = Ladder::exists_in(self.mode()) && self.earns_record();
        (climbs && self.game().moves() > 0).then_some(self.lowest_level.band())
    }

    /// The band that the next move would leave it on.
    pub fn next_band(&self) -> Option<Band> {
        let climbs = Ladder::exists_in(self.mode()) && self.earns_record();
        climbs.then_some(self.lowest_level.min(self.level()).band())
    }

    /// The band that the game counts for, and the lower one on which the dial stands.
    pub fn coming_drop(&self) -> Option<(Band, Band)> {
        Some((self.lowest_band()?, self.level().band())).filter(|(from, to)| to < from)
    }

    /// Whether the last move made the highest tile that its band has seen.
    pub fn has_just_climbed(&self) -> bool {
        self.climbed_at == Some(self.game().moves())
    }

    pub fn can_earn_medal(&self) -> bool {
        Medal::is_offered_in(self.mode()) && self.earns_record()
    }

    /// Best rises as a game is played, so where this game holds it, the one before is what counts.
    pub fn best_of_other_games(&self) -> u64 {
        let holds_best = self.earns_record() && self.total() >= self.bests.overall();
        if holds_best { self.saved.ui.best_before } else { self.bests.overall() }
    }

    pub fn is_new_best(&self) -> bool {
        self.earns_record() && self.game().moves() > 0 && self.total() > self.best_of_other_games()
    }

    /// Follows a move. Storage hears of it at the next save.
    pub(super) fn raise_bests(&mut self) {
        if !self.earns_record() {
            return;
        }
        let band = self.lowest_level.band();
        self.bests.raise(band, self.total());
        let before = self.ladder;
        self.ladder.raise(band, self.game().position().board().highest().map_or(0, Tile::value));
        if self.ladder != before {
            self.climbed_at = Some(self.game().moves());
            self.own_ladder.raise(band, self.ladder.on(band));
        }
    }

    /// Reads the stored bests again, and raises them by this game if it counts.
    pub(super) fn store_bests(&mut self, cx: &mut Context) {
        let mut own = Bests::new(self.mode());
        if self.earns_record() && self.game().moves() > 0 {
            own.raise(self.lowest_level.band(), self.total());
        }
        self.bests = cx.store.merge_bests(own);
        if self.earns_record() {
            self.ladder = cx.store.merge_ladder(self.own_ladder);
        }
    }
}
