//! The panel once the player's own game is won, over or ended.

use dial2048_store::Summary;

use super::post::PostState;
use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::calendar::{MINUTE_MS, Played, is_finished_daily};
use crate::session::Session;
use crate::view::bindings::{Row, View};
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
    /// The other players, to whom the result can be handed.
    others: Vec<String>,
    /// Why the score is no record.
    no_record: Option<String>,
    offers_next_player: bool,
    can_keep_going: bool,
    can_reopen: bool,
    can_review: bool,
    can_share: bool,
    /// Sharing is then the answer to a challenge.
    has_rival: bool,
    is_share_primary: bool,
    post: PostState,
}

impl ResultPanel {
    pub fn of(app: &App) -> Self {
        let session = &app.session;
        let words = app.words();
        let game = session.game();
        let is_finished = game.state().is_finished();
        let title = match session.verdict() {
            Some(verdict) if is_finished => words.verdict(verdict),
            _ => words.ending(game, game.state()).unwrap_or_default().to_owned(),
        };
        let others = app.cx.snapshot.players.listed().filter(|other| other.id != *session.player());
        Self {
            title,
            line: words.result(&Summary::of(game)),
            score_points: session.outcome().scores.clone(),
            level_points: session.outcome().levels.clone(),
            against_best: against_best(session, others.clone().next().is_some(), words),
            is_new_best: session.is_new_best(),
            celebrates: session.is_new_best() && session.has_just_finished(),
            next_daily: is_finished_daily(session.saved()).then(|| next_daily(app)),
            player: app.naming.draft().map(str::to_owned).or(session.saved().owner().name.clone()),
            others: others.filter_map(|other| other.name.clone()).collect(),
            no_record: no_record(session, words),
            offers_next_player: is_finished && session.saved().is_attempt(),
            can_keep_going: !is_finished,
            can_reopen: session.can_reopen(&app.cx.snapshot.seen),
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

        let option = |name: &String| Row::default().attribute(Slot::Row, "value", name);
        view.list(Id::PlayerNames, self.others.iter().map(option).collect());
        view.value(Id::Player, self.player.as_deref().unwrap_or_default());
        view.optional_text(Id::NoRecord, self.no_record.as_deref());

        view.visible(Id::NextPlayer, self.offers_next_player);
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

        self.post.write(view, words);
    }
}

fn no_record(session: &Session, words: &Words) -> Option<String> {
    let reason = words.status(session.saved().status()).filter(|_| !session.earns_record())?;
    Some(match session.outcome().earlier_record {
        Some(total) => {
            words.fill(Phrase::EarlierRecord, &[("reason", reason), ("n", &grouped(total))])
        }
        None => words.fill(Phrase::NoRecord, &[("reason", reason)]),
    })
}

/// Best is the device's, so with several players it may be another's.
fn against_best(session: &Session, is_shared: bool, words: &Words) -> Option<String> {
    if !session.earns_record() {
        return None;
    }
    let (first_best, share_of_best) = if is_shared {
        (Phrase::FirstBestHere, Phrase::ShareOfBestHere)
    } else {
        (Phrase::FirstBest, Phrase::ShareOfBest)
    };
    match (session.is_new_best(), session.best_of_other_games()) {
        (true, 0) => Some(words.get(first_best).to_owned()),
        (true, best) => Some(words.count(Phrase::NewBest, session.total() - best)),
        (false, 0) => None,
        (false, best) => {
            let share = (session.total().saturating_mul(100) / best).to_string();
            Some(words.fill(share_of_best, &[("percent", &share), ("best", &grouped(best))]))
        }
    }
}

/// The streak, and the time until the next Daily.
fn next_daily(app: &App) -> String {
    let snapshot = &app.cx.snapshot;
    let phrase = match Played::daily(snapshot.today, app.session.player(), snapshot) {
        Played::Done | Played::GivenUp => Phrase::NextDailyIn,
        Played::Unplayed | Played::Begun => Phrase::DailyIsWaiting,
    };
    let streak = snapshot.attempts.streak(snapshot.today, app.session.player()) as u64;
    let minutes = snapshot.ms_until_midnight.div_ceil(MINUTE_MS);
    let [streak, hours, minutes] = [streak, minutes / 60, minutes % 60].map(grouped);
    app.words().fill(phrase, &[("streak", &streak), ("hours", &hours), ("minutes", &minutes)])
}
