//! What a player can be asked to solve: a puzzle with a proof, or a mistake with a plain reason.
//! `dial2048_solver` proves the one, and `dial2048_coach` finds the other.

use crate::code::{CodeError, Reader, Writer};
use crate::rules::{Board, Direction, Level, Tile};

/// A claim that a goal can be reached, whatever tiles come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The board to move on.
    pub board: Board,
    /// What has to be done.
    pub goal: Goal,
    /// Within how many moves. At least 1.
    pub moves: u8,
    /// Any tile that Variable deals at this level may come.
    pub level: Level,
}

/// What a [`Puzzle`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// A merge that makes this tile.
    Make(Tile),
    /// Making all the moves.
    Survive,
}

/// A move that was a mistake, for a reason that the boards show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The board before it.
    pub board: Board,
    /// The move.
    pub played: Direction,
    /// What was wrong with it.
    pub reason: Reason,
    /// The coach's move.
    pub better: Direction,
    /// For each of [`Direction::ALL`], whether it is about as good as that.
    pub is_good: [bool; 4],
}

/// Something that is true of a move, and not of a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What it did.
    pub flaw: Flaw,
    /// The tile that it is about, or else the largest.
    pub tile: Tile,
}

/// What a move did wrong. The coach's `review/reason.rs` says exactly when each applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
    /// A new tile could end the game.
    RisksLock,
    /// The largest tile left its corner.
    LeavesCorner,
    /// Two tiles that could have merged were parted.
    MissesMerge,
    /// The two largest tiles were split.
    PartsLargest,
    /// Two tiles could have been lined up.
    MissesPair,
    /// The largest tile could have gone into a corner.
    MissesCorner,
    /// A crowded board could have had more room.
    LeavesLessRoom,
    /// A crowded board was left with nothing to merge.
    LeavesNoPair,
}

/// A family of [`Flaw`]s. A player's mistakes are counted by these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "see Flaw::topic")]
pub enum Topic {
    Corner,
    Chain,
    Pairs,
    Room,
}

/// A board with something to find on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// The moves that reach a goal.
    Puzzle(Puzzle),
    /// A better move than the one that was played.
    Slip(Slip),
}

impl Puzzle {
    /// The most moves that a puzzle can name.
    pub const MAX_MOVES: u8 = 99;
}

impl Flaw {
    /// The weightiest first. Saves store the index.
    pub const ALL: [Self; 8] = [
        Self::RisksLock,
        Self::LeavesCorner,
        Self::MissesMerge,
        Self::PartsLargest,
        Self::MissesPair,
        Self::MissesCorner,
        Self::LeavesLessRoom,
        Self::LeavesNoPair,
    ];

    /// Its name in `words/`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::RisksLock => "risks-lock",
            Self::LeavesCorner => "leaves-corner",
            Self::MissesMerge => "misses-merge",
            Self::PartsLargest => "parts-largest",
            Self::MissesPair => "misses-pair",
            Self::MissesCorner => "misses-corner",
            Self::LeavesLessRoom => "less-room",
            Self::LeavesNoPair => "no-pair",
        }
    }

    /// The family that it belongs to.
    pub const fn topic(self) -> Topic {
        match self {
            Self::LeavesCorner | Self::MissesCorner => Topic::Corner,
            Self::PartsLargest => Topic::Chain,
            Self::MissesMerge | Self::MissesPair | Self::LeavesNoPair => Topic::Pairs,
            Self::RisksLock | Self::LeavesLessRoom => Topic::Room,
        }
    }
}

impl Topic {
    /// Saves store a count for each, in this order.
    pub const ALL: [Self; 4] = [Self::Corner, Self::Chain, Self::Pairs, Self::Room];

    /// Its name in `words/`.
    pub const fn name(self) -> &'static str {
        ["corner", "chain", "pairs", "room"][self as usize]
    }
}

impl Exercise {
    /// The board that it begins with.
    pub const fn board(&self) -> &Board {
        match self {
            Self::Puzzle(Puzzle { board, .. }) | Self::Slip(Slip { board, .. }) => board,
        }
    }
}

impl Writer {
    /// Its board, the rank of the tile to make or 0 to survive, its moves and its level.
    pub fn puzzle(&mut self, puzzle: &Puzzle) {
        self.board(&puzzle.board);
        let rank = if let Goal::Make(tile) = puzzle.goal { tile.rank() } else { 0 };
        self.bytes(&[rank, puzzle.moves, puzzle.level.get()]);
    }

    /// Its flaw and its tile's rank.
    pub fn reason(&mut self, reason: &Reason) {
        self.bytes(&[reason.flaw as u8, reason.tile.rank()]);
    }

    /// Whether it is a slip, and then the puzzle or the slip.
    pub fn exercise(&mut self, exercise: &Exercise) {
        self.flags(&[matches!(exercise, Exercise::Slip(_))]);
        match exercise {
            Exercise::Puzzle(puzzle) => self.puzzle(puzzle),
            Exercise::Slip(slip) => {
                self.board(&slip.board);
                self.reason(&slip.reason);
                self.bytes(&[slip.played as u8, slip.better as u8]);
                self.flags(&slip.is_good);
            }
        }
    }
}

impl Reader<'_> {
    /// See [`Writer::puzzle`].
    pub fn puzzle(&mut self) -> Result<Puzzle, CodeError> {
        let board = self.board()?;
        let goal = self.cell()?.map_or(Goal::Survive, Goal::Make);
        let moves = Some(self.byte()?).filter(|it| (1..=Puzzle::MAX_MOVES).contains(it));
        Ok(Puzzle { board, goal, moves: moves.ok_or(CodeError::Damaged)?, level: self.level()? })
    }

    /// See [`Writer::reason`].
    pub fn reason(&mut self) -> Result<Reason, CodeError> {
        Ok(Reason { flaw: self.choice(&Flaw::ALL)?, tile: self.cell()?.ok_or(CodeError::Damaged)? })
    }

    /// See [`Writer::exercise`].
    pub fn exercise(&mut self) -> Result<Exercise, CodeError> {
        let [true] = self.flags()? else { return self.puzzle().map(Exercise::Puzzle) };
        Ok(Exercise::Slip(Slip {
            board: self.board()?,
            reason: self.reason()?,
            played: self.direction()?,
            better: self.direction()?,
            is_good: self.flags()?,
        }))
    }
}
