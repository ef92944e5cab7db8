//! What the page and the coach say to each other. The page imports only this and `review`, which
//! keeps the search out of its download.

mod wire;

use dial2048_core::game::Game;
use dial2048_core::rules::{Board, Direction, Level, Position, RuleSet, Step, Tile, Turn};

/// The most nodes for a hint or a move of autoplay.
pub const PLAY_BUDGET: u32 = 20_000;
/// Nodes for each move of the coach's own Sprint, which has to be played while the player waits.
pub const SPRINT_BUDGET: u32 = 4_000;
/// Nodes for a review's first look at each move.
pub const REVIEW_BUDGET: u32 = 2_000;
/// A mistake gives up at least so many percent of the best move's outlook.
pub const MISTAKE_PERCENT: u32 = 7;
/// A [cost](Advice::cost) below this is too small to tell, as all are in a game that is already lost.
pub const NOTABLE_COST: u16 = 10;
/// In this many last moves of a Sprint, merges count as well as survival. Any earlier, a merge that is
/// put off is still made in time.
pub const FINAL_MOVES: usize = 10;
/// The most moves in a [`Line`].
pub const LINE_MOVES: usize = 3;
/// An outlook of 1, as [`Advice`] counts.
pub const FULL_OUTLOOK: u32 = 1_000_000_000;

/// What the page can ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Which move is best?
    Advice(Question),
    /// What follows each of these two moves?
    Lines(Question, [Direction; 2]),
}

/// The answer to the [`Query`] of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "see the query")]
pub enum Answer {
    Advice(Advice),
    Lines([Line; 2]),
}

/// All that the coach is told. The seed is not here, so it cannot know the tiles to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The board to move on.
    pub board: Board,
    /// The rule set in force.
    pub rules: RuleSet,
    /// Where the dial stands.
    pub level: Level,
    /// This move included, where the rule set has a limit.
    pub moves_left: Option<usize>,
    /// Counted in nodes rather than time, so that a question always gets the same answer.
    pub budget: u32,
}

/// The coach's opinion of each direction, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    /// Higher is better, 0 is a certain loss, and `None` is not a move. Not a probability.
    pub outlooks: [Option<u32>; 4],
    /// Where the coach would have the dial for this move, whatever level it was asked at. Only
    /// while a limit on moves has some left.
    pub dial: Option<Level>,
    /// What the level asked gives away on this move beside that one, in hundredths of a point.
    pub dial_cost: u32,
    /// For each move that [is a mistake](Advice::is_mistake), what the boards prove against it. The
    /// coach works these out, so that the code for it is no part of the page's download.
    pub reasons: [Option<Reason>; 4],
}

/// Something that is true of the move played, and not of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The new tiles could end the game, with this chance in percent. After the better move none could.
    RisksLock(u8),
    /// The largest tile, which is this, left its corner.
    LeavesCorner(Tile),
    /// The better move merges two of these. This one merges none so large, and cannot on the next move.
    MissesMerge(Tile),
    /// The largest tile and the next largest, which are these, were next to each other and no longer are.
    PartsLargest(Tile, Tile),
    /// The better move puts two of these next to each other. This one lines up or merges none so large.
    MissesPair(Tile),
    /// The better move brings the largest tile, which is this, into a corner.
    MissesCorner(Tile),
    /// It left so many cells empty, where the better move leaves so many.
    LeavesLessRoom(usize, usize),
    /// It left a crowded board with nothing to merge, where the better move leaves a pair.
    LeavesNoPair,
}

/// One way that a game can go on: a move, and the coach's replies to the new tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The seed of its new tiles. It has nothing to do with the game's.
    pub seed: u32,
    /// They stop early if the game does.
    pub moves: [Option<Direction>; LINE_MOVES],
    /// The outlook where they end, in thousandths.
    pub outlook: u16,
}

impl Question {
    /// The question about the position at `game`'s cursor.
    pub fn about(game: &Game, level: Level, budget: u32) -> Self {
        let rules = game.position().rules();
        let board = *game.position().board();
        Self { board, rules, level: rules.effective(level), moves_left: game.moves_left(), budget }
    }
}

impl Line {
    /// Plays it out from the question's board: each step, and the board after it.
    pub fn play(&self, question: &Question) -> Vec<(Step, Board)> {
        let mut position = Position::from_board(question.rules, question.board, self.seed.into());
        let play = |direction: &Option<Direction>| {
            let step = position.step(Turn::new((*direction)?, question.level))?;
            Some((step, *position.board()))
        };
        self.moves.iter().map_while(play).collect()
    }
}

impl Advice {
    /// The best move, or `None` on a locked board.
    pub fn best(&self) -> Option<Direction> {
        let highest = self.outlooks.into_iter().max()??;
        Direction::ALL.into_iter().rfind(|&direction| self.outlook_of(direction) == Some(highest))
    }

    /// How far the outlook of `played` falls short of the best, in thousandths. Rounded up, so
    /// that only a move as good as the best costs 0.
    pub fn cost(&self, played: Direction) -> u16 {
        self.shortfall(played).div_ceil(FULL_OUTLOOK / 1000) as u16
    }

    /// Whether `played` is a mistake. That goes by its share of the outlook, which on 3×3 is never high.
    pub fn is_mistake(&self, played: Direction) -> bool {
        self.cost(played) >= NOTABLE_COST
            && self.shortfall(played) >= self.highest() / 100 * MISTAKE_PERCENT
    }

    /// The outlook after the best move, in thousandths.
    pub fn outlook(&self) -> u16 {
        (self.highest() / (FULL_OUTLOOK / 1000)) as u16
    }

    /// As [`Advice::cost`], out of [`FULL_OUTLOOK`].
    pub(crate) fn shortfall(&self, played: Direction) -> u32 {
        self.highest() - self.outlook_of(played).unwrap_or(0)
    }

    /// `None` if that is no move.
    pub fn outlook_of(&self, direction: Direction) -> Option<u32> {
        self.outlooks[direction as usize]
    }

    /// Why `played` is a mistake, if it is one and there is a short reason.
    pub const fn reason_against(&self, played: Direction) -> Option<Reason> {
        self.reasons[played as usize]
    }

    fn highest(&self) -> u32 {
        self.outlooks.into_iter().max().flatten().unwrap_or(0)
    }
}
