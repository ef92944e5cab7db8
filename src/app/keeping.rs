//! Saving the player's game, and putting it aside for another.

use super::{App, Effect, notice::Notice, replay::Replay, scene::Scene, text::Phrase};
use crate::rules::Level;
use crate::store::{SavedGame, Settings};

/// Long enough to gather a burst of moves into one write.
pub const SAVE_DELAY_MS: u32 = 250;
/// A player who hits New game by accident often swipes a few times before noticing.
const BRING_BACK_MOVES: usize = 5;

/// The game that was last put aside.
#[derive(Clone, Copy)]
pub struct Previous {
    pub id: u64,
    level: Level,
    /// How many moves the game that replaced it had.
    replaced_at: usize,
}

impl App {
    pub(super) fn own_game_changed(&mut self) {
        self.own_changed = true;
        self.save_due = true;
    }

    pub(super) fn own_game_played(&mut self) {
        self.own_game_changed();
        self.own.played_at = self.host.now();
        self.notice.take_if(|notice| !notice.is_problem);
        let moves = self.own.game.moves();
        self.previous.take_if(|previous| previous.replaced_at.abs_diff(moves) > BRING_BACK_MOVES);
    }

    pub(super) fn save(&mut self) {
        if !std::mem::take(&mut self.save_due) && !self.store.has_unwritten() {
            return;
        }
        self.store.retry();
        if std::mem::take(&mut self.own_changed) {
            if self.store.save(&mut self.own) {
                let previous = self.previous.map_or(self.own.id, |previous| previous.id);
                self.store.prune([self.own.id, previous], self.host.now());
            }
            // The game played last, and its level, are what a new tab opens, whatever other tabs stored.
            let Settings { current, level, .. } = self.store.settings();
            (self.stored_settings.current, self.stored_settings.level) = (current, level);
            self.settings.current = self.own.id;
        }
        self.store.sync_tally(&mut self.tally);
        if self.settings != self.stored_settings {
            self.store.change_settings(&self.stored_settings, &self.settings);
            self.stored_settings = self.settings.clone();
        }
        self.host.set_tab_game(self.own.id, self.settings.level);
    }

    /// Catches up with another tab, and mends what it overwrote if both wrote at once.
    pub(super) fn look_at_storage(&mut self) {
        if self.store.was_overwritten(&self.own) {
            self.own_game_changed();
        }
        self.save_due |= self.store.catch_up(&mut self.tally);
    }

    /// Makes `next` the player's game. The one that it replaces is saved first.
    pub(super) fn switch_to(&mut self, next: SavedGame) {
        self.save();
        let mut left = std::mem::replace(&mut self.own, next);
        self.store.leave(&mut left);
        let replaced_at = self.own.game.moves();
        self.previous = if left.game.turns().is_empty() {
            self.previous.map(|previous| Previous { replaced_at, ..previous })
        } else {
            Some(Previous { id: left.id, level: self.settings.level, replaced_at })
        };
        self.previous.take_if(|previous| previous.id == self.own.id);
        self.settings.current = self.own.id;
        self.save_due = true;
        self.review = None;
        self.show_game(None);
    }

    /// Puts `replay`, or else the player's own game, on the board.
    pub(super) fn show_game(&mut self, replay: Option<Replay>) {
        self.save();
        self.replay = replay;
        self.tally = self.store.tally(self.mode());
        self.coaching.stop_autoplay();
        self.share_link.clear();
        self.notice.take_if(|notice| !notice.is_problem);
        if self.sheet.is_none() {
            // Off the button that was pressed, so that Space or Enter cannot press it again.
            self.effects.push(Effect::Focus("board"));
        }
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(previous) = self.previous.take() {
            self.resume(previous.id);
            self.settings.level = previous.level;
            self.previous = None;
        }
    }

    pub(super) fn resume(&mut self, id: u64) {
        if id == self.own.id {
            self.show_game(None);
        } else {
            let Some(saved) = self.load(id) else { return };
            self.switch_to(saved);
        }
        self.show_position(Scene::dealt(self.shown()), Phrase::Resumed);
    }

    pub(super) fn load(&mut self, id: u64) -> Option<SavedGame> {
        let saved = self.store.load(id);
        if saved.is_none() {
            self.notice = Some(Notice::problem(Phrase::GameGone, 0));
        }
        saved
    }

    pub(super) fn rename(&mut self, name: String) {
        self.own.player = name;
        self.settings.player = self.own.player.clone();
        self.own_game_changed();
    }
}
