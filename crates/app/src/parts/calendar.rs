//! The Daily over time: whether each day's is played, and when the date has to be read again.

use dial2048_core::{contest::Contest, date::Date};
use dial2048_store::{GameId, PlayerId, SavedGame};

use super::{Request, contests};
use crate::context::{Context, Snapshot};

pub(crate) const MINUTE_MS: u64 = 60_000;
/// Timers stand still while a device sleeps, so the date is read again at least this often.
const LONGEST_WAIT_MS: u64 = 10 * MINUTE_MS;

/// What the player can do in the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Shows the month before.
    PreviousMonth,
    /// Shows the month after, up to the present one.
    NextMonth,
    /// Opens the Daily in this row of the month.
    OpenDay(usize),
}

/// How far a contest has been played.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Played {
    Unplayed,
    Begun,
    Done,
    /// The player has seen its tiles, and has no attempt.
    GivenUp,
}

impl Played {
    /// How far `player` has played the Daily of `date`.
    pub fn daily(date: Date, player: &PlayerId, snapshot: &Snapshot) -> Self {
        match snapshot.attempts.daily(date, player) {
            None if snapshot.seen.get(Contest::daily(date).seed(), player).is_some() => {
                Self::GivenUp
            }
            None => Self::Unplayed,
            Some(attempt) if attempt.total.is_none() => Self::Begun,
            Some(_) => Self::Done,
        }
    }
}

#[derive(Default)]
pub(crate) struct Calendar {
    /// The day on which the player last turned to a month, and the first day of that month.
    chosen: Option<(Date, Date)>,
    /// The contest game that the player last had, and how far it had got.
    followed: Option<(GameId, Played)>,
}

impl Calendar {
    pub fn update(&mut self, msg: Msg, player: &PlayerId, cx: &mut Context) -> Vec<Request> {
        let today = cx.snapshot.today;
        let month = self.month(today);
        let day_in_month = match msg {
            Msg::PreviousMonth => month.plus(-1),
            Msg::NextMonth => month.plus(31).min(today),
            Msg::OpenDay(row) => {
                return contests::enter(Contest::daily(month.plus(row as i64)), player.clone(), cx);
            }
        };
        self.chosen = Some((today, day_in_month.first_of_month()));
        Vec::new()
    }

    /// Has the date read again when a contest opens, begins or finishes.
    pub fn follow(&mut self, saved: &SavedGame, cx: &mut Context) {
        let played = if saved.game.state().is_finished() {
            Played::Done
        } else if saved.game.moves() > 0 {
            Played::Begun
        } else {
            Played::Unplayed
        };
        if saved.contest.is_some() && self.followed != Some((saved.id, played)) {
            self.followed = Some((saved.id, played));
            cx.snapshot.mark_stale();
        }
    }

    /// The first day of the month on show. A new day returns to the present month.
    pub fn month(&self, today: Date) -> Date {
        match self.chosen {
            Some((chosen_on, month)) if chosen_on == today => month,
            _ => today.first_of_month(),
        }
    }

    /// When to read the date again. A Daily that is still to play looks the same tomorrow, so most
    /// pages at rest need no timer.
    pub fn delay(
        snapshot: &Snapshot,
        player: &PlayerId,
        on_board: Option<&SavedGame>,
        is_open: bool,
    ) -> Option<u32> {
        let wait = if on_board.is_some_and(is_finished_daily) {
            snapshot.ms_until_midnight % MINUTE_MS
        } else if is_open || snapshot.attempts.daily(snapshot.today, player).is_some() {
            snapshot.ms_until_midnight.min(LONGEST_WAIT_MS)
        } else {
            return None;
        };
        Some(wait as u32 + 1)
    }
}

pub(crate) fn is_finished_daily(saved: &SavedGame) -> bool {
    saved.game.state().is_finished()
        && saved.contest.as_ref().is_some_and(|contest| contest.date().is_some())
}
