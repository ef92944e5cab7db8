//! Export and import, as the player sees them, and the offer of a backup where no server keeps one.

use dial2048_core::game::CodeError;
use dial2048_store::{BackupError, Imported, MAX_BACKUP_BYTES, PlayerId};

use crate::context::{Context, Notice};
use crate::request::{Request, Write};
use crate::session::{Action, Session};
use crate::words::Phrase;

/// A player has something to lose from so many finished games on.
const GAMES_WORTH_KEEPING: usize = 3;
/// The milestone of the offer.
const OFFERED: &str = "backup";

/// Imports what the clipboard holds, if that is a backup.
pub fn take_pasted(text: Option<String>, cx: &mut Context) -> Vec<Request> {
    let Some(text) = text.filter(|text| text.contains("2048 Dial backup")) else {
        cx.notices.inform(Phrase::NothingCopied);
        return Vec::new();
    };
    cx.notices.dismiss();
    vec![Request::Import(Ok(text))]
}

/// What is offered where no server keeps the games.
#[derive(Default)]
pub(crate) struct Offers {
    has_looked_at_start: bool,
}

impl Offers {
    /// On an iPhone, a game on the Home Screen starts with none of the browser's storage, so it offers
    /// to take that over. A browser offers a backup once, before a game's first move.
    pub fn follow(&mut self, session: &Session, cx: &mut Context) -> Option<Request> {
        let mut finished = session.store.results().counted().filter(|it| it.summary.finished);
        if !std::mem::replace(&mut self.has_looked_at_start, true) && cx.host.is_installed() {
            finished.next().is_none().then(|| cx.notices.offer(Phrase::PlayedInBrowser.into()));
            return None;
        }
        let is_due = session.saved().is_blank()
            && finished.nth(GAMES_WORTH_KEEPING - 1).is_some()
            && session.store.milestone(OFFERED, &PlayerId::FIRST).is_none()
            && !cx.host.keeps_storage()
            && !cx.host.is_installed();
        is_due.then(|| {
            cx.notices.offer(Phrase::OnlyHere.into());
            Request::Write(Write::Milestone(OFFERED.into(), PlayerId::FIRST))
        })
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

pub(crate) fn explain(error: BackupError) -> Notice {
    let with = |phrase, number: usize| Notice::with_number(phrase, number as u64);
    match error {
        BackupError::NotABackup => Phrase::NotABackup.into(),
        BackupError::TooLarge => with(Phrase::BackupTooLarge, MAX_BACKUP_BYTES / 1_000_000),
        BackupError::NoReader => Phrase::LoadFailed.into(),
        BackupError::Unreadable => Phrase::BackupUnreadable.into(),
        BackupError::CutShort => Phrase::BackupCutShort.into(),
        BackupError::Line(_, CodeError::Newer) => Phrase::BackupNewer.into(),
        BackupError::Line(line, CodeError::TooLong) => with(Phrase::BackupLineTooLong, line),
        BackupError::Line(line, _) => with(Phrase::BackupLineDamaged, line),
    }
}
