//! The one thing that a result suggests doing next.

use dial2048_store::{Delivery, Post};

use crate::app::App;
use crate::parts::calendar::Played;
use crate::parts::posting::has_new_attempt;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum MainButton {
    KeepGoing,
    NewAttempt,
    Post,
    Share,
    Daily,
    #[default]
    PlayAgain,
}

impl MainButton {
    pub fn of(app: &App) -> Self {
        let App { session, cx, .. } = app;
        let saved = session.saved();
        let today = cx.today();
        let daily_waits = matches!(Played::daily(today, session), Played::Unplayed | Played::Begun);
        let is_refused = |post: &Post| matches!(post.delivery, Delivery::Refused(_));
        let is_unposted = session.store.post_of(saved.id).is_none_or(is_refused);
        let has_friend = session.race().is_some_and(|race| !race.is_coach);
        if !saved.game.state().is_finished() {
            Self::KeepGoing
        } else if has_new_attempt(session) {
            Self::NewAttempt
        } else if daily_waits && cx.host.date_at(saved.played_at) < today {
            Self::Daily
        } else if saved.is_attempt()
            && is_unposted
            && app.posting.can_post(session)
            && !app.standings.is_closed()
        {
            Self::Post
        } else if saved.label.contest.is_some() || has_friend {
            Self::Share
        } else if daily_waits && session.is_newcomers_first_result() {
            Self::Daily
        } else if session.shown().medal.is_some() {
            Self::Share
        } else {
            Self::PlayAgain
        }
    }
}
