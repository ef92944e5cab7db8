//! What is said under the board, and what a screen reader is given to say.
//!
//! A notice, a hint's note and a race always show. Without them, the line has the first of a moment,
//! a tip and the next medal.

use dial2048_core::contest::Contest;
use dial2048_core::game::State;
use dial2048_core::medal::Medal;
use dial2048_kit::View;

use crate::app::{App, WayBack};
use crate::context::Kind;
use crate::parts::tips::Tip;
use crate::screens::OnBoard;
use crate::words::{Phrase, grouped};

pub fn write(app: &App, view: &mut View) {
    let (session, words, notices) = (&app.session, app.words(), &app.cx.notices);
    view.text("speech", &app.cx.speech.spoken);
    write_notice(app, view);

    let is_playing = app.own_game_on_board().is_some_and(|it| it.game.state() == State::Playing);
    let is_free = is_playing && notices.current().is_none();
    // Its text, and its kind for the styles.
    let line = needed_line(app).or_else(|| is_free.then(|| spare_line(app)).flatten());
    view.optional_text("line", line.as_ref().map(|(text, _)| text.as_str()));
    view.optional_attribute("message", "data-line", line.as_ref().map(|&(_, kind)| kind));

    let total = session.total();
    let has_goal = is_free && line.is_none() && session.race().is_none();
    let goal = Medal::above(total).filter(|_| has_goal && session.can_earn_medal());
    let text = goal.map(|medal| {
        let missing = grouped(medal.score() - total);
        words.fill(Phrase::ToMedal, &[("n", &missing), ("medal", words.medal(medal))])
    });
    let percent = goal.map_or(0, |_| total % Medal::STEP * 100 / Medal::STEP);
    view.visible("goal", goal.is_some());
    view.optional_attribute("goal", "data-medal", goal.map(Medal::name));
    view.optional_text("goal-text", text.as_deref());
    view.style("goal-bar", "--percent", percent as usize);

    // While the moves are automatic, their speed can be chosen.
    let is_automatic = app.coaching.is_autoplaying() || app.screens.is_replay_running();
    let way_back = app.way_back().filter(|_| !is_automatic && !notices.shows(Phrase::OnlyHere));
    view.visible("bring-back", way_back.is_some());
    view.flag("status", "data-aside", way_back.is_some() || is_automatic);
    view.optional_text("bring-back-text", way_back.map(|it| words.get(words_for(it))));
    view.visible("speed-now", is_automatic);
    view.value("speed-now", app.settings().speed.into());
}

fn write_notice(app: &App, view: &mut View) {
    let notices = &app.cx.notices;
    let text = notices.current().map(|(notice, _)| notice.text(app.words()));
    let style = notices.current().map(|(_, kind)| match kind {
        Kind::Information => "confirmation",
        Kind::Offer => "offer",
        Kind::Warning | Kind::BadLink => "problem",
    });
    view.optional_text("notice", text.as_deref());
    view.optional_attribute("notice-bar", "data-kind", style);
    view.visible("undelete", notices.shows(Phrase::Deleted));
    view.visible("not-a-rename", notices.shows(Phrase::NowCalled));
    view.visible("keep-games", notices.shows(Phrase::OnlyHere));
    view.visible("bring-games", notices.shows(Phrase::PlayedInBrowser));
    // The styles could find this out with `:has()`, but that would restyle the page at every move.
    let under_board = style.filter(|_| app.screens.page().is_none());
    view.optional_attribute("status", "data-notice", under_board);
}

/// What the player has asked to be told.
fn needed_line(app: &App) -> Option<(String, &'static str)> {
    let words = app.words();
    let text = match (app.screens.on_board(), &app.coaching.hint) {
        (OnBoard::Tutorial(tutorial), _) => words.get(tutorial.line(&app.cx)).to_owned(),
        (OnBoard::Review(review), _) => review.line(words)?,
        (OnBoard::Puzzles(it), _) if it.is_waiting => words.get(Phrase::OneMoment).to_owned(),
        (OnBoard::Puzzles(puzzles), _) => puzzles.solving.line(words)?,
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
    if let Some((moment, _)) = app.moments.current.filter(|_| !is_racing) {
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
