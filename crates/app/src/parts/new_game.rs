//! Which game New starts, and a game that begins from a replay.

use dial2048_core::ext::GameExt;
use dial2048_core::game::{Game, Mode};
use dial2048_core::rules::{Level, RuleSet, Size};
use dial2048_core::status::Origin;
use dial2048_store::{Ladder, PlayerId, SavedGame};

use super::Request;
use crate::context::Context;
use crate::session::{Session, fresh_game, unsaved_game};
use crate::shown::has_no_move;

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
    let (mode, level) = match (rules, size) {
        // A new Sprint would pass for the contest itself.
        (None, None) if is_own && session.saved().contest.is_some() => {
            usual_start(session.player(), session, cx)
        }
        _ => {
            let mode =
                Mode { rules: rules.unwrap_or(shown.rules), size: size.unwrap_or(shown.size) };
            (mode, session.level())
        }
    };
    vec![Request::Start(fresh_game(mode, level, session.player(), cx))]
}

/// Plays on in a copy from `game`'s cursor, if there is a move to make.
pub fn take_over(game: &Game, level: Level, session: &Session, cx: &mut Context) -> Vec<Request> {
    if has_no_move(game) {
        return Vec::new();
    }
    vec![Request::TakeOver(from_replay(game.taken_over(), level, Origin::TakenOver, session, cx))]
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

/// What `player` last played outside a contest. A climb begins on the band that it counted for
/// then, and not wherever a wager has left the dial.
pub fn usual_start(player: &PlayerId, session: &Session, cx: &mut Context) -> (Mode, Level) {
    let entries = cx.store.entries();
    let usual = entries.iter().find(|entry| {
        entry.owner.player == *player && entry.contest.is_none() && !entry.summary.assisted
    });
    match usual.map(|entry| entry.summary) {
        Some(game) if Ladder::exists_in(game.mode) => (game.mode, game.lowest_level),
        Some(game) => (game.mode, session.level()),
        None => (Mode::default(), Level::default()),
    }
}
