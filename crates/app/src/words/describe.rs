//! The game's nouns in words, the same wherever they appear.

use dial2048_core::contest::Contest;

use super::phrase::Phrase;
use super::{catalogue::Words, grouped};
use crate::race::Margin;
use dial2048_core::game::{Game, Mode, State};
use dial2048_core::rules::{Band, Direction, Level, RuleSet};
use dial2048_store::Summary;

impl Words {
    pub(crate) fn direction(&self, direction: Direction) -> &str {
        self.named("direction", direction.name())
    }

    pub(crate) fn rules(&self, rules: RuleSet) -> &str {
        self.0.rules(rules)
    }

    pub(crate) fn band(&self, band: Band) -> &str {
        self.0.band(band)
    }

    /// The band, or the rule set if it has no dial.
    pub(crate) fn dial_name(&self, rules: RuleSet, level: Level) -> &str {
        if rules.has_dial() { self.band(level.band()) } else { self.rules(rules) }
    }

    /// "Variable 4×4"
    pub(crate) fn mode(&self, Mode { rules, size }: Mode) -> String {
        format!("{} {side}×{side}", self.rules(rules), side = size.side())
    }

    /// "Daily 2027-01-31" or "Contest “class 3b”"
    pub(crate) fn contest(&self, contest: &Contest) -> String {
        let phrase = if contest.date().is_some() { Phrase::DailyOf } else { Phrase::ContestOf };
        self.fill(phrase, &[("name", contest.name())])
    }

    /// The contest if there is one, or else the mode.
    pub(crate) fn title(&self, mode: Mode, contest: Option<&Contest>) -> String {
        contest.map_or_else(|| self.mode(mode), |contest| self.contest(contest))
    }

    /// Somebody who may not have given a name.
    pub(crate) fn friend<'a>(&'a self, name: Option<&'a str>) -> &'a str {
        name.unwrap_or(self.get(Phrase::Friend))
    }

    /// "You won by 120"
    pub(crate) fn verdict(&self, margin: Margin) -> String {
        self.count(margin.choose(Phrase::WonBy, Phrase::Tied, Phrase::LostBy), margin.points)
    }

    /// "120 ahead"
    pub(crate) fn lead(&self, margin: Margin) -> String {
        self.count(margin.choose(Phrase::Ahead, Phrase::Even, Phrase::Behind), margin.points)
    }

    /// Why the server refused a post, from its word for the cause.
    pub(crate) fn refusal(&self, cause: &str) -> &str {
        self.lookup(&format!("refused.{cause}")).unwrap_or(self.get(Phrase::Refused))
    }

    /// "Score 339 · top tile 32 · moves 28"
    pub(crate) fn result(&self, summary: &Summary) -> String {
        let total = grouped(summary.total);
        let moves = grouped(summary.moves as u64);
        let tile = summary.highest.to_string();
        self.fill(Phrase::ResultIs, &[("score", &total), ("tile", &tile), ("moves", &moves)])
    }

    /// "level 20" or "levels 0–100", unless the rule set has no dial.
    pub(crate) fn levels(&self, summary: &Summary) -> Option<String> {
        let is_one = summary.lowest_level == summary.highest_level;
        let phrase = if is_one { Phrase::AtLevel } else { Phrase::AtLevels };
        Some(self.fill(phrase, &[("levels", &level_range(summary)?)]))
    }

    /// Why play has stopped, if it has.
    pub(crate) fn ending(&self, game: &Game, state: State) -> Option<&str> {
        Some(self.get(match state {
            State::Playing => return None,
            State::Won => Phrase::YouWin,
            State::Ended => Phrase::GameEnded,
            _ => match game.moves_left() {
                None => Phrase::NoMovesLeft,
                Some(0) => Phrase::AllMovesPlayed,
                Some(_) => Phrase::BoardLocked,
            },
        }))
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
