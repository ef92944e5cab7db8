//! The one thing that a result suggests doing next.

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
        let today = cx.snapshot.today;
        let daily_waits = matches!(
            Played::daily(today, session.player(), &cx.snapshot),
            Played::Unplayed | Played::Begun
        );
        let is_unposted = cx.snapshot.outbox.post_of(saved.id).is_none_or(|post| post.is_refused());
        let has_friend = session.race().is_some_and(|race| !race.is_coach);
        if !saved.game.state().is_finished() {
            Self::KeepGoing
        } else if has_new_attempt(saved, &cx.snapshot) {
            Self::NewAttempt
        } else if daily_waits && cx.host.date_at(saved.labels.played_at) < today {
            Self::Daily
        } else if saved.is_attempt()
            && is_unposted
            && app.posting.can_post(saved)
            && !app.standings.is_closed()
        {
            Self::Post
        } else if saved.contest.is_some() || has_friend {
            Self::Share
        } else if daily_waits && session.outcome().is_newcomers_first {
            Self::Daily
        } else if session.shown().medal.is_some() {
            Self::Share
        } else {
            Self::PlayAgain
        }
    }
}
