//! Which games the network learns from, and how quickly.

use std::ops::RangeInclusive;

use dial2048_core::rules::{Level, Position, RuleSet, Size};

use crate::learner::{Learner, Stretch};

/// Measuring counts seeds up from 0, so it never plays a game that tuning has seen.
const FIRST_SEED: u64 = 1 << 63;
/// The learning rate at the start. It falls to [`LAST_RATE`].
const FIRST_RATE: f32 = 2.5;
const LAST_RATE: f32 = 0.02;
/// The share of the moves after which the weights are rounded, a few at a time.
const ROUNDING_STARTS: f32 = 0.85;
/// A lost game is taken back and tried again this often. Without search the learner loses long
/// before the coach would, and would seldom see the late positions that decide the coach's games.
const RETRIES: u32 = 5;
const MOVES_TAKEN_BACK: usize = 150;

/// A kind of game, and the state of the one being played.
struct Course {
    rules: RuleSet,
    levels: RangeInclusive<u8>,
    /// Its percentage of all the moves.
    share: u64,
    moves: u64,
    game: Option<Game>,
}

struct Game {
    position: Position,
    level: Level,
    retries: u32,
}

pub struct Syllabus {
    size: Size,
    pub moves: u64,
    courses: Vec<Course>,
}

impl Syllabus {
    pub fn new(size: Size) -> Self {
        // Classic has the most moves on 4×4 because 8192 is the hardest target. On large boards
        // it is Twin that loses often enough to learn from.
        let (millions, shares) = match size.side() {
            3 => (30, [20, 50, 20, 10]),
            4 => (250, [75, 7, 16, 2]),
            _ => (15, [0, 0, 75, 25]),
        };
        let kinds = [
            (RuleSet::Classic, 0..=0),
            (RuleSet::Variable, 0..=100),
            (RuleSet::Variable, 100..=100),
            (RuleSet::Twin, 0..=100),
        ];
        let course =
            |((rules, levels), share)| Course { rules, levels, share, moves: 0, game: None };
        let courses = kinds.into_iter().zip(shares).map(course).filter(|course| course.share > 0);
        Self { size, moves: millions * 1_000_000, courses: courses.collect() }
    }

    /// Teaches a new network and returns its weights file. `report` is told the moves so far.
    pub fn teach(mut self, report: impl Fn(u64)) -> Vec<u8> {
        let mut learner = Learner::new(self.size);
        let mut seed = FIRST_SEED;
        let mut moves = 0;
        while moves < self.moves {
            let furthest_behind = self.courses.iter_mut().min_by_key(|c| c.moves / c.share);
            let course = furthest_behind.expect("every size has a course");
            let stretch = course.play(&learner, self.size, seed);
            seed += 1;

            let done = moves as f32 / self.moves as f32;
            learner.learn(&stretch, LAST_RATE + FIRST_RATE * (1.0 - done) * (1.0 - done));
            learner.freeze((done - ROUNDING_STARTS) / (1.0 - ROUNDING_STARTS));
            moves += stretch.boards.len() as u64;
            report(moves);
        }
        learner.to_bytes()
    }
}

impl Course {
    /// Plays on. `seed` is for a new game or a retry, should one be needed.
    fn play(&mut self, learner: &Learner, size: Size, seed: u64) -> Stretch {
        let mut game = self.game.take().unwrap_or_else(|| self.new_game(size, seed));
        let stretch = learner.play(&mut game.position, game.level);
        let length = stretch.boards.len();
        self.moves += length as u64;
        if !stretch.is_lost {
            self.game = Some(game);
        } else if game.retries < RETRIES && length > 10 {
            let board = stretch.boards[length - (length / 2).min(MOVES_TAKEN_BACK)];
            let position = Position::from_board(self.rules, board, seed | 1 << 62);
            self.game = Some(Game { position, retries: game.retries + 1, ..game });
        }
        stretch
    }

    fn new_game(&self, size: Size, seed: u64) -> Game {
        let level = self.levels.start() + (seed % self.levels.len() as u64) as u8;
        let level = Level::new(level).expect("courses stay on the dial");
        Game { position: Position::opening(self.rules, size, level, seed), level, retries: 0 }
    }
}
