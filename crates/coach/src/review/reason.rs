//! Why a move was worse than another, in facts that the boards after the two slides prove. Many
//! mistakes have no such fact, and then none is given.

use dial2048_core::ext::BoardExt;
use dial2048_core::puzzle::{Flaw, Reason};
use dial2048_core::rules::{Board, Direction, Odds, Slide, Tile};

use crate::protocol::Question;

/// A pair of smaller tiles is too common to explain anything.
const NOTABLE: Tile = Tile::new(8).unwrap();
/// A board with this many empty cells, or fewer, is short of room.
const CRAMPED: usize = 3;

/// The weightiest reason why `played` is worse than `better`.
pub fn reason_against(question: &Question, played: Direction, better: Direction) -> Option<Reason> {
    let [played, better] = [played, better].map(|direction| question.board.slide(direction));
    let choice = Choice { question, largest: question.board.highest()?, played, better };
    // After a Sprint's last move, only its points matter.
    let flaws = if question.moves_left == Some(1) { &[Flaw::MissesMerge][..] } else { &Flaw::ALL };
    flaws.iter().find_map(|&flaw| Some(Reason { flaw, tile: choice.shows(flaw)? }))
}

struct Choice<'a> {
    question: &'a Question,
    largest: Tile,
    played: Slide,
    better: Slide,
}

impl Choice<'_> {
    /// The tile that the flaw is about, if the move played has it.
    fn shows(&self, flaw: Flaw) -> Option<Tile> {
        let Self { question, largest, played, better } = self;
        let [left, could] = [played, better].map(|slide| slide.board().empty_cells().count());
        let pairs = neighbours(better.board()).filter(|(one, other)| one == other);
        let lined_up = pairs.map(|(tile, _)| tile).max();
        let has_it = match flaw {
            Flaw::MissesMerge => {
                return largest_merged(better).filter(|&pair| self.played_lacks_pair(pair));
            }
            Flaw::MissesPair => return lined_up.filter(|&pair| self.played_lacks_pair(pair)),
            Flaw::RisksLock => {
                let (odds, spawns) = (question.rules.odds(question.level), question.rules.spawns());
                can_lock(played.board(), odds, spawns) && !can_lock(better.board(), odds, spawns)
            }
            Flaw::LeavesCorner => {
                is_in_corner(&question.board, *largest) && self.only_better_has_corner()
            }
            Flaw::MissesCorner => self.only_better_has_corner(),
            Flaw::PartsLargest => self.parts_largest(),
            Flaw::LeavesLessRoom => left <= CRAMPED && could >= left + 2,
            Flaw::LeavesNoPair => {
                left <= CRAMPED.min(could)
                    && largest_pair(played.board()).is_none()
                    && lined_up.is_some()
            }
        };
        has_it.then_some(*largest)
    }

    fn parts_largest(&self) -> bool {
        let board = &self.question.board;
        let smaller = board.cells().iter().flatten().copied().filter(|&tile| tile < self.largest);
        let Some(next) = smaller.max().filter(|&next| next >= NOTABLE) else { return false };
        let are_together = |board| neighbours(board).any(|pair| pair == (self.largest, next));
        are_together(board)
            && are_together(self.better.board())
            && !are_together(self.played.board())
            && largest_merged(&self.played) < Some(next)
    }

    /// Whether the largest tile is still that after either move, and in a corner only after the better.
    fn only_better_has_corner(&self) -> bool {
        let [played, better] = [self.played.board(), self.better.board()];
        self.largest > NOTABLE
            && [played, better].iter().all(|board| board.highest() == Some(self.largest))
            && is_in_corner(better, self.largest)
            && !is_in_corner(played, self.largest)
    }

    /// Whether the move played neither merges two tiles as large as `pair`, nor leaves two to merge.
    fn played_lacks_pair(&self, pair: Tile) -> bool {
        pair >= NOTABLE
            && largest_merged(&self.played).max(largest_pair(self.played.board())) < Some(pair)
    }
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

fn is_in_corner(board: &Board, tile: Tile) -> bool {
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

/// Whether `spawns` new tiles could lock `board`.
fn can_lock(board: &Board, odds: Odds, spawns: usize) -> bool {
    let Some(cell) = board.empty_cells().next() else { return board.is_locked() };
    // Every empty cell has to get a tile, so their order makes no difference.
    let locks = |(tile, weight): (Tile, u16)| {
        let mut board = *board;
        board.set(cell, Some(tile));
        weight > 0 && can_lock(&board, odds, spawns - 1)
    };
    spawns > 0 && Odds::TILES.into_iter().zip(odds.weights()).any(locks)
}
