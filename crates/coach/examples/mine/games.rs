//! The games that are mined: the coach's at a glance, with some moves made at random.

use dial2048_coach::{Coach, protocol::Question};
use dial2048_core::game::{Game, Setup};
use dial2048_core::puzzle::Puzzle;
use dial2048_core::rules::{Board, Direction, Level, RuleSet, Size, Tile, Turn};
use dial2048_solver::LONGEST;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::taste::{self, Kind};

/// In nodes for each move.
const GLANCE: u32 = 300;
/// Few players know the boards beyond this tile.
const LAST_TILE: Tile = Tile::new(2048).unwrap();
/// Each stretch of so many moves gives one puzzle at most, so that no two are the same in disguise.
const STRETCH: usize = 20;

/// The puzzles of one game.
pub fn mine(coach: &mut Coach, seed: u64, kind: Kind) -> Vec<Puzzle> {
    // Survives come from games that get into trouble.
    let boards = boards(coach, seed, if kind == Kind::Make { 8 } else { 16 });
    // The stretches favour each length in turn.
    let pick = |(boards, moves): (&[Board], u8)| {
        let puzzles = boards.iter().flat_map(|board| taste::puzzles(board, kind));
        puzzles.min_by_key(|puzzle| puzzle.moves.abs_diff(moves))
    };
    boards.chunks(STRETCH).zip((2..=LONGEST).cycle()).filter_map(pick).collect()
}

fn boards(coach: &mut Coach, seed: u64, slip_percent: u8) -> Vec<Board> {
    let level = Level::default();
    let mut game = Game::new(Setup::new(RuleSet::Variable, Size::default(), level, seed));
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let mut boards = Vec::new();
    while game.position().board().highest() < Some(LAST_TILE) {
        let advice = coach.advise(&Question::about(&game, level, GLANCE));
        let legal = Direction::ALL.into_iter().filter(|&way| advice.outlook_of(way).is_some());
        let slips = whims.random_range(0..100) < slip_percent;
        let Some(direction) = (if slips { legal.choose(&mut whims) } else { advice.best() }) else {
            break;
        };
        boards.push(*game.position().board());
        game.keep_going();
        game.play(Turn::new(direction, level));
    }
    boards
}
