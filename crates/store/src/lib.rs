//! What the player keeps: games, records, contest attempts, posts and settings, in key-value storage
//! that other tabs, other releases and other sites share. docs/format.md lists the keys.
//!
//! Nothing is cached, since another tab may write at any time. Every value can be merged with
//! another of its kind without loss, and that one idea serves for backups, for what release 1 wrote,
//! and for writes that had to wait while storage was full.

mod attempts;
mod backup;
mod batch;
mod bests;
mod disk;
mod games;
mod outbox;
mod records;
mod release_1;
mod saved_game;
mod settings;
mod start_up;
mod summary;
mod value;

pub use attempts::{Attempt, Attempts};
pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES, MAX_BACKUP_CODES};
pub use bests::Bests;
pub use disk::{Problem, Refusal, Storage, Store};
pub use games::{MAX_GAMES, RECENT_GAMES};
pub use outbox::{Answer, Outbox, Post};
pub use records::{Record, Table};
pub use saved_game::{Entry, GameId, Previous, Rival, SavedGame};
pub use settings::{Settings, Speed, Theme};
pub use summary::Summary;
pub use value::Log;
