//! The sockets that are connected to a room, and what each is told.

use std::collections::{BTreeMap, HashMap};

use dial2048_core::game::Game;
use dial2048_room::host::{RoomView, ToHost};
use dial2048_room::lines::ToPhone;
use dial2048_room::refused::Refused;
use dial2048_room::round::{self, Round};
use tokio::sync::watch;

use crate::room::views::{self, Placed};
use crate::{links, room::Room, secret::Hash};

/// Phones with no seat yet. Seated ones are let in whatever their number.
const MAX_VISITORS: usize = 1000;
const MAX_HOSTS: usize = 50;

/// Each line states how one thing is now, and always has the same index. A socket sends those that
/// differ from what it last sent. An empty one has nothing to say.
pub type Lines = Vec<String>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Phone,
    Host,
}

#[derive(Default)]
pub struct Audience {
    members: BTreeMap<u64, Member>,
}

struct Member {
    role: Role,
    secret: Hash,
    outbox: watch::Sender<Lines>,
    /// The latest, after how many there have been.
    refusal: Option<(u64, Refused)>,
    /// A phone is sent its games only when the [`Occasion`] changes, since they are long.
    games: Option<(Occasion, u64, String)>,
}

/// The seat, the round, and the last refusal.
type Occasion = (u32, Round, Option<(u64, Refused)>);

/// What each member is to be told, once the room as it is now has been stored.
pub struct News(Vec<(u64, Told)>);

struct Told {
    lines: Lines,
    /// The last line, which depends on whether storing worked.
    last: Last,
}

enum Last {
    Nothing,
    Stored(usize),
    Room(Box<RoomView>),
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Hash> {
        self.members.values().filter(move |member| member.role == role).map(|it| &it.secret)
    }

    pub fn tokens(&self) -> impl Iterator<Item = &Hash> {
        self.with_role(Role::Phone)
    }

    pub fn who(&self, id: u64) -> Option<(Role, Hash)> {
        self.members.get(&id).map(|member| (member.role, member.secret))
    }

    /// A socket that was opened later has a higher `id`.
    pub fn add(
        &mut self,
        id: u64,
        role: Role,
        secret: Hash,
        room: &Room,
    ) -> Result<watch::Receiver<Lines>, Refused> {
        let is_visitor = |token: &&Hash| room.roster.seat_of(token).is_none();
        let is_full = match role {
            Role::Host => self.with_role(role).count() >= MAX_HOSTS,
            Role::Phone => {
                is_visitor(&&secret) && self.tokens().filter(is_visitor).count() >= MAX_VISITORS
            }
        };
        if is_full {
            return Err(Refused::Busy);
        }
        if role == Role::Phone {
            let is_same_phone = |member: &Member| member.role == role && member.secret == secret;
            if self.members.range(id..).any(|(_, newer)| is_same_phone(newer)) {
                return Err(Refused::Replaced);
            }
            self.dismiss(Refused::Replaced, is_same_phone);
        }
        let (outbox, lines) = watch::channel(Lines::new());
        let member = Member { role, secret, outbox, refusal: None, games: None };
        self.members.insert(id, member);
        Ok(lines)
    }

    pub fn remove(&mut self, id: u64) {
        self.members.remove(&id);
    }

    fn dismiss(&mut self, why: Refused, is_meant: impl Fn(&Member) -> bool) {
        self.members.retain(|_, member| {
            if is_meant(member) {
                member.outbox.send_replace(vec![ToPhone::Refused(0, why).write()]);
            }
            !is_meant(member)
        });
    }

    pub fn dismiss_all(&mut self, why: Refused) {
        self.dismiss(why, |_| true);
    }

    pub fn dismiss_revoked_hosts(&mut self, room: &Room) {
        self.dismiss(Refused::WrongKey, |it| it.role == Role::Host && !room.keys.has(&it.secret));
    }

    pub fn refuse(&mut self, id: u64, why: Refused) {
        if let Some(member) = self.members.get_mut(&id) {
            member.refusal = Some((member.refusal.map_or(1, |(count, _)| count + 1), why));
        }
    }

    pub fn prepare(&mut self, room: &Room, game_link: &str, now: u64) -> News {
        let placings = views::placings(room, now);
        let by_seat: HashMap<u32, &Placed> =
            placings.iter().map(|it| (it.seat.number, it)).collect();
        let round = views::current_round(room, now).map(|running| running.timing.round);
        let for_hosts = [
            ToHost::People(views::people(room, now)),
            ToHost::Table(views::table(room, &placings)),
        ];

        let mut news = Vec::new();
        for (&id, member) in &mut self.members {
            let refusal = member.refusal.map(|(count, why)| ToPhone::Refused(count, why).write());
            let mut lines = vec![refusal.unwrap_or_default()];
            let last = if member.role == Role::Host {
                lines.extend(for_hosts.iter().map(json));
                Last::Room(Box::new(views::for_host(room, &member.secret, now)))
            } else {
                lines.push(ToPhone::Seat(views::seat(room, &member.secret)).write());
                let seat = room.roster.playing_seat(&member.secret);
                let placed = seat.and_then(|seat| by_seat.get(&seat.number));
                lines.push(ToPhone::Round(placed.and(round)).write());
                if let Some((placed, round)) = placed.zip(round) {
                    lines.push(member.games_line(placed, round));
                    lines.push(ToPhone::Place(views::place(room, placed, placings.len())).write());
                    lines.push(replay_line(placed, round, game_link));
                    Last::Stored(placed.games.iter().map(Game::moves).sum())
                } else {
                    member.games = None;
                    Last::Nothing
                }
            };
            news.push((id, Told { lines, last }));
        }
        News(news)
    }

    pub fn tell(&self, News(news): News, cannot_store: bool) {
        for (id, Told { mut lines, last }) in news {
            match last {
                Last::Stored(moves) if !cannot_store => lines.push(ToPhone::Stored(moves).write()),
                Last::Room(view) => {
                    lines.push(json(&ToHost::Room(RoomView { cannot_store, ..*view })))
                }
                Last::Stored(_) | Last::Nothing => {}
            }
            // It may have left meanwhile.
            if let Some(member) = self.members.get(&id).filter(|it| *it.outbox.borrow() != lines) {
                member.outbox.send_replace(lines);
            }
        }
    }
}

impl Member {
    fn games_line(&mut self, placed: &Placed, round: Round) -> String {
        let occasion = (placed.seat.number, round, self.refusal);
        let count = match &self.games {
            Some((sent_on, _, line)) if *sent_on == occasion => return line.clone(),
            Some((_, count, _)) => count + 1,
            None => 0,
        };
        let logs = placed.games.iter().map(|game| game.turns().to_vec()).collect();
        let line = ToPhone::Games(count, logs).write();
        self.games = Some((occasion, count, line.clone()));
        line
    }
}

fn replay_line(placed: &Placed, round: Round, game_link: &str) -> String {
    let Some(best) = round::best(placed.games).filter(|_| round.is_closed) else {
        return String::new();
    };
    ToPhone::Replay(links::room_replay(best.clone(), Some(&placed.seat.name), game_link)).write()
}

fn json(line: &ToHost) -> String {
    serde_json::to_string(line).expect("it has no map")
}
