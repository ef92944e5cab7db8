//! The stored games and records: resuming, watching and deleting them.

use dial2048_core::game::Mode;
use dial2048_store::{Figures, GameResult, GameReview, ListedGame, Peaks, SavedGame, Summary};

use super::puzzles::Set;
use crate::context::{Context, Notice};
use crate::controls::Button;
use crate::effect::Effect;
use crate::ids::Id;
use crate::page::Page;
use crate::progress;
use crate::recording::{Recording, Source};
use crate::request::{Request, Write};
use crate::session::Session;
use crate::words::Phrase;

/// The state of the page of games.
pub(crate) struct Library {
    /// The button of the tab on show.
    pub tab: Button,
    pub lists: Lists,
    pub open_record: Option<GameResult>,
    /// What the text field for a backup holds.
    pub backup_text: String,
    /// What would take back each deletion, in case it was a slip.
    undo: Vec<Request>,
    deletions: u64,
}

/// What the page lists. It takes a read of every game, so it is read again only when storage has changed.
pub(crate) struct Lists {
    /// The rule set and size whose records and figures are on show.
    pub mode: Mode,
    /// The latest played first.
    pub games: Vec<ListedGame>,
    pub top_ten: Vec<GameResult>,
    pub peaks: Peaks,
    pub figures: Figures,
    /// These two are the current player's alone.
    pub own_peaks: Peaks,
    pub reviews: Vec<GameReview>,
}

impl Lists {
    pub fn read(mode: Mode, session: &Session) -> Self {
        let store = &session.store;
        let mut games = store.games();
        // A copy without a move of its own is listed only while it is the player's game.
        games.retain(|game| {
            game.has_own_moves() || game.is_bare_copy && game.id == session.saved().id
        });
        let top_ten = store.results().top_ten(mode).into_iter().cloned().collect();
        let (peaks, figures) = (store.peaks(mode, None), store.figures(mode));
        let (own_peaks, reviews) =
            (store.peaks_of(session.player(), mode), store.reviews(session.player()));
        Self { mode, games, top_ten, peaks, figures, own_peaks, reviews }
    }
}

impl Library {
    pub const fn new(lists: Lists) -> Self {
        Self {
            tab: Button::ProgressTab,
            lists,
            open_record: None,
            backup_text: String::new(),
            undo: Vec::new(),
            deletions: 0,
        }
    }

    /// `row` is in the list on show.
    pub fn click(
        &mut self,
        button: Button,
        row: usize,
        session: &Session,
        cx: &mut Context,
    ) -> Option<Vec<Request>> {
        Some(match button {
            Button::ProgressTab | Button::TopTenTab | Button::GamesTab => {
                self.tab = button;
                cx.effect(Effect::RewindDialog);
                return None;
            }
            Button::Retry => {
                let mut moments = progress::due(&self.lists.reviews, cx.today());
                moments.truncate(progress::RETRIES);
                vec![Request::CloseDialog, Request::Puzzles(Set::Retry(moments, 0))]
            }
            Button::Resume => {
                vec![Request::CloseDialog, Request::Resume(self.load(row, session, cx)?.id)]
            }
            Button::Watch => {
                let saved = self.load(row, session, cx)?;
                watch(Recording::of(&saved, &session.store), Source::Stored(saved.label.player))
            }
            Button::Delete => self.delete_game(row, session, cx)?,
            Button::Undelete => {
                cx.notices.dismiss();
                cx.focus(Id::DialogTitle);
                self.undo.drain(..).rev().collect()
            }
            Button::Record => {
                self.open_record = Some(self.lists.top_ten.get(row)?.clone());
                vec![Request::Show(Page::Record)]
            }
            Button::WatchRecord => {
                let GameResult { id, label, record, .. } = self.open_record.take()?;
                let game = record?.game().ok()?;
                // Only the game itself knows its rival.
                let recording = match session.store.load(id).filter(|saved| saved.game == game) {
                    Some(saved) => Recording::of(&saved, &session.store),
                    None => Recording::labelled(game, &label, &session.store),
                };
                watch(recording, Source::Stored(label.player))
            }
            Button::DeleteRecord => {
                let result = Box::new(self.open_record.take()?);
                self.count_deletion(cx);
                self.undo
                    .push(Request::Write(Write::Record(result.clone(), result.record.clone())));
                let delete = Request::Write(Write::Record(result, None));
                vec![delete, Request::PreviousPage, Request::Focus(Id::Undelete)]
            }
            _ => return None,
        })
    }

    fn delete_game(
        &mut self,
        row: usize,
        session: &Session,
        cx: &mut Context,
    ) -> Option<Vec<Request>> {
        let saved = self.load(row, session, cx)?;
        if self.lists.games[row].summary != Summary::of(&saved.game) {
            cx.notices.inform(Phrase::GameChanged);
            return Some(vec![Request::CatchUp(None)]);
        }
        if saved.is_attempt() && !saved.game.state().is_finished() {
            cx.notices.inform(Phrase::AttemptStays);
            return None;
        }
        self.count_deletion(cx);
        let mut requests = Vec::new();
        if saved.id == session.saved().id {
            requests.push(Request::Start(session.random_game(session.mode(), session.level(), cx)));
            self.undo.push(Request::Resume(saved.id));
        }
        requests
            .extend([Request::Write(Write::DeleteGame(saved.id)), Request::Focus(Id::Undelete)]);
        self.undo.push(Request::Write(Write::RestoreGame(Box::new(saved))));
        Some(requests)
    }

    fn count_deletion(&mut self, cx: &mut Context) {
        if !cx.notices.shows(Phrase::Deleted) {
            (self.undo, self.deletions) = (Vec::new(), 0);
        }
        self.deletions += 1;
        cx.notices.inform(Notice::with_number(Phrase::Deleted, self.deletions));
    }

    /// The game in this row. If another tab has deleted it since, the player is told.
    fn load(&self, row: usize, session: &Session, cx: &mut Context) -> Option<SavedGame> {
        let saved = session.store.load(self.lists.games.get(row)?.id);
        if saved.is_none() {
            cx.notices.warn(Phrase::GameGone);
        }
        saved
    }
}

fn watch(recording: Recording, source: Source) -> Vec<Request> {
    vec![Request::CloseDialog, Request::Watch(Box::new(recording), source)]
}
