//! What a Sprint's score earns.

use crate::game::Mode;
use crate::rules::{RuleSet, Size};
use crate::status::Status;

/// The scores that these take never change, so a medal means the same on any day and any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// From 5,000.
    Bronze,
    /// From 10,000.
    Silver,
    /// From 15,000.
    Gold,
    /// From 20,000.
    Diamond,
}

impl Medal {
    /// Every medal, lowest first.
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];
    /// How many points lie between one medal and the next.
    pub const STEP: u64 = 5000;

    /// Whether games of this rule set and size earn medals.
    pub fn is_offered_in(mode: Mode) -> bool {
        mode.rules == RuleSet::Sprint && mode.size == Size::default()
    }

    /// The medal of a finished game.
    pub fn earned(mode: Mode, status: Status, total: u64) -> Option<Self> {
        Self::for_score(total).filter(|_| Self::is_offered_in(mode) && status.counts())
    }

    /// The highest medal that `total` is enough for.
    pub fn for_score(total: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| medal.score() <= total)
    }

    /// The lowest medal that `total` falls short of.
    pub fn above(total: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| medal.score() > total)
    }

    /// The least score that earns it.
    pub const fn score(self) -> u64 {
        Self::STEP * (self as u64 + 1)
    }

    /// Its name in the page and in `words/`, such as `bronze`.
    pub const fn name(self) -> &'static str {
        ["bronze", "silver", "gold", "diamond"][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_medal_begins_exactly_at_its_score() {
        let name = |total| Medal::for_score(total).map_or("none", Medal::name);
        assert_eq!(
            [4999, 5000, 9999, 10_000, 14_999, 15_000, 19_999, 20_000, 99_999].map(name).join(" "),
            "none bronze bronze silver silver gold gold diamond diamond"
        );
        assert_eq!(
            [4999, 5000, 20_000].map(Medal::above),
            [Some(Medal::Bronze), Some(Medal::Silver), None]
        );
    }
}
