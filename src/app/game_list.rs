//! The list of games: resuming, replaying and deleting from it.

use super::{App, Effect, notice::Notice, replay::Replay, text::Phrase};

impl App {
    pub(super) fn list_games(&mut self) {
        self.save();
        self.store.sync_tally(&mut self.tally);
        self.entries = self.store.entries();
        self.entries.retain(|entry| entry.summary.has_turns);
    }

    fn listed(&self, row: usize) -> Option<u64> {
        self.entries.get(row).map(|entry| entry.id)
    }

    pub(super) fn resume_listed(&mut self, row: usize) {
        let Some(id) = self.listed(row) else { return };
        self.show_sheet(None);
        self.resume(id);
    }

    pub(super) fn watch_listed(&mut self, row: usize) {
        let Some(saved) = self.listed(row).and_then(|id| self.load(id)) else { return };
        self.open_replay(Replay::at_end(saved.game));
        self.seek(0);
    }

    pub(super) fn delete_listed(&mut self, row: usize) {
        let Some(id) = self.listed(row) else { return };
        if id == self.own.id {
            self.new_game(self.mode());
        }
        if let Some(saved) = self.store.load(id) {
            self.deleted.push(saved);
        }
        self.store.delete(id);
        self.previous.take_if(|previous| previous.id == id);
        self.list_games();
        self.notice = Some(Notice::confirmation(Phrase::Deleted, self.deleted.len()));
        self.effects.push(Effect::Focus("undelete"));
    }

    pub(super) fn undelete(&mut self) {
        while let Some(mut saved) = self.deleted.pop() {
            self.store.save(&mut saved);
        }
        self.list_games();
        self.dismiss_notice();
    }
}
