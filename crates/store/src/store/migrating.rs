//! Moving in what an earlier release stored. An old key goes only once its new form is in storage.

use dial2048_core::code::{self, Kind, Writer};

use super::{Store, game_key, result_key};
use crate::batch::Batch;
use crate::disk::SET_ASIDE;
use crate::earlier::{self, protocol::upgrade};
use crate::notes;

impl Store {
    /// Also moves in what an earlier release set aside only because it was newer.
    pub(super) fn migrate(&mut self, keys: &[String]) {
        let copied = self.disk.get(earlier::COPIED_KEY);
        let (mut old_keys, mut unread, mut codes) = (Vec::new(), Vec::new(), Vec::new());
        for key in keys.iter().filter(|key| earlier::is_key(key) || key.starts_with(SET_ASIDE)) {
            match self.disk.get(key).filter(|code| *code != newer_code()) {
                Some(code) if earlier::was_copied(key, &code, copied.as_deref()) => {
                    old_keys.push(key.clone());
                }
                Some(code) => {
                    unread.push(key);
                    codes.push(code);
                }
                None => {}
            }
        }
        let is_needed = !old_keys.is_empty() || !unread.is_empty();
        // boot.js has fetched the readers, unless another tab has written these keys just now.
        let upgraded = is_needed.then(|| upgrade(&codes, self.upgrader)).flatten();
        let Some((verdicts, mut batch)) = upgraded else { return };
        for ((key, code), verdict) in unread.into_iter().zip(&codes).zip(verdicts) {
            match verdict {
                Ok(()) => old_keys.push(key.clone()),
                Err(_) if key.starts_with(SET_ASIDE) => {}
                Err(error) => self.disk.reject(key, code, error),
            }
        }
        if old_keys.is_empty() {
            return;
        }
        self.match_players(&mut batch);
        // Games go last: where room is short, each can take the place of its old form.
        let games = std::mem::take(&mut batch.games);
        self.merge(batch);
        self.merge(Batch { games, ..Batch::default() });
        self.old_keys = old_keys;
        self.remove_old_keys();
    }

    pub(super) fn remove_old_keys(&mut self) {
        while self.has_unwritten() {
            let Some(index) = self.old_keys.iter().position(|key| self.is_spare_game(key)) else {
                return;
            };
            self.disk.remove(&self.old_keys.swap_remove(index));
            self.write_again();
        }
        for key in std::mem::take(&mut self.old_keys) {
            if earlier::is_settings_key(&key) {
                self.disk.write(&key, newer_code());
            } else {
                self.disk.remove(&key);
            }
        }
    }

    /// Whether this old key holds a game that is stored in its new form too, or has been deleted.
    fn is_spare_game(&self, old_key: &str) -> bool {
        earlier::game_at(old_key).is_some_and(|id| {
            let keys = [game_key(id), result_key(id)];
            !self.has_game(id) || !keys.iter().any(|key| self.disk.is_unwritten(key))
        })
    }
}

/// A tab of an earlier release finds this where its settings were, and asks to be reloaded.
/// boot.js knows it too.
fn newer_code() -> String {
    code::seal(Kind { version: 4, ..notes::KIND }, &Writer::default())
}
