//! Whether the database can be written, and if not, why; and emptying its log.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::{path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, Error, TransactionBehavior, ffi};

/// More than SQLite writes for a post, unless the game is very long.
const ROOM_BYTES: usize = 256 * 1024;

/// SQLite would start such a file afresh, and delete its log. But it is what a failed copy leaves,
/// and the host should hear of that before anyone else takes the players' names.
pub fn check_not_empty(file: &Path) -> Result<()> {
    // To SQLite one byte is empty too.
    let is_empty = fs::metadata(file).is_ok_and(|file| file.len() <= 1);
    ensure!(!is_empty, "the file is empty. Restore a backup, or delete it to start afresh");
    Ok(())
}

/// Asks the system, because SQLite opens a read-only file without a word, and calls most other
/// causes "disk I/O error".
///
/// On Unix, closing a file drops all of a process's locks on it. So this is only for before the
/// first connection, or for when the program is about to end.
pub fn check_writable(file: &Path) -> Result<()> {
    for ending in ["", "-wal", "-shm"] {
        let mut path = file.as_os_str().to_owned();
        path.push(ending);
        match File::options().write(true).open(&path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(error).with_context(|| format!("cannot write {}{ending}", super::FILE));
            }
            _ => {}
        }
    }
    // It has no name, so nothing is left behind.
    let mut scratch = tempfile::tempfile_in(file.with_file_name("."))
        .context("cannot make a file in its folder")?;
    scratch.write_all(&vec![1; ROOM_BYTES]).context("there is no room on its disk")
}

/// Writes where the next post would, and takes it back. So it fails if that post would, yet stores
/// nothing and does not wait for the disk.
pub fn try_storing(db: &mut Connection) -> rusqlite::Result<()> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    db.execute("CREATE TABLE trial AS SELECT zeroblob(?)", [ROOM_BYTES])?;
    db.cache_flush()?;
    db.rollback()
}

/// SQLite's log has pages as they were. This waits only briefly for a reader, since all writes wait too.
pub fn empty_log(db: &Connection) -> rusqlite::Result<()> {
    db.busy_timeout(Duration::from_millis(100))?;
    let is_being_read = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    db.busy_timeout(super::BUSY_TIMEOUT)?;
    if is_being_read? {
        let message = "the log cannot be emptied while another program reads it".to_owned();
        return Err(Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), Some(message)));
    }
    Ok(())
}
