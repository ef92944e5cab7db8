//! The rules of a live room. Nothing here reads a clock, the network or the disk: the time is passed
//! in, and what must be stored is handed out as [`Changes`].

mod changes;
mod code;
pub mod debrief;
mod keys;
mod requests;
mod roster;
mod running;
mod scores;
mod seat;
pub mod views;

use std::collections::BTreeSet;

use dial2048_room::host::{Admission, Break, Settings};
use dial2048_room::refused::Refused;
use dial2048_room::round::{self, Kind, LENGTHS};

use crate::given;
use crate::secret::{self, Hash};
pub use changes::{Changes, Header};
pub use code::Code;
pub use keys::Keys;
pub use roster::{Claim, Roster};
pub use running::{Running, Timing};
pub use scores::{ClosedRound, Scores};
pub use seat::Seat;

/// A round or a player from longer ago than this belongs to an earlier lesson, and is off the wall.
const SITTING_MS: u64 = 60 * 60 * 1000;
/// A round of one game waits this long for a phone that has dropped. Over plain http a page cannot
/// keep the screen awake, so phones often do.
const DROPPED_MS: u64 = 2 * 60 * 1000;
/// It bounds the CSV, which has a column for each.
const MAX_ROUNDS: u32 = 2000;

pub struct Room {
    pub settings: Settings,
    pub keys: Keys,
    pub roster: Roster,
    /// The latest, open or closed.
    pub round: Option<Running>,
    /// While that is open, the one before it, which is the latest again if nobody moves.
    pub round_before: Option<Running>,
    pub scores: Scores,
    /// It is not stored, so a room that is opened again shows its podium or its lobby.
    in_break: Break,
    /// The seats whose phones were connected at the last [`Room::advance`].
    connected: BTreeSet<u32>,
    used: u64,
    has_changed_header: bool,
    unstored: Changes,
}

impl Room {
    pub fn new(header: Header, seats: Vec<Seat>) -> Self {
        Self {
            settings: header.settings,
            keys: Keys::new(header.keys),
            roster: Roster::new(seats, header.claims),
            round: None,
            round_before: None,
            scores: Scores::default(),
            in_break: Break::default(),
            connected: BTreeSet::new(),
            used: header.used,
            has_changed_header: false,
            unstored: Changes::default(),
        }
    }

    pub const fn is_deleted(&self) -> bool {
        self.unstored.is_deleted
    }

    /// Notes a use, which puts off the room's deletion and has its header stored.
    pub const fn touch(&mut self, now: u64) {
        self.used = now;
        self.has_changed_header = true;
    }

    fn open_round(&self) -> Option<&Running> {
        self.round.as_ref().filter(|round| !round.timing.round.is_closed)
    }

    pub fn is_in_open_round(&self, seat: u32) -> bool {
        self.open_round().is_some_and(|round| round.games_of(seat).is_some())
    }

    fn has_played(&self, seat: u32) -> bool {
        self.scores.has_scored(seat)
            || self.round.as_ref().is_some_and(|round| round.has_moved(seat))
    }

    /// Whether it is in the tables and the CSV. Clearing a seat frees its place, and keeps its points.
    fn is_listed(&self, seat: &Seat) -> bool {
        seat.admission.plays()
            || seat.admission == Admission::Cleared && self.has_played(seat.number)
    }

    fn forget(&mut self, seat: u32) {
        self.roster.forget(seat);
        self.scores.forget(seat);
        self.connected.remove(&seat);
        for round in [&mut self.round, &mut self.round_before].into_iter().flatten() {
            round.forget(seat);
        }
        self.unstored.forget_seat(seat);
        self.has_changed_header = true;
    }

    fn start(&mut self, kind: Kind, seconds: u32, now: u64) -> Result<(), Refused> {
        if !LENGTHS.contains(&seconds) {
            return Err(Refused::Unreadable);
        }
        if self.open_round().is_none() {
            let latest = self.round.as_ref().map(|latest| latest.timing.round.number);
            let number = latest.max(self.scores.numbers().pop()).unwrap_or(0) + 1;
            if number > MAX_ROUNDS {
                return Err(Refused::TooManyRounds);
            }
            self.collect_changes();
            let seed = given::SEED.map_or_else(secret::random, |seed| seed + u64::from(number - 1));
            let next = Running::start(number, kind, seed, seconds, now);
            self.round_before = self.round.replace(next);
        }
        Ok(())
    }

    fn discard(&mut self, number: u32) {
        if self.scores.discard(number) {
            for round in [&mut self.round, &mut self.round_before] {
                round.take_if(|round| round.timing.round.number == number);
            }
            self.unstored.forget_round(number);
        }
    }

    fn round_numbered(&mut self, number: u32) -> Option<&mut Running> {
        self.round.as_mut().filter(|round| round.timing.round.number == number)
    }

    /// Lets the time pass, with the phones that hold these tokens connected.
    pub fn advance<'a>(&mut self, tokens: impl Iterator<Item = &'a Hash>, now: u64) {
        // A phone that asks for another seat is not at its own.
        let at_their_seats = tokens.filter(|token| self.roster.claim_of(token).is_none());
        let seats = at_their_seats.filter_map(|token| self.roster.seat_of(token));
        let connected: BTreeSet<u32> = seats.map(|seat| seat.number).collect();
        for &seat in connected.symmetric_difference(&self.connected) {
            self.roster.note_seen(seat, now);
        }
        self.connected = connected;

        let Some(round) = self.round.as_mut().filter(|round| !round.timing.round.is_closed) else {
            return;
        };
        round.look_at_clock(now);
        let players = || self.roster.players().map(|seat| seat.number);
        let here: Vec<u32> = players().filter(|seat| self.connected.contains(seat)).collect();
        for &seat in &here {
            round.enter(seat, now);
        }
        let have_all_finished = !here.is_empty()
            && here.iter().all(|&seat| round.has_finished(seat))
            && awaited(&self.roster, &self.connected, round, now) == 0;
        round.advance(have_all_finished, players(), now);
        if round.timing.round.is_closed {
            self.count_closed_round();
        }
    }

    /// A round without a move never happened.
    fn count_closed_round(&mut self) {
        let before = self.round_before.take();
        let Some(closed) = &self.round else { return };
        let round::Round { number, kind, starts, .. } = closed.timing.round;
        if closed.entrants().any(|(seat, _)| closed.has_moved(seat)) {
            let scores = closed.entrants().map(|(seat, games)| (seat, round::best_score(games)));
            self.scores.add(ClosedRound { number, kind, starts, scores: scores.collect() });
            self.in_break = Break::Podium;
        } else {
            self.round = before;
            self.unstored.forget_round(number);
        }
    }

    /// Whether time alone will soon change the room.
    pub fn has_running_clock(&self) -> bool {
        self.round.as_ref().is_some_and(Running::has_running_clock)
    }

    /// All that is not yet stored. If it then cannot be, [`Room::put_back`] has it tried again.
    pub fn take_changes(&mut self) -> Changes {
        self.collect_changes();
        let nothing = Changes { is_deleted: self.is_deleted(), ..Changes::default() };
        std::mem::replace(&mut self.unstored, nothing)
    }

    pub fn put_back(&mut self, older: Changes) {
        self.unstored.add_older(older);
    }

    fn collect_changes(&mut self) {
        if std::mem::take(&mut self.has_changed_header) {
            self.unstored.header = Some(Header {
                settings: self.settings.clone(),
                used: self.used,
                keys: self.keys.hashes().to_vec(),
                claims: self.roster.claims().to_vec(),
            });
        }
        self.roster.collect_changes(&mut self.unstored.seats);
        if let Some(round) = &mut self.round {
            round.collect_changes(&mut self.unstored.rounds, &mut self.unstored.games);
        }
    }
}

/// For how many phones that have dropped the round waits. One that fell asleep in the lobby counts too.
fn awaited(roster: &Roster, connected: &BTreeSet<u32>, round: &Running, now: u64) -> usize {
    let is_awaited = |seat: &&Seat| {
        // While the server was down, it could not see who was there.
        let was_playing = round.games_of(seat.number).is_some();
        let seen = if was_playing { seat.seen.max(round.resumed) } else { seat.seen };
        !connected.contains(&seat.number)
            && !round.has_finished(seat.number)
            && round.timing.round.paused.unwrap_or(now) < seen + DROPPED_MS
    };
    let may_end_early = round.timing.has_one_game() && !round.has_ended(now);
    if may_end_early { roster.players().filter(is_awaited).count() } else { 0 }
}

#[cfg(test)]
mod tests;
