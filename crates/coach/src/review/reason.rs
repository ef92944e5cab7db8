//! Why a move was worse than another, in facts that the boards after the two slides prove. Many
//! mistakes have no such fact, and then none is given.

use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Board, Direction, Odds, Slide, Tile};

use crate::protocol::{Question, Reason};

/// A pair of smaller tiles is too common to explain anything.
const NOTABLE: Tile = Tile::new(8).unwrap();
/// A board with this many empty cells, or fewer, is short of room.
const CRAMPED: usize = 3;

impl Reason {
    /// The weightiest reason why `played` is worse than `better`.
    pub fn find(question: &Question, played: Direction, better: Direction) -> Option<Self> {
        let [played, better] = [played, better].map(|direction| question.board.slide(direction));
        let choice = Choice { question, played, better };
        // After a Sprint's last move, only its points matter.
        if question.moves_left == Some(1) {
            return choice.misses_merge();
        }
        let checks = [
            Choice::risks_lock,
            Choice::leaves_corner,
            Choice::misses_merge,
            Choice::parts_largest,
            Choice::misses_pair,
            Choice::misses_corner,
            Choice::leaves_less_room,
            Choice::leaves_no_pair,
        ];
        checks.into_iter().find_map(|check| check(&choice))
    }
}

struct Choice<'a> {
    question: &'a Question,
    played: Slide,
    better: Slide,
}

impl Choice<'_> {
    fn risks_lock(&self) -> Option<Reason> {
        let Question { rules, level, .. } = *self.question;
        let ways = |slide: &Slide| locking_ways(slide.board(), rules.odds(level), rules.spawns());
        let all_ways = u64::from(Odds::TOTAL).pow(rules.spawns() as u32);
        let percent = (100 * ways(&self.played) / all_ways) as u8;
        (percent > 0 && ways(&self.better) == 0).then_some(Reason::RisksLock(percent))
    }

    fn leaves_corner(&self) -> Option<Reason> {
        let largest = self.question.board.highest()?;
        let has_left =
            is_in_corner(&self.question.board, largest) && self.only_better_has_corner(largest);
        has_left.then_some(Reason::LeavesCorner(largest))
    }

    fn misses_corner(&self) -> Option<Reason> {
        let largest = self.question.board.highest()?;
        self.only_better_has_corner(largest).then_some(Reason::MissesCorner(largest))
    }

    fn misses_merge(&self) -> Option<Reason> {
        let pair = largest_merged(&self.better).filter(|&pair| self.played_lacks_pair(pair))?;
        Some(Reason::MissesMerge(pair))
    }

    fn misses_pair(&self) -> Option<Reason> {
        let pairs = neighbours(self.better.board()).filter(|(one, other)| one == other);
        let pair =
            pairs.map(|(tile, _)| tile).max().filter(|&pair| self.played_lacks_pair(pair))?;
        Some(Reason::MissesPair(pair))
    }

    fn parts_largest(&self) -> Option<Reason> {
        let board = &self.question.board;
        let largest = board.highest()?;
        let next = board.cells().iter().flatten().copied().filter(|&tile| tile < largest).max()?;
        let are_together = |board| neighbours(board).any(|pair| pair == (largest, next));
        let are_parted = are_together(board)
            && are_together(self.better.board())
            && !are_together(self.played.board())
            && largest_merged(&self.played) < Some(next);
        (next >= NOTABLE && are_parted).then_some(Reason::PartsLargest(largest, next))
    }

    fn leaves_less_room(&self) -> Option<Reason> {
        let [left, could] =
            [self.played, self.better].map(|slide| slide.board().empty_cells().count());
        (left <= CRAMPED && could >= left + 2).then_some(Reason::LeavesLessRoom(left, could))
    }

    fn leaves_no_pair(&self) -> Option<Reason> {
        let [left, could] = [self.played, self.better].map(|it| it.board().empty_cells().count());
        let has_pair = neighbours(self.better.board()).any(|(one, other)| one == other);
        let is_stuck = left <= CRAMPED.min(could) && largest_pair(self.played.board()).is_none();
        (is_stuck && has_pair).then_some(Reason::LeavesNoPair)
    }

    /// Whether `largest` is still the largest after either move, and in a corner only after the better.
    fn only_better_has_corner(&self, largest: Tile) -> bool {
        let [played, better] = [self.played.board(), self.better.board()];
        largest > NOTABLE
            && [played, better].iter().all(|board| board.highest() == Some(largest))
            && is_in_corner(better, largest)
            && !is_in_corner(played, largest)
    }

    /// Whether the move played neither merges two tiles as large as `pair`, nor leaves two to merge.
    fn played_lacks_pair(&self, pair: Tile) -> bool {
        pair >= NOTABLE
            && largest_merged(&self.played).max(largest_pair(self.played.board())) < Some(pair)
    }
}

/// The largest tile of which some move would merge two, if it is at least an eighth of the largest of all.
pub fn large_pair(board: &Board) -> Option<Tile> {
    let highest = board.highest()?;
    largest_pair(board).filter(|&pair| pair > NOTABLE && 8 * pair.value() >= highest.value())
}

/// The largest tile of which a slide merges two.
fn largest_merged(slide: &Slide) -> Option<Tile> {
    slide.movements().iter().filter(|movement| movement.merged).map(|it| it.tile).max()
}

/// The largest tile of which some move would merge two.
fn largest_pair(board: &Board) -> Option<Tile> {
    [Direction::Up, Direction::Left]
        .into_iter()
        .filter_map(|way| largest_merged(&board.slide(way)))
        .max()
}

pub(super) fn is_in_corner(board: &Board, tile: Tile) -> bool {
    let (side, cells) = (board.size().side(), board.cells());
    [0, side - 1, cells.len() - side, cells.len() - 1].iter().any(|&cell| cells[cell] == Some(tile))
}

/// Each two tiles that touch, the larger first.
fn neighbours(board: &Board) -> impl Iterator<Item = (Tile, Tile)> {
    let (side, cells) = (board.size().side(), board.cells());
    let across = (0..cells.len()).filter(move |cell| cell % side > 0).map(|cell| (cell, cell - 1));
    let down = (side..cells.len()).map(move |cell| (cell, cell - side));
    across.chain(down).filter_map(|(one, other)| {
        let (one, other) = (cells[one]?, cells[other]?);
        Some((one.max(other), one.min(other)))
    })
}

/// The chance that `spawns` new tiles lock `board`, out of [`Odds::TOTAL`] to that power.
fn locking_ways(board: &Board, odds: Odds, spawns: usize) -> u64 {
    if board.empty_cells().count() > spawns {
        return 0;
    }
    // Every empty cell gets a tile, so their order makes no difference.
    let Some(cell) = board.empty_cells().next() else {
        return u64::from(board.is_locked()) * u64::from(Odds::TOTAL).pow(spawns as u32);
    };
    let ways = |(tile, weight): (Tile, u16)| {
        let mut board = *board;
        board.set(cell, Some(tile));
        u64::from(weight) * locking_ways(&board, odds, spawns - 1)
    };
    Odds::TILES.into_iter().zip(odds.weights()).map(ways).sum()
}
