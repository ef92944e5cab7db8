//! Opening the Daily and named contests.

use dial2048_core::contest::{self, Contest};
use dial2048_core::game::Game;
use dial2048_core::link::Notes;
use dial2048_core::rules::Level;
use dial2048_store::{GameResult, PlayerId, SavedGame};

use crate::context::{Context, Notice};
use crate::request::Request;
use crate::session::Session;
use crate::words::Phrase;

/// The way back to an unfinished attempt stays in view for so long. After that it is in the list of games.
const REMINDER_MS: u64 = 48 * 60 * 60 * 1000;

/// The contest whose name has been `typed`. If there is none, the player is told.
pub(crate) fn named(typed: &str, cx: &mut Context) -> Option<Contest> {
    let Ok(contest) = Contest::new(&cx.host.normalized(&contest::plain_punctuation(typed))) else {
        let limit = contest::MAX_LENGTH as u64;
        cx.notices.inform(Notice::with_number(Phrase::ContestNameNeeded, limit));
        return None;
    };
    Some(contest.resolved(cx.today()))
}

/// The latest attempt that the player has left unfinished, unless they are in another.
pub(crate) fn left_attempt<'a>(session: &'a Session, cx: &Context) -> Option<&'a GameResult> {
    let now = cx.host.now();
    let recent =
        session.store.results().counted().filter(|it| now.abs_diff(it.begun_at) < REMINDER_MS);
    let under_way = recent.filter_map(|result| session.attempt_under_way(result.summary.seed));
    under_way.max_by_key(|attempt| attempt.begun_at).filter(|_| session.allows_help())
}

/// Opens a contest from a button.
pub(crate) fn enter(contest: Contest, cx: &mut Context) -> Vec<Request> {
    // A screen reader gets the contest's notice before the word about the board.
    cx.speech.hold();
    let is_open = cx.is_open(&contest, &Notes::default());
    vec![Request::CloseDialog, Request::EnterContest { contest, is_open }]
}

/// What entering a contest comes to for `player`. The game on the board has just been saved.
pub(crate) fn way_in(
    contest: Contest,
    is_open: bool,
    player: &PlayerId,
    session: &Session,
    cx: &mut Context,
) -> Request {
    let (results, seed) = (session.store.results(), contest.seed());
    let is_in_it = |it: &&GameResult| it.label.contest.is_some() && !it.label.is_practice();
    let first = results.attempt(seed, player).or(results.on_seed(seed, player).find(is_in_it));
    if let Some(first) = first.filter(|first| session.store.has_game(first.id)) {
        return Request::Resume(first.id);
    }

    if results.has_played(seed, player) {
        cx.notices.inform(Phrase::TilesPlayed);
    } else if !is_open {
        let is_early = contest.date() > Some(cx.today());
        cx.notices.inform(if is_early { Phrase::DailyIsEarly } else { Phrase::ContestIsOver });
    }

    let mut saved = begin(contest, is_open, session, cx);
    saved.label.player = player.clone();
    let open = &session.saved().label;
    let is_open_already = (&open.contest, &open.player) == (&saved.label.contest, player)
        && open.origin.is_in_open_contest == is_open
        && !session.is_finished();
    if is_open_already { Request::ShowOwnGame } else { Request::Start(saved) }
}

pub(crate) fn begin(
    contest: Contest,
    is_open: bool,
    session: &Session,
    cx: &Context,
) -> Box<SavedGame> {
    let mut saved = session.new_game(Game::new(contest.setup()), Level::default(), cx);
    saved.label.contest = Some(contest);
    saved.label.origin.is_in_open_contest = is_open;
    saved
}

/// A new game on the tiles of the player's own, and in its contest.
pub(crate) fn again(session: &Session, cx: &Context) -> Box<SavedGame> {
    let label = &session.saved().label;
    let mut saved = session.new_game(Game::new(*session.game().setup()), Level::default(), cx);
    saved.label.contest.clone_from(&label.contest);
    saved.label.origin.is_in_open_contest = label.origin.is_in_open_contest;
    saved
}
