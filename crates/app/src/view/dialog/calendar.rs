//! A month of Dailies, on the page of games.

use dial2048_core::date::Date;
use dial2048_core::medal::Medal;
use dial2048_kit::{Property, Row, View};

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::calendar::Played;
use crate::words::{Phrase, grouped};

pub fn write(app: &App, view: &mut View) {
    let (today, words) = (app.cx.today(), app.words());
    let month = app.calendar.month(today);
    let streak = app.session.store.results().streak(today, app.session.player());
    view.text(Id::Streak, &words.count(Phrase::Streak, streak as u64));
    view.text(Id::Month, &words.month(month));
    view.enabled(Id::NextMonth, month < today.first_of_month());
    view.attribute(Id::DayRows, "data-first-weekday", &month.weekday().to_string());
    let days = (0..31).map(|day| month.plus(day)).filter(|date| date.first_of_month() == month);
    view.list(Id::DayRows, days.map(|date| day_row(date, today, app)).collect());
}

fn day_row(date: Date, today: Date, app: &App) -> Row {
    let (session, words) = (&app.session, app.words());
    let played = Played::daily(date, session).into();
    let attempt = session.store.results().daily(date, session.player()).map(|it| it.summary);
    let total = attempt.filter(|attempt| attempt.finished).map(|attempt| attempt.total);
    let medal = total.and_then(Medal::for_score);
    let total = total.map(grouped);
    let mut outcome = vec![total.as_deref().unwrap_or(words.named("daily", played))];
    outcome.extend(medal.map(|medal| words.medal(medal)));
    let outcome = outcome.join(", ");
    let day = date.day().to_string();
    Row::default()
        .text(Slot::Title, &day)
        .text(Slot::Detail, total.as_deref().unwrap_or_default())
        .attribute(Slot::Row, "data-daily", played)
        .with(Slot::Row, Property::Attribute("data-medal"), medal.map(Medal::name))
        // The label begins with what is seen, so that voice control finds the day by it.
        .attribute(Slot::Row, "aria-label", &format!("{day}: {outcome}, {}", words.date(date)))
        .with(Slot::Row, Property::Attribute("aria-current"), (date == today).then_some("date"))
        .flag(Slot::Row, "disabled", date > today)
}
