//! What the wall, the host's panel and each phone are shown of a room.

use std::{cmp::Reverse, collections::BTreeMap};

use dial2048_core::game::Game;
use dial2048_room::host::{self, Admission, Break, Leader, People, Person, RoomView, Row, Table};
use dial2048_room::lines::{self, Place, Standing};
use dial2048_room::round;
use dial2048_room::turns;
use time::{OffsetDateTime, Time, UtcOffset};

use super::{Room, Running, SITTING_MS, Seat, awaited};
use crate::secret::Hash;

/// These places are named however few play.
const ALWAYS_NAMED: usize = 3;
/// More could not be read from the back of a room.
const MAX_ROWS: usize = 10;

/// One player in a round, or in the totals.
pub struct Placed<'a> {
    pub seat: &'a Seat,
    pub games: &'a [Game],
    pub score: u64,
    pub rank: Option<usize>,
}

/// What the room is looking at. The wall and the phones are both told from this, so they agree.
pub struct Showing<'a> {
    /// `Podium` while a round is open.
    pub in_break: Break,
    /// The latest, unless it is from an earlier sitting. `None` in the lobby.
    pub round: Option<&'a Running>,
    /// The same, but also in the lobby.
    pub latest: Option<&'a Running>,
    /// The leader first.
    pub placings: Vec<Placed<'a>>,
}

/// Each seat's points since midnight, by this computer's time zone.
fn todays_totals(room: &Room, now: u64) -> BTreeMap<u32, u64> {
    let now = OffsetDateTime::UNIX_EPOCH + std::time::Duration::from_millis(now);
    let local = now.to_offset(UtcOffset::local_offset_at(now).unwrap_or(UtcOffset::UTC));
    room.scores.totals_since(1000 * local.replace_time(Time::MIDNIGHT).unix_timestamp() as u64)
}

pub fn showing(room: &Room, now: u64) -> Showing<'_> {
    let round = room.round.as_ref().filter(|round| round.is_of_this_sitting(now));
    let is_open = room.open_round().is_some();
    let in_break = if is_open { Break::Podium } else { room.in_break };
    let by_total = |totals: &BTreeMap<u32, u64>| {
        ranked(room, totals.iter().map(|(&seat, &total)| (seat, &[][..], total)))
    };
    let placings = match in_break {
        Break::Lobby => Vec::new(),
        Break::Today => by_total(&todays_totals(room, now)),
        Break::Totals => by_total(room.scores.totals()),
        _ => round.map(|it| placings(room, it)).unwrap_or_default(),
    };
    if placings.is_empty() && !is_open {
        Showing { in_break: Break::Lobby, round: None, latest: round, placings }
    } else {
        Showing { in_break, round, latest: round, placings }
    }
}

/// Everyone in this round, the leader first.
pub fn placings<'a>(room: &'a Room, round: &'a Running) -> Vec<Placed<'a>> {
    ranked(room, round.entrants().map(|(seat, games)| (seat, games, round::best_score(games))))
}

/// Every player by their total, as the panel and the CSV list them.
pub fn totals(room: &Room) -> Vec<Placed<'_>> {
    let players = room.roster.seats().map(|seat| seat.number);
    ranked(room, players.map(|seat| (seat, &[][..], room.scores.total(seat))))
}

/// From each player's seat, games and score. Removed players are left out.
fn ranked<'a>(
    room: &'a Room,
    players: impl Iterator<Item = (u32, &'a [Game], u64)>,
) -> Vec<Placed<'a>> {
    let mut placings = Vec::new();
    for (number, games, score) in players {
        if let Some(seat) = room.roster.seat(number).filter(|seat| room.is_listed(seat)) {
            placings.push(Placed { seat, games, score, rank: None });
        }
    }
    placings.sort_by_key(|placed| Reverse(placed.score));
    let ranks = host::ranks(placings.iter().map(|placed| placed.score));
    for (placed, rank) in placings.iter_mut().zip(ranks) {
        placed.rank = rank;
    }
    placings
}

/// Nobody is named on the wall for coming last: below the top three it has only the upper half.
pub fn table(room: &Room, Showing { placings, round, .. }: &Showing, now: u64) -> Table {
    let open = room.open_round();
    let is_leading = |index: usize, row: &Row| {
        if room.settings.hides_table {
            open.is_none() && row.rank <= ALWAYS_NAMED
        } else {
            row.rank <= ALWAYS_NAMED || index < placings.len() / 2
        }
    };
    let leading = placings.iter().enumerate().take(MAX_ROWS);
    let rows: Vec<Row> = leading
        .map_while(|(index, placed)| row(placed, open).filter(|it| is_leading(index, it)))
        .collect();
    let leader = placings.first().filter(|_| !rows.is_empty()).and_then(|leader| {
        let is_on_show = |game: &Game| open.is_some() || round::score(game) == leader.score;
        let index = leader.games.iter().rposition(is_on_show)?;
        let game = &leader.games[index];
        Some(Leader {
            seed: game.setup().seed(),
            is_first: index == 0,
            turns: turns::write(game.turns()),
        })
    });
    let is_over = |game: &Game| round.is_some_and(|it| it.timing.round.is_over(game));
    let has_finished = |placed: &&Placed| placed.games.iter().all(is_over);
    Table {
        rows,
        players: placings.len(),
        finished: placings.iter().filter(has_finished).count(),
        awaited: open.map_or(0, |round| awaited(&room.roster, &room.connected, round, now)),
        leader,
    }
}

fn row(&Placed { seat, games, score, rank }: &Placed, open: Option<&Running>) -> Option<Row> {
    let round = open.map(|it| it.timing.round).filter(|it| it.kind != round::Kind::Race);
    Some(Row {
        seat: seat.number,
        name: seat.shown_name().map(str::to_owned),
        rank: rank?,
        score,
        level: games.last().and_then(|game| game.turns().last()).map(|turn| turn.level.get()),
        moves_left: round
            .zip(games.first())
            .map(|(round, game)| if round.is_over(game) { 0 } else { round.moves_left(game) }),
    })
}

pub fn people(room: &Room, now: u64) -> People {
    let today = todays_totals(room, now);
    let person = |seat: &Seat| {
        let is_connected = room.connected.contains(&seat.number);
        Person {
            number: seat.number,
            name: seat.name().to_owned(),
            exposure: seat.exposure(),
            admission: seat.admission,
            has_played: room.has_played(seat.number),
            is_connected,
            is_present: is_connected || now < seat.seen + SITTING_MS,
            total: room.scores.total(seat.number),
            today: today.get(&seat.number).copied().unwrap_or_default(),
        }
    };
    // A script may have left hundreds of these, and the host has no use for them.
    let is_unused = |seat: &Seat| {
        seat.admission == Admission::Cleared
            && !room.is_listed(seat)
            && !room.roster.is_claimed(seat.number)
    };
    let claims = room.roster.claims().iter();
    People {
        seats: room.roster.seats().filter(|seat| !is_unused(seat)).map(person).collect(),
        absent: room.roster.seats().filter(|seat| room.is_absent(seat)).count(),
        idle: room.roster.seats().filter(|seat| room.is_idle(seat)).count(),
        claims: claims.map(|it| host::Claim { number: it.number, seat: it.seat }).collect(),
    }
}

pub fn for_host(room: &Room, showing: &Showing, key: &Hash, now: u64) -> RoomView {
    let round = showing.latest.map(|running| running.timing);
    RoomView {
        settings: room.settings.clone(),
        round: round.map(|it| it.round),
        in_break: showing.in_break,
        last_choice: round.map(|it| (it.round.kind, it.seconds)),
        closed_rounds: room.scores.numbers(),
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
        let name = seat.name().to_owned();
        return lines::Seat { standing: Standing::Claiming, number: claim.number, name };
    }
    let Some(seat) = room.roster.seat_of(token) else { return lines::Seat::default() };
    let standing = match seat.admission {
        Admission::Asking => Standing::Asking,
        Admission::Removed => Standing::Removed,
        Admission::In | Admission::Cleared if seat.shown_name().is_some() => Standing::Shown,
        Admission::In | Admission::Cleared => Standing::Unapproved,
    };
    lines::Seat { standing, number: seat.number, name: seat.name().to_owned() }
}

pub fn place(room: &Room, showing: &Showing, placed: &Placed) -> Place {
    let seat = placed.seat.number;
    let is_overall = matches!(showing.in_break, Break::Today | Break::Totals);
    let round = showing.round.map(|it| it.timing.round).unwrap_or_default();
    Place {
        rank: placed.rank,
        of: showing.placings.len(),
        total: if is_overall { placed.score } else { room.scores.total(seat) },
        is_overall,
        is_personal_best: room.scores.has_beaten_own_best(seat, round.kind, round.number),
    }
}
