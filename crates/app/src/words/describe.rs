//! The game's nouns in words, the same wherever they appear.

use dial2048_core::contest::Contest;
use dial2048_core::date::Date;
use dial2048_core::game::{Game, Mode, State};
use dial2048_core::medal::Medal;
use dial2048_core::post::refused;
use dial2048_core::rules::{Band, Direction};
use dial2048_core::status::Status;
use dial2048_store::{Player, Summary};

use super::{Phrase, Words, grouped};
use crate::race::{Margin, Verdict};

impl Words {
    pub(crate) fn direction(&self, direction: Direction) -> &str {
        self.named("direction", direction.name())
    }

    /// "Silver"
    pub(crate) fn medal(&self, medal: Medal) -> &str {
        self.named("medal", medal.name())
    }

    /// "512 on Hard"
    pub(crate) fn rung(&self, tile: u64, band: Band) -> String {
        self.fill(Phrase::TileOnBand, &[("tile", &tile.to_string()), ("band", self.band(band))])
    }

    /// "Jan 31, 2027"
    pub(crate) fn date(&self, date: Date) -> String {
        self.fill_date(Phrase::DateIs, date)
    }

    /// "Jan 31", with the year if that is not this one.
    pub(crate) fn day(&self, date: Date, today: Date) -> String {
        let phrase = if date.year() == today.year() { Phrase::DayIs } else { Phrase::DateIs };
        self.fill_date(phrase, date)
    }

    /// "Monday"
    pub(crate) fn weekday(&self, date: Date) -> &str {
        let names = self.get(Phrase::Weekdays);
        names.split(' ').nth(usize::from(date.weekday()) - 1).unwrap_or_default()
    }

    fn fill_date(&self, phrase: Phrase, date: Date) -> String {
        let month = self.get(Phrase::ShortMonths).split(' ').nth(usize::from(date.month()) - 1);
        let (year, day) = (date.year().to_string(), date.day().to_string());
        self.fill(phrase, &[("year", &year), ("month", month.unwrap_or_default()), ("day", &day)])
    }

    /// "Daily Jan 31, 2027" or "Contest “Class 3B”"
    pub(crate) fn contest(&self, contest: &Contest) -> String {
        match contest.date() {
            Some(date) => self.fill(Phrase::DailyOf, &[("name", &self.date(date))]),
            None => self.contest_in_chat(contest),
        }
    }

    /// "Daily 2027-01-31", which is the contest's name, and reads the same in every country.
    pub(crate) fn contest_in_chat(&self, contest: &Contest) -> String {
        let phrase = if contest.date().is_some() { Phrase::DailyOf } else { Phrase::ContestOf };
        self.fill(phrase, &[("name", &isolated(contest.title()))])
    }

    /// The contest if there is one, or else the mode.
    pub(crate) fn title(&self, mode: Mode, contest: Option<&Contest>) -> String {
        contest.map_or_else(|| self.mode(mode), |contest| self.contest(contest))
    }

    /// Somebody who may not have given a name.
    pub(crate) fn friend(&self, name: Option<&str>) -> String {
        isolated(name.unwrap_or(self.get(Phrase::Friend)))
    }

    /// One of the device's players.
    pub(crate) fn player(&self, player: &Player) -> String {
        isolated(player.name.as_deref().unwrap_or(self.get(Phrase::FirstPlayer)))
    }

    /// "Practice", unless the game counts.
    pub(crate) fn status(&self, status: Status) -> Option<&str> {
        status.mark().map(|mark| self.named("mark", mark))
    }

    /// All that has to be said with a game's score, for the middle of a line: "practice", "unfinished".
    pub(crate) fn marks(&self, status: Status, is_finished: bool) -> Vec<String> {
        let unfinished = (!is_finished).then(|| self.get(Phrase::Unfinished));
        self.status(status).into_iter().chain(unfinished).map(str::to_ascii_lowercase).collect()
    }

    /// What follows a player's name: " scored 5,312, unfinished"
    pub(crate) fn scored(&self, total: u64, status: Status, is_finished: bool) -> String {
        let mut parts = vec![self.count(Phrase::RivalScore, total)];
        parts.extend(self.marks(status, is_finished));
        parts.join(self.get(Phrase::Comma))
    }

    /// "You won by 120", or "You won by 120 at move 30 (practice)"
    pub(crate) fn verdict(&self, verdict: Verdict) -> String {
        let margin = verdict.margin();
        let mut text =
            self.count(margin.choose(Phrase::WonBy, Phrase::Tied, Phrase::LostBy), margin.points);
        if let Some(moves) = verdict.at_move {
            text = self.fill(Phrase::AtMove, &[("verdict", &text), ("n", &grouped(moves as u64))]);
        }
        let marked = [Status::Practice, Status::Assisted]
            .into_iter()
            .filter(|it| verdict.statuses.contains(it));
        let marks = marked.flat_map(|status| self.marks(status, true)).collect::<Vec<_>>();
        if !marks.is_empty() {
            let marks = marks.join(self.get(Phrase::Comma));
            text = self.fill(Phrase::Marked, &[("verdict", &text), ("mark", &marks)]);
        }
        text
    }

    /// "120 ahead"
    pub(crate) fn lead(&self, margin: Margin) -> String {
        self.count(margin.choose(Phrase::Ahead, Phrase::Even, Phrase::Behind), margin.points)
    }

    /// Why the server refused a post, from its word for the cause.
    pub(crate) fn refusal(&self, cause: &str) -> &str {
        if cause == refused::REMOVED {
            return self.get(Phrase::HostRemoved);
        }
        self.lookup(&format!("refused.{cause}")).unwrap_or(self.get(Phrase::Refused))
    }

    /// "Score 339 · top tile 32 · moves 28"
    pub(crate) fn result(&self, summary: &Summary) -> String {
        let total = grouped(summary.total);
        let moves = grouped(summary.moves as u64);
        let tile = summary.highest.to_string();
        self.fill(Phrase::ResultIs, &[("score", &total), ("tile", &tile), ("moves", &moves)])
    }

    /// Why play has stopped, if it has.
    pub(crate) fn ending(&self, game: &Game, state: State) -> Option<String> {
        let phrase = match (state, game.moves_left()) {
            (State::Playing, _) => return None,
            (State::Won, _) => Phrase::YouWin,
            (State::Ended, _) => Phrase::GameEnded,
            (_, None) => Phrase::NoMovesLeft,
            (_, Some(0)) => Phrase::AllMovesPlayed,
            (_, Some(left)) => return Some(self.count(Phrase::BoardLocked, left as u64)),
        };
        Some(self.get(phrase).to_owned())
    }
}

/// "20" or "0–100", unless the rule set has no dial.
pub fn level_range(summary: &Summary) -> Option<String> {
    if !summary.mode.rules.has_dial() {
        return None;
    }
    let lowest = summary.lowest_level.get();
    let highest = summary.highest_level.get();
    Some(if lowest == highest { lowest.to_string() } else { format!("{lowest}–{highest}") })
}

/// A name in a script that runs from right to left would trade places with a score beside it.
pub fn isolated(name: &str) -> String {
    let is_right_to_left = |character| {
        matches!(character,
            '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if name.contains(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}
