//! The panel once the player's own game is won, over or ended.

use dial2048_store::{Answer, Summary};

use crate::app::App;
use crate::ids::Id;
use crate::parts::calendar::{MINUTE_MS, Played, is_finished_daily};
use crate::session::Session;
use crate::view::bindings::View;
use crate::words::{Phrase, Words, grouped};

#[derive(Default)]
pub struct ResultPanel {
    title: String,
    line: String,
    score_points: String,
    level_points: String,
    against_best: Option<String>,
    is_new_best: bool,
    celebrates: bool,
    next_daily: Option<String>,
    player: Option<String>,
    /// Why there is no record to name. It has the place of the name's field.
    no_record: Option<String>,
    can_keep_going: bool,
    can_reopen: bool,
    can_review: bool,
    can_share: bool,
    /// Sharing is then the answer to a challenge.
    has_rival: bool,
    is_share_primary: bool,
    post: PostState,
}

#[derive(Default)]
struct PostState {
    can_post: bool,
    /// What has become of the post, if there is one.
    text: Option<String>,
    /// The address of the player's row.
    link: Option<String>,
}

impl ResultPanel {
    pub fn of(app: &App) -> Self {
        let session = &app.session;
        let words = app.words();
        let game = session.game();
        let is_finished = game.state().is_finished();
        let title = match session.race() {
            Some(race) if is_finished => words.verdict(race.verdict(session.total())),
            _ => words.ending(game, game.state()).unwrap_or_default().to_owned(),
        };
        let no_record = |reason| words.fill(Phrase::NoRecord, &[("reason", words.get(reason))]);
        Self {
            title,
            line: words.result(&Summary::of(game)),
            score_points: session.chart().scores.clone(),
            level_points: session.chart().levels.clone(),
            against_best: against_best(session, words),
            is_new_best: session.is_new_best(),
            celebrates: session.is_new_best() && session.has_just_finished(),
            next_daily: is_finished_daily(session.saved()).then(|| next_daily(app)),
            player: session.saved().labels.player.clone(),
            no_record: session.reason_for_no_record().map(no_record),
            can_keep_going: !is_finished,
            can_reopen: session.can_reopen(),
            can_review: is_finished && game.moves() > 0,
            can_share: is_finished,
            has_rival: session.race().is_some(),
            is_share_primary: session.race().is_some() || session.saved().contest.is_some(),
            post: PostState::of(app),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.text(Id::ResultTitle, &self.title);
        view.text(Id::ResultLine, &self.line);
        view.attribute(Id::ResultScores, "points", &self.score_points);
        view.attribute(Id::ResultLevels, "points", &self.level_points);
        view.optional_text(Id::ResultBest, self.against_best.as_deref());
        view.flag(Id::Result, "data-new-best", self.is_new_best);
        view.flag(Id::Result, "data-celebrate", self.celebrates);
        view.optional_text(Id::NextDaily, self.next_daily.as_deref());

        view.visible(Id::PlayerField, self.no_record.is_none());
        view.value(Id::Player, self.player.as_deref().unwrap_or_default());
        view.optional_text(Id::NoRecord, self.no_record.as_deref());

        view.visible(Id::KeepGoing, self.can_keep_going);
        view.visible(Id::Reopen, self.can_reopen);
        view.visible(Id::ResultReview, self.can_review);
        view.visible(Id::ResultShare, self.can_share);
        view.text(
            Id::ResultShare,
            words.get(if self.has_rival { Phrase::SendBack } else { Phrase::Share }),
        );
        view.optional_attribute(
            Id::ResultShare,
            "class",
            self.is_share_primary.then_some("primary"),
        );

        view.visible(Id::Post, self.post.can_post);
        view.visible(Id::Standing, self.post.text.is_some());
        view.optional_text(Id::StandingText, self.post.text.as_deref());
        view.visible(Id::StandingLink, self.post.link.is_some());
        view.optional_attribute(Id::StandingLink, "href", self.post.link.as_deref());
    }
}

impl PostState {
    fn of(app: &App) -> Self {
        let words = app.words();
        let saved = app.session.saved();
        if !app.posting.can_post(saved) {
            return Self::default();
        }
        match app.cx.snapshot.outbox.post_of(saved.id).map(|post| &post.answer) {
            None => Self { can_post: true, text: None, link: None },
            Some(Answer::Waiting) => {
                let phrase =
                    if app.posting.has_failed() { Phrase::PostWaits } else { Phrase::Posting };
                Self { can_post: false, text: Some(words.get(phrase).to_owned()), link: None }
            }
            Some(Answer::Refused(cause)) => {
                Self { can_post: true, text: Some(words.refusal(cause).to_owned()), link: None }
            }
            Some(Answer::Accepted { rank, of, table }) => Self {
                can_post: false,
                text: Some(
                    words.fill(Phrase::RankOf, &[("rank", &grouped(*rank)), ("of", &grouped(*of))]),
                ),
                link: app.posting.page(table, words),
            },
        }
    }
}

fn against_best(session: &Session, words: &Words) -> Option<String> {
    match (session.is_new_best(), session.best_of_other_games()) {
        (true, 0) => Some(words.get(Phrase::FirstBest).to_owned()),
        (true, best) => Some(words.count(Phrase::NewBest, session.total() - best)),
        (false, 0) => None,
        (false, best) => {
            let share = (session.total().saturating_mul(100) / best).to_string();
            Some(words.fill(Phrase::ShareOfBest, &[("percent", &share), ("best", &grouped(best))]))
        }
    }
}

/// The streak, and the time until the next Daily.
fn next_daily(app: &App) -> String {
    let snapshot = &app.cx.snapshot;
    let phrase = match app.calendar.played(snapshot.today, snapshot) {
        Played::Done => Phrase::NextDailyIn,
        Played::Unplayed | Played::Begun => Phrase::DailyIsWaiting,
    };
    let streak = snapshot.attempts.streak(snapshot.today) as u64;
    let minutes = snapshot.ms_until_midnight.div_ceil(MINUTE_MS);
    let [streak, hours, minutes] = [streak, minutes / 60, minutes % 60].map(grouped);
    app.words().fill(phrase, &[("streak", &streak), ("hours", &hours), ("minutes", &minutes)])
}
