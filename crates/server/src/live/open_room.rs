//! A room in memory, with everyone who is visiting it.
//!
//! A request changes the room at once, under its lock, and then waits for the room's next turn. In a
//! turn the room's task takes the changes and what everyone should see at that same moment, stores
//! the one, and only afterwards hands out the other. So no phone hears of a move that a crash could lose.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dial2048_room::lines::{FromPhone, HOLD_MS, ToPhone, Visit};
use dial2048_room::refused::Refused;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};

use super::audience::{Audience, Guest, Role};
use super::now;
use crate::room::{Changes, Code, Room};
use crate::work::{Chore, Database};
use crate::{db, error::HttpError, secret::Hash};

/// While there are requests, a room is stored and shown this often. They share a commit meanwhile.
const TURN: Duration = Duration::from_millis(150);
/// With none it still looks at the clock.
const IDLE_TURN: Duration = Duration::from_millis(500);

pub struct OpenRoom {
    pub id: i64,
    pub code: Code,
    state: Mutex<State>,
    is_wanted: Notify,
    turns_ended: watch::Sender<u64>,
}

struct State {
    room: Room,
    audience: Audience,
    turns_begun: u64,
    is_stored: bool,
    cannot_store: bool,
    /// It is deleted, and nothing of it is left on the disk.
    is_erased: bool,
}

impl OpenRoom {
    pub(super) fn new(id: i64, code: Code, room: Room) -> Self {
        let state = Mutex::new(State {
            room,
            audience: Audience::default(),
            turns_begun: 0,
            is_stored: true,
            cannot_store: false,
            is_erased: false,
        });
        Self { id, code, state, is_wanted: Notify::new(), turns_ended: watch::Sender::new(0) }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes the change, and returns once a turn has tried to store it.
    async fn change<T>(
        &self,
        change: impl FnOnce(&mut State) -> Result<T, Refused>,
    ) -> Result<T, Refused> {
        let (changed, turn) = {
            let state = &mut *self.lock();
            let changed = change(state)?;
            state.is_stored = false;
            (changed, state.turns_begun + 1)
        };
        self.is_wanted.notify_one();
        let _ = self.turns_ended.subscribe().wait_for(|&ended| ended >= turn).await;
        Ok(changed)
    }

    /// Looks at the room as it is in memory, which may be ahead of the disk.
    pub fn read<T>(&self, read: impl FnOnce(&Room) -> T) -> T {
        read(&self.lock().room)
    }

    /// Whether this is one of its hosts' keys, or the token of one of its seats.
    pub fn knows(&self, role: Role, secret: &Hash) -> bool {
        self.read(|room| match role {
            Role::Host => room.keys.has(secret),
            Role::Phone => room.roster.seat_of(secret).is_some(),
        })
    }

    /// Gives a phone that has lost its token the seat of its `device`, or else one that another browser
    /// of its `history` has left. Two of those can play side by side.
    pub fn return_seat(&self, token: &Hash, device: i64, history: &[i64]) {
        let State { room, audience, is_stored, .. } = &mut *self.lock();
        room.roster.return_seat(token, |seat| seat.device == Some(device));
        room.roster.return_seat(token, |seat| {
            seat.device.is_some_and(|device| history.contains(&device))
                && audience.tokens().all(|present| Some(*present) != seat.token)
        });
        *is_stored = false;
    }

    /// Notes which browser has this token's seat.
    pub fn note_device(&self, token: &Hash, device: i64) {
        let State { room, is_stored, .. } = &mut *self.lock();
        room.roster.note_device(token, device);
        *is_stored = false;
    }

    /// Returns once the disk has all that the room has now.
    pub async fn store(&self) -> Result<(), Refused> {
        self.change(|_| Ok(())).await?;
        if self.lock().cannot_store { Err(Refused::Storage) } else { Ok(()) }
    }

    /// A new key for a host. With no pass, the caller vouches for them.
    pub async fn add_key(&self, pass: Option<&str>) -> Result<String, Refused> {
        self.change(|State { room, .. }| {
            let key = match pass {
                _ if room.is_deleted() => return Err(Refused::NoRoom),
                Some(pass) => room.keys.redeem(pass, now())?,
                None => room.keys.add(),
            };
            room.touch(now());
            Ok(key)
        })
        .await
    }

    /// Acts on one request of a page, and answers with the time and all that has changed.
    pub async fn exchange(
        &self,
        guest: Guest,
        visit: Visit,
        messages: &[String],
    ) -> Result<String, Refused> {
        let held_until = Instant::now() + Duration::from_millis(HOLD_MS);
        let mut turns = self.turns_ended.subscribe();
        let refusal = self.change(|state| state.hear(guest, visit, messages)).await?;
        loop {
            turns.mark_unchanged();
            let must_answer = !messages.is_empty() || Instant::now() >= held_until;
            if let Some(answer) = self.lock().answer(guest, refusal, must_answer)? {
                return Ok(answer);
            }
            let _ = turns.changed().await;
        }
    }

    pub(super) async fn take_a_turn(&self, database: &Database, game_link: &str) {
        let _ = timeout(IDLE_TURN, self.is_wanted.notified()).await;
        let (changes, news) = {
            let state = &mut *self.lock();
            let now = now();
            state.turns_begun += 1;
            state.is_stored = true;
            state.audience.forget_the_gone(now);
            if state.is_erased {
                self.turns_ended.send_replace(state.turns_begun);
                return;
            }
            state.room.advance(state.audience.tokens(), now);
            let changes = Arc::new(state.room.take_changes());
            (changes, state.audience.prepare(&state.room, game_link, now))
        };
        let has_failed = !changes.is_empty() && self.write(&changes, database).await.is_err();
        {
            let state = &mut *self.lock();
            state.cannot_store = has_failed;
            state.is_erased = changes.is_deleted && !has_failed;
            if has_failed {
                // The round goes on from memory, and all of it is stored once the disk has room.
                state.room.put_back(Arc::unwrap_or_clone(changes));
            }
            state.audience.tell(news, has_failed);
            self.turns_ended.send_replace(state.turns_begun);
        }
        sleep(if has_failed { IDLE_TURN } else { TURN }).await;
    }

    async fn write(&self, changes: &Arc<Changes>, database: &Database) -> Result<(), HttpError> {
        let (id, shared) = (self.id, Arc::clone(changes));
        database.writer.write(move |db| db::rooms::store(db, id, &shared)).await?;
        if changes.is_deleted { database.writer.run(Chore::EraseRooms).await } else { Ok(()) }
    }

    /// Whether it could leave memory with nothing lost.
    pub(super) fn is_at_rest(&self) -> bool {
        let State { room, audience, is_stored, cannot_store, .. } = &*self.lock();
        *is_stored
            && !cannot_store
            && audience.is_empty()
            && (room.is_deleted() || !room.has_running_clock())
    }
}

impl State {
    fn check_still_welcome(&self, guest: Guest) -> Result<(), Refused> {
        if self.is_erased {
            Err(if self.audience.has(&guest) { Refused::Deleted } else { Refused::NoRoom })
        } else if guest.role == Role::Host && !self.room.keys.has(&guest.secret) {
            Err(Refused::WrongKey)
        } else {
            Ok(())
        }
    }

    /// Returns why a message was refused, if one was. The others are still acted on.
    fn hear(
        &mut self,
        guest: Guest,
        visit: Visit,
        messages: &[String],
    ) -> Result<Option<Refused>, Refused> {
        self.check_still_welcome(guest)?;
        let Self { room, audience, .. } = self;
        let now = now();
        audience.admit(guest, visit, room, now)?;
        match guest.role {
            Role::Phone => room.welcome(&guest.secret)?,
            Role::Host if visit.earlier == 0 => room.touch(now),
            Role::Host => {}
        }

        let mut refusal = None;
        for message in messages {
            let outcome = match guest.role {
                Role::Phone => FromPhone::read(message).map(|it| room.hear(&guest.secret, it, now)),
                Role::Host => {
                    serde_json::from_str(message).ok().map(|it| room.obey(&guest.secret, it, now))
                }
            };
            refusal = refusal.or(outcome.unwrap_or(Err(Refused::Unreadable)).err());
        }
        if refusal.is_some() {
            audience.send_games_again(&guest);
        }
        Ok(refusal)
    }

    /// `None` if the request can wait for news. A phone in a round cannot: its next moves wait for this.
    fn answer(
        &mut self,
        guest: Guest,
        refusal: Option<Refused>,
        must_answer: bool,
    ) -> Result<Option<String>, Refused> {
        self.check_still_welcome(guest)?;
        let seat = self.room.roster.playing_seat(&guest.secret);
        let is_in_round = seat.is_some_and(|seat| self.room.is_in_open_round(seat.number));
        if !must_answer && !is_in_round && !self.audience.has_news_for(&guest) {
            return Ok(None);
        }
        let now = now();
        let mut answer = ToPhone::Time(now).write();
        if let Some(why) = refusal {
            answer = format!("{answer}\n{}", ToPhone::Refused(why).write());
        }
        self.audience.answer(&guest, &mut answer, now)?;
        Ok(Some(answer))
    }
}
