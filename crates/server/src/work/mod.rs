//! Replaying games and using the database block a thread, so they run apart from the async ones.
//! Each kind of work has a bounded queue, and a request that finds it full is told to come back.

mod database;
mod pool;
mod writer;

pub use database::{Database, READERS};
pub use pool::Pool;
pub use writer::{Chore, Writer};

/// Room for a class of 300 to ask in the same instant.
pub const QUEUE_LENGTH: usize = 512;
