//! A room in memory, with everyone who is connected to it.
//!
//! A message changes the room at once, under its lock. The room's task then takes the changes and
//! what everyone should see at that same moment, stores the one, and only afterwards sends the
//! other. So no phone hears of a move that a crash could lose.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dial2048_room::lines::FromPhone;
use dial2048_room::refused::Refused;
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use super::audience::{Audience, Lines, Role};
use super::now;
use crate::room::{Code, Room};
use crate::secret::Hash;
use crate::{db, work::Database};

/// While there are changes, a room is stored and shown this often. They share a commit meanwhile.
const TURN: Duration = Duration::from_millis(150);
/// With no changes it still looks at the clock.
const IDLE_TURN: Duration = Duration::from_millis(500);

pub struct OpenRoom {
    pub id: i64,
    pub code: Code,
    state: Mutex<State>,
    has_changed: Notify,
}

struct State {
    room: Room,
    audience: Audience,
    is_stored: bool,
    cannot_store: bool,
}

/// One socket's stay in a room.
pub struct Visit {
    room: Arc<OpenRoom>,
    id: u64,
    /// The latest of what it should be told. The room closes this when it sends the socket away.
    pub lines: watch::Receiver<Lines>,
}

impl OpenRoom {
    pub(super) fn new(id: i64, code: Code, room: Room) -> Self {
        let audience = Audience::default();
        let state = Mutex::new(State { room, audience, is_stored: true, cannot_store: false });
        Self { id, code, state, has_changed: Notify::new() }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.lock();
        state.is_stored = false;
        self.has_changed.notify_one();
        change(&mut state)
    }

    /// Whether this is one of its hosts' keys, or the token of one of its seats.
    pub fn knows(&self, role: Role, secret: &Hash) -> bool {
        let room = &self.lock().room;
        match role {
            Role::Host => room.keys.has(secret),
            Role::Phone => room.roster.seat_of(secret).is_some(),
        }
    }

    /// A new key for a host. With no pass, the caller vouches for them.
    pub fn add_key(&self, pass: Option<&str>) -> Result<String, Refused> {
        self.change(|State { room, .. }| {
            let key = match pass {
                _ if room.is_deleted() => return Err(Refused::NoRoom),
                Some(pass) => room.keys.redeem(pass, now())?,
                None => room.keys.add(),
            };
            room.touch(now());
            Ok(key)
        })
    }

    /// A socket that was opened later has a higher `id`.
    pub fn enter(self: Arc<Self>, id: u64, role: Role, secret: Hash) -> Result<Visit, Refused> {
        let lines = self.change(|State { room, audience, .. }| {
            if room.is_deleted() {
                return Err(Refused::NoRoom);
            }
            if role == Role::Host {
                if !room.keys.has(&secret) {
                    return Err(Refused::WrongKey);
                }
                room.touch(now());
            }
            audience.add(id, role, secret, room)
        })?;
        Ok(Visit { room: self, id, lines })
    }

    pub(super) async fn wait_for_a_turn(&self) {
        let _ = timeout(IDLE_TURN, self.has_changed.notified()).await;
    }

    pub(super) async fn store_and_tell(&self, database: &Database, game_link: &str) {
        let (changes, news) = {
            let State { room, audience, is_stored, .. } = &mut *self.lock();
            let now = now();
            room.advance(audience.tokens(), now);
            audience.dismiss_revoked_hosts(room);
            *is_stored = true;
            (room.take_changes(), audience.prepare(room, game_link, now))
        };
        let changes = Arc::new(changes);
        let mut has_failed = false;
        if !changes.is_empty() {
            let (id, changes) = (self.id, Arc::clone(&changes));
            let storing = database.writer.write(move |db| db::rooms::store(db, id, &changes));
            has_failed = storing.await.is_err();
        }
        {
            let state = &mut *self.lock();
            state.cannot_store = has_failed;
            if has_failed {
                // The round goes on from memory, and all of it is stored once the disk has room.
                state.room.put_back(Arc::unwrap_or_clone(changes));
            } else if changes.is_deleted {
                state.audience.dismiss_all(Refused::Deleted);
            }
            state.audience.tell(news, has_failed);
        }
        sleep(if has_failed { IDLE_TURN } else { TURN }).await;
    }

    /// Whether it could leave memory with nothing lost.
    pub(super) fn is_at_rest(&self) -> bool {
        let State { room, audience, is_stored, cannot_store } = &*self.lock();
        *is_stored
            && !cannot_store
            && audience.is_empty()
            && (room.is_deleted() || !room.has_running_clock())
    }
}

impl Visit {
    /// Acts on one message. A refusal goes to this socket alone.
    pub fn hear(&self, message: &str) {
        self.room.change(|State { room, audience, .. }| {
            let outcome = match audience.who(self.id) {
                None => return,
                Some((Role::Phone, token)) => match FromPhone::read(message) {
                    Some(message) => room.hear(&token, message, now()),
                    None => Err(Refused::Unreadable),
                },
                Some((Role::Host, key)) if !room.keys.has(&key) => Err(Refused::WrongKey),
                Some((Role::Host, key)) => match serde_json::from_str(message) {
                    Ok(command) => room.obey(&key, command, now()),
                    Err(_) => Err(Refused::Unreadable),
                },
            };
            if let Err(why) = outcome {
                audience.refuse(self.id, why);
            }
        });
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.change(|state| state.audience.remove(self.id));
    }
}
