//! Export and import, as the player sees them.

use dial2048_core::game::CodeError;
use dial2048_store::{BackupError, Imported, MAX_BACKUP_BYTES, MAX_BACKUP_CODES};

use super::Request;
use crate::context::{Context, Notice};
use crate::effect::Effect;
use crate::ids::Id;
use crate::session::{Action, Session, fresh_game};
use crate::words::Phrase;

/// What can happen to a backup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Saves one as a file.
    Export,
    /// The text of the file that the player picked, or why it could not be read.
    Import(Result<String, BackupError>),
    /// Copies one as text, for browsers that can neither download nor pick a file.
    CopyAsText,
    /// The text field has changed.
    Paste(String),
    /// Imports what the text field holds.
    ImportPasted,
}

/// `field` is what the text field holds, while the page with that field is open.
pub(crate) fn update(msg: Msg, field: Option<&mut String>, cx: &mut Context) -> Vec<Request> {
    match (msg, field) {
        (Msg::Import(file), _) => return vec![Request::Import(file)],
        (Msg::ImportPasted, Some(field)) => return vec![Request::Import(Ok(field.clone()))],
        (Msg::Export, _) => {
            let backup = cx.store.export();
            cx.effect(Effect::Download(backup));
        }
        (Msg::CopyAsText, Some(field)) => {
            *field = cx.store.export();
            cx.focus(Id::BackupText);
            cx.effect(Effect::Copy(field.clone()));
        }
        (Msg::Paste(text), Some(field)) => *field = text,
        (_, None) => {}
    }
    Vec::new()
}

/// Merges a backup into storage, or says why it cannot be.
pub(crate) fn merge(file: Result<String, BackupError>, cx: &mut Context) -> Option<Imported> {
    let imported = file.and_then(|text| cx.store.import(&text));
    imported.map_err(|error| cx.notices.warn(explain(error))).ok()
}

/// Opens the backup's game if there is nothing here to interrupt.
pub(crate) fn adopt(imported: &Imported, session: &Session, cx: &mut Context) -> Vec<Request> {
    let own = session.saved();
    if !own.game.turns().is_empty() || imported.current == Some(own.id) {
        return Vec::new();
    }
    let level = imported.level.unwrap_or(session.level());
    let mut requests = vec![Request::Play(Action::SetLevel(level))];
    if let Some(current) = imported.current.and_then(|id| cx.store.load(id)) {
        requests.push(Request::Start(Box::new(current)));
    } else if let Some(latest) = imported.latest.and_then(|id| cx.store.load(id)) {
        // Earlier releases left the open game out if it had no move.
        let mode = latest.game.setup().mode();
        requests.push(Request::Start(fresh_game(mode, level, &latest.owner().player, cx)));
    }
    requests
}

/// Says how an import went.
pub(crate) fn report(imported: &Imported, cx: &mut Context) {
    if cx.store.has_unwritten() {
        // This says more than the store's own report would.
        cx.store.take_problem();
        cx.notices.warn(Phrase::ImportNotStored);
    } else {
        cx.notices.inform(Notice::with_number(Phrase::Imported, imported.games as u64));
    }
}

fn explain(error: BackupError) -> Notice {
    let with = |phrase, number: usize| Notice::with_number(phrase, number as u64);
    match error {
        BackupError::NotABackup => Phrase::NotABackup.into(),
        BackupError::TooLarge => with(Phrase::BackupTooLarge, MAX_BACKUP_BYTES / 1_000_000),
        BackupError::TooManyCodes => with(Phrase::BackupTooManyGames, MAX_BACKUP_CODES),
        BackupError::Unreadable => Phrase::BackupUnreadable.into(),
        BackupError::CutShort => Phrase::BackupCutShort.into(),
        BackupError::Line(_, CodeError::Newer) => Phrase::BackupNewer.into(),
        BackupError::Line(line, CodeError::TooLong) => with(Phrase::BackupLineTooLong, line),
        BackupError::Line(line, _) => with(Phrase::BackupLineDamaged, line),
    }
}
