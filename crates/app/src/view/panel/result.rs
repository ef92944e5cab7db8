//! The panel once the player's own game is won, over or ended. It says what happened, then the
//! award, the score and the chart, and ends with one main button.

use dial2048_core::rules::Band;
use dial2048_kit::{Row, View};

use super::award::Award;
use super::main_button::MainButton;
use super::post::PostState;
use crate::app::App;
use crate::chart::Area;
use crate::ids::{Id, Slot};
use crate::parts::calendar::{MINUTE_MS, Played, is_finished_daily};
use crate::words::{Phrase, Words, grouped};

#[derive(Default)]
pub struct ResultPanel {
    title: String,
    award: Award,
    total: u64,
    chart: Chart,
    is_new_best: bool,
    celebrates: bool,
    /// What the Daily is, or the streak and the time until the next one.
    daily_note: Option<String>,
    /// Whether a Sprint has locked with the dial still up.
    has_dared_too_much: bool,
    player: Option<String>,

    can_reopen: bool,
    main: MainButton,
    /// Sharing is then the answer to a challenge.
    has_friend: bool,
    post: PostState,
}

#[derive(Default)]
struct Chart {
    line: String,
    areas: Vec<Row>,
    legend: Vec<Row>,
    moves: u64,
}

impl ResultPanel {
    pub fn of(app: &App) -> Self {
        let session = &app.session;
        let words = app.words();
        let game = session.game();
        let main = MainButton::of(app);
        let has_won_something = session.is_new_best() || session.shown().medal.is_some();
        Self {
            title: words.ending(game, game.state()).unwrap_or_default(),
            award: Award::of(app),
            total: session.total(),
            chart: Chart::of(app),
            is_new_best: session.is_new_best(),
            celebrates: has_won_something && session.has_just_finished(),
            daily_note: (main == MainButton::Daily || is_finished_daily(session.saved()))
                .then(|| daily_note(app)),
            has_dared_too_much: game.moves_left().is_some_and(|left| left > 0)
                && game.position().board().is_locked()
                && game.last_level().is_some_and(|level| level.band() >= Band::Hard),
            player: app.players.draft.clone().or(session.name()),
            can_reopen: session.can_reopen(),
            main,
            has_friend: session.race().is_some_and(|race| !race.is_coach),
            post: PostState::of(app),
        }
    }

    pub fn write(self, view: &mut View, words: &Words) {
        view.text(Id::ResultTitle, &self.title);
        self.award.write(view, words);
        view.number(Id::ResultScore, self.total);
        view.flag(Id::Result, "data-new-best", self.is_new_best);
        view.flag(Id::Result, "data-celebrate", self.celebrates);
        view.optional_text(
            Id::ResultAdvice,
            self.has_dared_too_much.then(|| words.get(Phrase::TurnDownSooner)),
        );
        view.optional_text(Id::NextDaily, self.daily_note.as_deref());

        view.attribute(Id::ResultScores, "points", &self.chart.line);
        view.list(Id::ResultAreas, self.chart.areas);
        view.list(Id::ResultLegend, self.chart.legend);
        view.text(Id::ChartTop, &words.count(Phrase::Points, self.total));
        view.text(Id::ChartEnd, &words.count(Phrase::MoveCount, self.chart.moves));

        view.value(Id::Player, self.player.as_deref().unwrap_or_default());

        view.visible(Id::Reopen, self.can_reopen);
        for (button, id) in [
            (MainButton::KeepGoing, Id::KeepGoing),
            (MainButton::NewAttempt, Id::NewAttempt),
            (MainButton::Share, Id::ResultShare),
            (MainButton::Daily, Id::ResultDaily),
            (MainButton::PlayAgain, Id::PlayAgain),
        ] {
            view.visible(id, self.main == button);
        }
        view.text(
            Id::ResultShare,
            words.get(if self.has_friend { Phrase::SendBack } else { Phrase::Share }),
        );
        self.post.write(self.main == MainButton::Post, view, words);
    }
}

impl Chart {
    fn of(app: &App) -> Self {
        let chart = app.session.chart();
        let moves = app.session.game().moves();
        let has_dial = app.session.mode().rules.has_dial();
        let row = |band: Band| {
            Row::default().attribute(
                Slot::Row,
                "data-band",
                if has_dial { band.name() } else { "off" },
            )
        };
        let key = |area: &Area| {
            let share = (area.moves * 200 / moves).div_ceil(2).max(1);
            row(area.band)
                .text(Slot::Title, app.words().band(area.band))
                .text(Slot::Detail, &format!("{share}%"))
        };
        Self {
            line: chart.line.clone(),
            areas: chart
                .areas
                .iter()
                .map(|area| row(area.band).attribute(Slot::Area, "d", &area.path))
                .collect(),
            legend: chart.areas.iter().filter(|_| has_dial).map(key).collect(),
            moves: moves as u64,
        }
    }
}

fn daily_note(app: &App) -> String {
    let (session, today) = (&app.session, app.cx.today());
    let streak = session.store.results().streak(today, session.player()) as u64;
    let phrase = match Played::daily(today, session) {
        Played::Done | Played::GivenUp => Phrase::NextDailyIn,
        Played::Unplayed | Played::Begun if streak == 0 => Phrase::DailyStartsStreak,
        Played::Unplayed | Played::Begun => Phrase::DailyIsWaiting,
    };
    let minutes = app.cx.host.ms_until_midnight().div_ceil(MINUTE_MS);
    let [streak, hours, minutes] = [streak, minutes / 60, minutes % 60].map(grouped);
    app.words().fill(phrase, &[("streak", &streak), ("hours", &hours), ("minutes", &minutes)])
}
