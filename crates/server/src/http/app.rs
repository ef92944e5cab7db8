//! What the handlers share.

use std::{num::NonZero, path::Path, sync::Arc, thread, time::Duration};

use tokio::sync::Semaphore;

use super::{gate::Gate, history::Browsers};
use crate::work::{Database, Pool, QUEUE_LENGTH, READERS};
use crate::{address::Addresses, cli::Options};

const MAX_JUDGES: usize = 4;
/// Any Sprint fits, and about 20,000 moves of another game.
const SMALL_POST_BYTES: usize = 8 * 1024;
/// What a page sends of its history at once fits, unless a game is very long.
const SMALL_QUESTION_BYTES: usize = 64 * 1024;

pub struct App {
    pub addresses: Addresses,
    /// How long a sender has for a request's body.
    pub send_time: Duration,
    pub is_behind_proxy: bool,
    pub post_gate: Gate,
    pub history_gate: Gate,
    pub browsers: Browsers,
    /// One reader is always kept free of CSV downloads, which can be long.
    pub downloads: Arc<Semaphore>,
    /// These replay the posted games.
    pub judges: Pool<()>,
    pub database: Arc<Database>,
}

impl App {
    /// Opens the database in the folder `data`.
    pub async fn open(
        options: &Options,
        addresses: Addresses,
        data: &Path,
    ) -> anyhow::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let database = Arc::new(Database::open(data)?);
        Ok(Self {
            addresses,
            send_time: Duration::from_secs(options.send_seconds),
            is_behind_proxy: options.behind_proxy,
            post_gate: Gate::new(options, SMALL_POST_BYTES),
            history_gate: Gate::new(options, SMALL_QUESTION_BYTES),
            browsers: Browsers::start(Arc::clone(&database), options).await?,
            downloads: Arc::new(Semaphore::new(READERS - 1)),
            judges: Pool::new(vec![(); cores.min(MAX_JUDGES)], QUEUE_LENGTH),
            database,
        })
    }
}
