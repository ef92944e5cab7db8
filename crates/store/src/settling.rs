//! Brings attempts and games into agreement when some of them come from elsewhere.

use dial2048_core::status::Origin;

use crate::attempts::Attempts;
use crate::disk::Store;
use crate::saved_game::{Entry, GameId, SavedGame};

impl Store {
    /// Leaves out of `attempts`, which come from elsewhere, those whose games have since been handed
    /// over or made practice here.
    pub(crate) fn drop_outdated(&mut self, attempts: &mut Attempts) {
        let entries = self.entries();
        attempts.0.retain(|attempt| {
            let game = entry_of(&entries, attempt.game_id);
            game.is_none_or(|game| game.is_attempt() && game.owner.player == attempt.player)
        });
    }

    /// After a merge: each attempt says what its game does, and every other game in a contest is practice.
    pub(crate) fn settle_attempts(&mut self) {
        let entries = self.entries();
        self.edit_attempts(&mut |attempts| {
            for attempt in &mut attempts.0 {
                if let Some(Entry { summary, .. }) = entry_of(&entries, attempt.game_id) {
                    attempt.total = summary.finished.then_some(summary.total);
                }
            }
        });
        let attempts = self.attempts();
        for entry in entries.iter().filter(|entry| entry.is_attempt() && entry.summary.has_turns) {
            let attempt =
                entry.contest.as_ref().and_then(|it| attempts.get(it, &entry.owner.player));
            if attempt.is_none_or(|attempt| attempt.game_id != entry.id)
                && let Some(mut saved) = self.load(entry.id)
            {
                saved.origin = Origin::Practice;
                self.put(&mut saved);
            }
        }
    }

    /// An attempt that was finished and then deleted comes back only as it ended, and as posted if it was.
    pub(crate) fn bar_replay_of_attempt(&mut self, saved: &mut SavedGame, attempts: &Attempts) {
        let attempt = attempts.0.iter().find(|attempt| attempt.game_id == saved.id);
        let Some(total) = attempt.and_then(|it| it.total).filter(|_| !self.has_game(saved.id))
        else {
            return;
        };
        if saved.game.state().is_finished() && saved.game.position().score().total() == total {
            saved.labels.is_posted |= self.outbox().post_of(saved.id).is_some();
        } else {
            saved.id = saved.id.wrapping_add(1);
            saved.origin = saved.origin.max(Origin::Practice);
        }
    }
}

fn entry_of(entries: &[Entry], id: GameId) -> Option<&Entry> {
    entries.iter().find(|entry| entry.id == id)
}
