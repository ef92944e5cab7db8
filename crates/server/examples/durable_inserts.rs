//! Prints how many SQLite transactions of one insert a disk takes a second, each as durable as a
//! post. The benchmark shows it beside the server's rate.

use std::{path::PathBuf, time::Instant};

use clap::Parser;

const SECONDS: u64 = 3;
/// About as long as a Sprint's code.
const ROW_BYTES: u16 = 280;

#[derive(Parser)]
struct Cli {
    /// A database to make
    file: PathBuf,
}

fn main() -> rusqlite::Result<()> {
    let db = rusqlite::Connection::open(Cli::parse().file)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         CREATE TABLE rows (bytes BLOB);",
    )?;
    let mut insert = db.prepare("INSERT INTO rows VALUES (randomblob(?))")?;
    let start = Instant::now();
    let mut inserted = 0;
    while start.elapsed().as_secs() < SECONDS {
        inserted += insert.execute([ROW_BYTES])?;
    }
    println!("{}", inserted as f64 / start.elapsed().as_secs_f64());
    Ok(())
}
