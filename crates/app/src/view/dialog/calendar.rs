//! A month of Dailies, on the page of games.

use dial2048_core::date::Date;
use dial2048_core::medal::Medal;
use dial2048_kit::{Property, Row, View};

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::calendar::Day;
use crate::words::{Phrase, grouped};

pub fn write(app: &App, view: &mut View) {
    let (today, words) = (app.cx.today(), app.words());
    let month = app.calendar.month(today);
    let streak = app.session.store.results().streak(today, app.session.player());
    view.text(Id::Streak, &words.count(Phrase::Streak, streak as u64));
    view.text(Id::Month, &words.month(month));
    view.enabled(Id::NextMonth, month < today.first_of_month());
    view.style(Id::DayRows, "--first-weekday", month.weekday().into());
    let days = (0..31).map(|day| month.plus(day)).filter(|date| date.first_of_month() == month);
    view.list(Id::DayRows, days.map(|date| day_row(date, today, app)).collect());
}

fn day_row(date: Date, today: Date, app: &App) -> Row {
    let (words, played) = (app.words(), Day::of(date, &app.session));
    let (day, outcome, medal) = (date.day().to_string(), played.outcome(words), played.medal());
    let total = played.total.map(grouped);
    Row::default()
        .text(Slot::Title, &day)
        .text(Slot::Detail, total.as_deref().unwrap_or_default())
        .attribute(Slot::Row, "data-daily", played.played.into())
        .with(Slot::Row, Property::Attribute("data-medal"), medal.map(Medal::name))
        // The label begins with what is seen, so that voice control finds the day by it.
        .attribute(Slot::Row, "aria-label", &format!("{day}: {outcome}, {}", words.date(date)))
        .with(Slot::Row, Property::Attribute("aria-current"), (date == today).then_some("date"))
        .flag(Slot::Row, "disabled", date > today)
}
