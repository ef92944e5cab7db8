//! The server's connections to the database: a few that read, and one that writes.

use std::{path::Path, sync::Arc, time::Duration};

use rusqlite::Connection;

use super::{Chore, Pool, QUEUE_LENGTH, Writer};
use crate::live::{DAY, now};
use crate::{db, error::HttpError};

pub const READERS: usize = 2;

pub struct Database {
    readers: Pool<Connection>,
    pub writer: Writer,
}

impl Database {
    /// Opens the one in the folder `data`.
    pub fn open(data: &Path) -> anyhow::Result<Self> {
        let mut db = db::open_to_write(data)?;
        db::check_stores(&mut db, data)?;
        // The last run may have been killed between a deletion and its erasure.
        if let Err(error) = db::rooms::erase_deleted(&mut db) {
            tracing::warn!(%error, "cannot erase what deleted rooms may have left");
        }
        let writer = Writer::start(db, QUEUE_LENGTH);
        let readers = (0..READERS).map(|_| db::open(data)).collect::<anyhow::Result<_>>()?;
        Ok(Self { readers: Pool::new(readers, QUEUE_LENGTH), writer })
    }

    /// Runs `read` in one transaction, so that all its queries see the same moment.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        self.readers.run(|db| read(&*db.transaction()?)).await
    }

    /// Once a day, deletes the rows of `table` that have gone unused for longer than `kept`.
    pub async fn delete_unused(self: Arc<Self>, table: &str, kept: Duration, erasure: Chore) {
        loop {
            let sql = format!("DELETE FROM {table} WHERE used < ?");
            let since = now().saturating_sub(kept.as_millis() as u64);
            if let Ok(count @ 1..) = self.writer.write(move |db| db.execute(&sql, [since])).await {
                _ = self.writer.run(erasure).await;
                tracing::info!(count, "deleted the {table} that were unused for too long");
            }
            tokio::time::sleep(DAY).await;
        }
    }
}
