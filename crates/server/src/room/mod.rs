//! The rules of a live room. Nothing here reads a clock, a socket or the disk: the time is passed
//! in, and what must be stored is handed out as [`Changes`].

mod changes;
mod code;
mod keys;
mod roster;
mod running;
pub mod views;

use std::collections::{BTreeMap, BTreeSet};

use dial2048_core::name;
use dial2048_room::host::{Admission, Break, Command, Settings, Switch};
use dial2048_room::lines::FromPhone;
use dial2048_room::refused::Refused;
use dial2048_room::round::{self, LENGTHS};

use crate::secret::{self, Hash};
pub use changes::{Changes, Header};
pub use code::Code;
pub use keys::Keys;
pub use roster::{Claim, Roster, Seat};
pub use running::{Running, Timing};

/// A round or a player from longer ago than this belongs to an earlier lesson, and is off the wall.
const SITTING_MS: u64 = 60 * 60 * 1000;
/// A phone counts as connected for this long after it goes, which covers a reload.
const RETURN_MS: u64 = 10_000;
/// It bounds the CSV, which has a column for each.
const MAX_ROUNDS: u32 = 2000;

pub struct Room {
    pub settings: Settings,
    pub keys: Keys,
    pub roster: Roster,
    /// The latest, open or closed.
    pub round: Option<Running>,
    /// Each seat's sum over the closed rounds, if it was in any.
    pub totals: BTreeMap<u32, u64>,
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
            totals: BTreeMap::new(),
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

    /// Does what the phone with this token says.
    pub fn hear(&mut self, token: &Hash, message: FromPhone, now: u64) -> Result<(), Refused> {
        let seat = self.roster.playing_seat(token).map(|seat| seat.number);
        match message {
            // It is sent again when its answer was lost.
            FromPhone::Join(name) if self.roster.is_own_name(token, &name) => Ok(()),
            // A second seat would be a second try at the round's tiles.
            FromPhone::Join(_) | FromPhone::Claim(_) if self.is_in_open_round(seat) => {
                Err(Refused::InRound)
            }
            FromPhone::Join(name) => {
                let own = self.roster.seat_of(token).map(|seat| seat.number);
                let has_played = self.is_in_open_round(own)
                    || own.is_some_and(|seat| self.totals.contains_key(&seat));
                self.roster.join(token, &name, has_played, &self.settings, now)?;
                self.touch(now);
                Ok(())
            }
            FromPhone::Claim(name) => {
                self.roster.claim(token, &name)?;
                self.touch(now);
                Ok(())
            }
            FromPhone::Moves(batch) => {
                let seat = seat.ok_or(Refused::NoSeat)?;
                self.round.as_mut().ok_or(Refused::NotPlaying)?.take(seat, &batch, now)
            }
            FromPhone::Done(number) => {
                if let (Some(seat), Some(round)) = (seat, &mut self.round) {
                    round.note_done(seat, number, now);
                }
                Ok(())
            }
        }
    }

    fn is_in_open_round(&self, seat: Option<u32>) -> bool {
        let open = self.round.as_ref().filter(|round| !round.timing.round.is_closed);
        open.zip(seat).is_some_and(|(round, seat)| round.games_of(seat).is_some())
    }

    /// Does what the host with this key says. A command that comes twice is done once.
    pub fn obey(&mut self, key: &Hash, command: Command, now: u64) -> Result<(), Refused> {
        match command {
            Command::Start { seconds } => self.start(seconds, now)?,
            Command::End(number) => {
                let round = self.round.as_mut().filter(|round| round.timing.round.number == number);
                if let Some(round) = round {
                    round.end(now);
                }
            }
            Command::Rename(seat, name) => self.roster.rename(seat, &name)?,
            Command::Remove(seat) => self.roster.admit(seat, Admission::Removed)?,
            Command::Approve(seats) => {
                seats.into_iter().try_for_each(|seat| self.roster.admit(seat, Admission::Shown))?;
            }
            Command::Grant(claims) => claims.into_iter().for_each(|claim| self.roster.grant(claim)),
            Command::Decline(claim) => self.roster.decline(claim),
            Command::Title(title) if name::single_spaced(&title).is_empty() => {
                self.settings.title = None;
            }
            Command::Title(title) => self.settings.title = Some(roster::checked(&title)?),
            Command::Set(Switch::Lock, is_on) => self.settings.is_locked = is_on,
            Command::Set(Switch::ApproveNames, is_on) => self.settings.approves_names = is_on,
            Command::Set(Switch::HideTable, is_on) => self.settings.hides_table = is_on,
            Command::Show(what) => self.in_break = what,
            Command::Pass(true) => self.keys.offer_pass(key, now),
            Command::Pass(false) => self.keys.withdraw_pass(),
            Command::RevokeOthers => self.keys.keep_only(key),
            Command::Delete => self.unstored.is_deleted = true,
        }
        self.touch(now);
        Ok(())
    }

    fn start(&mut self, seconds: u32, now: u64) -> Result<(), Refused> {
        if !LENGTHS.contains(&seconds) {
            return Err(Refused::Unreadable);
        }
        let last = self.round.as_ref().map(|round| round.timing.round);
        if last.is_none_or(|round| round.is_closed) {
            let number = last.map_or(1, |round| round.number + 1);
            if number > MAX_ROUNDS {
                return Err(Refused::TooManyRounds);
            }
            self.collect_changes();
            self.in_break = Break::default();
            self.round = Some(Running::start(number, secret::random(), seconds, now));
        }
        Ok(())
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
        let players = || self.roster.seats().iter().filter(|seat| seat.admission.plays());
        let is_connected = |seat: &&Seat| self.connected.contains(&seat.number);
        for seat in players().filter(is_connected) {
            round.enter(seat.number, now);
        }
        let here = players().filter(|seat| is_connected(seat) || now < seat.seen + RETURN_MS);
        let numbers = |seat: &Seat| seat.number;
        round.advance(here.map(numbers), players().map(numbers), now);

        if round.timing.round.is_closed {
            for (seat, games) in round.entrants() {
                *self.totals.entry(seat).or_default() += round::best_score(games);
            }
        }
    }

    /// Whether time alone will soon change the room.
    pub fn has_running_clock(&self) -> bool {
        let round = self.round.as_ref().map(|round| round.timing.round);
        round.is_some_and(|round| !round.is_closed && round.ends.is_some())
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

#[cfg(test)]
mod tests;
