//! A week of Dailies, under Progress.

use dial2048_core::date::Date;
use dial2048_kit::{Property, Row, View};

use crate::app::App;
use crate::ids::Slot;
use crate::parts::calendar::Day;
use crate::words::Phrase;

pub fn write(app: &App, view: &mut View) {
    let (today, words) = (app.cx.today(), app.words());
    let week = app.calendar.week(today);
    let streak = app.session.store.results().streak(today, app.session.player());
    let caption = match week {
        [first, .., last] if last < today => {
            [first, last].map(|it| words.day(it, today)).join(" – ")
        }
        _ => words.count(Phrase::Streak, streak as u64),
    };
    view.text("streak", &caption);
    view.enabled("next-week", !week.contains(&today));
    view.list("day-rows", week.map(|date| day_row(date, app)).into());
}

fn day_row(date: Date, app: &App) -> Row {
    let (words, played) = (app.words(), Day::of(date, &app.session));
    let day = date.day().to_string();
    // The label begins with what is seen, so that voice control finds the day by it.
    let label = format!("{day}: {}, {}", played.outcome(words), words.date(date));
    Row::default()
        .text(Slot::Title, &day)
        .attribute(Slot::Row, "data-daily", played.played.into())
        .with(Slot::Picture, Property::Attribute("data-medal"), played.medal_name())
        .attribute(Slot::Row, "aria-label", &label)
}
