//! The page of progress: a month of Dailies, the best of each band, and scores over time.

use dial2048_core::date::Date;
use dial2048_core::rules::Band;
use dial2048_store::{Entry, PlayerId};

use super::games::write_mode_picker;
use crate::app::App;
use crate::chart;
use crate::context::{Host, Lists, Snapshot};
use crate::ids::{Id, Slot};
use crate::parts::calendar::{Calendar, Played};
use crate::view::bindings::{Property, Row, View};
use crate::words::{Phrase, Words, grouped};

pub struct ProgressPage<'a> {
    calendar: &'a Calendar,
    player: &'a PlayerId,
    snapshot: &'a Snapshot,
    lists: &'a Lists,
    /// For dates in the player's time zone.
    host: &'a dyn Host,
}

impl<'a> ProgressPage<'a> {
    pub fn of(app: &'a App) -> Option<Self> {
        let snapshot = &app.cx.snapshot;
        Some(Self {
            calendar: &app.calendar,
            player: app.session.player(),
            snapshot,
            lists: snapshot.lists.as_ref()?,
            host: &*app.cx.host,
        })
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        self.write_month(view, words);
        write_mode_picker(self.lists.bests.mode, view, words);
        self.write_bests(view, words);
        self.write_history(view, words);
    }

    fn write_month(&self, view: &mut View, words: &Words) {
        let today = self.snapshot.today;
        let month = self.calendar.month(today);
        let streak = self.snapshot.attempts.streak(today, self.player);
        view.text(Id::Streak, &words.count(Phrase::Streak, streak as u64));
        view.text(Id::Month, &month.to_string()[.."YYYY-MM".len()]);
        view.enabled(Id::NextMonth, month < today.first_of_month());
        view.attribute(Id::DayRows, "data-first-weekday", &month.weekday().to_string());
        let days = (0..31).map(|day| month.plus(day)).filter(|date| date.first_of_month() == month);
        view.list(Id::DayRows, days.map(|date| self.day_row(date, words)).collect());
    }

    fn day_row(&self, date: Date, words: &Words) -> Row {
        let snapshot = self.snapshot;
        let played = Played::daily(date, self.player, snapshot).into();
        let total = snapshot
            .attempts
            .daily(date, self.player)
            .and_then(|attempt| attempt.total)
            .map(grouped);
        let outcome = total.as_deref().unwrap_or(words.named("daily", played));
        let day = date.day().to_string();
        Row::default()
            .text(Slot::Title, &day)
            .text(Slot::Detail, total.as_deref().unwrap_or_default())
            .attribute(Slot::Row, "data-daily", played)
            // The label begins with what is seen, so that voice control finds the day by it.
            .attribute(Slot::Row, "aria-label", &format!("{day}: {outcome}, {date}"))
            .with(
                Slot::Row,
                Property::Attribute("aria-current"),
                (date == snapshot.today).then_some("date"),
            )
            .with(Slot::Row, Property::Attribute("disabled"), (date > snapshot.today).then_some(""))
    }

    fn write_bests(&self, view: &mut View, words: &Words) {
        let bests = &self.lists.bests;
        let row = |title: &str, band: Band| {
            let best = bests.in_band(band);
            Row::default()
                .attribute(Slot::Row, "data-band", band.name())
                .text(Slot::Title, title)
                .text(Slot::Total, &if best > 0 { grouped(best) } else { "–".to_owned() })
        };
        view.visible(Id::BestsAre, bests.has_bands());
        let rows = if bests.has_bands() {
            Band::ALL.iter().map(|&band| row(words.band(band), band)).collect()
        } else {
            vec![row(words.get(Phrase::Best), Band::Easy)]
        };
        view.list(Id::BandRows, rows);
    }

    fn write_history(&self, view: &mut View, words: &Words) {
        let lists = self.lists;
        let counts = |entry: &&Entry| {
            let game = &entry.summary;
            game.mode == lists.bests.mode
                && game.finished
                && entry.status().earns_record()
                && entry.owner.player == *self.player
        };
        let games: Vec<&Entry> = lists.games.iter().rev().filter(counts).collect();
        view.visible(Id::History, !games.is_empty());
        view.visible(Id::NoHistory, games.is_empty());
        let (Some(first), Some(last)) = (games.first(), games.last()) else { return };
        let totals: Vec<u64> = games.iter().map(|entry| entry.summary.total).collect();
        let top = totals.iter().copied().max().unwrap_or(0);
        view.attribute(Id::HistoryScores, "points", &chart::line(&totals, top));
        view.attribute(
            Id::HistoryDots,
            "d",
            &chart::dots(&totals, top, &Vec::from_iter(0..totals.len())),
        );
        let [from, to] = [first, last].map(|entry| self.host.date_at(entry.played_at).to_string());
        let [count, top, latest] = [totals.len() as u64, top, last.summary.total].map(grouped);
        let blanks =
            [("count", &*count), ("from", &from), ("to", &to), ("top", &top), ("latest", &latest)];
        view.text(Id::HistoryCaption, &words.fill(Phrase::HistoryIs, &blanks));
    }
}
