//! Opening the Daily and named contests.

use dial2048_core::contest::{self, Contest};
use dial2048_core::game::Game;
use dial2048_core::name;
use dial2048_core::rules::Level;
use dial2048_store::{Attempts, InContest};

use super::Request;
use super::sharing::Offer;
use crate::context::{Context, Notice};
use crate::session::{Session, unsaved_game};
use crate::words::{Phrase, grouped};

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
    guest: Option<String>,
}

impl Contests {
    pub fn update(&mut self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        let present = session.saved().contest().cloned();
        match msg {
            Msg::TypeName(text) => self.name = text,
            Msg::TypeGuest(text) => self.guest = name::tidy(&text),
            Msg::OpenDaily => return enter(Contest::daily(cx.today()), None, cx),
            Msg::OpenNamed => {
                if let Some(contest) = self.named(cx) {
                    return enter(contest, None, cx);
                }
            }
            Msg::ShareNamed => {
                if let Some(contest) = self.named(cx) {
                    return vec![Request::Share(Offer::of_contest(&contest, cx))];
                }
            }
            Msg::Practise => {
                if let Some(contest) = present {
                    let practice = InContest { contest, guest: None, counts: false };
                    return vec![Request::CloseDialog, begin(practice, cx)];
                }
            }
            Msg::OpenForGuest if self.guest.is_none() => cx.notices.inform(Phrase::NameNeeded),
            Msg::OpenForGuest => {
                if let Some(contest) = present {
                    return enter(contest, self.guest.clone(), cx);
                }
            }
        }
        Vec::new()
    }

    /// The contest whose name has been typed. If there is none, the player is told.
    fn named(&self, cx: &mut Context) -> Option<Contest> {
        let Ok(contest) = Contest::new(&self.name) else {
            let limit = contest::MAX_LENGTH as u64;
            cx.notices.inform(Notice::with_number(Phrase::ContestNameNeeded, limit));
            return None;
        };
        Some(contest.resolved(cx.today()))
    }
}

/// Opens a contest from a button.
pub(crate) fn enter(contest: Contest, guest: Option<String>, cx: &mut Context) -> Vec<Request> {
    // A screen reader gets the contest's notice before the word about the board.
    cx.speech.hold();
    vec![Request::CloseDialog, Request::EnterContest { contest, guest }]
}

/// What entering a contest comes to. The player's game has just been saved.
pub(crate) fn way_in(
    contest: Contest,
    guest: Option<String>,
    session: &Session,
    cx: &mut Context,
) -> Request {
    let counts = Attempts::can_begin(&contest, cx.today());
    let part = InContest { contest, guest, counts };
    match cx.store.attempts().get(&part.contest, part.guest.as_deref()) {
        Some(attempt) if cx.store.load(attempt.game_id).is_some() => {
            Request::Resume(attempt.game_id)
        }
        Some(attempt) => {
            let total = attempt.total.map_or("–".to_owned(), grouped);
            cx.notices.inform(Notice::with_text(Phrase::AttemptGone, total));
            begin(InContest { counts: false, ..part }, cx)
        }
        // `counts` is compared too: practice for a date that has since come is not the attempt.
        None if session.saved().contest.as_ref() == Some(&part)
            && !session.game().state().is_finished() =>
        {
            Request::ShowOwnGame
        }
        None => {
            cx.notices.inform(if counts { Phrase::ContestBegins } else { Phrase::OnlyPractice });
            begin(part, cx)
        }
    }
}

fn begin(part: InContest, cx: &mut Context) -> Request {
    let mut saved = unsaved_game(Game::new(part.contest.setup()), Level::default(), cx);
    if part.guest.is_some() {
        saved.labels.player.clone_from(&part.guest);
    }
    saved.contest = Some(part);
    Request::Start(saved)
}
