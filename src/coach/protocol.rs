//! What the page and the coach say to each other. The page imports nothing else from the coach,
//! which keeps the search out of its download.

use crate::rules::{Board, Direction, Level, RuleSet, Size, Tile};

/// Nodes for a hint or a move of autoplay.
pub const PLAY_BUDGET: u32 = 50_000;
/// Nodes for each move of a review.
pub const REVIEW_BUDGET: u32 = 25_000;
/// A review calls a move a mistake from this [cost](Advice::cost) up.
pub const MISTAKE_COST: u16 = 70;

/// All that the coach is told. The seed is not here, so it cannot know the tiles to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub board: Board,
    pub rules: RuleSet,
    pub level: Level,
    /// Counted in nodes rather than time, so that a question always gets the same answer.
    pub budget: u32,
}

/// The coach's opinion of each direction, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Higher is better, 0 is a certain loss, and `None` is not a move. Not a probability.
    pub outlooks: [Option<u32>; 4],
}

impl Advice {
    /// The best move, or `None` on a locked board.
    pub fn best(&self) -> Option<Direction> {
        let highest = self.outlooks.into_iter().max()??;
        Direction::ALL.into_iter().rfind(|&direction| self.outlook(direction) == Some(highest))
    }

    /// How much of the best move's outlook `played` gives up, in thousandths. Rounded up, so
    /// that only a move as good as the best costs 0.
    pub fn cost(&self, played: Direction) -> u16 {
        let outlook = |direction| u64::from(self.outlook(direction).unwrap_or(0));
        let best = self.best().map_or(0, outlook);
        ((best - outlook(played)) * 1000).div_ceil(best.max(1)) as u16
    }

    fn outlook(&self, direction: Direction) -> Option<u32> {
        self.outlooks[direction as usize]
    }
}

/// Stands for `None` among the outlooks of an encoded answer.
const NOT_A_MOVE: u32 = u32::MAX;

impl Question {
    /// The words posted to the worker: id, budget, rule set, level, side, then each cell's rank.
    pub fn encode(&self, id: u32) -> Vec<u32> {
        let side = self.board.size().side() as u32;
        let mut words = vec![id, self.budget, self.rules as u32, self.level.get().into(), side];
        words.extend(self.board.ranks().map(u32::from));
        words
    }

    pub fn decode(words: &[u32]) -> Option<(u32, Self)> {
        let (&[id, budget, rules, level, side], ranks) = words.split_first_chunk()?;
        let size = Size::new(side.try_into().ok()?).filter(|size| size.cells() == ranks.len())?;
        let mut board = Board::empty(size);
        for (cell, &rank) in ranks.iter().enumerate().filter(|&(_, &rank)| rank != 0) {
            board.set(cell, Some(Tile::from_rank(rank.try_into().ok()?)?));
        }
        let rules = *RuleSet::ALL.get(rules as usize)?;
        let level = Level::new(level.try_into().ok()?)?;
        Some((id, Self { board, rules, level, budget }))
    }
}

impl Advice {
    /// The words posted back: the question's id, then the four outlooks.
    pub fn encode(&self, id: u32) -> [u32; 5] {
        let [up, right, down, left] = self.outlooks.map(|outlook| outlook.unwrap_or(NOT_A_MOVE));
        [id, up, right, down, left]
    }

    pub fn decode(words: &[u32]) -> Option<(u32, Self)> {
        let &[id, up, right, down, left] = words else { return None };
        let outlooks = [up, right, down, left].map(|word| (word != NOT_A_MOVE).then_some(word));
        Some((id, Self { outlooks }))
    }
}
