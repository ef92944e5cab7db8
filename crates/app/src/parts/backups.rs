//! Export and import, as the player sees them.

use super::announcer::{Announcer, Change};
use super::session::Session;
use crate::effect::Effect;
use crate::view::{Id, View};
use crate::words::{Phrase, grouped};
use crate::world::World;
use dial2048_core::game::CodeError;
use dial2048_store::{BackupError, Imported, MAX_BACKUP_BYTES, MAX_BACKUP_CODES};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    Export,
    Import(Result<String, BackupError>),
    /// For browsers that can neither download nor pick a file.
    CopyAsText,
    Paste(String),
    ImportPasted,
}

#[derive(Default)]
pub struct Backups {
    text: String,
}

impl Backups {
    pub fn update(
        &mut self,
        msg: Msg,
        session: &mut Session,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Change> {
        session.save_with_record(world);
        match msg {
            Msg::Export => announcer.effect(Effect::Download(world.store.export())),
            Msg::CopyAsText => {
                self.text = world.store.export();
                announcer.focus(Id::BackupText);
                announcer.effect(Effect::Copy(self.text.clone()));
            }
            Msg::Paste(text) => self.text = text,
            Msg::Import(file) => {
                return import(file.as_deref().map_err(|&error| error), session, world, announcer);
            }
            Msg::ImportPasted => return import(Ok(&self.text), session, world, announcer),
        }
        None
    }

    pub fn view(&self, view: &mut View) {
        view.value(Id::BackupText, &self.text);
    }
}

fn import(
    text: Result<&str, BackupError>,
    session: &mut Session,
    world: &mut World,
    announcer: &mut Announcer,
) -> Option<Change> {
    let imported = match text.and_then(|text| world.store.import(text)) {
        Ok(imported) => imported,
        Err(error) => {
            let (phrase, detail) = explain(error);
            announcer.warn(phrase, &grouped(detail as u64));
            return None;
        }
    };
    let change = adopt(&imported, session, world, announcer);
    session.trim_list(world);
    // Trimming may have made room.
    world.store.retry();
    if world.store.has_unwritten() {
        // This says more than the store's own report would.
        world.store.take_problem();
        announcer.warn(Phrase::ImportNotStored, "");
    } else {
        announcer.confirm(Phrase::Imported, &grouped(imported.games as u64));
    }
    change
}

/// Opens the backup's game if there is nothing here to interrupt, or if it is this very game, played
/// further.
fn adopt(
    imported: &Imported,
    session: &mut Session,
    world: &mut World,
    announcer: &mut Announcer,
) -> Option<Change> {
    let own = session.saved();
    if world.store.has_changed(own)
        && world.store.load(own.id).is_some_and(|stored| own.leads_to(&stored))
    {
        return session.resume(own.id, world, announcer);
    }
    if !own.game.turns().is_empty() {
        return None;
    }
    let current = imported.current.filter(|&id| id != own.id).and_then(|id| world.store.load(id));
    if let Some(level) = imported.level {
        session.set_level(level);
    }
    current.map(|saved| session.switch_to(saved, world))
}

fn explain(error: BackupError) -> (Phrase, usize) {
    match error {
        BackupError::NotABackup => (Phrase::NotABackup, 0),
        BackupError::TooLarge => (Phrase::BackupTooLarge, MAX_BACKUP_BYTES / 1_000_000),
        BackupError::TooManyCodes => (Phrase::BackupTooManyGames, MAX_BACKUP_CODES),
        BackupError::Unreadable => (Phrase::BackupUnreadable, 0),
        BackupError::CutShort => (Phrase::BackupCutShort, 0),
        BackupError::Line(_, CodeError::Newer) => (Phrase::BackupNewer, 0),
        BackupError::Line(line, CodeError::TooLong) => (Phrase::BackupLineTooLong, line),
        BackupError::Line(line, _) => (Phrase::BackupLineDamaged, line),
    }
}
