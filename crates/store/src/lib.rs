//! Internal to 2048 Dial: what a device keeps.
//!
//! Games, records, contest attempts, posts and settings live in key-value [`Storage`], which other
//! tabs, other releases and other sites share. docs/format.md lists the keys.
//!
//! A [`Store`] caches nothing, since another tab may write at any time: each write reads first. Say
//! two tabs show one game, and each makes a different move. The tab that saves second finds the
//! other's move in storage, and saves its own game under a new id, so both are kept. Every other
//! kind of value can be merged with another of its kind without loss: two top tens become one.
//! The same merging serves for backups, for what release 1 wrote, and for writes that had to wait
//! while storage was full.
//!
//! Read `disk` first, then `saved_game` and `games`. `counting` has the rules by which a game
//! counts. Most other files are one kind of value each.

mod attempts;
mod backup;
mod batch;
mod bests;
mod by_band;
mod counting;
mod disk;
mod games;
mod ladder;
mod lessons;
mod matching;
mod names;
mod outbox;
mod players;
mod records;
mod release_1;
mod release_2;
mod saved_game;
mod saved_game_code;
mod seen;
mod settings;
mod settling;
mod start_up;
mod summary;
mod told;
mod value;

pub use attempts::{Attempt, Attempts};
pub use backup::{BackupError, Imported, MAX_BACKUP_BYTES, MAX_BACKUP_CODES};
pub use bests::Bests;
pub use disk::{Problem, Refusal, Storage, Store};
pub use games::{MAX_GAMES, RECENT_GAMES};
pub use ladder::Ladder;
pub use lessons::{Lessons, MistakeId};
pub use outbox::{Answer, Outbox, Post};
pub use players::{NameKey, Owner, Player, PlayerId, Players};
pub use records::{Record, Table};
pub use saved_game::{Entry, GameId, Labels, Previous, Rival, SavedGame, UiState};
pub use seen::{Seen, Sight};
pub use settings::{Settings, Speed, Theme};
pub use summary::Summary;
pub use value::Log;
