//! Judges a submission against those that came before it, and stores it.

use dial2048_core::contest::Contest;
use dial2048_core::post::Cause;
use rusqlite::Connection;

use super::ranking::{self, Ranking};
use super::{all, execute, exists, find_table, first, histories, table_key};
use crate::error::HttpError;
use crate::{secret::Hash, submission::Submission, table::Phase};

/// Whether a row of `names` belongs to the token ?1, or to the history ?2.
const IS_OWN: &str = "(token_hash IS ?1 OR EXISTS (SELECT 1 FROM history_names AS tied
    WHERE history_id = ?2 AND tied.name_id = names.id AND tied.token_hash = names.token_hash))";

/// Where the submission's name now stands.
pub struct Placement {
    /// The game was not in the table before.
    pub is_new: bool,
    pub rank: u64,
    pub of: u64,
}

/// The result that already holds a submission's moves.
struct Earlier {
    result_id: i64,
    name_id: i64,
    name: String,
}

/// Takes a game out of its table, if it is there.
pub fn withdraw(db: &Connection, submission: &Submission, now: i64) -> Result<(), HttpError> {
    let Some(table) = find_table(db, &submission.table)? else { return Ok(()) };
    check_open(submission, table.closed_by_host, now)?;
    if let Some(earlier) = find_earlier(db, submission, Some(table.id))? {
        execute(db, "DELETE FROM results WHERE id = ?", [earlier.result_id])?;
        ranking::reenter(db, table.id, earlier.name_id)?;
    }
    Ok(())
}

pub fn post(db: &Connection, submission: &Submission, now: i64) -> Result<Placement, HttpError> {
    let table = find_table(db, &submission.table)?;
    let table_id = table.as_ref().map(|table| table.id);
    let earlier = find_earlier(db, submission, table_id)?;
    // The first answer may have been lost, so a repeat gets one even after the contest closes.
    if let (Some(table_id), Some(earlier)) = (table_id, &earlier)
        && earlier.name == submission.name
    {
        take_if_released(db, submission)?;
        return placement(db, submission, table_id, earlier.name_id, false);
    }

    check_open(submission, table.is_some_and(|table| table.closed_by_host), now)?;
    let name_id = find_own_name(db, submission)?;
    if submission.table.contest().is_some() {
        let sql = "SELECT 1 FROM results WHERE name_id = ? AND table_id = ? AND id IS NOT ?";
        if exists(db, sql, (name_id, table_id, earlier.as_ref().map(|it| it.result_id)))? {
            return Err(HttpError::new(
                Cause::AttemptTaken,
                "this name has a result in the contest",
            ));
        }
    } else if earlier.is_none() {
        check_seed(db, submission, table_id)?;
    }

    let table_id = table_id.map_or_else(|| add_table(db, submission), Ok)?;
    let name_id = name_id.map_or_else(|| add_name(db, submission), Ok)?;
    take_if_released(db, submission)?;
    if let Some(history) = submission.history {
        histories::tie_names(db, history, &submission.token_hash)?;
    }
    if let Some(earlier) = &earlier {
        let sql = "UPDATE results SET name_id = ?, name = ? WHERE id = ?";
        execute(db, sql, (name_id, &submission.name, earlier.result_id))?;
        ranking::reenter(db, table_id, earlier.name_id)?;
        ranking::reenter(db, table_id, name_id)?;
    } else {
        add_result(db, submission, table_id, name_id, now)?;
    }
    placement(db, submission, table_id, name_id, earlier.is_none())
}

/// Refuses moves that belong to another token, in whichever table. A released name's games go with
/// the name, so they can be claimed only by posting under it.
fn find_earlier(
    db: &Connection,
    submission: &Submission,
    table_id: Option<i64>,
) -> Result<Option<Earlier>, HttpError> {
    if exists(db, "SELECT 1 FROM removed WHERE fingerprint = ?", [submission.fingerprint])? {
        return Err(HttpError::removed_game());
    }
    let sql = format!(
        "SELECT results.id, name_id, name, table_id, {IS_OWN} OR (released AND key = ?3)
         FROM results JOIN names ON names.id = name_id WHERE fingerprint = ?4"
    );
    let Submission { token_hash, history, name_key, fingerprint, .. } = submission;
    let copies: Vec<(_, _, _, i64, bool)> =
        all(db, &sql, (token_hash, history, name_key, fingerprint))?;
    for (result_id, name_id, name, its_table_id, is_own) in copies {
        if !is_own {
            return Err(HttpError::new(Cause::GameTaken, "another player posted these moves"));
        } else if Some(its_table_id) == table_id {
            return Ok(Some(Earlier { result_id, name_id, name }));
        }
    }
    Ok(None)
}

fn check_open(submission: &Submission, closed_by_host: bool, now: i64) -> Result<(), HttpError> {
    match submission.table.phase(closed_by_host, now) {
        Phase::NotOpen => Err(HttpError::new(Cause::NotOpen, "that date has not begun anywhere")),
        Phase::Open => Ok(()),
        Phase::Closed => Err(HttpError::new(Cause::Closed, "the contest is closed")),
    }
}

/// The name's id, or `None` if it is new.
fn find_own_name(db: &Connection, submission: &Submission) -> Result<Option<i64>, HttpError> {
    let sql = format!("SELECT id, token_hash, released OR {IS_OWN} FROM names WHERE key = ?3");
    let found: Option<(i64, Option<Hash>, bool)> =
        first(db, &sql, (submission.token_hash, submission.history, &submission.name_key))?;
    let Some((id, owner, may_use)) = found else { return Ok(None) };
    if may_use {
        Ok(Some(id))
    } else if owner.is_some() {
        Err(HttpError::new(Cause::NameTaken, "another player has this name"))
    } else {
        Err(HttpError::new(Cause::NameBarred, "the host removed this name"))
    }
}

fn take_if_released(db: &Connection, submission: &Submission) -> rusqlite::Result<()> {
    let sql = "UPDATE names SET token_hash = ?, released = 0 WHERE key = ? AND released";
    execute(db, sql, (submission.token_hash, &submission.name_key)).map(drop)
}

fn check_seed(
    db: &Connection,
    submission: &Submission,
    table_id: Option<i64>,
) -> Result<(), HttpError> {
    let seed = submission.seed.cast_signed();
    if submission.has_daily_seed || exists(db, "SELECT 1 FROM tables WHERE seed = ?", [seed])? {
        Err(HttpError::new(Cause::ContestGame, "a contest's tiles count only in that contest"))
    } else if exists(db, "SELECT 1 FROM results WHERE table_id = ? AND seed = ?", (table_id, seed))?
    {
        Err(HttpError::new(Cause::SeedTaken, "the table has a game with this seed"))
    } else {
        Ok(())
    }
}

fn add_table(db: &Connection, submission: &Submission) -> rusqlite::Result<i64> {
    let (contest, mode) = table_key(&submission.table);
    let seed = submission.table.contest().map(Contest::seed).map(u64::cast_signed);
    let title = submission.table.contest().map(Contest::title);
    let sql = "INSERT INTO tables (contest, mode, seed, title) VALUES (?, ?, ?, ?)";
    execute(db, sql, (contest, mode, seed, title))?;
    Ok(db.last_insert_rowid())
}

fn add_name(db: &Connection, submission: &Submission) -> rusqlite::Result<i64> {
    let sql = "INSERT INTO names (key, token_hash) VALUES (?, ?)";
    execute(db, sql, (&submission.name_key, submission.token_hash))?;
    Ok(db.last_insert_rowid())
}

fn add_result(
    db: &Connection,
    submission: &Submission,
    table_id: i64,
    name_id: i64,
    now: i64,
) -> rusqlite::Result<()> {
    let Submission { name, fingerprint, score, tile, moves, code, .. } = submission;
    // A contest's seed is stored once, with its table.
    let seed = submission.table.contest().is_none().then(|| submission.seed.cast_signed());
    let band = submission.band as u8;
    execute(
        db,
        "INSERT INTO results
         (table_id, name_id, name, fingerprint, seed, band, score, tile, moves, posted, code)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (table_id, name_id, name, fingerprint, seed, band, score, tile, moves, now, code),
    )?;
    ranking::enter(db, db.last_insert_rowid())
}

fn placement(
    db: &Connection,
    submission: &Submission,
    table_id: i64,
    name_id: i64,
    is_new: bool,
) -> Result<Placement, HttpError> {
    let ranking = Ranking::new(db, table_id, submission.table.band());
    let rank = ranking.rank_of(name_id)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
    Ok(Placement { is_new, rank, of: ranking.total()? })
}
