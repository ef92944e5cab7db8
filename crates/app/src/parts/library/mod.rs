//! The stored games and records: listing, resuming, watching, renaming and deleting them.

mod view;

use dial2048_core::name;

use super::announcer::{Announcer, Change};
use super::replay::Authored;
use super::session::{self, Session};
use crate::view::Id;
use crate::words::Phrase;
use crate::world::World;
use dial2048_core::game::Mode;
use dial2048_core::rules::{RuleSet, Size};
use dial2048_store::{Bests, Entry, Record, SavedGame, Table};

/// A `usize` is a row of the list on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    Resume(usize),
    Watch(usize),
    Delete(usize),
    Undelete,
    ShowRules(RuleSet),
    ShowSize(Size),
    OpenRecord(usize),
    RenameRecord(String),
    WatchRecord,
    DeleteRecord,
}

pub enum Outcome {
    Nothing,
    /// The player has chosen a game to play.
    Resumed(Change),
    /// The game behind the list is another one now.
    Changed(Change),
    Watch(Box<Authored>),
    RecordOpened,
    RecordDeleted,
}

enum Deleted {
    Game { saved: Box<SavedGame>, was_current: bool },
    Record(Record),
}

/// Read from storage as a list opens, and dropped as it closes.
pub struct Library {
    entries: Vec<Entry>,
    dropped: u64,
    /// Of the rule set and size that the player is looking at.
    table: Table,
    bests: Bests,
    open_record: Option<Record>,
    /// In case it was a slip.
    deleted: Vec<Deleted>,
}

impl Library {
    pub fn open(mode: Mode, session: &mut Session, world: &mut World) -> Self {
        let (table, bests) = (Table::new(mode), Bests::new(mode));
        let mut library = Self {
            entries: Vec::new(),
            dropped: 0,
            table,
            bests,
            open_record: None,
            deleted: Vec::new(),
        };
        library.refresh(session, world);
        library
    }

    pub fn refresh(&mut self, session: &mut Session, world: &mut World) {
        session.save_with_record(world);
        self.entries = world.store.entries();
        let own = session.saved().id;
        self.entries.retain(|entry| entry.has_own_moves() || entry.is_bare_copy && entry.id == own);
        self.dropped = world.store.dropped_games();
        self.show(self.table.mode, world);
    }

    pub fn update(
        &mut self,
        msg: Msg,
        session: &mut Session,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Outcome {
        let mode = self.table.mode;
        let outcome = match msg {
            Msg::Resume(row) => self
                .entries
                .get(row)
                .and_then(|entry| session.resume(entry.id, world, announcer))
                .map(Outcome::Resumed),
            Msg::Watch(row) => self.load(row, world, announcer).map(
                |SavedGame { game, player, contest, .. }| {
                    Outcome::Watch(Box::new(Authored { game, player, contest }))
                },
            ),
            Msg::Delete(row) => self.delete(row, session, world, announcer),
            Msg::Undelete => self.undelete(session, world, announcer),
            Msg::ShowRules(rules) => self.show(Mode { rules, ..mode }, world),
            Msg::ShowSize(size) => self.show(Mode { size, ..mode }, world),
            Msg::OpenRecord(row) => {
                self.open_record = self.table.records.get(row).cloned();
                self.open_record.as_ref().map(|_| Outcome::RecordOpened)
            }
            Msg::RenameRecord(text) => {
                self.rename_record(&name::tidy(&text).unwrap_or_default(), session, world)
            }
            Msg::WatchRecord => self.open_record.take().and_then(|record| {
                Some(Outcome::Watch(Box::new(Authored {
                    game: record.log.game().ok()?,
                    player: record.player,
                    contest: None,
                })))
            }),
            Msg::DeleteRecord => self.open_record.take().map(|record| {
                world.store.delete_record(&record);
                self.deleted.push(Deleted::Record(record));
                Outcome::RecordDeleted
            }),
        };
        outcome.unwrap_or(Outcome::Nothing)
    }

    pub fn offer_undelete(&self, announcer: &mut Announcer) {
        announcer.confirm(Phrase::Deleted, &self.deleted.len().to_string());
        announcer.focus(Id::Undelete);
    }

    fn show(&mut self, mode: Mode, world: &mut World) -> Option<Outcome> {
        (self.table, self.bests) = (world.store.table(mode), world.store.bests(mode));
        None
    }

    fn load(&self, row: usize, world: &mut World, announcer: &mut Announcer) -> Option<SavedGame> {
        let saved = world.store.load(self.entries.get(row)?.id);
        if saved.is_none() {
            announcer.warn(Phrase::GameGone, "");
        }
        saved
    }

    fn delete(
        &mut self,
        row: usize,
        session: &mut Session,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Outcome> {
        let saved = Box::new(self.load(row, world, announcer)?);
        let was_current = saved.id == session.saved().id;
        let change = was_current
            .then(|| session.update(session::Msg::NewGame(session.mode()), world, announcer));
        session.forget(saved.id);
        world.store.delete_game(saved.id);
        self.deleted.push(Deleted::Game { saved, was_current });
        self.refresh(session, world);
        self.offer_undelete(announcer);
        change.flatten().map(Outcome::Changed)
    }

    fn undelete(
        &mut self,
        session: &mut Session,
        world: &mut World,
        announcer: &mut Announcer,
    ) -> Option<Outcome> {
        announcer.dismiss();
        announcer.focus(Id::SheetTitle);
        let mut change = None;
        while let Some(deleted) = self.deleted.pop() {
            match deleted {
                Deleted::Game { mut saved, was_current } => {
                    world.store.merge_game(&mut saved);
                    if was_current {
                        change = session.resume(saved.id, world, announcer);
                    }
                }
                Deleted::Record(record) => {
                    let table = Table::new(record.summary.mode);
                    world.store.merge_table(Table { records: vec![record], ..table });
                }
            }
        }
        self.refresh(session, world);
        change.map(Outcome::Changed)
    }

    fn rename_record(
        &mut self,
        name: &str,
        session: &mut Session,
        world: &mut World,
    ) -> Option<Outcome> {
        let record = self.open_record.as_mut()?;
        name.clone_into(&mut record.player);
        world.store.rename_record(record, name);
        if record.game_id == session.saved().id {
            session.relabel(name);
        } else {
            world.store.rename_game(record.game_id, name);
        }
        None
    }
}
