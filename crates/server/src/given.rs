//! What a test gives the server in place of waiting and of chance. Only a debug build reads these.

use std::{env, sync::LazyLock};

/// How long a round's countdown is.
pub static COUNTDOWN_MS: LazyLock<Option<u64>> = LazyLock::new(|| read("DIAL2048_COUNTDOWN_MS"));
/// How far the rooms' clock is ahead of the computer's.
pub static AHEAD_MS: LazyLock<Option<u64>> = LazyLock::new(|| read("DIAL2048_AHEAD_MS"));
/// The seed of a room's round 1. Each later round has the next.
pub static SEED: LazyLock<Option<u64>> = LazyLock::new(|| read("DIAL2048_SEED"));

fn read(variable: &str) -> Option<u64> {
    env::var(variable).ok().filter(|_| cfg!(debug_assertions))?.parse().ok()
}
