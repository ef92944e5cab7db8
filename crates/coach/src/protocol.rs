//! What the page and the coach say to each other. The page imports nothing else from the coach,
//! which keeps the search out of its download.

use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Board, Direction, Level, RuleSet, Size, Tile};

/// The most nodes for a hint or a move of autoplay.
pub const PLAY_BUDGET: u32 = 20_000;
/// Nodes for each move of the coach's own Sprint, which has to be played while the player waits.
pub const SPRINT_BUDGET: u32 = 4_000;
/// Nodes with which a review screens each move.
pub const REVIEW_BUDGET: u32 = 2_000;
/// From this [cost](Advice::cost) up in screening, a review asks again with [`PLAY_BUDGET`].
pub const SUSPECT_COST: u16 = 35;
/// A review calls a move a mistake from this [cost](Advice::cost) up.
pub const MISTAKE_COST: u16 = 70;
/// Below this [outlook](Advice::outlook) a game is lost, and its later moves are no lessons.
pub const LOST_OUTLOOK: u16 = 30;
/// An outlook of 1, as [`Advice`] counts.
pub const FULL_OUTLOOK: u32 = 1_000_000_000;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Higher is better, 0 is a certain loss, and `None` is not a move. Not a probability.
    pub outlooks: [Option<u32>; 4],
    /// Where the coach would have the dial for this move, whatever level it was asked at. Only
    /// while a limit on moves has some left.
    pub dial: Option<Level>,
}

impl Advice {
    /// The best move, or `None` on a locked board.
    pub fn best(&self) -> Option<Direction> {
        let highest = self.outlooks.into_iter().max()??;
        Direction::ALL.into_iter().rfind(|&direction| self.outlook_of(direction) == Some(highest))
    }

    /// How much of the best move's outlook `played` gives up, in thousandths. Rounded up, so
    /// that only a move as good as the best costs 0.
    pub fn cost(&self, played: Direction) -> u16 {
        let outlook = |direction| u64::from(self.outlook_of(direction).unwrap_or(0));
        let best = self.best().map_or(0, outlook);
        ((best - outlook(played)) * 1000).div_ceil(best.max(1)) as u16
    }

    /// The outlook after the best move, in thousandths.
    pub fn outlook(&self) -> u16 {
        (self.outlooks.into_iter().max().flatten().unwrap_or(0) / (FULL_OUTLOOK / 1000)) as u16
    }

    fn outlook_of(&self, direction: Direction) -> Option<u32> {
        self.outlooks[direction as usize]
    }
}

/// Stands for `None` in a message.
const NONE: u32 = u32::MAX;

impl Question {
    /// The words posted to the worker: id, budget, rule set, level, moves left, side, then each
    /// cell's rank.
    pub fn encode(&self, id: u32) -> Vec<u32> {
        let side = self.board.size().side() as u32;
        let left = self.moves_left.map_or(NONE, |left| left as u32);
        let mut words =
            vec![id, self.budget, self.rules as u32, self.level.get().into(), left, side];
        words.extend(self.board.ranks().map(u32::from));
        words
    }

    /// The id and the question, unless `words` are not what [`Question::encode`] writes.
    pub fn decode(words: &[u32]) -> Option<(u32, Self)> {
        let (&[id, budget, rules, level, left, side], ranks) = words.split_first_chunk()?;
        let size = Size::new(side.try_into().ok()?).filter(|size| size.cells() == ranks.len())?;
        let mut board = Board::empty(size);
        for (cell, &rank) in ranks.iter().enumerate().filter(|&(_, &rank)| rank != 0) {
            board.set(cell, Some(Tile::from_rank(rank.try_into().ok()?)?));
        }
        let rules = *RuleSet::ALL.get(rules as usize)?;
        let level = Level::new(level.try_into().ok()?)?;
        let moves_left = (left != NONE).then_some(left as usize);
        (moves_left <= rules.move_limit())
            .then_some((id, Self { board, rules, level, moves_left, budget }))
    }
}

impl Advice {
    /// The words posted back: the question's id, the four outlooks and the dial.
    pub fn encode(&self, id: u32) -> [u32; 6] {
        let [up, right, down, left] = self.outlooks.map(|outlook| outlook.unwrap_or(NONE));
        [id, up, right, down, left, self.dial.map_or(NONE, |level| level.get().into())]
    }

    /// The id and the advice, unless `words` are not what [`Advice::encode`] writes.
    pub fn decode(words: &[u32]) -> Option<(u32, Self)> {
        let &[id, up, right, down, left, dial] = words else { return None };
        let outlooks = [up, right, down, left].map(|word| (word != NONE).then_some(word));
        Some((id, Self { outlooks, dial: dial.try_into().ok().and_then(Level::new) }))
    }
}
