//! The stored games and records: resuming, watching and deleting them.

use dial2048_core::game::Mode;
use dial2048_core::link::Notes;
use dial2048_core::rules::{RuleSet, Size};
use dial2048_store::{Owner, PlayerId, Record, SavedGame, Summary, Table};

use super::Request;
use crate::context::{Context, Notice};
use crate::ids::Id;
use crate::page::Page;
use crate::recording::{Recording, Source};
use crate::session::{Session, fresh_game};
use crate::words::Phrase;

/// What the player can do in the lists. A `usize` is a row of the list on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Puts a game on the board.
    Resume(usize),
    /// Opens a game as a replay.
    Watch(usize),
    /// Deletes a game.
    Delete(usize),
    /// Restores what the notice counts as deleted.
    Undelete,
    /// Shows the records of another rule set.
    ShowRules(RuleSet),
    /// Shows the records of another size.
    ShowSize(Size),
    /// Opens a record's page.
    OpenRecord(usize),
    /// Opens the open record as a replay.
    WatchRecord,
    /// Deletes the open record.
    DeleteRecord,
}

enum Deleted {
    Game { saved: Box<SavedGame>, was_current: bool },
    Record(Record),
}

/// The state of a page that lists games. The lists themselves are in the snapshot.
pub(crate) struct Library {
    /// The rule set and size whose records are on show.
    pub mode: Mode,
    pub open_record: Option<Record>,
    /// What the text field for a backup holds.
    pub backup_text: String,
    /// In case it was a slip.
    deleted: Vec<Deleted>,
}

impl Library {
    pub const fn new(mode: Mode) -> Self {
        Self { mode, open_record: None, backup_text: String::new(), deleted: Vec::new() }
    }

    pub fn update(&mut self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        match msg {
            Msg::Resume(row) => {
                let Some(saved) = load_row(row, cx) else { return Vec::new() };
                vec![Request::CloseDialog, Request::Resume(saved.id)]
            }
            Msg::Watch(row) => {
                let Some(saved) = load_row(row, cx) else { return Vec::new() };
                watch(Recording::of(&saved), saved.owner().player.clone())
            }
            Msg::Delete(row) => self.delete_game(row, session, cx),
            Msg::Undelete => self.undelete(cx),
            Msg::ShowRules(rules) => {
                self.mode.rules = rules;
                Vec::new()
            }
            Msg::ShowSize(size) => {
                self.mode.size = size;
                Vec::new()
            }
            Msg::OpenRecord(row) => {
                let lists = cx.snapshot.lists.as_ref();
                self.open_record = lists.and_then(|lists| lists.table.records.get(row).cloned());
                if self.open_record.is_some() {
                    vec![Request::Show(Page::Record)]
                } else {
                    Vec::new()
                }
            }
            Msg::WatchRecord => {
                self.open_record.take().map(|record| watch_record(record, cx)).unwrap_or_default()
            }
            Msg::DeleteRecord => {
                let Some(record) = self.open_record.take() else { return Vec::new() };
                cx.store.delete_record(&record);
                self.remember(Deleted::Record(record), cx);
                vec![Request::PreviousPage, Request::Focus(Id::Undelete)]
            }
        }
    }

    fn delete_game(&mut self, row: usize, session: &Session, cx: &mut Context) -> Vec<Request> {
        let Some(saved) = load_row(row, cx) else { return Vec::new() };
        let listed = cx.snapshot.lists.as_ref().map(|lists| lists.games[row].summary);
        if listed != Some(Summary::of(&saved.game)) {
            cx.notices.inform(Phrase::GameChanged);
            return vec![Request::CatchUp];
        }
        if saved.is_attempt() && !saved.game.state().is_finished() {
            cx.notices.inform(Phrase::AttemptStays);
            return Vec::new();
        }
        let was_current = saved.id == session.saved().id;
        let mut requests = Vec::new();
        if was_current {
            requests.push(Request::Start(fresh_game(
                session.mode(),
                session.level(),
                session.player(),
                cx,
            )));
        }
        requests.extend([
            Request::Delete(saved.id),
            Request::RefreshLists,
            Request::Focus(Id::Undelete),
        ]);
        self.remember(Deleted::Game { saved: Box::new(saved), was_current }, cx);
        requests
    }

    fn remember(&mut self, deleted: Deleted, cx: &mut Context) {
        if !cx.notices.shows(Phrase::Deleted) {
            self.deleted.clear();
        }
        self.deleted.push(deleted);
        cx.notices.inform(Notice::with_number(Phrase::Deleted, self.deleted.len() as u64));
    }

    fn undelete(&mut self, cx: &mut Context) -> Vec<Request> {
        cx.notices.dismiss();
        cx.focus(Id::DialogTitle);
        let mut requests = Vec::new();
        while let Some(deleted) = self.deleted.pop() {
            match deleted {
                Deleted::Game { mut saved, was_current } => {
                    cx.store.merge_game(&mut saved);
                    if was_current {
                        requests.push(Request::Resume(saved.id));
                    }
                }
                Deleted::Record(record) => {
                    let table = Table::new(record.summary.mode);
                    cx.store.merge_table(Table { records: vec![record], ..table });
                }
            }
        }
        requests.push(Request::RefreshLists);
        requests
    }
}

/// The game in this row of the list. If another tab has deleted it since, the player is told.
fn load_row(row: usize, cx: &mut Context) -> Option<SavedGame> {
    let id = cx.snapshot.lists.as_ref()?.games.get(row)?.id;
    let saved = cx.store.load(id);
    if saved.is_none() {
        cx.notices.warn(Phrase::GameGone);
    }
    saved
}

/// A record knows only a name. Its game, if that is still stored, knows the player and the contest.
fn watch_record(record: Record, cx: &mut Context) -> Vec<Request> {
    let Ok(game) = record.log.game() else { return Vec::new() };
    let (player, contest) = match cx.store.load(record.game_id) {
        Some(saved) => (saved.owner().player.clone(), saved.contest),
        None => {
            let named = Owner { player: PlayerId::FIRST, name: record.player.clone() };
            (cx.store.players().player_of(&named, false), None)
        }
    };
    watch(Recording::new(game, record.player, contest, Notes::default()), player)
}

fn watch(recording: Recording, player: PlayerId) -> Vec<Request> {
    let source = Source::Stored(player);
    vec![Request::CloseDialog, Request::Watch { recording: Box::new(recording), source }]
}
