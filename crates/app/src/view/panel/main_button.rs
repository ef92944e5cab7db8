//! The one thing that a result suggests doing next.

use dial2048_store::{Delivery, Post};

use crate::app::App;
use crate::parts::calendar::is_daily_next;
use crate::parts::posting::has_new_attempt;
use crate::session::Session;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MainButton {
    KeepGoing,
    NewAttempt,
    Daily,
    Post,
    Share,
    SendBack,
    PlayAgain,
}

impl MainButton {
    /// Otherwise Undo is under More, or at a win comes back with Keep going.
    pub fn leaves_room_for_undo(self, session: &Session) -> bool {
        self == Self::PlayAgain && !session.can_reopen()
    }

    pub fn of(app: &App) -> Self {
        let App { session, cx, .. } = app;
        let saved = session.saved();
        let is_refused = |post: &Post| matches!(post.delivery, Delivery::Refused(_));
        let is_unposted = session.store.post_of(saved.id).is_none_or(is_refused);
        let is_named = saved.label.contest.as_ref().is_some_and(|it| it.date().is_none());
        if !saved.game.state().is_finished() {
            Self::KeepGoing
        } else if has_new_attempt(session) {
            Self::NewAttempt
        } else if is_named
            && saved.is_attempt()
            && is_unposted
            && app.posting.can_post(session)
            && !app.standings.is_closed()
        {
            Self::Post
        } else if is_daily_next(session, cx) {
            Self::Daily
        } else if session.race().is_some_and(|race| !race.is_coach) {
            Self::SendBack
        } else if saved.label.contest.is_some() {
            Self::Share
        } else {
            Self::PlayAgain
        }
    }
}
