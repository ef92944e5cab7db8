//! Judges an entry against those that came before it, and stores it.

use dial2048_core::contest::Contest;
use dial2048_core::post::Cause;
use rusqlite::{Connection, TransactionBehavior};

use super::ranking::{self, Ranking};
use super::{StoredTable, all, execute, exists, find_table, first, table_key};
use crate::refusal::Refusal;
use crate::table::{Phase, Table};
use crate::{entry::Entry, secret::Hash};

/// Where the entry's name now stands.
pub struct Standing {
    /// The game was not in the table before.
    pub is_new: bool,
    pub rank: u64,
    pub of: u64,
}

/// The result that already holds an entry's moves.
struct Earlier {
    result_id: i64,
    name_id: i64,
    name: String,
}

/// Posts the entries in order, with one write to the disk. If the database fails, none is stored.
pub fn post_all(
    db: &mut Connection,
    entries: &[Entry],
    now: i64,
) -> Result<Vec<Result<Standing, Refusal>>, Refusal> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut answers = Vec::new();
    for entry in entries {
        match post(&db, entry, now) {
            Err(failure) if failure.status.is_server_error() => return Err(failure),
            answer => answers.push(answer),
        }
    }
    db.commit()?;
    Ok(answers)
}

/// Every check comes before the first write, so a refusal stores nothing.
fn post(db: &Connection, entry: &Entry, now: i64) -> Result<Standing, Refusal> {
    let table = find_table(db, &entry.table)?;
    let table_id = table.as_ref().map(|table| table.id);
    let earlier = find_earlier(db, entry, table_id)?;
    // The first answer may have been lost, so a repeat gets one even after the contest closes.
    if let (Some(table_id), Some(earlier)) = (table_id, &earlier)
        && earlier.name == entry.name
    {
        take_if_released(db, entry)?;
        return standing(db, entry, table_id, earlier.name_id, false);
    }

    check_open(entry, table, now)?;
    let name_id = find_own_name(db, entry)?;
    if entry.table.contest().is_some() {
        check_first_attempt(db, table_id, name_id, earlier.as_ref())?;
    } else if earlier.is_none() {
        check_seed(db, entry, table_id)?;
    }

    let table_id = match table_id {
        Some(id) => id,
        None => add_table(db, entry)?,
    };
    let name_id = match name_id {
        Some(id) => id,
        None => add_name(db, entry)?,
    };
    take_if_released(db, entry)?;
    match &earlier {
        Some(earlier) => rename(db, earlier, &entry.name, table_id, name_id)?,
        None => add_result(db, entry, table_id, name_id, now)?,
    }
    standing(db, entry, table_id, name_id, earlier.is_none())
}

/// Refuses moves that belong to another token, in whichever table. A released name's games go with
/// the name, so they can be claimed only by posting under it.
fn find_earlier(
    db: &Connection,
    entry: &Entry,
    table_id: Option<i64>,
) -> Result<Option<Earlier>, Refusal> {
    if exists(db, "SELECT 1 FROM removed WHERE fingerprint = ?", [entry.fingerprint])? {
        return Err(Refusal::removed_game());
    }
    let sql = "SELECT results.id, name_id, name, table_id,
                      token_hash = ? OR (released AND key = ?)
               FROM results JOIN names ON names.id = name_id WHERE fingerprint = ?";
    let copies: Vec<(_, _, _, i64, bool)> =
        all(db, sql, (entry.token_hash, &entry.name_key, entry.fingerprint))?;
    for (result_id, name_id, name, its_table_id, is_own) in copies {
        if !is_own {
            return Err(Refusal::new(Cause::GameTaken, "another player posted these moves"));
        } else if Some(its_table_id) == table_id {
            return Ok(Some(Earlier { result_id, name_id, name }));
        }
    }
    Ok(None)
}

fn check_open(entry: &Entry, table: Option<StoredTable>, now: i64) -> Result<(), Refusal> {
    match entry.table.phase(table.is_some_and(|table| table.closed_by_host), now) {
        Phase::NotOpen => Err(Refusal::new(Cause::NotOpen, "that date has not begun anywhere")),
        Phase::Open => Ok(()),
        Phase::Closed => Err(Refusal::new(Cause::Closed, "the contest is closed")),
    }
}

/// The name's id, or `None` if it is new.
fn find_own_name(db: &Connection, entry: &Entry) -> Result<Option<i64>, Refusal> {
    let sql = "SELECT id, token_hash, released FROM names WHERE key = ?";
    let found: Option<(i64, Option<Hash>, bool)> = first(db, sql, [&entry.name_key])?;
    let Some((id, owner, is_released)) = found else { return Ok(None) };
    if is_released || owner == Some(entry.token_hash) {
        Ok(Some(id))
    } else if owner.is_some() {
        Err(Refusal::new(Cause::NameTaken, "another player has this name"))
    } else {
        Err(Refusal::new(Cause::NameBarred, "the host removed this name"))
    }
}

fn take_if_released(db: &Connection, entry: &Entry) -> rusqlite::Result<()> {
    let sql = "UPDATE names SET token_hash = ?, released = 0 WHERE key = ? AND released";
    execute(db, sql, (entry.token_hash, &entry.name_key)).map(drop)
}

fn check_first_attempt(
    db: &Connection,
    table_id: Option<i64>,
    name_id: Option<i64>,
    earlier: Option<&Earlier>,
) -> Result<(), Refusal> {
    let sql = "SELECT 1 FROM results WHERE name_id = ? AND table_id = ? AND id IS NOT ?";
    if exists(db, sql, (name_id, table_id, earlier.map(|earlier| earlier.result_id)))? {
        return Err(Refusal::new(Cause::AttemptTaken, "this name has a result in the contest"));
    }
    Ok(())
}

fn check_seed(db: &Connection, entry: &Entry, table_id: Option<i64>) -> Result<(), Refusal> {
    let seed = entry.seed.cast_signed();
    if entry.has_daily_seed || exists(db, "SELECT 1 FROM tables WHERE seed = ?", [seed])? {
        Err(Refusal::new(Cause::ContestGame, "a contest's tiles count only in that contest"))
    } else if exists(db, "SELECT 1 FROM results WHERE table_id = ? AND seed = ?", (table_id, seed))?
    {
        Err(Refusal::new(Cause::SeedTaken, "the table has a game with this seed"))
    } else {
        Ok(())
    }
}

fn add_table(db: &Connection, entry: &Entry) -> rusqlite::Result<i64> {
    let (contest, mode) = table_key(&entry.table);
    let seed = entry.table.contest().map(Contest::seed).map(u64::cast_signed);
    let title = entry.table.contest().map(Contest::title);
    let sql = "INSERT INTO tables (contest, mode, seed, title) VALUES (?, ?, ?, ?)";
    execute(db, sql, (contest, mode, seed, title))?;
    Ok(db.last_insert_rowid())
}

fn add_name(db: &Connection, entry: &Entry) -> rusqlite::Result<i64> {
    let sql = "INSERT INTO names (key, token_hash) VALUES (?, ?)";
    execute(db, sql, (&entry.name_key, entry.token_hash))?;
    Ok(db.last_insert_rowid())
}

fn add_result(
    db: &Connection,
    entry: &Entry,
    table_id: i64,
    name_id: i64,
    now: i64,
) -> rusqlite::Result<()> {
    let Entry { name, fingerprint, score, tile, moves, code, .. } = entry;
    // A contest's seed is stored once, with its table.
    let seed = match entry.table {
        Table::Contest(_) => None,
        Table::AllTime(..) => Some(entry.seed.cast_signed()),
    };
    let band = entry.band as u8;
    execute(
        db,
        "INSERT INTO results
         (table_id, name_id, name, fingerprint, seed, band, score, tile, moves, posted, code)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (table_id, name_id, name, fingerprint, seed, band, score, tile, moves, now, code),
    )?;
    ranking::enter(db, db.last_insert_rowid())
}

fn rename(
    db: &Connection,
    earlier: &Earlier,
    name: &str,
    table_id: i64,
    name_id: i64,
) -> rusqlite::Result<()> {
    let sql = "UPDATE results SET name_id = ?, name = ? WHERE id = ?";
    execute(db, sql, (name_id, name, earlier.result_id))?;
    ranking::reenter(db, table_id, earlier.name_id)?;
    ranking::reenter(db, table_id, name_id)
}

fn standing(
    db: &Connection,
    entry: &Entry,
    table_id: i64,
    name_id: i64,
    is_new: bool,
) -> Result<Standing, Refusal> {
    let ranking = Ranking::new(db, table_id, entry.table.band());
    let rank = ranking.rank_of(name_id)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
    Ok(Standing { is_new, rank, of: ranking.total()? })
}
