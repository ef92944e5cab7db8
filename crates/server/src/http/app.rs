//! What the handlers share.

use std::{num::NonZero, path::Path, sync::Arc, thread, time::Duration};

use tokio::sync::Semaphore;

use super::rate::{Limiter, MINUTE};
use crate::work::{Database, Pool, QUEUE_LENGTH, READERS};
use crate::{address::Addresses, cli::Options};

const MAX_JUDGES: usize = 4;
/// Large posts take turns, which bounds memory and keeps them out of a contest's way.
const LARGE_POSTS_AT_ONCE: usize = 4;

pub struct App {
    pub addresses: Addresses,
    /// How long a sender has for a request's body.
    pub send_time: Duration,
    pub is_behind_proxy: bool,
    pub posts: Limiter,
    pub large_posts: Semaphore,
    /// One reader is always kept free of CSV downloads, which can be long.
    pub downloads: Arc<Semaphore>,
    /// These replay the posted games.
    pub judges: Pool<()>,
    pub database: Arc<Database>,
}

impl App {
    /// Opens the database in the folder `data`.
    pub fn open(options: &Options, addresses: Addresses, data: &Path) -> anyhow::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Self {
            addresses,
            send_time: Duration::from_secs(options.send_seconds),
            is_behind_proxy: options.behind_proxy,
            posts: Limiter::new(options.posts_per_minute, MINUTE),
            large_posts: Semaphore::new(LARGE_POSTS_AT_ONCE),
            downloads: Arc::new(Semaphore::new(READERS - 1)),
            judges: Pool::new(vec![(); cores.min(MAX_JUDGES)], QUEUE_LENGTH),
            database: Arc::new(Database::open(data)?),
        })
    }
}
