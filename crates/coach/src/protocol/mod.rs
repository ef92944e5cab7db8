//! What the page and the coach say to each other. The page imports only this, which keeps the search
//! and the review out of its download.

mod findings;
mod wire;

use std::rc::Rc;

use dial2048_core::code::Writer;
use dial2048_core::game::Game;
use dial2048_core::puzzle::{Puzzle, Reason};
use dial2048_core::rules::{Board, Direction, Level, RuleSet};

pub use findings::{DialCost, Findings, Mistake};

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
/// An outlook of 1, as [`Advice`] counts.
pub const FULL_OUTLOOK: u32 = 1_000_000_000;

/// What the page can ask.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    /// Which move is best?
    Advice(Question),
    /// And why, and does the position have a proof?
    Study(Question),
    /// How was this game played? See [`Query::review`].
    Review(Rc<[u8]>),
}

/// The answer to a [`Query`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "see the query of the same name")]
pub enum Answer {
    Advice(Advice),
    Study(Verdict),
    Review(Findings),
    /// The review has judged so many moves, and goes on if it is asked again. So a hint need not wait for its end.
    Reviewing(usize),
}

/// What there is to say of one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// As a hint would get it.
    pub advice: Advice,
    /// For each move that [is a mistake](Advice::is_mistake), any plain reason why.
    pub reasons: [Option<Reason>; 4],
    /// A puzzle on this board, and its answer.
    pub proof: Option<(Puzzle, Direction)>,
}

/// All that the search is told. The seed is not here, so it cannot know the tiles to come.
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
}

impl Verdict {
    /// The move to point at: a proof outranks an opinion.
    pub fn best(&self) -> Option<Direction> {
        self.proof.map(|(_, answer)| answer).or(self.advice.best())
    }
}

impl Query {
    /// Asks for the review of `game`.
    pub fn review(game: &Game) -> Self {
        let mut out = Writer::default();
        out.game(game);
        Self::Review(out.0.into())
    }
}

impl Question {
    /// The question about the position at `game`'s cursor.
    pub fn about(game: &Game, level: Level, budget: u32) -> Self {
        let rules = game.position().rules();
        let board = *game.position().board();
        Self { board, rules, level: rules.effective(level), moves_left: game.moves_left(), budget }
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

    fn highest(&self) -> u32 {
        self.outlooks.into_iter().max().flatten().unwrap_or(0)
    }
}
