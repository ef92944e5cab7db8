//! The panel once the player's own game is won, over or ended: a medal or a tile, and one sentence.
//! On a later morning, the week's medals have their place.

use dial2048_core::date::Date;
use dial2048_core::game::State;
use dial2048_core::medal::Medal;
use dial2048_kit::{Property, Row, View};

use crate::app::App;
use crate::ids::Slot;
use crate::parts::calendar::{Day, MINUTE_MS, Played, is_finished_daily};
use crate::session::Session;
use crate::words::{Phrase, Words, grouped};

pub fn write(is_shown: bool, app: &App, view: &mut View) {
    let (session, words, today) = (&app.session, app.words(), app.cx.today());
    let (game, earned) = (session.game(), session.shown().medal);
    let is_morning = app.shows_morning();
    let has_week = is_morning || is_shown && is_finished_daily(session.saved());
    let days = (-6..=0).filter(|_| has_week).map(|back| day_row(today.plus(back), app));
    view.visible("week", has_week);
    view.list("week", days.collect());
    view.flag("status", "data-morning", is_morning);

    let title = is_shown.then(|| match (game.state(), earned) {
        _ if is_morning => words.weekday(today),
        (State::Won, _) => words.get(Phrase::YouWin),
        (_, Some(medal)) => words.medal(medal),
        (State::Over, _) if game.moves_left() > Some(0) => words.get(Phrase::BoardFull),
        _ => words.get(Phrase::GameOver),
    });
    view.optional_text("result-title", title);
    let is_about_game = is_shown && !is_morning;
    // A verdict, which is over the panel, says all but a medal.
    let has_verdict = is_about_game && session.is_finished() && session.verdict().is_some();
    view.visible("result-head", !has_verdict || earned.is_some());
    let line = (is_about_game && !has_verdict).then(|| sentence(app)).flatten();
    view.optional_text("result-line", line.as_deref());
    let is_feat = earned.is_some() || session.is_new_best();
    view.flag("result", "data-celebrate", is_about_game && session.has_just_finished() && is_feat);

    // The emblem is a finished Sprint's medal, or else the highest tile.
    let is_finished_sprint = is_shown && game.moves_left().is_some() && session.is_finished();
    let medal = is_finished_sprint.then(|| earned.map_or("none", Medal::name));
    let has_medal = is_about_game && is_finished_sprint && session.can_earn_medal();
    view.optional_attribute("medal", "data-medal", medal);
    view.visible("medal", has_medal);
    let highest = game.position().board().highest().filter(|_| is_about_game && !has_medal);
    let tile = highest.map(|tile| tile.value().to_string());
    view.visible("summit", tile.is_some());
    view.optional_text("summit", tile.as_deref());
    view.optional_attribute("summit", "data-tile", tile.as_deref());
    view.style("summit", "--digits", tile.map_or(1, |tile| tile.len()));
}

fn day_row(date: Date, app: &App) -> Row {
    let (day, words) = (Day::of(date, &app.session), app.words());
    let label = format!("{}: {}", words.day(date, app.cx.today()), day.outcome(words));
    let row = Row::default().attribute(Slot::Picture, "aria-label", &label);
    row.with(Slot::Picture, Property::Attribute("data-medal"), day.medal_name())
}

/// The one thing that is most worth saying of the game.
fn sentence(app: &App) -> Option<String> {
    let (session, words) = (&app.session, app.words());
    let (game, total, best) = (session.game(), session.total(), session.best_of_other_games());
    let has_daily_done = Played::daily(app.cx.today(), session) == Played::Done;
    let next_medal = Medal::above(total).filter(|_| session.can_earn_medal());
    Some(if !session.counts() {
        match session.standing_score() {
            Some(total) => words.count(Phrase::EarlierScore, total),
            None => words.get(Phrase::NoRecord).to_owned(),
        }
    } else if game.state() == State::Won {
        return highest_tile(session, words);
    } else if is_finished_daily(session.saved()) && has_daily_done && !session.has_just_finished() {
        let minutes = app.cx.host.ms_until_midnight().div_ceil(MINUTE_MS);
        let [hours, minutes] = [minutes / 60, minutes % 60].map(grouped);
        words.fill(Phrase::NextDailyIn, &[("hours", &hours), ("minutes", &minutes)])
    } else if session.is_new_best() && best > 0 {
        words.count(Phrase::NewBest, total - best)
    } else if let Some(medal) = next_medal {
        let missing = grouped(medal.score() - total);
        words.fill(Phrase::ShortOfMedal, &[("n", &missing), ("medal", words.medal(medal))])
    } else if let Some(share) = total.saturating_mul(100).checked_div(best) {
        words.count(Phrase::ShareOfBest, share)
    } else {
        words.get(Phrase::FirstBest).to_owned()
    })
}

/// "512 on Hard", in a game with tile records.
pub fn highest_tile(session: &Session, words: &Words) -> Option<String> {
    let band = session.lowest_band().and(session.band_of_highest_tile())?;
    Some(words.rung(session.game().position().board().highest()?.value(), band))
}
