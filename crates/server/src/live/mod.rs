//! The rooms that are in use, kept in memory. Each has a task that stores its changes, and only
//! then tells its phones and its host.

mod audience;
mod open_room;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use dial2048_room::{host::Opened, refused::Refused};
use tokio::{task::JoinSet, time::timeout};

use crate::work::{Chore, Database};
use crate::{db, given, room::Code, secret};
pub use audience::{Guest, Role};
pub use open_room::OpenRoom;

/// Few enough that a guess at a code seldom finds a room.
const MAX_ROOMS: usize = 10_000;
/// So that a disk which hangs does not keep the server from stopping.
const LAST_STORE_TIME: Duration = Duration::from_secs(20);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const KEPT_UNUSED: Duration = DAY.saturating_mul(365);

/// Milliseconds since 1970.
pub fn now() -> u64 {
    let real = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    real.as_millis() as u64 + given::AHEAD_MS.unwrap_or(0)
}

pub struct Rooms {
    database: Arc<Database>,
    /// The game's address, for replays.
    game_link: String,
    /// When the server started.
    started: u64,
    open: Mutex<HashMap<Code, Arc<OpenRoom>>>,
    /// Held while a room loads, so that none is loaded twice. Those that are open never wait for it.
    loading: tokio::sync::Mutex<()>,
}

impl Rooms {
    pub fn start(database: Arc<Database>, game_link: &str) -> Arc<Self> {
        tokio::spawn(Arc::clone(&database).delete_unused("rooms", KEPT_UNUSED, Chore::EraseRooms));
        let game_link = game_link.to_owned();
        let (open, loading) = Default::default();
        Arc::new(Self { database, game_link, started: now(), open, loading })
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Code, Arc<OpenRoom>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For the server's stop. Returns the codes of the rooms that cannot be stored.
    pub async fn store_all(&self) -> Vec<String> {
        let mut storing = JoinSet::new();
        for room in self.open().values().cloned() {
            storing.spawn(async move {
                let is_stored = timeout(LAST_STORE_TIME, room.store()).await == Ok(Ok(()));
                (!is_stored).then(|| room.code.as_str().to_owned())
            });
        }
        storing.join_all().await.into_iter().flatten().collect()
    }

    pub async fn make(&self) -> Result<Opened, Refused> {
        let key = secret::fresh();
        let hash = secret::hash(&key);
        let made = self.database.writer.write(move |db| {
            if db::rooms::count(db)? >= MAX_ROOMS {
                return Ok(None);
            }
            db::rooms::make(db, &hash, now()).map(Some)
        });
        let code = made.await?.ok_or(Refused::TooManyRooms)?;
        tracing::info!("made a room");
        Ok(Opened { code: code.as_str().to_owned(), key })
    }

    /// The room with this code, as it was typed. It stays in memory while the answer is held.
    pub async fn find(self: &Arc<Self>, code: &str) -> Result<Arc<OpenRoom>, Refused> {
        let code = Code::read(code).ok_or(Refused::NoRoom)?;
        let already_open = || self.open().get(&code).cloned();
        if let Some(room) = already_open() {
            return Ok(room);
        }
        let _loading = self.loading.lock().await;
        if let Some(room) = already_open() {
            return Ok(room);
        }
        let wanted = code.clone();
        let loaded = self.database.read(move |db| Ok(db::rooms::load(db, &wanted)?)).await;
        let (id, mut room) = loaded?.ok_or(Refused::NoRoom)?;
        if let Some(round) = &mut room.round {
            round.resume(self.started, now());
        }
        let room = Arc::new(OpenRoom::new(id, code.clone(), room));
        self.open().insert(code, Arc::clone(&room));
        tokio::spawn(Arc::clone(self).run(Arc::clone(&room)));
        Ok(room)
    }

    async fn run(self: Arc<Self>, room: Arc<OpenRoom>) {
        /// This task and the map.
        const OWN_HANDLES: usize = 2;
        loop {
            room.take_a_turn(&self.database, &self.game_link).await;
            if room.is_at_rest() {
                let mut open = self.open();
                // Under this lock nobody can get a new handle, and so change the room.
                if Arc::strong_count(&room) == OWN_HANDLES && room.is_at_rest() {
                    open.remove(&room.code);
                    return;
                }
            }
        }
    }
}
