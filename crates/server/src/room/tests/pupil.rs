//! Scripted players. None of them knows which tiles will come.

use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Board, Direction, Level, Turn};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pupil {
    /// Cycles the arrows.
    Masher,
    /// Looks two moves ahead, but plays so many moves in a hundred at random.
    Thinker(u32),
}

/// Counts against a board its tiles, and how far neighbours differ.
fn disorder(board: &Board) -> u32 {
    let ranks = Vec::from_iter(board.ranks().map(u32::from));
    let differences = (0..16).map(|at| {
        let left = if at % 4 > 0 { at - 1 } else { at };
        let above = if at >= 4 { at - 4 } else { at };
        2 * ranks[at] + ranks[at].abs_diff(ranks[left]) + ranks[at].abs_diff(ranks[above])
    });
    differences.sum()
}

fn after(board: &Board, way: Direction) -> Option<Board> {
    let slide = board.slide(way);
    (!slide.is_blocked()).then(|| *slide.board())
}

impl Pupil {
    /// `None` if the board is locked. `moves` is how many there have been.
    pub fn turn(
        self,
        board: &Board,
        moves: usize,
        level: Level,
        dice: &mut Xoshiro256PlusPlus,
    ) -> Option<Turn> {
        let from = |first| (first..first + 4).map(|at| Direction::ALL[at % 4]);
        let is_open = |&way: &Direction| after(board, way).is_some();
        let outlook = |&way: &Direction| {
            let next = after(board, way).expect("it is open");
            from(0).filter_map(|way| after(&next, way)).map(|it| disorder(&it)).min()
        };
        let way = match self {
            Self::Masher => from(moves).find(is_open),
            Self::Thinker(slips) if dice.random_range(0..100) < slips => {
                from(dice.random_range(0..4)).find(is_open)
            }
            Self::Thinker(_) => from(0).filter(is_open).min_by_key(outlook),
        };
        Some(Turn::new(way?, level))
    }
}
