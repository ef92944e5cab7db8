//! Which game New starts, and a game that begins from a replay.

use dial2048_core::game::{Game, Mode};
use dial2048_core::rules::{Level, RuleSet, Size};
use dial2048_core::status::Origin;
use dial2048_store::{PlayerId, SavedGame};

use super::Request;
use crate::context::Context;
use crate::session::{Session, fresh_game, unsaved_game};

/// A game like the one `shown`, but for the `rules` or `size` that the player has chosen. `is_own`
/// says whether that is the player's own game.
pub fn choose(
    rules: Option<RuleSet>,
    size: Option<Size>,
    shown: Mode,
    is_own: bool,
    session: &Session,
    cx: &mut Context,
) -> Vec<Request> {
    let mode = match (rules, size) {
        // A new Sprint would pass for the contest itself.
        (None, None) if is_own && session.saved().contest.is_some() => {
            usual_mode(session.player(), cx)
        }
        _ => Mode { rules: rules.unwrap_or(shown.rules), size: size.unwrap_or(shown.size) },
    };
    vec![Request::Start(fresh_game(mode, session.level(), session.player(), cx))]
}

/// A replay without a dial says nothing of the level, which then stays where the player had it.
pub fn from_replay(
    game: Game,
    level: Level,
    origin: Origin,
    session: &Session,
    cx: &mut Context,
) -> Box<SavedGame> {
    let level = if game.position().rules().has_dial() { level } else { session.level() };
    unsaved_game(game, level, session.player(), origin, cx)
}

/// What the player last played outside a contest.
pub fn usual_mode(player: &PlayerId, cx: &mut Context) -> Mode {
    let entries = cx.store.entries();
    let usual = entries.iter().find(|entry| {
        entry.owner.player == *player && entry.contest.is_none() && !entry.summary.assisted
    });
    usual.map(|entry| entry.summary.mode).unwrap_or_default()
}
