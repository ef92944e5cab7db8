//! Temporal-difference learning: play by the network, then nudge the outlook of each board
//! towards that of the boards that followed it.

use dial2048_coach::network::{HORIZON, Network, WEIGHT_STEP, logistic};
use dial2048_core::rules::{Board, Direction, Level, Position, Size, Turn};

/// The λ of TD(λ): how far a board's target trusts what happened later over the next estimate.
const LAMBDA: f32 = 0.5;
/// A game on a large board can outlast the whole tuning, so learning does not wait for the end.
const LONGEST_STRETCH: usize = 5000;

/// Consecutive moves of one game.
pub struct Stretch {
    /// Each board after its slide and before its new tiles.
    pub boards: Vec<Board>,
    pub is_lost: bool,
}

pub struct Learner {
    slots: Network<u32>,
    weights: Vec<f32>,
    /// The weights before this slot are rounded for shipping, and learn no more.
    frozen: usize,
}

impl Learner {
    pub fn new(size: Size) -> Self {
        let slots = Network::new(size, |slot| slot);
        let last = slots.tables.iter().flat_map(|table| &table.entries).max();
        let weights = vec![0.0; last.map_or(0, |&slot| slot as usize + 1)];
        Self { slots, weights, frozen: 0 }
    }

    /// Plays on from `position`, always making the slide that scores best.
    pub fn play(&self, position: &mut Position, level: Level) -> Stretch {
        let mut boards = Vec::new();
        while boards.len() < LONGEST_STRETCH {
            let slides = Direction::ALL.map(|direction| position.board().slide(direction));
            let moves = slides.iter().filter(|slide| !slide.is_blocked());
            let scored = moves.map(|slide| (self.score(slide.board()), slide));
            let Some((_, best)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return Stretch { boards, is_lost: true };
            };
            boards.push(*best.board());
            position.step(Turn::new(best.direction(), level));
        }
        Stretch { boards, is_lost: false }
    }

    /// Learns from the last move back to the first, so that one pass carries a loss a long way.
    pub fn learn(&mut self, stretch: &Stretch, rate: f32) {
        let Some(last) = stretch.boards.last() else { return };
        let mut target = if stretch.is_lost { 0.0 } else { logistic(self.score(last)) };
        let mut slots = Vec::new();
        for board in stretch.boards.iter().rev() {
            slots.clear();
            self.slots.look_up(board, |slot| slots.push(slot as usize));
            let outlook = logistic(slots.iter().map(|&slot| self.weights[slot]).sum());
            let nudge = rate * (target - outlook) / slots.len() as f32;
            for &slot in slots.iter().filter(|&&slot| slot >= self.frozen) {
                self.weights[slot] += nudge;
            }
            let later = LAMBDA * target + (1.0 - LAMBDA) * outlook;
            target = later + (1.0 - later) / HORIZON;
        }
    }

    /// Rounds this share of the weights for good. The others then learn to make up for the
    /// rounding, which costs far less strength than rounding all of them at the end.
    pub fn freeze(&mut self, share: f32) {
        let end = (share.clamp(0.0, 1.0) * self.weights.len() as f32) as usize;
        for weight in &mut self.weights[self.frozen..end] {
            *weight = f32::from(steps(*weight)) * WEIGHT_STEP;
        }
        self.frozen = end;
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().map(|&weight| steps(weight).cast_unsigned()).collect()
    }

    fn score(&self, board: &Board) -> f32 {
        let mut score = 0.0;
        self.slots.look_up(board, |slot| score += self.weights[slot as usize]);
        score
    }
}

fn steps(weight: f32) -> i8 {
    (weight / WEIGHT_STEP).round() as i8
}
