use super::{Level, Odds};

/// Everything in which one rule set can differ from another.
struct Rules {
    name: &'static str,
    /// The version of a game's code that first knew this rule set.
    since: u8,
    odds: fn(Level) -> Odds,
    has_dial: bool,
    new_tiles: NewTiles,
    spawns_when_blocked: bool,
    merge_points: MergePoints,
    move_limit: Option<u16>,
}

#[derive(Clone, Copy)]
enum NewTiles {
    One = 1,
    Two = 2,
}

/// A merge scores the new tile's value divided by this.
#[derive(Clone, Copy)]
enum MergePoints {
    Whole = 1,
    Half = 2,
}

const USUAL: Rules = Rules {
    name: "variable",
    since: 1,
    odds: Odds::smooth,
    has_dial: true,
    new_tiles: NewTiles::One,
    spawns_when_blocked: false,
    merge_points: MergePoints::Whole,
    move_limit: None,
};

/// Makes the enum, its list and its data from one table, so that they cannot disagree.
macro_rules! rule_sets {
    ($($(#[$attribute:meta])* $variant:ident = $rules:expr,)+) => {
        /// One of the ways to play. Rule sets differ only in the data that their methods return.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum RuleSet {
            $($(#[$attribute])* $variant,)+
        }

        impl RuleSet {
            /// Every rule set. Saves store the index, so new ones go at the end.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            const fn rules(self) -> &'static Rules {
                const TABLE: &[Rules] = &[$($rules),+];
                &TABLE[self as usize]
            }
        }
    };
}

rule_sets! {
    /// The dial sets the odds, smoothly, and the bonus.
    #[default]
    Variable = USUAL,
    /// 2048 as Gabriele Cirulli made it. The dial has no effect.
    Classic = Rules { name: "classic", odds: Odds::classic, has_dial: false, ..USUAL },
    /// Two new tiles a move, even after a blocked one, and half the points for a merge.
    Twin = Rules {
        name: "twin",
        odds: Odds::stepped,
        new_tiles: NewTiles::Two,
        spawns_when_blocked: true,
        merge_points: MergePoints::Half,
        ..USUAL
    },
    /// Variable in 500 moves.
    Sprint = Rules { name: "sprint", since: 2, move_limit: Some(500), ..USUAL },
}

impl RuleSet {
    /// The name used in links: `variable`, `classic`, `twin` or `sprint`.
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
        merged / self.rules().merge_points as u64
    }

    /// How many moves a [`Game`](crate::game::Game) has, if it is not endless.
    pub fn move_limit(self) -> Option<usize> {
        self.rules().move_limit.map(usize::from)
    }

    pub(crate) const fn since(self) -> u8 {
        self.rules().since
    }

    /// The highest version of a game's code that this release writes.
    pub(crate) fn latest_version() -> u8 {
        Self::ALL.iter().map(|rules| rules.since()).fold(0, u8::max)
    }

    /// The level that counts when the dial stands at `level`. Without a dial every level plays as 0,
    /// so that equal games have equal logs.
    pub const fn effective(self, level: Level) -> Level {
        if self.has_dial() { level } else { Level::MIN }
    }

    /// How many new tiles a move brings.
    pub const fn spawns(self) -> usize {
        self.rules().new_tiles as usize
    }

    /// Whether a move that slides nothing still counts, and brings new tiles.
    pub const fn spawns_when_blocked(self) -> bool {
        self.rules().spawns_when_blocked
    }
}
