//! Which games the network learns from, and how quickly.

use dial2048_coach::training::{General, Model, Packed};
use dial2048_core::ext::BoardExt;
use dial2048_core::rules::{Board, RuleSet, Size};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Dice};

use crate::{course::Course, learner::Learner};

/// Measuring counts seeds up from 0, so it never plays a game that tuning has seen.
const SEED: u64 = 1 << 63;
/// The learning rate at the end.
const LAST_RATE: f32 = 0.02;
/// The share of the moves after which the weights are rounded, a few at a time.
const ROUNDING_STARTS: f32 = 0.9;

pub struct Syllabus {
    size: Size,
    pub moves: u64,
    first_rate: f32,
    /// The percentage of the moves for each of the courses.
    shares: [u64; 4],
}

impl Syllabus {
    pub fn new(size: Size) -> Self {
        // Classic has the most moves on 4×4 because its games go furthest. On large boards it is
        // Twin that loses often enough to learn from.
        let (millions, first_rate, shares) = match size.side() {
            3 => (60, 1.5, [20, 50, 20, 10]),
            4 => (1400, 4.0, [80, 4, 14, 2]),
            _ => (20, 2.5, [0, 0, 75, 25]),
        };
        Self { size, moves: millions * 1_000_000, first_rate, shares }
    }

    /// Teaches a new network and returns its weights file. `report` is told the moves so far.
    pub fn teach(&self, report: impl Fn(u64)) -> Vec<u8> {
        let empty = Board::empty(self.size);
        match Packed::pack(&empty) {
            Some(empty) => self.teach_on(&Packed::new(), empty, report),
            None => self.teach_on(&General::new(self.size), empty, report),
        }
    }

    fn teach_on<M: Model>(&self, model: &M, empty: M::Board, report: impl Fn(u64)) -> Vec<u8> {
        let mut courses = [
            Course::new(RuleSet::Classic, 0..=0),
            Course::new(RuleSet::Variable, 0..=100),
            Course::new(RuleSet::Variable, 100..=100),
            Course::new(RuleSet::Twin, 0..=100),
        ];
        let mut learner = Learner::new(model, self.size);
        let mut dice = Dice::seed_from_u64(SEED);
        let (mut moves, mut moves_by_course) = (0, [0; 4]);
        while moves < self.moves {
            let taken = (0..courses.len()).filter(|&i| self.shares[i] > 0);
            let furthest_behind = taken.min_by_key(|&i| moves_by_course[i] / self.shares[i]);
            let course = furthest_behind.expect("every size has a course");
            let (boards, is_lost) = courses[course].play(&learner, empty, &mut dice);

            let done = moves as f32 / self.moves as f32;
            let rate = LAST_RATE + self.first_rate * (1.0 - done) * (1.0 - done);
            learner.learn(&boards, is_lost, rate);
            learner.freeze((done - ROUNDING_STARTS) / (1.0 - ROUNDING_STARTS));
            moves_by_course[course] += boards.len() as u64;
            moves += boards.len() as u64;
            report(moves);
        }
        learner.to_bytes()
    }
}
