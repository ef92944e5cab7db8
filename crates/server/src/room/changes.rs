//! What has changed in a room since it was last stored.

use std::collections::BTreeMap;

use dial2048_room::host::Settings;

use super::roster::{Claim, Seat};
use super::running::{StoredGames, Timing};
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
    pub seats: BTreeMap<u32, Seat>,
    pub rounds: BTreeMap<u32, Timing>,
    pub games: StoredGames,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        !self.is_deleted
            && self.header.is_none()
            && self.seats.is_empty()
            && self.rounds.is_empty()
            && self.games.is_empty()
    }

    pub(super) fn add_older(&mut self, mut older: Self) {
        older.seats.append(&mut self.seats);
        older.rounds.append(&mut self.rounds);
        older.games.append(&mut self.games);
        let header = self.header.take().or(older.header);
        *self = Self { is_deleted: self.is_deleted, header, ..older };
    }
}
