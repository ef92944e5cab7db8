//! The game's nouns in words, the same wherever they appear.

use dial2048_core::contest::Contest;

use super::phrase::Phrase;
use super::{catalogue::Words, grouped};
use dial2048_core::game::{Game, Mode, State};
use dial2048_core::rules::{Direction, Level, RuleSet};
use dial2048_store::Summary;

impl Words {
    pub fn direction(&self, direction: Direction) -> &str {
        self.named("direction", direction.name())
    }

    pub fn rules(&self, rules: RuleSet) -> &str {
        self.0.rules(rules)
    }

    /// The band, or the rule set if it has no dial.
    pub fn dial_name(&self, rules: RuleSet, level: Level) -> &str {
        if rules.has_dial() { self.named("band", level.band().name()) } else { self.rules(rules) }
    }

    /// "Variable 4×4"
    pub fn mode(&self, Mode { rules, size }: Mode) -> String {
        format!("{} {side}×{side}", self.rules(rules), side = size.side())
    }

    /// "Daily 2027-01-31" or "Contest “class 3b”"
    pub fn contest(&self, contest: &Contest) -> String {
        let phrase = if contest.date().is_some() { Phrase::DailyOf } else { Phrase::ContestOf };
        self.fill(phrase, &[("name", contest.name())])
    }

    /// The contest if there is one, or else the mode.
    pub fn title(&self, mode: Mode, contest: Option<&Contest>) -> String {
        contest.map_or_else(|| self.mode(mode), |contest| self.contest(contest))
    }

    /// Somebody who may not have given a name.
    pub fn friend<'a>(&'a self, name: &'a str) -> &'a str {
        if name.is_empty() { self.get(Phrase::Friend) } else { name }
    }

    /// "Score 339 · top tile 32 · moves 28"
    pub fn result(&self, summary: &Summary) -> String {
        let (total, moves) = (grouped(summary.total), grouped(summary.moves as u64));
        let tile = summary.highest.to_string();
        self.fill(Phrase::ResultIs, &[("score", &total), ("tile", &tile), ("moves", &moves)])
    }

    /// "level 20" or "levels 0–100", unless the rule set has no dial.
    pub fn levels(&self, summary: &Summary) -> Option<String> {
        let is_one = summary.lowest_level == summary.highest_level;
        let phrase = if is_one { Phrase::AtLevel } else { Phrase::AtLevels };
        Some(self.fill(phrase, &[("levels", &level_range(summary)?)]))
    }

    /// Why play has stopped, if it has.
    pub fn ending(&self, game: &Game, state: State) -> Option<&str> {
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
    let (lowest, highest) = (summary.lowest_level.get(), summary.highest_level.get());
    let range =
        if lowest == highest { lowest.to_string() } else { format!("{lowest}–{highest}") };
    summary.mode.rules.has_dial().then_some(range)
}
