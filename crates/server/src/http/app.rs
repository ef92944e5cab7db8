//! What the handlers share.

use std::{num::NonZero, path::Path, sync::Arc, thread, time::Duration};

use rusqlite::Connection;
use tokio::sync::Semaphore;

use super::rate::Limiter;
use crate::work::{Pool, Writer};
use crate::{address::Addresses, cli::Options, db, refusal::Refusal};

/// Room for a class of 300 to ask in the same instant.
const QUEUE_LENGTH: usize = 512;
/// One of them is always kept free of CSV downloads, which can be long.
const READERS: usize = 2;
const MAX_JUDGES: usize = 4;
/// Large posts take turns, which bounds memory and keeps them out of a contest's way.
const LARGE_POSTS_AT_ONCE: usize = 4;

pub struct App {
    pub addresses: Addresses,
    /// How long a sender has for a request's body.
    pub send_time: Duration,
    pub rate: Limiter,
    pub large_posts: Semaphore,
    pub downloads: Arc<Semaphore>,
    /// These replay the posted games.
    pub judges: Pool<()>,
    readers: Pool<Connection>,
    pub writer: Writer,
}

impl App {
    /// Opens the database in the folder `data`.
    pub fn open(options: &Options, addresses: Addresses, data: &Path) -> anyhow::Result<Self> {
        let mut db = db::open_to_write(data)?;
        db::check_stores(&mut db, data)?;
        let writer = Writer::start(db, QUEUE_LENGTH);
        let readers = (0..READERS).map(|_| db::open(data)).collect::<anyhow::Result<_>>()?;
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Self {
            addresses,
            send_time: Duration::from_secs(options.send_seconds),
            rate: Limiter::new(options.posts_per_minute, options.behind_proxy),
            large_posts: Semaphore::new(LARGE_POSTS_AT_ONCE),
            downloads: Arc::new(Semaphore::new(READERS - 1)),
            judges: Pool::new(vec![(); cores.min(MAX_JUDGES)], QUEUE_LENGTH),
            readers: Pool::new(readers, QUEUE_LENGTH),
            writer,
        })
    }

    /// Runs `read` in one transaction, so that all its queries see the same moment.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.readers.run(|db| read(&*db.transaction()?)).await
    }
}
