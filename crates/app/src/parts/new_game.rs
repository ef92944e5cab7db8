//! Which game New or a choice of rules leads to, and a game that begins from a replay.

use dial2048_core::ext::GameExt;
use dial2048_core::game::{Game, Mode};
use dial2048_core::rules::Level;
use dial2048_store::{ListedGame, PlayerId, SavedGame};

use crate::context::Context;
use crate::request::Request;
use crate::session::Session;
use crate::shown::{has_ladder, has_no_move};

/// A game like the one on the board, whose mode is `shown`. `is_own` says whether that is the player's.
pub fn like(shown: Mode, is_own: bool, session: &Session, cx: &Context) -> Request {
    // A new Sprint would pass for the contest itself.
    Request::Start(if is_own && session.saved().label.contest.is_some() {
        usual(session.player(), session, cx)
    } else {
        session.random_game(shown, session.level(), cx)
    })
}

/// The game that the player last played in `mode`, or a new one if that is finished.
pub fn turn_to(mode: Mode, session: &Session, cx: &Context) -> Request {
    let is_ordinary =
        |game: &ListedGame| game.label.contest.is_none() && !game.label.origin.is_midway;
    let games = session.store.games().into_iter().filter(is_ordinary);
    let mut theirs = games.filter(|game| game.label.player == *session.player());
    match theirs.find(|game| game.summary.mode == mode && game.has_own_moves()) {
        Some(game) if !game.summary.finished => Request::Resume(game.id),
        _ => Request::Start(session.random_game(mode, session.level(), cx)),
    }
}

/// A new game like the one that `player` last played outside a contest. A climb begins on the band
/// that it counted for then, and not wherever a wager has left the dial.
pub fn usual(player: &PlayerId, session: &Session, cx: &Context) -> Box<SavedGame> {
    let last = session.store.games().into_iter().find(|game| {
        game.label.player == *player && game.label.contest.is_none() && !game.summary.assisted
    });
    let (mode, level) = match last.map(|game| game.summary) {
        Some(game) if has_ladder(game.mode) => (game.mode, game.lowest_level),
        Some(game) => (game.mode, session.level()),
        None => (Mode::default(), Level::default()),
    };
    let mut saved = session.random_game(mode, level, cx);
    saved.label.player = player.clone();
    saved
}

/// Plays on in a copy from `game`'s cursor, if there is a move to make.
pub fn take_over(game: &Game, level: Level, session: &Session, cx: &Context) -> Vec<Request> {
    let mut copy = from_replay(game.taken_over(), level, session, cx);
    copy.label.origin.is_midway = true;
    Vec::from_iter((!has_no_move(game)).then_some(Request::TakeOver(copy)))
}

/// A replay without a dial says nothing of the level, which then stays where the player had it.
pub fn from_replay(game: Game, level: Level, session: &Session, cx: &Context) -> Box<SavedGame> {
    let level = if game.position().rules().has_dial() { level } else { session.level() };
    session.new_game(game, level, cx)
}
