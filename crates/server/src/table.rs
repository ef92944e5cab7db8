//! Which tables there are, and when a contest takes results.

use std::time::{SystemTime, UNIX_EPOCH};

use dial2048_core::{
    contest::Contest,
    date::Date,
    game::Mode,
    rules::{Band, RuleSet},
};

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Table {
    Contest(Contest),
    /// The games played wholly in this band or above. [`Band::Easy`] therefore has them all.
    AllTime(Mode, Band),
}

impl Table {
    pub const fn contest(&self) -> Option<&Contest> {
        match self {
            Self::Contest(contest) => Some(contest),
            Self::AllTime(..) => None,
        }
    }

    pub fn rules(&self) -> RuleSet {
        match self {
            Self::Contest(contest) => contest.setup().mode().rules,
            Self::AllTime(mode, _) => mode.rules,
        }
    }

    pub const fn band(&self) -> Band {
        match self {
            Self::Contest(_) => Band::Easy,
            Self::AllTime(_, band) => *band,
        }
    }

    /// An all-time table is always open.
    pub fn phase(&self, closed_by_host: bool, now: i64) -> Phase {
        match self.contest().and_then(Contest::date) {
            Some(date) => daily_phase(date, now),
            None if closed_by_host => Phase::Closed,
            None => Phase::Open,
        }
    }

    /// Everyone in a contest has the same tiles, so a replay would give the game away.
    pub fn shows_replays(&self, phase: Phase) -> bool {
        self.contest().is_none() || phase == Phase::Closed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    NotOpen,
    Open,
    Closed,
}

/// A Daily is open while it is that date anywhere on Earth, from UTC+14 to UTC−12, and for one
/// more day.
fn daily_phase(date: Date, now: i64) -> Phase {
    let midnight = date.days() * DAY;
    let first_begins = midnight - 14 * HOUR;
    let last_ends = midnight + DAY + 12 * HOUR;
    if now < first_begins {
        Phase::NotOpen
    } else if now < last_ends + DAY {
        Phase::Open
    } else {
        Phase::Closed
    }
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs() as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_is_open_from_its_first_midnight_until_a_day_after_its_last() {
        let daily = Table::Contest(Contest::new("2027-01-31").unwrap());
        let opens = 1_801_303_200; // 2027-01-30 10:00 UTC
        let closes = 1_801_569_600; // 2027-02-02 12:00 UTC
        assert_eq!(
            [opens - 1, opens, closes - 1, closes].map(|now| daily.phase(false, now)),
            [Phase::NotOpen, Phase::Open, Phase::Open, Phase::Closed]
        );
    }
}
