use crate::rules::{Board, Level, Position, RuleSet, Size};

/// Everything about a game that is fixed before its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) rules: RuleSet,
    pub(super) start: Start,
    pub(super) seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    Opening(Size, Level),
    Practice(Board),
}

/// A rule set and a size. Scores compare only within one mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// The rule set.
    pub rules: RuleSet,
    /// The board's size.
    pub size: Size,
}

impl Setup {
    /// A game that opens with two tiles, spawned at `level`.
    pub const fn new(rules: RuleSet, size: Size, level: Level, seed: u64) -> Self {
        Self { rules, start: Start::Opening(size, rules.effective(level)), seed }
    }

    /// A practice game that starts from `board`.
    pub const fn practice(rules: RuleSet, board: Board, seed: u64) -> Self {
        Self { rules, start: Start::Practice(board), seed }
    }

    /// The rule set and the size.
    pub const fn mode(&self) -> Mode {
        let size = match self.start {
            Start::Opening(size, _) => size,
            Start::Practice(board) => board.size(),
        };
        Mode { rules: self.rules, size }
    }

    /// The level of the two opening tiles. A practice game has none.
    pub const fn opening_level(&self) -> Option<Level> {
        match self.start {
            Start::Opening(_, level) => Some(level),
            Start::Practice(_) => None,
        }
    }

    /// The seed from which every new tile follows.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the game starts from a given board.
    pub const fn is_practice(&self) -> bool {
        matches!(self.start, Start::Practice(_))
    }

    pub(super) fn position(&self) -> Position {
        match self.start {
            Start::Opening(size, level) => Position::opening(self.rules, size, level, self.seed),
            Start::Practice(board) => Position::from_board(self.rules, board, self.seed),
        }
    }
}
