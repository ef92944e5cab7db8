//! The Daily over time: whether each day's is played, and when the date has to be read again.

use dial2048_core::{contest::Contest, date::Date, medal::Medal};
use dial2048_store::SavedGame;

use crate::context::Context;
use crate::session::Session;
use crate::words::{Phrase, Words, grouped};

pub(crate) const MINUTE_MS: u64 = 60_000;
/// Timers stand still while a device sleeps, so the date is read again at least this often.
const LONGEST_WAIT_MS: u64 = 10 * MINUTE_MS;

/// How far a contest has been played.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Played {
    Unplayed,
    Begun,
    Done,
    /// The player has played or watched its tiles, and has no attempt to play on.
    GivenUp,
}

impl Played {
    /// How far the current player has played the Daily of `date`.
    pub fn daily(date: Date, session: &Session) -> Self {
        let (results, seed) = (session.store.results(), Contest::daily(date).seed());
        match results.attempt(seed, session.player()).map(|attempt| attempt.summary) {
            Some(attempt) if attempt.finished => Self::Done,
            Some(attempt) if attempt.moves > 0 => Self::Begun,
            _ if results.has_played(seed, session.player()) => Self::GivenUp,
            _ => Self::Unplayed,
        }
    }
}

/// What the current player has made of one day's Daily.
pub(crate) struct Day {
    pub played: Played,
    /// Of a finished attempt.
    pub total: Option<u64>,
}

impl Day {
    pub fn of(date: Date, session: &Session) -> Self {
        let attempt = session.store.results().daily(date, session.player()).map(|it| it.summary);
        let total = attempt.filter(|attempt| attempt.finished).map(|attempt| attempt.total);
        Self { played: Played::daily(date, session), total }
    }

    /// For the styles. A day with no finished attempt has none.
    pub fn medal_name(&self) -> Option<&'static str> {
        self.total.map(|_| self.medal().map_or("none", Medal::name))
    }

    fn medal(&self) -> Option<Medal> {
        self.total.and_then(Medal::for_score)
    }

    /// "12,040, Silver", or "still to play"
    pub fn outcome(&self, words: &Words) -> String {
        let total = self.total.map(grouped);
        let mut parts = vec![total.as_deref().unwrap_or(words.named("daily", self.played.into()))];
        parts.extend(self.medal().map(|medal| words.medal(medal)));
        parts.join(words.get(Phrase::Comma))
    }
}

#[derive(Default)]
pub(crate) struct Calendar {
    /// The day on which the player last turned to a week, and the last day of that week.
    chosen: Option<(Date, Date)>,
}

impl Calendar {
    /// Moves the week on show by so many days, up to today.
    pub fn turn(&mut self, days: i64, today: Date) {
        let [.., last] = self.week(today);
        self.chosen = Some((today, last.plus(days).min(today)));
    }

    /// The seven days on show. A new day returns to those that end with it.
    pub fn week(&self, today: Date) -> [Date; 7] {
        let chosen = self.chosen.filter(|&(chosen_on, _)| chosen_on == today);
        let last = chosen.map_or(today, |(_, last)| last);
        std::array::from_fn(|day| last.plus(day as i64 - 6))
    }

    /// When the view has to read the date again. A game under way beside a Daily that is still to
    /// play looks the same tomorrow, so most pages at rest need no timer.
    pub fn delay(
        session: &Session,
        shows_own_game: bool,
        is_open: bool,
        cx: &Context,
    ) -> Option<u32> {
        let wait = if shows_own_game && is_finished_daily(session.saved()) {
            cx.host.ms_until_midnight() % MINUTE_MS
        } else if is_open
            || session.is_finished()
            || Played::daily(cx.today(), session) != Played::Unplayed
        {
            cx.host.ms_until_midnight().min(LONGEST_WAIT_MS)
        } else {
            return None;
        };
        Some(wait as u32 + 1)
    }
}

pub(crate) fn is_finished_daily(saved: &SavedGame) -> bool {
    saved.game.state().is_finished()
        && saved.label.contest.as_ref().is_some_and(|contest| contest.date().is_some())
}

/// Whether the player's game was finished on an earlier day, and today's Daily is still to finish.
pub(crate) fn is_daily_next(session: &Session, cx: &Context) -> bool {
    session.is_finished()
        && cx.host.date_at(session.saved().played_at) < cx.today()
        && matches!(Played::daily(cx.today(), session), Played::Unplayed | Played::Begun)
}
