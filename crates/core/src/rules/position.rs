use super::{Board, Direction, Level, RuleSet, Score, Size, Slide, Spawn, spawn::Dice};
use crate::ext::BoardExt;

/// What the player decides in one move: where to slide, and where the dial stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The way to slide.
    pub direction: Direction,
    /// The level for the tiles that this move spawns.
    pub level: Level,
}

impl Turn {
    /// A move in `direction` with the dial at `level`.
    pub const fn new(direction: Direction, level: Level) -> Self {
        Self { direction, level }
    }
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) slide: Slide,
    pub(crate) spawns: [Option<Spawn>; 2],
    pub(crate) gain: u64,
}

impl Step {
    /// How the tiles slid and merged.
    pub const fn slide(&self) -> &Slide {
        &self.slide
    }

    /// The tiles that appeared afterwards.
    pub fn spawns(&self) -> impl Iterator<Item = Spawn> {
        self.spawns.iter().flatten().copied()
    }

    /// How much the total score rose.
    pub const fn gain(&self) -> u64 {
        self.gain
    }
}

/// A game at one moment: its rule set, board, score and the state of its random generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: RuleSet,
    board: Board,
    score: Score,
    dice: Dice,
}

impl Position {
    /// The start of a game: two tiles, spawned at `level`.
    pub fn opening(rules: RuleSet, size: Size, level: Level, seed: u64) -> Self {
        let mut position = Self::from_board(rules, Board::empty(size), seed);
        position.spawn(level);
        position.spawn(level);
        position
    }

    /// A practice position: `board` as it stands, with no score.
    pub fn from_board(rules: RuleSet, board: Board, seed: u64) -> Self {
        Self { rules, board, score: Score::default(), dice: Dice::new(seed) }
    }

    /// The rule set.
    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The board.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The score.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// Makes one move. Returns `None`, and changes nothing, if the rules do not count it as one.
    pub fn step(&mut self, turn: Turn) -> Option<Step> {
        let slide = self.board.slide(turn.direction);
        if slide.is_blocked() && !self.can_pass() {
            return None;
        }
        let total_before = self.score.total();
        self.board = *slide.board();
        self.score.add_base(self.rules.merge_score(slide.merged()));
        let mut spawns = [None; 2];
        for spawn in &mut spawns[..self.rules.spawns()] {
            *spawn = self.spawn(turn.level);
        }
        Some(Step { slide, spawns, gain: self.score.total() - total_before })
    }

    fn can_pass(&self) -> bool {
        self.rules.spawns_when_blocked() && self.board.cells().contains(&None)
    }

    fn spawn(&mut self, level: Level) -> Option<Spawn> {
        let spawn = self.dice.spawn(&self.board, self.rules.odds(level))?;
        self.board.set(spawn.cell, Some(spawn.tile));
        self.score.add_bonus(spawn.tile, self.rules.bonus_rate(level));
        Some(spawn)
    }
}
