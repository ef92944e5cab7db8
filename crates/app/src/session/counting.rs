//! Whose the player's game is, and whether it counts. The store has the rules, and this applies them
//! to the game on the board.

use dial2048_store::{Owner, Sight};

use super::{Session, Unsaved, unsaved_game};
use crate::context::{Context, Notice};
use crate::words::Phrase;

impl Session {
    /// The coach is about to show a move in this game.
    pub fn accept_help(&mut self, cx: &mut Context) {
        self.become_assisted(cx);
        if !std::mem::replace(&mut self.has_had_help, true) {
            cx.store.note_sight(self.game().setup().seed(), Sight::Help, &self.saved);
        }
    }

    /// The player is about to see something of these tiles, in whatever game.
    pub fn see(&mut self, seed: u64, sight: Sight, cx: &mut Context) {
        self.save_with_record(cx);
        cx.store.note_sight(seed, sight, &self.saved);
        self.judge(cx);
    }

    /// Gives the game another name or another player.
    pub fn sign(&mut self, owner: Owner, cx: &mut Context) {
        if owner.player != *self.player() {
            self.forget_way_back();
            self.has_had_help = false;
        }
        cx.store.sign(&mut self.saved, owner);
        self.ladder = cx.store.ladder(self.mode());
        self.store_bests(cx);
        self.sum_up(cx);
    }

    /// The host has removed this attempt from the table, and so allows another.
    pub fn return_attempt(&mut self, cx: &mut Context) {
        cx.store.make_practice(&mut self.saved);
    }

    /// Makes the game practice if it no longer counts.
    pub fn judge(&mut self, cx: &mut Context) {
        let can_begin = self.saved.contest.as_ref().is_some_and(|contest| cx.can_begin(contest));
        if cx.store.judge(&mut self.saved, can_begin, self.unsaved == Unsaved::Moves) {
            cx.notices.inform(Phrase::NowPractice);
            self.mark(Unsaved::Labels);
        }
    }

    /// Secures the record, and only then marks the game as assisted. A finished game never changes,
    /// so play goes on in a copy.
    pub(super) fn become_assisted(&mut self, cx: &mut Context) {
        if self.earns_record() {
            self.save_with_record(cx);
        }
        // Saving may have found that it was practice already.
        if self.earns_record() {
            let records = cx.store.table(self.mode()).records;
            let stands = records.iter().any(|record| record.summary.total == self.total());
            let phrase = if stands { Phrase::RecordStands } else { Phrase::NowAssisted };
            cx.notices.inform(Notice::with_number(phrase, self.total()));
        }
        if self.game().state().is_finished() {
            self.carry_on_in_copy(cx);
        }
        self.saved.game.mark_assisted();
        self.mark(Unsaved::Moves);
    }

    fn carry_on_in_copy(&mut self, cx: &mut Context) {
        let mut game = self.game().clone();
        game.mark_assisted();
        let mut copy = unsaved_game(game, self.level(), self.player(), self.saved.origin(), cx);
        copy.ui.rival.clone_from(&self.saved.ui.rival);
        self.switch_to(*copy, cx);
    }
}
