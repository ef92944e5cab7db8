//! The solver against a plain search, and the game's side of a puzzle.

use dial2048_core::ext::{BoardExt, StepExt};
use dial2048_core::puzzle::{Goal, Puzzle};
use dial2048_core::rules::Direction::{Down, Left, Right};
use dial2048_core::rules::{Board, Direction, Level, Size, Step, Tile};
use dial2048_solver::{Outcome, Solver, TooDeep, legal_moves, puzzles};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn puzzle(board: &str, tile: u64, moves: u8) -> Puzzle {
    let goal = Tile::new(tile).map_or(Goal::Survive, Goal::Make);
    Puzzle { board: board.parse().unwrap(), goal, moves, level: Level::MIN }
}

fn examples() -> [(Puzzle, Direction); 3] {
    [
        (puzzle("256 128 64 16 / 2 16 32 16 / . . 2 2 / . . . 2", 512, 6), Down),
        (puzzle(". . 4 64 / . . 16 8 / 4 . 32 64 / . 2 16 16", 128, 3), Left),
        (puzzle("4 8 64 2 / 8 16 4 . / 8 128 32 8 / 1024 256 8 2", 0, 5), Right),
    ]
}

fn unbounded() -> Solver {
    Solver::new(u32::MAX)
}

/// No memo and no counting, and it tells a merge from the tiles before and after.
fn plain_answers(puzzle: &Puzzle) -> Vec<Direction> {
    Direction::ALL.into_iter().filter(|&way| plainly_works(puzzle, way)).collect()
}

fn plainly_works(puzzle: &Puzzle, way: Direction) -> bool {
    let after = *puzzle.board.slide(way).board();
    let mass_from = |board: &Board, least: Tile| -> u64 {
        board.cells().iter().flatten().filter(|&&it| it >= least).map(|it| it.value()).sum()
    };
    let is_reached = match puzzle.goal {
        Goal::Make(tile) => mass_from(&after, tile) > mass_from(&puzzle.board, tile),
        Goal::Survive => puzzle.moves == 1,
    };
    let values: &[u64] = match puzzle.level.get() {
        ..=60 => &[2, 4],
        61..=80 => &[2, 4, 8],
        _ => &[2, 4, 8, 16],
    };
    let holds_after = |cell: usize, value: u64| {
        let mut board = after;
        board.set(cell, Tile::new(value));
        let rest = Puzzle { board, moves: puzzle.moves - 1, ..*puzzle };
        Direction::ALL.into_iter().any(|way| plainly_works(&rest, way))
    };
    let holds_always =
        || after.empty_cells().all(|cell| values.iter().all(|&it| holds_after(cell, it)));
    after != puzzle.board && (is_reached || puzzle.moves > 1 && holds_always())
}

/// Crowded boards with few kinds of tile, where both verdicts are common.
fn seeded_puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2048);
    (0..count).map(move |_| {
        let mut board = Board::empty(Size::ALL[[0, 1, 1, 1, 2][random.random_range(0..5)]]);
        let top = random.random_range(3..=9);
        for cell in 0..board.cells().len() {
            let is_empty = random.random_range(0..8) == 0;
            board.set(cell, Tile::from_rank(random.random_range(1..=top)).filter(|_| !is_empty));
        }
        let tile = Tile::from_rank(random.random_range(2..=top + 1)).unwrap();
        let goal = if random.random() { Goal::Make(tile) } else { Goal::Survive };
        let level = Level::new([0, 60, 61, 80, 81][random.random_range(0..5)]).unwrap();
        let longest = if board.size().side() == 3 { 6 } else { 4 };
        Puzzle { board, goal, moves: random.random_range(1..=longest), level }
    })
}

fn after(puzzle: &Puzzle, way: Direction) -> (Outcome, Puzzle) {
    let reply = unbounded().reply(puzzle, way);
    let board = Step::with_drop(puzzle.board.slide(way), reply.drop).board();
    (reply.outcome, Puzzle { board, moves: puzzle.moves - 1, ..*puzzle })
}

#[test]
fn it_agrees_with_a_plain_search_on_seeded_boards() {
    // For Makes and for Survives, how many had no answer, one, and more.
    let mut tally = [[0; 3]; 2];
    for puzzle in seeded_puzzles(6000) {
        let expected = plain_answers(&puzzle);
        assert_eq!(unbounded().answers(&puzzle), Ok(expected.clone()), "{puzzle:?}");
        let answer = unbounded().answer(&puzzle).unwrap();
        assert!(answer.map_or(expected.is_empty(), |it| expected.contains(&it)), "{puzzle:?}");
        tally[usize::from(puzzle.goal == Goal::Survive)][expected.len().min(2)] += 1;
    }
    assert!(tally.as_flattened().iter().all(|&count| count >= 40), "{tally:?}");
}

#[test]
fn each_example_has_one_answer_and_is_as_short_as_can_be() {
    for (puzzle, answer) in examples() {
        assert_eq!(plain_answers(&puzzle), [answer]);
        assert_eq!(unbounded().answers(&puzzle), Ok(vec![answer]));
        let shorter = unbounded().answers(&Puzzle { moves: puzzle.moves - 1, ..puzzle }).unwrap();
        assert!(if puzzle.goal == Goal::Survive { shorter.len() > 1 } else { shorter.is_empty() });
        assert!(puzzles(puzzle.board, Level::MIN, 7).any(|found| found == (puzzle, answer)));
    }
}

#[test]
fn a_tile_that_is_already_there_is_not_made() {
    assert_eq!(unbounded().answers(&puzzle("64 . . / . . . / . . 2", 64, 2)), Ok(vec![]));
    assert_eq!(unbounded().answers(&puzzle("64 64 . / . . . / . . 2", 64, 1)), Ok(vec![]));
}

#[test]
fn short_of_work_it_says_so_and_never_guesses() {
    let mut refusals = 0;
    for (puzzle, boards) in seeded_puzzles(600).zip([0, 5, 50, 500].into_iter().cycle()) {
        match Solver::new(boards).answers(&puzzle) {
            Ok(answers) => assert_eq!(answers, plain_answers(&puzzle)),
            Err(TooDeep) => refusals += 1,
        }
    }
    assert!((100..500).contains(&refusals), "{refusals}");
}

#[test]
fn short_of_work_a_reply_still_drops_a_tile_and_calls_no_right_move_wrong() {
    let mut unchecked = 0;
    for puzzle in seeded_puzzles(600) {
        for way in legal_moves(&puzzle.board).map(|slide| slide.direction()) {
            let reply = Solver::new(20).reply(&puzzle, way);
            let is_right = plainly_works(&puzzle, way);
            assert_eq!(reply.drop.is_none(), reply.outcome == Outcome::Solved);
            assert!(
                is_right == (reply.outcome != Outcome::Wrong) || reply.is_too_deep && !is_right
            );
            unchecked += usize::from(reply.is_too_deep);
        }
    }
    assert!(unchecked > 100, "{unchecked}");
}

#[test]
fn a_claim_with_moves_to_spare_is_no_deeper_than_it_needs() {
    let generous = puzzle("4 . . . / . . . . / 4 . . . / . . . 8", 8, 99);
    assert!(Solver::new(100).answer(&generous).unwrap().is_some());
}

#[test]
fn every_move_that_keeps_the_guarantee_is_accepted_and_no_other() {
    for puzzle in seeded_puzzles(600) {
        let answers = plain_answers(&puzzle);
        for slide in legal_moves(&puzzle.board) {
            let (outcome, rest) = after(&puzzle, slide.direction());
            assert_eq!(outcome != Outcome::Wrong, answers.contains(&slide.direction()));
            // The tile that it drops is the proof.
            if outcome != Outcome::Solved && rest.moves > 0 {
                assert_eq!(plain_answers(&rest).is_empty(), outcome == Outcome::Wrong);
            }
        }
    }
}

#[test]
fn the_game_makes_a_puzzle_take_all_its_moves() {
    for (mut puzzle, _) in examples() {
        while puzzle.moves > 0 {
            let answer = unbounded().answer(&puzzle).unwrap().unwrap();
            let expected = if puzzle.moves == 1 { Outcome::Solved } else { Outcome::Playing };
            let outcome;
            (outcome, puzzle) = after(&puzzle, answer);
            assert_eq!(outcome, expected);
        }
    }
}

#[test]
fn after_a_wrong_move_no_play_reaches_the_goal() {
    fn assert_fails(puzzle: &Puzzle, way: Direction) {
        let (outcome, rest) = after(puzzle, way);
        assert_eq!(outcome, Outcome::Wrong);
        let ways = legal_moves(&rest.board).filter(|_| rest.moves > 0);
        ways.for_each(|slide| assert_fails(&rest, slide.direction()));
    }
    for (puzzle, answer) in examples() {
        let wrong = legal_moves(&puzzle.board).map(|it| it.direction()).filter(|&it| it != answer);
        wrong.for_each(|way| assert_fails(&puzzle, way));
    }
}
