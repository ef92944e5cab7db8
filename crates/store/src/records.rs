//! The top ten of each rule set and size. A record holds its own moves, so nothing that later
//! happens to the game can touch it.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::ext::GameExt;

use crate::disk::Store;
use crate::saved_game::{GameId, SavedGame};
use crate::summary::Summary;
use crate::value::{Log, Value, mode_key, read_list, read_name, write_list, write_name};
use dial2048_core::game::Mode;

pub(crate) const PREFIX: &str = "v2:records:";
const TABLE_LENGTH: usize = 10;
/// A game of no more moves than this makes no record.
const HANDFUL: usize = 5;

/// The result of unassisted play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game that made it, which may since have gone on with help, or been deleted.
    pub game_id: GameId,
    /// The player's name, if one was given.
    pub player: Option<String>,
    /// Milliseconds since 1970.
    pub played_at: u64,
    /// Its score.
    pub summary: Summary,
    /// Its moves.
    pub log: Log,
}

impl Record {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        Self {
            game_id: saved.id,
            player: saved.owner.name.clone(),
            played_at: saved.labels.played_at,
            summary: Summary::of(&saved.game),
            log: Log::of(&saved.game),
        }
    }

    /// Whether `later` can stand for this one: it has the same moves, or more if this one is
    /// unfinished, and is not another player's.
    fn leads_to(&self, later: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &later.summary);
        let is_earlier = if ours.finished {
            theirs.finished && ours.moves == theirs.moves
        } else {
            ours.moves <= theirs.moves
        };
        let has_two_names = matches!((&self.player, &later.player), (Some(a), Some(b)) if a != b);
        ours.seed == theirs.seed
            && is_earlier
            && (self.game_id == later.game_id || !has_two_names)
            && matches!((self.log.game(), later.log.game()), (Ok(a), Ok(b)) if b.contains(&a))
    }

    /// Whether `saved` made it, perhaps before it had help.
    pub fn is_of(&self, saved: &SavedGame) -> bool {
        self.game_id == saved.id && self.summary.seed == saved.game.setup().seed()
    }

    fn write(&self, out: &mut Writer) {
        out.numbers(&[self.game_id, self.played_at]);
        write_name(out, self.player.as_deref());
        self.summary.write(out);
        self.log.write(out);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let [game_id, played_at] = reader.numbers()?;
        let player = read_name(reader)?;
        let summary = Summary::read(reader)?;
        let log = Log::read(reader)?;
        Ok(Self { game_id, player, played_at, summary, log })
    }
}

/// The top ten of one rule set and size, and how many games were played and won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The rule set and size.
    pub mode: Mode,
    /// The best first.
    pub records: Vec<Record>,
    /// Ids rather than counts, so that tabs and backups can merge in any order and count nothing twice.
    pub played: Vec<GameId>,
    /// Those of the games played that made the goal tile.
    pub won: Vec<GameId>,
}

impl Table {
    /// An empty table.
    pub const fn new(mode: Mode) -> Self {
        Self { mode, records: Vec::new(), played: Vec::new(), won: Vec::new() }
    }

    /// Leaves the ids in no order: [`Store::merge_table`] sorts them once, however many tables came.
    pub(crate) fn append(&mut self, mut other: Self) {
        self.played.append(&mut other.played);
        self.won.append(&mut other.won);
        other.records.into_iter().for_each(|record| self.add(record));
    }

    /// Replays each record of a table from elsewhere, so that it says only what its moves prove.
    pub(crate) fn verified(mut self) -> Result<Self, CodeError> {
        for record in &mut self.records {
            let game = record.log.game()?;
            record.summary = Summary::of(&game);
            if !game.is_ranked() || record.summary.mode != self.mode {
                return Err(CodeError::Damaged);
            }
        }
        Ok(self)
    }

    /// One line of play has one record, the furthest, but a finished record stays.
    fn add(&mut self, mut record: Record) {
        if let Some(further) = self.records.iter_mut().find(|other| record.leads_to(other)) {
            if further.player.is_none() {
                further.player = record.player;
            }
            return;
        }
        if let Some(index) = self.records.iter().position(|other| other.leads_to(&record)) {
            let earlier = self.records.remove(index);
            if record.player.is_none()
                || record.game_id == earlier.game_id && earlier.player.is_some()
            {
                record.player = earlier.player;
            }
        }
        // On a tie, the record that was here first stays ahead.
        let rank =
            self.records.partition_point(|other| other.summary.total >= record.summary.total);
        self.records.insert(rank, record);
        self.records.truncate(TABLE_LENGTH);
    }
}

impl Value for Table {
    const KIND: Kind = Kind { id: 6, version: 2 };

    fn write(&self, out: &mut Writer) {
        out.mode(self.mode);
        write_list(out, &self.played, |&id, out| out.number(id));
        write_list(out, &self.won, |&id, out| out.number(id));
        write_list(out, &self.records, Record::write);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let mode = reader.mode()?;
        let played = read_ids(reader)?;
        let won = read_ids(reader)?;
        Ok(Self { mode, played, won, records: read_list(reader, Record::read)? })
    }
}

pub(crate) fn read_ids(reader: &mut Reader) -> Result<Vec<GameId>, CodeError> {
    read_list(reader, |reader| reader.number())
}

impl Store {
    /// The stored table of `mode`.
    pub fn table(&mut self, mode: Mode) -> Table {
        self.disk.read(&mode_key(PREFIX, mode), Table::decode).unwrap_or(Table::new(mode))
    }

    /// Counts the game and offers it to its table, if it is unassisted and has moved since last time.
    /// Returns whether it is a game that can make a record.
    pub fn offer_record(&mut self, saved: &mut SavedGame) -> bool {
        let moves = saved.game.moves();
        let is_ranked = saved.status().earns_record();
        let makes_record = is_ranked && moves > HANDFUL;
        if is_ranked && moves > saved.sync.recorded_at {
            let mut news = Table::new(saved.game.setup().mode());
            news.played.push(saved.sync.first_id);
            if saved.game.is_won() {
                news.won.push(saved.sync.first_id);
            }
            if makes_record {
                news.records.push(Record::of(saved));
            }
            self.merge_table(news);
            if !self.has_unwritten() {
                saved.sync.recorded_at = moves;
            }
        }
        makes_record
    }

    /// Adds the records and the counts of `table` to the stored one.
    pub fn merge_table(&mut self, table: Table) {
        self.edit_table(table.mode, |stored| {
            stored.append(table);
            for ids in [&mut stored.played, &mut stored.won] {
                ids.sort_unstable();
                ids.dedup();
            }
        });
    }

    /// For when a game is ended, or its ending is taken back: its record then says the same.
    pub fn follow_ending(&mut self, saved: &mut SavedGame) {
        // Unfinished, it may have made way for a longer game on the same tiles.
        saved.sync.recorded_at = 0;
        self.edit_table(saved.game.setup().mode(), |table| {
            for record in &mut table.records {
                if record.is_of(saved)
                    && record.summary.moves == saved.game.moves()
                    && saved.status().earns_record()
                {
                    *record = Record::of(saved);
                }
            }
        });
    }

    /// Gives a record, whose game may be gone, the name that `record` has.
    pub fn rename_record(&mut self, record: &Record) {
        self.edit_table(record.summary.mode, |table| {
            for stored in table.records.iter_mut().filter(|it| it.game_id == record.game_id) {
                stored.player.clone_from(&record.player);
            }
        });
    }

    pub(crate) fn name_record_of(&mut self, saved: &SavedGame) {
        self.rename_record(&Record::of(saved));
    }

    /// For a game that turns out never to have counted.
    pub(crate) fn withdraw_record(&mut self, saved: &SavedGame) {
        let mode = saved.game.setup().mode();
        // Another device may have played a game with this id another way.
        let is_its_record = |record: &Record| {
            record.is_of(saved) && record.log.game().is_ok_and(|game| saved.game.contains(&game))
        };
        self.edit_table(mode, |table| table.records.retain(|record| !is_its_record(record)));
        let records = self.table(mode).records;
        let summary = Summary::of(&saved.game);
        self.withdraw_best(&summary, records.iter().map(|record| &record.summary));
        let mut others = self.stored_entries();
        others.retain(|entry| entry.id != saved.id);
        self.withdraw_tiles(&saved.game, &others);
    }

    /// Takes a record out of its table.
    pub fn delete_record(&mut self, record: &Record) {
        self.edit_table(record.summary.mode, |table| {
            table
                .records
                .retain(|other| (other.game_id, &other.log) != (record.game_id, &record.log));
        });
    }

    fn edit_table(&mut self, mode: Mode, change: impl FnOnce(&mut Table)) {
        self.disk.edit(&mode_key(PREFIX, mode), Table::new(mode), change);
    }
}
