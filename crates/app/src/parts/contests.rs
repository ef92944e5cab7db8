//! Opening the Daily and named contests.

use dial2048_core::contest::{self, Contest};
use dial2048_core::game::Game;
use dial2048_core::rules::Level;
use dial2048_core::status::Origin;
use dial2048_store::{Attempt, PlayerId, SavedGame};

use super::sharing::Offer;
use super::{Request, naming, players};
use crate::context::{Context, Notice};
use crate::session::{Session, unsaved_game};
use crate::words::{Phrase, grouped};

/// The way back to an unfinished attempt stays in view for so long. After that it is in the list of games.
const REMINDER_MS: u64 = 48 * 60 * 60 * 1000;

/// What the player can do about a contest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Opens today's Daily.
    OpenDaily,
    /// The field for a contest's name has changed.
    TypeName(String),
    /// Opens the contest whose name has been typed.
    OpenNamed,
    /// Shares a link to the contest whose name has been typed.
    ShareNamed,
    /// Plays the present game's contest again, as practice.
    Practise,
    /// The field for another player's name has changed.
    TypeGuest(String),
    /// Opens the present game's contest for another player on this device.
    OpenForGuest,
}

/// What has been typed on the page of contests. The fields keep it when the page closes.
#[derive(Default)]
pub(crate) struct Contests {
    name: String,
    guest: String,
}

impl Contests {
    pub fn update(&mut self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        let present = session.saved().contest.clone();
        let player = session.player().clone();
        match msg {
            Msg::TypeName(text) => self.name = text,
            Msg::TypeGuest(text) => {
                naming::check_length(&text, cx);
                self.guest = text;
            }
            Msg::OpenDaily => return enter(Contest::daily(cx.today()), player, cx),
            Msg::OpenNamed => {
                if let Some(contest) = self.named(cx) {
                    return enter(contest, player, cx);
                }
            }
            Msg::ShareNamed => {
                if let Some(contest) = self.named(cx) {
                    return vec![Request::Share(Offer::of_contest(&contest, cx))];
                }
            }
            Msg::Practise => {
                if let Some(contest) = present {
                    return vec![
                        Request::CloseDialog,
                        begin(contest, &player, Origin::Practice, cx),
                    ];
                }
            }
            Msg::OpenForGuest => {
                if let Some(contest) = present
                    && let Some(guest) = players::add(&self.guest, cx)
                {
                    return open_for_guest(contest, guest, session, cx);
                }
            }
        }
        Vec::new()
    }

    /// The contest whose name has been typed. If there is none, the player is told.
    fn named(&self, cx: &mut Context) -> Option<Contest> {
        let name = cx.host.normalized(&contest::plain_punctuation(&self.name));
        let Ok(contest) = Contest::new(&name) else {
            let limit = contest::MAX_LENGTH as u64;
            cx.notices.inform(Notice::with_number(Phrase::ContestNameNeeded, limit));
            return None;
        };
        Some(contest.resolved(cx.today()))
    }
}

/// Whoever types their own name as the other player's wants to play again, which is practice.
fn open_for_guest(
    contest: Contest,
    guest: PlayerId,
    session: &Session,
    cx: &mut Context,
) -> Vec<Request> {
    if guest != *session.player() || cx.store.attempts().get(&contest, &guest).is_none() {
        return enter(contest, guest, cx);
    }
    cx.notices.inform(Phrase::AttemptUsed);
    vec![Request::CloseDialog, begin(contest, &guest, Origin::Practice, cx)]
}

/// The latest attempt that the player of `open` has left unfinished, unless they are in another.
pub(crate) fn left_attempt<'a>(open: &SavedGame, cx: &'a Context) -> Option<&'a Attempt> {
    if open.is_attempt() && !open.game.state().is_finished() {
        return None;
    }
    let is_left = |attempt: &&Attempt| {
        attempt.player == open.owner().player
            && attempt.game_id != open.id
            && cx.host.now().abs_diff(attempt.begun_at) < REMINDER_MS
            && cx.store.has_game(attempt.game_id)
    };
    cx.snapshot.attempts.unfinished().filter(is_left).max_by_key(|attempt| attempt.begun_at)
}

/// Opens a contest from a button.
pub(crate) fn enter(contest: Contest, player: PlayerId, cx: &mut Context) -> Vec<Request> {
    // A screen reader gets the contest's notice before the word about the board.
    cx.speech.hold();
    vec![Request::CloseDialog, Request::EnterContest { contest, player }]
}

/// What entering a contest comes to. The game on the board has just been saved.
pub(crate) fn way_in(
    contest: Contest,
    player: &PlayerId,
    session: &Session,
    cx: &mut Context,
) -> Request {
    let (origin, notice) = match cx.store.attempts().get(&contest, player) {
        Some(attempt) if cx.store.has_game(attempt.game_id) => {
            return Request::Resume(attempt.game_id);
        }
        Some(attempt) => {
            let total = attempt.total.map_or("–".to_owned(), grouped);
            (Origin::Practice, Notice::with_text(Phrase::AttemptGone, total))
        }
        None if cx.store.seen().get(contest.seed(), player).is_some() => {
            (Origin::Practice, Phrase::TilesSeen.into())
        }
        None if cx.can_begin(&contest) => (Origin::FirstTry, welcome(&contest, player, cx)),
        None if contest.date() > Some(cx.today()) => {
            (Origin::Practice, Phrase::DailyIsEarly.into())
        }
        None => (Origin::Practice, Phrase::DailyIsPast.into()),
    };
    cx.notices.inform(notice);
    let open = session.saved();
    let is_open_already = open.contest.as_ref() == Some(&contest)
        && (&open.owner().player, open.origin()) == (player, origin)
        && !open.game.state().is_finished();
    if is_open_already { Request::ShowOwnGame } else { begin(contest, player, origin, cx) }
}

/// It names the contest, since Back to last game is about to cover the title.
fn welcome(contest: &Contest, player: &PlayerId, cx: &mut Context) -> Notice {
    let streak = cx.store.attempts().streak(cx.today(), player) as u64;
    let title = if streak > 0 && contest.date() == Some(cx.today()) {
        cx.words.count(Phrase::StreakDay, streak + 1)
    } else {
        cx.words.contest(contest)
    };
    Notice::with_text(Phrase::ContestBegins, title)
}

pub(crate) fn begin(
    contest: Contest,
    player: &PlayerId,
    origin: Origin,
    cx: &mut Context,
) -> Request {
    let mut saved = unsaved_game(Game::new(contest.setup()), Level::default(), player, origin, cx);
    saved.contest = Some(contest);
    Request::Start(saved)
}
