//! What a host can do to the database.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use dial2048_core::contest::Contest;
use rusqlite::{Connection, TransactionBehavior};

use super::{all, column, copies, execute, first, ranking};
use crate::names::{is_doubtful, name_key};
use crate::secret::Hash;

pub struct Listed {
    pub id: i64,
    /// In the local time zone.
    pub posted: String,
    pub score: u64,
    pub table: String,
    pub name: String,
}

pub fn results(
    db: &Connection,
    contest: Option<&Contest>,
    name: Option<&str>,
) -> Result<Vec<Listed>> {
    let sql = "SELECT results.id, datetime(posted, 'unixepoch', 'localtime'), score,
                      coalesce(title, contest, '(' || mode || ')'), name
               FROM results JOIN tables ON tables.id = table_id JOIN names ON names.id = name_id
               WHERE (?1 IS NULL OR contest = ?1) AND (?2 IS NULL OR key = ?2)
               ORDER BY results.id DESC";
    let rows = all(db, sql, (contest.map(Contest::name), name.map(name_key)))?;
    let listed = |(id, posted, score, table, name)| Listed { id, posted, score, table, name };
    Ok(rows.into_iter().map(listed).collect())
}

pub struct Name {
    pub name: String,
    pub results: u64,
    pub claim: Claim,
    /// The tables mask it, in at least one of its spellings.
    pub is_held: bool,
}

#[derive(PartialEq, Eq)]
pub enum Claim {
    /// By one token.
    Owned,
    Released,
    Barred,
}

/// The name with this key, or else all of them.
pub fn names(db: &Connection, key: Option<&str>) -> Result<Vec<Name>> {
    let sql = "SELECT coalesce(min(name), key), count(name), released, token_hash IS NOT NULL,
                      iif(approved, NULL, group_concat(name, char(10)))
               FROM names LEFT JOIN results ON name_id = names.id
               WHERE ?1 IS NULL OR key = ?1 GROUP BY key ORDER BY key";
    let read =
        |(name, results, is_released, has_token, unapproved): (_, _, _, _, Option<String>)| {
            let claim = match (is_released, has_token) {
                (true, _) => Claim::Released,
                (false, true) => Claim::Owned,
                (false, false) => Claim::Barred,
            };
            let is_held = unapproved.is_some_and(|spellings| spellings.lines().any(is_doubtful));
            Name { name, results, claim, is_held }
        };
    Ok(all(db, sql, [key])?.into_iter().map(read).collect())
}

/// Returns the player's name.
pub fn remove_result(db: &mut Connection, id: i64) -> Result<String> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let sql = "DELETE FROM results WHERE id = ? RETURNING table_id, name_id, name, fingerprint";
    let (table_id, name_id, name, fingerprint): (_, _, _, Hash) = first(&db, sql, [id])?
        .with_context(|| format!("there is no result {id}. `list` shows the ids"))?;
    execute(&db, "INSERT OR IGNORE INTO removed VALUES (?)", [fingerprint])?;
    ranking::reenter(&db, table_id, name_id)?;
    db.commit()?;
    Ok(name)
}

/// Returns how many results it had. Those games can be posted again under another name.
pub fn remove_name(db: &mut Connection, name: &str) -> Result<usize> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let sql = "UPDATE names SET token_hash = NULL, released = 0 WHERE key = ? RETURNING id";
    let (id,): (i64,) = first(&db, sql, [name_key(name)])?.with_context(|| no_such_name(name))?;
    execute(&db, "DELETE FROM places WHERE name_id = ?", [id])?;
    let removed = execute(&db, "DELETE FROM results WHERE name_id = ?", [id])?;
    db.commit()?;
    Ok(removed)
}

/// Returns the name as it was before.
pub fn release_name(db: &mut Connection, name: &str) -> Result<Name> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let key = name_key(name);
    let before = names(&db, Some(&key))?.pop().with_context(|| no_such_name(name))?;
    execute(&db, "UPDATE names SET released = 1 WHERE key = ?", [key])?;
    db.commit()?;
    Ok(before)
}

pub fn approve_name(db: &Connection, name: &str) -> Result<()> {
    let approved = execute(db, "UPDATE names SET approved = 1 WHERE key = ?", [name_key(name)])?;
    ensure!(approved == 1, no_such_name(name));
    Ok(())
}

fn no_such_name(name: &str) -> String {
    format!("nobody has posted as {name:?}. `names` shows who has")
}

pub fn close(db: &Connection, contest: &Contest) -> Result<()> {
    ensure!(contest.date().is_none(), "a Daily closes by the clock, not by a command");
    let closed = execute(db, "UPDATE tables SET closed = 1 WHERE contest = ?", [contest.name()])?;
    ensure!(closed == 1, "nobody has posted in a contest called {:?}", contest.title());
    Ok(())
}

pub fn back_up(db: &Connection, file: &Path) -> Result<()> {
    let cannot_write = || format!("cannot write {}", file.display());
    // Absolute, or SQLite would read a meaning into `:memory:` or `file:…`.
    let path = std::path::absolute(file).with_context(cannot_write)?;
    let path = path.to_str().context("the file's name is not Unicode")?;
    fs::File::create_new(path).with_context(cannot_write)?;
    if let Err(error) = db.execute("VACUUM INTO ?", [path]) {
        // Half a backup must not pass for a whole one.
        fs::remove_file(path)?;
        return Err(error).with_context(cannot_write);
    }
    Ok(())
}

pub fn check(db: &Connection) -> Result<()> {
    let findings: Vec<String> = column(db, "PRAGMA integrity_check", [])?;
    ensure!(findings == ["ok"], "the database is damaged:\n{}", findings.join("\n"));
    let unsound = copies::count_unsound(db)?;
    ensure!(unsound == 0, "the database is damaged: {unsound} histories have the wrong size");
    Ok(())
}
