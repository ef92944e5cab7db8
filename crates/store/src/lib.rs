//! Internal to 2048 Dial: what a device keeps.
//!
//! Each game, result, player, post and setting has a key of its own in [`Storage`], so two tabs
//! that write at the same instant do not write over each other. Nothing that can be worked out is
//! stored: bests, top tens, counts, attempts and streaks all come from the [`Results`].
//!
//! A method of [`Store`] that takes `&self` is a question, and changes nothing.
//!
//! | Read | For |
//! | --- | --- |
//! | `saved_game`, `result` | The two values that a game leaves |
//! | `results`, `figures` | What is worked out from them |
//! | `review`, `five` | What a player has learnt from a game, and done in puzzles |
//! | `store` | The questions, saving a game, and merging |
//! | `entries`, `shadow` | What goes into the server's copy, and what is known to be there |
//! | `disk` | Storage that is full, blocked or damaged |
//! | `earlier` | The formats of earlier releases. docs/format.md has today's |

mod backup;
mod batch;
mod disk;
mod earlier;
mod entries;
mod figures;
mod five;
mod label;
mod notes;
mod players;
mod post;
mod result;
mod results;
mod review;
mod saved_game;
mod settings;
mod shadow;
mod store;
mod summary;
mod value;

pub use backup::{BackupError, MAX_BACKUP_BYTES};
pub use disk::{Problem, Storage, StorageError};
pub use earlier::protocol::{Upgrader, serve_upgrade};
pub use figures::Figures;
pub use five::Five;
pub use label::{GameId, Label};
pub use players::{NameKey, Player, PlayerId, Players};
pub use post::{Delivery, Post, TableRow};
pub use result::GameResult;
pub use results::Results;
pub use review::{GameReview, Schedule};
pub use saved_game::{ListedGame, Previous, Rival, SavedGame};
pub use settings::{Settings, Speed, Theme};
pub use store::{Imported, MAX_GAMES, Merged, RECENT_GAMES, Store};
pub use summary::{Peaks, Summary};
pub use value::Log;
