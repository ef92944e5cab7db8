//! The Daily over time: whether today's is still to play, how long until the next, the streak, and
//! a month of results.

use dial2048_core::{contest::Contest, date::Date};

use crate::view::{Id, Property, Row, Slot, View};
use crate::words::{Phrase, grouped};
use crate::world::World;
use dial2048_store::{Attempts, GameId, SavedGame};

const MINUTE_MS: u64 = 60_000;
/// Timers stand still while a device sleeps, so the date is read again at least this often.
const LONGEST_WAIT_MS: u64 = 10 * MINUTE_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    PreviousMonth,
    NextMonth,
}

pub struct Calendar {
    today: Date,
    ms_until_midnight: u64,
    attempts: Attempts,
    /// The first day of the month on show.
    month: Date,
    /// The game that `attempts` was last read for: its id, and whether it had begun and had finished.
    followed: (GameId, bool, bool),
}

impl Calendar {
    pub fn open(world: &mut World) -> Self {
        let today = world.today();
        Self {
            today,
            ms_until_midnight: world.host.ms_until_midnight(),
            attempts: world.store.attempts(),
            month: today.first_of_month(),
            followed: Default::default(),
        }
    }

    /// Reads the date and the history again.
    pub fn refresh(&mut self, world: &mut World) {
        let month = Some(self.month).filter(|_| world.today() == self.today);
        let fresh = Self::open(world);
        *self = Self { month: month.unwrap_or(fresh.month), followed: self.followed, ..fresh };
    }

    /// Notices when an attempt begins or finishes.
    pub fn follow(&mut self, saved: &SavedGame, world: &mut World) {
        let state = (saved.id, saved.game.moves() > 0, saved.game.state().is_finished());
        if saved.contest.is_some() && std::mem::replace(&mut self.followed, state) != state {
            self.refresh(world);
        }
    }

    pub fn update(&mut self, msg: Msg) {
        let days = if msg == Msg::NextMonth { 31 } else { -1 };
        self.month = self.month.plus(days).min(self.today).first_of_month();
    }

    /// The Daily in this row of the month.
    pub fn daily_at(&self, row: usize) -> Contest {
        Contest::daily(self.month.plus(row as i64))
    }

    /// When to [refresh](Calendar::refresh). A Daily that is still to play looks the same tomorrow,
    /// so most pages at rest need no timer.
    pub fn delay(&self, shown: Option<&SavedGame>, is_open: bool) -> Option<u32> {
        let wait = if shown.is_some_and(is_finished_daily) {
            self.ms_until_midnight % MINUTE_MS
        } else if is_open || self.attempts.daily(self.today).is_some() {
            self.ms_until_midnight.min(LONGEST_WAIT_MS)
        } else {
            return None;
        };
        Some(wait as u32 + 1)
    }

    /// The Daily's button, and a line on its result.
    pub fn view(&self, view: &mut View, shown: Option<&SavedGame>) {
        let words = view.words;
        let state = self.state_of(self.today);
        view.attribute(Id::Daily, "data-daily", state);
        view.text(Id::DailyState, words.named("daily", state));
        let minutes = self.ms_until_midnight.div_ceil(MINUTE_MS);
        let [streak, hours, minutes] =
            [self.attempts.streak(self.today) as u64, minutes / 60, minutes % 60].map(grouped);
        let phrase = if state == "done" { Phrase::NextDailyIn } else { Phrase::DailyIsWaiting };
        let line =
            words.fill(phrase, &[("streak", &streak), ("hours", &hours), ("minutes", &minutes)]);
        view.text(Id::NextDaily, if shown.is_some_and(is_finished_daily) { &line } else { "" });
    }

    pub fn view_month(&self, view: &mut View) {
        let words = view.words;
        view.text(
            Id::Streak,
            &words.count(Phrase::Streak, self.attempts.streak(self.today) as u64),
        );
        view.text(Id::Month, &self.month.to_string()[.."YYYY-MM".len()]);
        view.enabled(Id::NextMonth, self.month < self.today.first_of_month());
        view.attribute(Id::DayRows, "data-first-weekday", &self.month.weekday().to_string());
        let days = (0..)
            .map(|day| self.month.plus(day))
            .take(31)
            .filter(|date| date.first_of_month() == self.month);
        let rows = days.map(|date| {
            let (state, total) =
                (self.state_of(date), self.attempts.daily(date).and_then(|attempt| attempt.total));
            let outcome = total.map_or_else(|| words.named("daily", state).to_owned(), grouped);
            // The label begins with what is seen, so that voice control finds the day by it.
            let day = date.day().to_string();
            Row::default()
                .text(Slot::Title, &day)
                .text(Slot::Detail, &total.map(grouped).unwrap_or_default())
                .attribute(Slot::Row, "data-daily", state)
                .attribute(Slot::Row, "aria-label", &format!("{day}: {outcome}, {date}"))
                .with(
                    Slot::Row,
                    Property::Attribute("aria-current"),
                    (date == self.today).then_some("date"),
                )
                .with(Slot::Row, Property::Attribute("disabled"), (date > self.today).then_some(""))
        });
        view.list(Id::DayRows, rows.collect());
    }

    fn state_of(&self, date: Date) -> &'static str {
        match self.attempts.daily(date) {
            None => "unplayed",
            Some(attempt) if attempt.total.is_none() => "begun",
            // End game has been taken back.
            Some(attempt) if self.followed == (attempt.game_id, true, false) => "begun",
            Some(_) => "done",
        }
    }
}

fn is_finished_daily(saved: &SavedGame) -> bool {
    saved.game.state().is_finished()
        && saved.contest.as_ref().is_some_and(|contest| contest.date().is_some())
}
