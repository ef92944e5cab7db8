//! Which puzzles are a pleasure.

use dial2048_core::ext::{BoardExt, StepExt};
use dial2048_core::puzzle::{Goal, Puzzle};
use dial2048_core::rules::{Band, Board, Direction, Level, Step, Tile};
use dial2048_solver::{LONGEST, Outcome, Solver, legal_moves};

/// No reply to a first move may take the solver more boards than this, so that none keeps a phone waiting.
const MOST_BOARDS: u32 = 60_000;
/// A game is well under way once it has this tile. A puzzle makes a larger one.
const LEAST_TILE: Tile = Tile::new(128).unwrap();
/// With more empty cells than this, a board is hardly ever in danger.
const CROWDED: usize = 2;
/// An Easy board has at least so many, which makes it quick to read.
const ROOMY: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Make,
    Survive,
}

/// Easy has 2 moves, and each band one more. Chaos has 6 or 7.
pub fn band(puzzle: &Puzzle) -> Band {
    Band::ALL[usize::from(puzzle.moves.min(6)) - 2]
}

/// A board's puzzles, if a good player would know it: well under way, with the largest tile in a corner.
pub fn puzzles(board: &Board, kind: Kind) -> Vec<Puzzle> {
    let is_in_corner =
        |&tile: &Tile| [0, 3, 12, 15].iter().any(|&it| board.cells()[it] == Some(tile));
    let Some(top) = board.highest().filter(is_in_corner).filter(|&it| it >= LEAST_TILE) else {
        return Vec::new();
    };
    // A new largest tile, or a large one that is missing beside it.
    let prizes = [top.rank() + 1, top.rank() - 1].into_iter().filter_map(Tile::from_rank);
    let prizes = prizes.filter(|&it| it > LEAST_TILE && !board.cells().contains(&Some(it)));
    let (goals, boards) = match kind {
        Kind::Make => (prizes.map(Goal::Make).collect(), MOST_BOARDS),
        Kind::Survive if board.empty_cells().count() > CROWDED => return Vec::new(),
        // A board in real danger has few lines, so a long search only finds that it is safe.
        Kind::Survive => (vec![Goal::Survive], MOST_BOARDS / 20),
    };
    let prove = |goal| {
        let longest = Puzzle { board: *board, goal, moves: LONGEST, level: Level::MIN };
        let (puzzle, answer) = Solver::new(boards).shortest(longest).ok()??;
        is_pleasing(&puzzle, answer).then_some(puzzle)
    };
    goals.into_iter().filter_map(prove).collect()
}

fn is_pleasing(puzzle: &Puzzle, answer: Direction) -> bool {
    let board = &puzzle.board;
    let merged = board.slide(answer).merged();
    // The obvious move merges the most.
    let is_obvious = legal_moves(board).all(|other| other.merged() <= merged);
    let suits_band = match puzzle.moves {
        ..2 => false,
        2 => is_obvious && board.empty_cells().count() >= ROOMY,
        _ => !is_obvious && legal_moves(board).count() >= 3,
    };
    let is_quick = |way| {
        let mut solver = Solver::new(MOST_BOARDS);
        solver.reply(puzzle, way);
        !solver.is_spent()
    };
    suits_band
        && legal_moves(board).all(|slide| is_quick(slide.direction()))
        && 2 * only_moves(*puzzle) >= puzzle.moves
}

/// How often, on the way to the goal, just one of several moves works.
fn only_moves(mut puzzle: Puzzle) -> u8 {
    let (mut solver, mut count) = (Solver::new(u32::MAX), 0);
    loop {
        let answers = solver.answers(&puzzle).expect("there is no limit");
        count += u8::from(answers.len() == 1 && legal_moves(&puzzle.board).count() > 1);
        let reply = solver.reply(&puzzle, answers[0]);
        if reply.outcome == Outcome::Solved {
            return count;
        }
        puzzle.board = Step::with_drop(puzzle.board.slide(answers[0]), reply.drop).board();
        puzzle.moves -= 1;
    }
}
