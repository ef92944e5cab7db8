use super::{Level, Odds};

/// One of the ways to play. Rule sets differ only in the data that their methods return.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// The dial sets the odds, smoothly, and the bonus.
    #[default]
    Variable,
    /// 2048 as Gabriele Cirulli made it. The dial has no effect.
    Classic,
    /// Two new tiles a move, even after a blocked one, and half the points for a merge.
    Twin,
}

struct Rules {
    name: &'static str,
    odds: fn(Level) -> Odds,
    has_dial: bool,
    spawns: usize,
    spawns_when_blocked: bool,
    /// A merge scores the new tile's value divided by this.
    merge_divisor: u64,
}

const VARIABLE: Rules = Rules {
    name: "variable",
    odds: Odds::smooth,
    has_dial: true,
    spawns: 1,
    spawns_when_blocked: false,
    merge_divisor: 1,
};

const CLASSIC: Rules = Rules { name: "classic", odds: Odds::classic, has_dial: false, ..VARIABLE };

const TWIN: Rules = Rules {
    name: "twin",
    odds: Odds::stepped,
    has_dial: true,
    spawns: 2,
    spawns_when_blocked: true,
    merge_divisor: 2,
};

impl RuleSet {
    /// Every rule set. Saves store the index, so new ones go at the end.
    pub const ALL: &[Self] = &[Self::Variable, Self::Classic, Self::Twin];

    const fn rules(self) -> &'static Rules {
        match self {
            Self::Variable => &VARIABLE,
            Self::Classic => &CLASSIC,
            Self::Twin => &TWIN,
        }
    }

    /// The name used in links: `variable`, `classic` or `twin`.
    pub const fn name(self) -> &'static str {
        self.rules().name
    }

    /// The rule set with this [name](RuleSet::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// Whether the level makes any difference.
    pub const fn has_dial(self) -> bool {
        self.rules().has_dial
    }

    /// The odds of each new tile at `level`.
    pub fn odds(self, level: Level) -> Odds {
        (self.rules().odds)(level)
    }

    /// The percentage of each new tile's value that is added to the score at `level`.
    pub const fn bonus_rate(self, level: Level) -> u8 {
        2 * self.effective(level).get()
    }

    /// The base score for merges whose new tiles add up to `merged`.
    pub const fn merge_score(self, merged: u64) -> u64 {
        merged / self.rules().merge_divisor
    }

    /// Without a dial every level plays as 0, so that equal games have equal logs.
    pub(crate) const fn effective(self, level: Level) -> Level {
        if self.has_dial() { level } else { Level::MIN }
    }

    pub(crate) const fn spawns(self) -> usize {
        self.rules().spawns
    }

    pub(crate) const fn spawns_when_blocked(self) -> bool {
        self.rules().spawns_when_blocked
    }
}
