//! What the wall, the host's panel and each phone are shown of a room.

use std::cmp::Reverse;

use dial2048_core::game::Game;
use dial2048_room::host::{self, Admission, Break, People, Person, RoomView, Row, Table};
use dial2048_room::lines::{self, Place, Standing};
use dial2048_room::round::{self, Round};
use dial2048_room::turns;

use super::{Room, Running, SITTING_MS, Seat};
use crate::secret::Hash;

/// These places are named however few play.
const ALWAYS_NAMED: usize = 3;
/// More could not be read from the back of a room.
const MAX_ROWS: usize = 10;

/// One player in a round.
pub struct Placed<'a> {
    pub seat: &'a Seat,
    pub games: &'a [Game],
    pub score: u64,
    pub rank: usize,
}

/// The round on show, if there is one.
pub fn current_round(room: &Room, now: u64) -> Option<&Running> {
    room.round.as_ref().filter(|round| round.is_of_this_sitting(now))
}

/// Everyone in the round on show, the leader first.
pub fn placings(room: &Room, now: u64) -> Vec<Placed<'_>> {
    let entrants = current_round(room, now).into_iter().flat_map(Running::entrants);
    ranked(room, entrants.map(|(seat, games)| (seat, games, round::best_score(games))))
}

/// From each player's seat, games and score. Removed players are left out.
fn ranked<'a>(
    room: &'a Room,
    players: impl Iterator<Item = (u32, &'a [Game], u64)>,
) -> Vec<Placed<'a>> {
    let mut placings = Vec::new();
    for (number, games, score) in players {
        if let Some(seat) = room.roster.seat(number).filter(|seat| seat.admission.plays()) {
            placings.push(Placed { seat, games, score, rank: 0 });
        }
    }
    placings.sort_by_key(|placed| Reverse(placed.score));
    let ranks = host::ranks(placings.iter().map(|placed| placed.score));
    for (placed, rank) in placings.iter_mut().zip(ranks) {
        placed.rank = rank;
    }
    placings
}

/// The leaders of the round with these `placings`, or of all the rounds if the host asks for that.
pub fn table(room: &Room, placings: &[Placed]) -> Table {
    let is_closed = room.round.as_ref().is_some_and(|round| round.timing.round.is_closed);
    if is_closed && room.in_break == Break::Totals {
        let totals = room.totals.iter().map(|(&seat, &total)| (seat, &[][..], total));
        leaders(room, &ranked(room, totals), is_closed)
    } else {
        leaders(room, placings, is_closed)
    }
}

/// Nobody is named on the wall for coming last: below the top three it has only the upper half.
fn leaders(room: &Room, placings: &[Placed], is_closed: bool) -> Table {
    let leading = placings.iter().enumerate().take_while(|(index, placed)| {
        if room.settings.hides_table {
            is_closed && placed.rank <= ALWAYS_NAMED
        } else {
            placed.rank <= ALWAYS_NAMED || *index < placings.len() / 2
        }
    });
    let rows: Vec<Row> = leading.take(MAX_ROWS).map(|(_, placed)| row(placed)).collect();
    let leader = placings.first().filter(|_| !rows.is_empty()).and_then(|leader| {
        let is_on_show = |game: &Game| !is_closed || round::score(game) == leader.score;
        let index = leader.games.iter().rposition(is_on_show)?;
        Some((index, turns::write(leader.games[index].turns())))
    });
    let has_finished = |placed: &&Placed| placed.games.iter().all(|it| it.state().is_finished());
    let finished = placings.iter().filter(has_finished).count();
    Table { rows, players: placings.len(), finished, leader }
}

fn row(&Placed { seat, games, score, rank }: &Placed) -> Row {
    Row {
        seat: seat.number,
        name: Some(seat.name.clone()).filter(|_| seat.admission == Admission::Shown),
        rank,
        score,
        level: games.last().and_then(|game| game.turns().last()).map(|turn| turn.level.get()),
    }
}

pub fn people(room: &Room, now: u64) -> People {
    let person = |seat: &Seat| {
        let total = room.totals.get(&seat.number).copied().unwrap_or_default();
        let is_connected = room.connected.contains(&seat.number);
        Person {
            number: seat.number,
            name: seat.name.clone(),
            admission: seat.admission,
            is_connected,
            is_present: is_connected || now < seat.seen + SITTING_MS,
            total,
        }
    };
    let claims = room.roster.claims().iter();
    People {
        seats: room.roster.seats().iter().map(person).collect(),
        claims: claims.map(|it| host::Claim { number: it.number, seat: it.seat }).collect(),
    }
}

pub fn for_host(room: &Room, key: &Hash, now: u64) -> RoomView {
    let latest = room.round.as_ref().map(|running| running.timing);
    let closed = |round: Round| round.number - u32::from(!round.is_closed);
    RoomView {
        settings: room.settings.clone(),
        round: current_round(room, now).map(|running| running.timing.round),
        in_break: room.in_break,
        last_length: latest.map(|timing| timing.seconds),
        closed_rounds: latest.map_or(0, |timing| closed(timing.round)),
        other_keys: room.keys.hashes().iter().filter(|other| *other != key).count(),
        pass: room.keys.pass_for(key, now).map(str::to_owned),
        cannot_store: false,
    }
}

/// Who the phone with this token is.
pub fn seat(room: &Room, token: &Hash) -> lines::Seat {
    if let Some(claim) = room.roster.claim_of(token)
        && let Some(seat) = room.roster.seat(claim.seat)
    {
        let name = seat.name.clone();
        return lines::Seat { standing: Standing::Claiming, number: claim.number, name };
    }
    let Some(seat) = room.roster.seat_of(token) else { return lines::Seat::default() };
    let standing = match seat.admission {
        Admission::Shown => Standing::Shown,
        Admission::Unapproved => Standing::Unapproved,
        Admission::Asking => Standing::Asking,
        Admission::Removed => Standing::Removed,
    };
    lines::Seat { standing, number: seat.number, name: seat.name.clone() }
}

pub fn place(room: &Room, placed: &Placed, of: usize) -> Place {
    let total = room.totals.get(&placed.seat.number).copied().unwrap_or_default();
    Place { rank: placed.rank, of, total }
}
