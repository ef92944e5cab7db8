//! What the handlers share.

use std::path::Path;
use std::{net::SocketAddr, num::NonZero, sync::Arc, thread};

use rusqlite::Connection;
use tokio::sync::Semaphore;

use super::rate::{Limiter, MINUTE};
use super::{gate::Gate, history::Browsers, site::Site};
use crate::live::{DAY, Rooms};
use crate::work::{Database, Pool, QUEUE_LENGTH, READERS};
use crate::{address::Addresses, cli::Options, data_folder::DataFolder, error::HttpError};

const MAX_JUDGES: usize = 4;
/// Any Sprint fits, and about 20,000 moves of another game.
const SMALL_POST_BYTES: usize = 8 * 1024;
/// What a page sends of its history at once fits, unless a game is very long.
const SMALL_QUESTION_BYTES: usize = 64 * 1024;
/// A whole school shares one address.
const WRONG_TRIES_PER_MINUTE: u32 = 300;
const ROOMS_PER_DAY: u32 = 200;

pub struct App {
    pub options: Options,
    pub listening: SocketAddr,
    pub addresses: Addresses,
    pub site: Site,
    pub owner_secret: String,
    pub data_folder: String,
    pub post_gate: Gate,
    pub history_gate: Gate,
    /// Of room codes, host keys and passes.
    pub wrong_tries: Limiter,
    pub rooms_made: Limiter,
    pub browsers: Browsers,
    pub rooms: Arc<Rooms>,
    downloads: Arc<Semaphore>,
    /// These replay the posted games.
    pub judges: Pool<()>,
    pub database: Arc<Database>,
}

impl App {
    pub async fn open(
        options: Options,
        listening: SocketAddr,
        site: &Path,
        data: &DataFolder,
    ) -> anyhow::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let addresses = Addresses::find(&options, listening);
        let site = Site::open(site, &addresses.server)?;
        let database = Arc::new(Database::open(&data.path)?);
        Ok(Self {
            owner_secret: data.owner_secret()?,
            data_folder: std::path::absolute(&data.path)?.display().to_string(),
            post_gate: Gate::new(&options, SMALL_POST_BYTES),
            history_gate: Gate::new(&options, SMALL_QUESTION_BYTES),
            wrong_tries: Limiter::new(WRONG_TRIES_PER_MINUTE, MINUTE),
            rooms_made: Limiter::new(ROOMS_PER_DAY, DAY),
            browsers: Browsers::start(Arc::clone(&database), &options).await?,
            rooms: Rooms::start(Arc::clone(&database), addresses.game_link()),
            downloads: Arc::new(Semaphore::new(READERS - 1)),
            judges: Pool::new(vec![(); cores.min(MAX_JUDGES)], QUEUE_LENGTH),
            options,
            listening,
            addresses,
            site,
            database,
        })
    }

    /// As [`Database::read`], for a CSV. That can be long, so it never takes the last reader.
    pub async fn download<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        let turn = Arc::clone(&self.downloads).acquire_owned().await;
        // The turn goes with the job, which runs to its end even if the sender hangs up.
        self.database.read(move |db| read(db).inspect(|_| drop(turn))).await
    }
}
