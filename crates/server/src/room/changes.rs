//! What has changed in a room since it was last stored.

use std::collections::{BTreeMap, BTreeSet};

use dial2048_room::host::Settings;

use super::running::{StoredGames, Timing};
use super::{Claim, Seat};
use crate::secret::Hash;

/// The small parts of a room, which are stored together.
#[derive(Clone, Default)]
pub struct Header {
    pub settings: Settings,
    pub used: u64,
    pub keys: Vec<Hash>,
    pub claims: Vec<Claim>,
}

/// Each part holds only its latest state, so this stays small while the disk is full.
#[derive(Clone, Default)]
pub struct Changes {
    pub is_deleted: bool,
    pub header: Option<Header>,
    /// These two are deleted before the rest is stored, since their numbers are used again.
    pub forgotten_seats: BTreeSet<u32>,
    pub forgotten_rounds: BTreeSet<u32>,
    pub seats: BTreeMap<u32, Seat>,
    pub rounds: BTreeMap<u32, Timing>,
    pub games: StoredGames,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        !self.is_deleted
            && self.header.is_none()
            && self.forgotten_seats.is_empty()
            && self.forgotten_rounds.is_empty()
            && self.seats.is_empty()
            && self.rounds.is_empty()
            && self.games.is_empty()
    }

    pub(super) fn forget_seat(&mut self, number: u32) {
        self.seats.remove(&number);
        self.games.retain(|&(_, seat, _), _| seat != number);
        self.forgotten_seats.insert(number);
    }

    pub(super) fn forget_round(&mut self, number: u32) {
        self.rounds.remove(&number);
        self.games.retain(|&(round, ..), _| round != number);
        self.forgotten_rounds.insert(number);
    }

    pub(super) fn add_older(&mut self, mut older: Self) {
        self.forgotten_seats.iter().for_each(|&seat| older.forget_seat(seat));
        self.forgotten_rounds.iter().for_each(|&round| older.forget_round(round));
        older.seats.append(&mut self.seats);
        older.rounds.append(&mut self.rounds);
        older.games.append(&mut self.games);
        let header = self.header.take().or(older.header);
        *self = Self { is_deleted: self.is_deleted, header, ..older };
    }
}
