//! The pages that are visiting a room, and what each is told.

use std::collections::HashMap;

use dial2048_core::game::Game;
use dial2048_room::host::{RoomView, ToHost};
use dial2048_room::lines::{ToPhone, Visit};
use dial2048_room::refused::Refused;
use dial2048_room::round::{self, Round};

use crate::room::views::{self, Placed, Showing};
use crate::room::{Room, Seat, debrief};
use crate::{links, secret::Hash};

/// Phones with no seat yet. Seated ones are let in whatever their number.
const MAX_VISITORS: usize = 1000;
/// With one token or key. One more ends the stalest, which its page has most likely abandoned.
const MAX_VISITS: usize = 20;
/// A page that has asked nothing for this long has gone.
const GONE_MS: u64 = 5000;

/// Each line states how one thing is now, and always has the same index. An answer has those that
/// differ from the last answer's. An empty one has nothing to say.
type Lines = Vec<String>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Phone,
    Host,
}

/// One visit by one page. The secret is part of it, so nobody can ask for another's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Guest {
    pub role: Role,
    pub secret: Hash,
    pub visit: u64,
}

#[derive(Default)]
pub struct Audience {
    members: HashMap<Guest, Member>,
}

#[derive(Default)]
struct Member {
    requests: u64,
    seen: u64,
    latest: Lines,
    sent: Lines,
    /// A phone is sent its games only when the [`Occasion`] changes, since they are long.
    occasion: Option<Occasion>,
    occasions: u64,
    games_and_replay: [String; 2],
}

/// The seat, the name on its replay, the round, and whether the room is in its lobby.
type Occasion = (u32, String, Round, bool);

/// What each member is to be told, once the room as it is now has been stored.
pub struct News(Vec<(Guest, Lines, Last)>);

/// The last line, which depends on whether storing worked.
enum Last {
    Nothing,
    Stored(usize),
    Room(Box<RoomView>),
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn has(&self, guest: &Guest) -> bool {
        self.members.contains_key(guest)
    }

    pub fn tokens(&self) -> impl Iterator<Item = &Hash> {
        self.members.keys().filter(|guest| guest.role == Role::Phone).map(|guest| &guest.secret)
    }

    /// Lets in the first request of a visit, or the next.
    pub fn admit(
        &mut self,
        guest: Guest,
        visit: Visit,
        room: &Room,
        now: u64,
    ) -> Result<(), Refused> {
        if visit.earlier == 0 && !self.has(&guest) {
            self.make_room_for(guest, room)?;
            self.members.insert(guest, Member::default());
        }
        let member = self.members.get_mut(&guest).filter(|it| it.requests == visit.earlier);
        let member = member.ok_or(Refused::LostVisit)?;
        member.requests += 1;
        member.seen = now;
        Ok(())
    }

    fn make_room_for(&mut self, guest: Guest, room: &Room) -> Result<(), Refused> {
        let is_visitor = |token: &&Hash| room.roster.seat_of(token).is_none();
        if guest.role == Role::Phone
            && is_visitor(&&guest.secret)
            && self.tokens().filter(is_visitor).count() >= MAX_VISITORS
        {
            return Err(Refused::Busy);
        }
        let own = || self.members.iter().filter(|(other, _)| other.secret == guest.secret);
        if own().count() >= MAX_VISITS
            && let Some((&stalest, _)) = own().min_by_key(|(_, member)| member.seen)
        {
            self.members.remove(&stalest);
        }
        Ok(())
    }

    pub fn forget_the_gone(&mut self, now: u64) {
        self.members.retain(|_, member| now < member.seen + GONE_MS);
    }

    /// After a refusal, a phone goes on from the games as the server has them.
    pub fn send_games_again(&mut self, guest: &Guest) {
        if let Some(member) = self.members.get_mut(guest) {
            member.occasion = None;
        }
    }

    pub fn has_news_for(&self, guest: &Guest) -> bool {
        self.members.get(guest).is_none_or(|member| member.latest != member.sent)
    }

    /// Adds the lines that have changed to an answer.
    pub fn answer(&mut self, guest: &Guest, answer: &mut String, now: u64) -> Result<(), Refused> {
        let member = self.members.get_mut(guest).ok_or(Refused::LostVisit)?;
        for (index, line) in member.latest.iter().enumerate() {
            if !line.is_empty() && member.sent.get(index) != Some(line) {
                answer.push('\n');
                answer.push_str(line);
            }
        }
        member.sent.clone_from(&member.latest);
        member.seen = now;
        Ok(())
    }

    pub fn prepare(&mut self, room: &Room, game_link: &str, now: u64) -> News {
        let showing = views::showing(room, now);
        let by_seat: HashMap<u32, &Placed> =
            showing.placings.iter().map(|placed| (placed.seat.number, placed)).collect();
        let discussed = showing.round.filter(|_| showing.in_break.debrief_step().is_some());
        let debrief = discussed.map(|round| debrief::of(round, &showing.placings));
        let for_hosts = [
            json(&ToHost::Debrief(debrief.unwrap_or_default())),
            json(&ToHost::People(views::people(room, now))),
            json(&ToHost::Table(views::table(room, &showing, now))),
        ];

        let mut news = Vec::new();
        for (&guest, member) in &mut self.members {
            if guest.role == Role::Host {
                let view = views::for_host(room, &showing, &guest.secret, now);
                news.push((guest, for_hosts.to_vec(), Last::Room(Box::new(view))));
                continue;
            }
            let seat = room.roster.playing_seat(&guest.secret);
            let placed = seat.and_then(|seat| by_seat.get(&seat.number));
            let mut lines = vec![
                ToPhone::Seat(views::seat(room, &guest.secret)).write(),
                ToPhone::Place(placed.map(|placed| views::place(room, &showing, placed))).write(),
            ];
            let last = member.add_round(&mut lines, seat, &showing, game_link);
            news.push((guest, lines, last));
        }
        News(news)
    }

    pub fn tell(&mut self, News(news): News, cannot_store: bool) {
        for (guest, mut lines, last) in news {
            match last {
                Last::Stored(moves) if !cannot_store => lines.push(ToPhone::Stored(moves).write()),
                Last::Room(view) => {
                    lines.push(json(&ToHost::Room(RoomView { cannot_store, ..*view })))
                }
                Last::Stored(_) | Last::Nothing => {}
            }
            // It may have been ended meanwhile.
            if let Some(member) = self.members.get_mut(&guest) {
                member.latest = lines;
            }
        }
    }
}

impl Member {
    /// Adds the lines about the round that the phone is in.
    fn add_round(
        &mut self,
        lines: &mut Lines,
        seat: Option<&Seat>,
        showing: &Showing,
        game_link: &str,
    ) -> Last {
        let entered = seat.zip(showing.latest).and_then(|(seat, running)| {
            let games = running.games_of(seat.number)?;
            Some((seat, Round { seed: games[0].setup().seed(), ..running.timing.round }, games))
        });
        let is_lobby = showing.round.is_none();
        lines.push(ToPhone::Round(entered.filter(|_| !is_lobby).map(|it| it.1)).write());
        let Some((seat, round, games)) = entered else {
            self.occasion = None;
            lines.extend([String::new(), ToPhone::Replay(None).write()]);
            return Last::Nothing;
        };

        let occasion = Some((seat.number, seat.name().to_owned(), round, is_lobby));
        if self.occasion != occasion {
            self.occasion = occasion;
            self.occasions += 1;
            let logs = games.iter().map(|game| game.turns().to_vec()).collect();
            let best = round::best(games).filter(|best| is_lobby && best.moves() > 0);
            let replay =
                best.map(|it| links::room_replay(it.clone(), Some(seat.name()), game_link));
            let games = (!is_lobby).then(|| ToPhone::Games(self.occasions, logs).write());
            self.games_and_replay = [games.unwrap_or_default(), ToPhone::Replay(replay).write()];
        }
        lines.extend_from_slice(&self.games_and_replay);
        if is_lobby { Last::Nothing } else { Last::Stored(games.iter().map(Game::moves).sum()) }
    }
}

fn json(line: &ToHost) -> String {
    serde_json::to_string(line).expect("it has no map")
}
