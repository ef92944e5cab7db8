//! Export and import, as the player sees them.

use dial2048_core::game::CodeError;
use dial2048_store::{BackupError, Imported, MAX_BACKUP_BYTES};

use crate::context::{Context, Notice};
use crate::request::Request;
use crate::session::{Action, Session};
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
pub(crate) fn update(msg: Msg, field: Option<&mut String>) -> Vec<Request> {
    match (msg, field) {
        (Msg::Export, _) => vec![Request::Export],
        (Msg::Import(file), _) => vec![Request::Import(file)],
        (Msg::CopyAsText, _) => vec![Request::CopyBackup],
        (Msg::ImportPasted, Some(field)) => vec![Request::Import(Ok(field.clone()))],
        (Msg::Paste(text), Some(field)) => {
            *field = text;
            Vec::new()
        }
        (_, None) => Vec::new(),
    }
}

/// Opens the backup's game if there is nothing here to interrupt.
pub(crate) fn adopt(imported: &Imported, session: &Session, cx: &Context) -> Vec<Request> {
    let own = session.saved();
    if !own.game.turns().is_empty() || imported.current == Some(own.id) {
        return Vec::new();
    }
    let level = imported.level.unwrap_or(session.level());
    let mut requests = vec![Request::Play(Action::SetLevel(level))];
    if let Some(current) = imported.current.and_then(|id| session.store.load(id)) {
        requests.push(Request::Start(Box::new(current)));
    } else if let Some(latest) = imported.latest.and_then(|id| session.store.load(id)) {
        // Earlier releases left the open game out if it had no move.
        let mut saved = session.random_game(latest.game.setup().mode(), level, cx);
        saved.label.player = latest.label.player;
        requests.push(Request::Start(saved));
    }
    requests
}

pub(crate) fn report(imported: &Imported) -> Notice {
    Notice::with_number(Phrase::Imported, imported.games as u64)
}

pub(crate) fn explain(error: BackupError) -> Notice {
    let with = |phrase, number: usize| Notice::with_number(phrase, number as u64);
    match error {
        BackupError::NotABackup => Phrase::NotABackup.into(),
        BackupError::TooLarge => with(Phrase::BackupTooLarge, MAX_BACKUP_BYTES / 1_000_000),

        BackupError::Unreadable => Phrase::BackupUnreadable.into(),
        BackupError::CutShort => Phrase::BackupCutShort.into(),
        BackupError::Line(_, CodeError::Newer) => Phrase::BackupNewer.into(),
        BackupError::Line(line, CodeError::TooLong) => with(Phrase::BackupLineTooLong, line),
        BackupError::Line(line, _) => with(Phrase::BackupLineDamaged, line),
    }
}
