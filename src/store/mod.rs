//! What the player keeps: games, records and settings, in key-value storage that other tabs and
//! other sites share. docs/format.md lists the keys.

mod backup;
mod disk;
mod games;
mod records;
mod saved_game;
mod settings;

pub use backup::{BackupError, MAX_BACKUP_BYTES};
use dial2048_core::code::Kind;
use disk::Disk;
pub use disk::{Problem, Refusal, Storage};
pub(crate) use records::{Tally, top_ten};
pub(crate) use saved_game::{Entry, GameId, SavedGame, Summary};
pub(crate) use settings::Settings;
pub use settings::{Language, Speed, Theme};

const SAVED_GAME: Kind = Kind { id: 1, version: 1 };
const TALLY: Kind = Kind { id: 2, version: 1 };
const SETTINGS: Kind = Kind { id: 3, version: 1 };

/// The player's part of a [`Storage`]. Nothing is cached: another tab may write at any time.
pub(crate) struct Store {
    disk: Disk,
}

impl Store {
    /// Reads every value once, so that damage is set aside and reported at the start.
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = Self { disk: Disk::new(storage) };
        store.entries();
        store.tallies();
        store.check_theme_copy();
        store
    }

    /// What the player should be told about storage, if anything has come up since the last call.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.disk.take_problem()
    }

    /// Whether something lives only in memory because storage refused it.
    pub fn has_unwritten(&self) -> bool {
        self.disk.has_unwritten()
    }

    /// Offers storage again whatever it refused.
    pub fn retry(&mut self) {
        // Another tab wrote these keys meanwhile, so they merge like lines of a backup.
        for code in self.disk.retry() {
            if let Ok(item) = backup::Item::decode(&code) {
                self.absorb(item);
            }
        }
    }
}
