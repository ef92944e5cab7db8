//! The SQLite file. migrations/ describes what is in it.

pub mod copies;
pub mod disk;
pub mod histories;
pub mod hosting;
pub mod posting;
mod ranking;
pub mod reading;
pub mod rooms;

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use dial2048_core::{contest::Contest, rules::RuleSet};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior, types::FromSql};

use crate::table::Table;

pub const FILE: &str = "standings.sqlite";
/// How long to wait for another program that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// A database's version is the number of these that it has had. A released one never changes.
const MIGRATIONS: [&str; 5] = [
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
    include_str!("../../migrations/4.sql"),
    include_str!("../../migrations/5.sql"),
];

/// Opens the database in `folder`, making or upgrading it if need be.
pub fn open(folder: &Path) -> Result<Connection> {
    let file = folder.join(FILE);
    let opened = disk::check_not_empty(&file).and_then(|()| connect(&file));
    let explained = opened.map_err(|error| match error.downcast_ref() {
        Some(failure) if is_about_the_disk(failure) => {
            disk::check_writable(&file).err().unwrap_or(error)
        }
        _ => error,
    });
    explained.with_context(|| cannot_use(folder))
}

/// As [`open()`], but refuses a database that cannot be written. Call it before any other connection
/// is open: [`disk::check_writable`] says why.
pub fn open_to_write(folder: &Path) -> Result<Connection> {
    disk::check_writable(&folder.join(FILE)).with_context(|| cannot_use(folder))?;
    open(folder)
}

/// The last step of a start and of `check`.
pub fn check_stores(db: &mut Connection, folder: &Path) -> Result<()> {
    disk::try_storing(db).context("it cannot store a result").with_context(|| cannot_use(folder))
}

/// For a command other than `serve`, which must not make a database where there was none.
pub fn existing(folder: &Path) -> Result<&Path> {
    ensure!(
        folder.join(FILE).is_file(),
        "{} holds no standings. Name the server's folder with --data",
        folder.display()
    );
    Ok(folder)
}

fn cannot_use(folder: &Path) -> String {
    format!("cannot use {}", folder.join(FILE).display())
}

fn is_about_the_disk(error: &rusqlite::Error) -> bool {
    use rusqlite::ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
    matches!(error.sqlite_error_code(), Some(CannotOpen | DiskFull | ReadOnly | SystemIoFailure))
}

fn connect(file: &Path) -> Result<Connection> {
    let has_log = file.with_file_name(format!("{FILE}-wal")).exists();
    let mut db = Connection::open(file)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    db.set_prepared_statement_cache_capacity(64);

    // Even closing a newer release's database would write its log into it.
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    let is_current = version(&db)? == MIGRATIONS.len();
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    // A commit returns only once it is on the disk. On macOS that takes `fullfsync`.
    // `rooms::erase_deleted` relies on `secure_delete`.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;",
    )?;
    if !is_current {
        migrate(&mut db)?;
    }
    Ok(db)
}

fn version(db: &Connection) -> Result<usize> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version <= MIGRATIONS.len(),
        "a newer release wrote it (version {version}; this one reads up to {}). It is unchanged",
        MIGRATIONS.len()
    );
    Ok(version)
}

fn migrate(db: &mut Connection) -> Result<()> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version(&db)?..] {
        db.execute_batch(migration)?;
    }
    db.pragma_update(None, "user_version", MIGRATIONS.len())?;
    Ok(db.commit()?)
}

/// A row of `tables`. A table has none until its first result.
struct StoredTable {
    id: i64,
    closed_by_host: bool,
    title: Option<String>,
}

/// The columns `contest` and `mode`.
fn table_key(table: &Table) -> (Option<&str>, Option<String>) {
    let mode = match table {
        Table::Contest(_) => None,
        Table::AllTime(mode, _) => Some(format!("{} {}", mode.rules.name(), mode.size.side())),
    };
    (table.contest().map(Contest::name), mode)
}

/// The rule set in a value of the column `mode`, such as `twin 4`.
fn rules_of_mode(mode: &str) -> Option<RuleSet> {
    let (rules, _side) = mode.split_once(' ')?;
    RuleSet::from_name(rules)
}

fn find_table(db: &Connection, table: &Table) -> rusqlite::Result<Option<StoredTable>> {
    let sql = "SELECT id, closed, title FROM tables WHERE contest = ? OR mode = ?";
    let found = first(db, sql, table_key(table))?;
    Ok(found.map(|(id, closed_by_host, title)| StoredTable { id, closed_by_host, title }))
}

fn execute(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(params)
}

fn exists(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<bool> {
    db.prepare_cached(sql)?.exists(params)
}

/// For a query that always gives one row of one column.
fn value<T: FromSql>(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<T> {
    db.prepare_cached(sql)?.query_row(params, |row| row.get(0))
}

fn column<T: FromSql>(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(params, |row| row.get(0))?.collect()
}

/// A row as a tuple of its columns.
trait Columns: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error> {}
impl<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>> Columns for T {}

fn first<T: Columns>(
    db: &Connection,
    sql: &str,
    params: impl Params,
) -> rusqlite::Result<Option<T>> {
    db.prepare_cached(sql)?.query_row(params, |row| row.try_into()).optional()
}

fn all<T: Columns>(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(params, |row| row.try_into())?.collect()
}
