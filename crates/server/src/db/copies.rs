//! A history's copy: entries that only the page reads, each with the version that last changed it.

use dial2048_core::history::{Answer, Question, Status};
use rusqlite::{Connection, Result};

use super::{execute, exists, first, value};
use crate::secret;

/// A browser's storage holds about half as much.
pub const MAX_BYTES: u64 = 10_000_000;
/// What a history counts for with nothing in it, and what an entry or a version does beyond its text.
const EMPTY_BYTES: u64 = 500;
const ROW_BYTES: u64 = 40;
/// An answer ends with the version that takes it past this.
const PAGE_BYTES: usize = 256_000;

/// Gives a copy its first version.
pub fn begin(db: &Connection, history: i64) -> Result<()> {
    add_version(db, history, next_version(db, history)?, EMPTY_BYTES)
}

pub fn erase(db: &Connection, history: i64) -> Result<()> {
    execute(db, "DELETE FROM history_entries WHERE history_id = ?", [history])?;
    execute(db, "DELETE FROM history_versions WHERE history_id = ?", [history])?;
    execute(db, "UPDATE histories SET bytes = ? WHERE id = ?", (EMPTY_BYTES, history)).map(drop)
}

/// Of all copies together.
pub fn total_bytes(db: &Connection) -> Result<u64> {
    value(db, "SELECT bytes FROM history_server", [])
}

pub fn has_nothing_after(db: &Connection, history: i64, since: u64) -> Result<bool> {
    let sql = "SELECT 1 FROM history_entries WHERE history_id = ? AND version > ?";
    Ok(!exists(db, sql, (history, known(db, history, since)?))?)
}

/// Stores the entries as one version, unless the page has yet to see a change to one of them.
/// Past a limit it stores only those that need no more room, and says which limit that is.
pub fn store(db: &Connection, history: i64, question: &Question, max_total: u64) -> Result<Status> {
    let Question { since, ref entries, needs_latest, .. } = *question;
    if known(db, history, since)? == 0 || needs_latest && !has_nothing_after(db, history, since)? {
        return Ok(Status::Kept);
    }
    let sql = "SELECT 1 FROM history_entries WHERE history_id = ? AND key = ? AND version > ?";
    for (key, _) in entries {
        if exists(db, sql, (history, key, since))? {
            return Ok(Status::Kept);
        }
    }

    let mut bytes: u64 = value(db, "SELECT bytes FROM histories WHERE id = ?", [history])?;
    let others = total_bytes(db)? - bytes;
    let version = next_version(db, history)?;
    let (mut status, mut has_changed) = (Status::Kept, false);
    for (key, value) in entries {
        let sql =
            "SELECT octet_length(value) FROM history_entries WHERE history_id = ? AND key = ?";
        let after = match first::<(u64,)>(db, sql, (history, key))? {
            Some((old,)) => bytes - old + value.len() as u64,
            None => bytes + ROW_BYTES + (key.len() + value.len()) as u64,
        };
        if status == Status::Kept && after >= bytes {
            status = match after + ROW_BYTES {
                needed if needed > MAX_BYTES => Status::CopyFull,
                needed if others + needed > max_total => Status::ServerFull,
                _ => Status::Kept,
            };
        }
        if status == Status::Kept || after < bytes {
            let sql = "REPLACE INTO history_entries VALUES (?, ?, ?, ?)";
            execute(db, sql, (history, key, version, value))?;
            (bytes, has_changed) = (after, true);
        }
    }
    if has_changed {
        add_version(db, history, version, bytes + ROW_BYTES)?;
    }
    Ok(status)
}

/// What has changed since the page's version, or else everything.
pub fn read(db: &Connection, history: i64, since: u64) -> Result<Answer> {
    let since = known(db, history, since)?;
    let mut answer = Answer { since, ..Answer::of(Status::Kept) };
    let sql = "SELECT key, value, version FROM history_entries WHERE history_id = ? AND version > ?
        ORDER BY version";
    let mut query = db.prepare_cached(sql)?;
    let mut bytes = 0;
    for row in query.query_map((history, since), |row| row.try_into())? {
        let (key, value, version): (String, String, u64) = row?;
        if bytes > PAGE_BYTES && version > answer.version {
            return Ok(Answer { has_more: true, ..answer });
        }
        bytes += key.len() + value.len();
        answer.version = version;
        answer.entries.push((key, value));
    }
    Ok(Answer { version: latest_version(db, history)?, ..answer })
}

/// How many histories have not the size that is noted for them. A wrong total counts as one.
pub fn count_unsound(db: &Connection) -> Result<u64> {
    let sql = "SELECT count(*)
            + (SELECT bytes != (SELECT total(bytes) FROM histories) FROM history_server)
        FROM histories WHERE bytes != ?1
            + ?2 * max(0, (SELECT count(*) - 1 FROM history_versions WHERE history_id = id))
            + (SELECT total(?2 + octet_length(key) + octet_length(value))
               FROM history_entries WHERE history_id = id)";
    value(db, sql, (EMPTY_BYTES, ROW_BYTES))
}

/// `version`, or 0 if the copy has never had it.
fn known(db: &Connection, history: i64, version: u64) -> Result<u64> {
    let sql = "SELECT 1 FROM history_versions WHERE history_id = ? AND version = ?";
    Ok(if exists(db, sql, (history, version.cast_signed()))? { version } else { 0 })
}

fn latest_version(db: &Connection, history: i64) -> Result<u64> {
    let sql = "SELECT coalesce(max(version), 0) FROM history_versions WHERE history_id = ?";
    value(db, sql, [history])
}

fn next_version(db: &Connection, history: i64) -> Result<u64> {
    Ok(latest_version(db, history)? + 1 + secret::random() % (1 << 40))
}

fn add_version(db: &Connection, history: i64, version: u64, bytes: u64) -> Result<()> {
    execute(db, "INSERT INTO history_versions VALUES (?, ?)", (history, version))?;
    execute(db, "UPDATE histories SET bytes = ? WHERE id = ?", (bytes, history)).map(drop)
}
