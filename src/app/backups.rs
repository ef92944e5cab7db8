//! Export and import, as the player sees them.

use super::{App, Effect, notice::Notice, scene::Scene, text::Phrase};
use crate::game::CodeError;
use crate::store::{BackupError, Entry, MAX_BACKUP_BYTES};

impl App {
    pub(super) fn export(&mut self) {
        self.save();
        self.effects.push(Effect::Download(self.store.export()));
    }

    pub(super) fn import(&mut self, file: Result<Vec<u8>, BackupError>) {
        self.list_games();
        let open_in_backup = match file.and_then(|file| self.store.import(&file)) {
            Ok(id) => id,
            Err(error) => return self.notice = Some(backup_notice(error)),
        };
        let before = std::mem::take(&mut self.entries);
        let level = self.settings.level;
        self.settings = self.store.settings();
        self.stored_settings = self.settings.clone();
        if !self.own.game.turns().is_empty() {
            self.settings.level = level;
        }
        self.adopt_imported(open_in_backup);
        self.list_games();
        let is_known = |entry: &&Entry| {
            before.iter().any(|old| (old.id, old.revision) == (entry.id, entry.revision))
        };
        let changed = self.entries.len() - self.entries.iter().filter(is_known).count();
        self.notice = Some(Notice::confirmation(Phrase::Imported, changed));
    }

    /// Opens the backup's game if there is nothing here to interrupt, or if it is this very game,
    /// played further.
    fn adopt_imported(&mut self, open_in_backup: Option<u64>) {
        let own = &self.own;
        let adopted = if own.game.turns().is_empty() {
            open_in_backup.filter(|&id| id != own.id).and_then(|id| self.store.load(id))
        } else {
            self.store
                .load(own.id)
                .filter(|saved| saved.revision > own.revision && saved.game.contains(&own.game))
        };
        if let Some(saved) = adopted {
            self.switch_to(saved);
            self.show_position(Scene::still(self.shown()), Phrase::Resumed);
        }
    }
}

fn backup_notice(error: BackupError) -> Notice {
    match error {
        BackupError::NotABackup => Notice::problem(Phrase::NotABackup, 0),
        BackupError::TooLarge => {
            Notice::problem(Phrase::BackupTooLarge, MAX_BACKUP_BYTES / 1_000_000)
        }
        BackupError::Unreadable => Notice::problem(Phrase::BackupUnreadable, 0),
        BackupError::CutShort => Notice::problem(Phrase::BackupCutShort, 0),
        BackupError::Line(_, CodeError::Newer) => Notice::problem(Phrase::BackupNewer, 0),
        BackupError::Line(line, CodeError::TooLong) => {
            Notice::problem(Phrase::BackupLineTooLong, line)
        }
        BackupError::Line(line, _) => Notice::problem(Phrase::BackupLineDamaged, line),
    }
}
