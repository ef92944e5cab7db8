//! What is said under the board, and what a screen reader is given to say.
//!
//! A notice, a hint's note and a race always show. Without them, the line has the first of a moment,
//! a tip and the next medal.

use dial2048_core::contest::Contest;
use dial2048_core::game::State;
use dial2048_core::medal::Medal;
use dial2048_kit::View;
use dial2048_store::Speed;

use super::race::RaceLine;
use crate::app::{App, WayBack};
use crate::context::Kind;
use crate::ids::Id;
use crate::parts::tips::Tip;
use crate::screens::OnBoard;
use crate::words::{Phrase, Words, grouped};

pub struct MessageLine<'a> {
    notice: Option<(String, Kind)>,
    /// The buttons that some notices have, and whether each shows.
    offers: [(Id, bool); 4],
    race: RaceLine<'a>,
    /// Its text, and its kind for the styles.
    line: Option<(String, &'static str)>,
    /// The next medal, and the score so far.
    goal: Option<(Medal, u64)>,
    /// The words on the button that leads back to another game.
    way_back: Option<Phrase>,
    /// While the moves are automatic, their speed can be chosen.
    is_automatic: bool,
    speed: Speed,
    speech: &'a str,
    is_in_dialog: bool,
}

impl<'a> MessageLine<'a> {
    pub fn of(app: &'a App) -> Self {
        let (session, notices) = (&app.session, &app.cx.notices);
        let notice = notices.current().map(|(notice, kind)| (notice.text(app.words()), *kind));
        let race = RaceLine::of(app);
        let is_playing =
            app.own_game_on_board().is_some_and(|it| it.game.state() == State::Playing);
        let is_free = is_playing && notice.is_none();
        let line = needed_line(app).or_else(|| is_free.then(|| spare_line(app)).flatten());
        let has_goal = is_free && !race.shows() && line.is_none() && session.can_earn_medal();
        let is_automatic = app.coaching.is_autoplaying() || app.screens.is_replay_running();
        Self {
            notice,
            offers: [
                (Id::Undelete, Phrase::Deleted),
                (Id::NotARename, Phrase::NowCalled),
                (Id::KeepGames, Phrase::OnlyHere),
                (Id::BringGames, Phrase::PlayedInBrowser),
            ]
            .map(|(button, notice)| (button, notices.shows(notice))),
            race,
            line,
            goal: Medal::above(session.total()).filter(|_| has_goal).zip(Some(session.total())),
            way_back: app
                .way_back()
                .filter(|_| !is_automatic && !notices.shows(Phrase::OnlyHere))
                .map(words_for),
            is_automatic,
            speed: app.settings().speed,
            speech: app.cx.speech.spoken(),
            is_in_dialog: app.screens.page().is_some(),
        }
    }

    pub fn write(self, view: &mut View, words: &Words) {
        self.write_notice(view);
        self.race.write(view, words);
        view.optional_text(Id::Line, self.line.as_ref().map(|(text, _)| text.as_str()));
        view.optional_attribute(Id::Message, "data-line", self.line.as_ref().map(|it| it.1));

        let text = self.goal.map(|(medal, total)| {
            let missing = grouped(medal.score() - total);
            words.fill(Phrase::ToMedal, &[("n", &missing), ("medal", words.medal(medal))])
        });
        let percent = self.goal.map_or(0, |(_, total)| total % Medal::STEP * 100 / Medal::STEP);
        view.visible(Id::Goal, self.goal.is_some());
        view.optional_attribute(Id::Goal, "data-medal", self.goal.map(|(medal, _)| medal.name()));
        view.optional_text(Id::GoalText, text.as_deref());
        view.style(Id::GoalBar, "--percent", percent as usize);

        view.visible(Id::BringBack, self.way_back.is_some());
        view.optional_text(Id::BringBackText, self.way_back.map(|label| words.get(label)));
        view.flag(Id::Status, "data-aside", self.way_back.is_some() || self.is_automatic);
        view.visible(Id::SpeedNow, self.is_automatic);
        view.value(Id::SpeedNow, self.speed.into());
    }

    fn write_notice(&self, view: &mut View) {
        view.text(Id::Speech, self.speech);
        view.optional_text(Id::Notice, self.notice.as_ref().map(|(text, _)| text.as_str()));
        let style = self.notice.as_ref().map(|(_, kind)| match kind {
            Kind::Information => "confirmation",
            Kind::Offer => "offer",
            Kind::Warning | Kind::BadLink => "problem",
        });
        view.optional_attribute(Id::NoticeBar, "data-kind", style);
        self.offers.into_iter().for_each(|(button, shows)| view.visible(button, shows));
        // The styles could find this out with `:has()`, but that would restyle the page at every move.
        view.optional_attribute(Id::Status, "data-notice", style.filter(|_| !self.is_in_dialog));
    }
}

/// What the player has asked to be told.
fn needed_line(app: &App) -> Option<(String, &'static str)> {
    let words = app.words();
    let text = match (app.screens.on_board(), app.coaching.hint()) {
        (OnBoard::Tutorial(tutorial), _) => words.get(tutorial.line(&app.cx)).to_owned(),
        (OnBoard::Review(review), _) => review.line(words)?,
        (OnBoard::Puzzles(it), _) if it.is_waiting() => words.get(Phrase::OneMoment).to_owned(),
        (OnBoard::Puzzles(puzzles), _) => puzzles.solving().line(words)?,
        (_, Some(hint)) => hint.remark(words)?,
        _ => {
            app.coaching.keeps_autoplay_waiting().then(|| words.get(Phrase::Thinking).to_owned())?
        }
    };
    Some((text, "plain"))
}

fn spare_line(app: &App) -> Option<(String, &'static str)> {
    let (session, words) = (&app.session, app.words());
    let is_racing = session.race().is_some();
    if let Some(moment) = app.moments.current().filter(|_| !is_racing) {
        return Some((moment.text(words), "moment"));
    }
    let tip = app.tips.showing(session).filter(|_| !app.coaching.is_autoplaying());
    // A race has room for one tip: a newcomer who came by a friend's link needs the dial to catch up.
    if let Some(tip) = tip.filter(|&tip| !is_racing || tip == Tip::WhatTheDialDoes) {
        let kind = if tip.is_about_dial() { "dial" } else { "plain" };
        return Some((tip.text(session, &app.cx), kind));
    }
    let is_about_to_begin =
        !is_racing && session.saved().is_attempt() && session.saved().is_blank();
    is_about_to_begin.then(|| (words.get(Phrase::ContestBegins).to_owned(), "plain"))
}

fn words_for(way_back: WayBack) -> Phrase {
    match way_back {
        WayBack::LastGame => Phrase::BackToLastGame,
        WayBack::Attempt(it) if it.label.contest.as_ref().and_then(Contest::date).is_some() => {
            Phrase::BackToDaily
        }
        WayBack::Attempt(_) => Phrase::BackToContest,
    }
}
