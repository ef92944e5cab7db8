//! A month of Dailies, on the page of games.

use dial2048_core::date::Date;
use dial2048_core::medal::Medal;
use dial2048_store::PlayerId;

use crate::app::App;
use crate::context::Snapshot;
use crate::ids::{Id, Slot};
use crate::parts::calendar::{Calendar, Played};
use crate::view::bindings::{Property, Row, View};
use crate::words::{Phrase, Words, grouped};

pub struct CalendarSection<'a> {
    calendar: &'a Calendar,
    player: &'a PlayerId,
    snapshot: &'a Snapshot,
}

impl<'a> CalendarSection<'a> {
    pub const fn of(app: &'a App) -> Self {
        Self { calendar: &app.calendar, player: app.session.player(), snapshot: &app.cx.snapshot }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        let today = self.snapshot.today;
        let month = self.calendar.month(today);
        let streak = self.snapshot.attempts.streak(today, self.player);
        view.text(Id::Streak, &words.count(Phrase::Streak, streak as u64));
        view.text(Id::Month, &words.month(month));
        view.enabled(Id::NextMonth, month < today.first_of_month());
        view.attribute(Id::DayRows, "data-first-weekday", &month.weekday().to_string());
        let days = (0..31).map(|day| month.plus(day)).filter(|date| date.first_of_month() == month);
        view.list(Id::DayRows, days.map(|date| self.day_row(date, words)).collect());
    }

    fn day_row(&self, date: Date, words: &Words) -> Row {
        let snapshot = self.snapshot;
        let played = Played::daily(date, self.player, snapshot).into();
        let total = snapshot.attempts.daily(date, self.player).and_then(|attempt| attempt.total);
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
            .with(
                Slot::Row,
                Property::Attribute("aria-current"),
                (date == snapshot.today).then_some("date"),
            )
            .flag(Slot::Row, "disabled", date > snapshot.today)
    }
}
