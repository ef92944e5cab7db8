//! Temporal-difference learning: play by the network, then nudge the outlook of each board
//! towards that of the boards that followed it.

use dial2048_coach::training::{HORIZON, Layout, Model, logistic, weight_step};
use dial2048_core::rules::Size;

/// The λ of TD(λ): how far a board's target trusts what happened later over the next estimate.
const LAMBDA: f32 = 0.4;
/// While it is learned, a weight is a whole number of this many parts of a step. Whole numbers add
/// up alike in any order, so the compiler is free to choose a fast one.
const PARTS: i32 = 1 << 16;

pub struct Learner<'a, M> {
    model: &'a M,
    layout: Layout,
    weights: Vec<i32>,
    /// What one part adds to a score.
    part: f32,
    /// The weights before this slot are rounded for shipping, and learn no more.
    frozen: usize,
}

impl<'a, M: Model> Learner<'a, M> {
    pub fn new(model: &'a M, size: Size) -> Self {
        let layout = Layout::new(size);
        let (weights, part) = (vec![0; layout.slot_count], weight_step(size) / PARTS as f32);
        Self { model, layout, weights, part, frozen: 0 }
    }

    /// The board after the slide that scores best, unless `board` is locked.
    pub fn best_slide(&self, board: M::Board) -> Option<M::Board> {
        let moves = self.model.slides(board).into_iter().filter(|&slid| slid != board);
        moves.max_by_key(|&slid| self.score(slid))
    }

    /// Learns from consecutive `boards` of one game, each after its slide. It goes from the last
    /// back to the first, so that one pass carries a loss a long way.
    pub fn learn(&mut self, boards: &[M::Board], is_lost: bool, rate: f32) {
        let Some(&last) = boards.last() else { return };
        let mut target = if is_lost { 0.0 } else { self.outlook(self.score(last)) };
        // More than any size has groups.
        let mut slots = [0; 128];
        for &board in boards.iter().rev() {
            let (mut groups, mut score) = (0, 0);
            self.model.look_up(board, |pattern, code| {
                slots[groups] = self.layout.slot(pattern, code);
                score += self.weights[slots[groups]];
                groups += 1;
            });
            let outlook = self.outlook(score);
            let nudge = (rate * (target - outlook) / (groups as f32 * self.part)) as i32;
            for &slot in &slots[..groups] {
                self.weights[slot] += if slot < self.frozen { 0 } else { nudge };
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
            *weight = i32::from(steps(*weight)) * PARTS;
        }
        self.frozen = end;
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().map(|&weight| steps(weight).cast_unsigned()).collect()
    }

    fn score(&self, board: M::Board) -> i32 {
        let mut score = 0;
        let add = |pattern, code| score += self.weights[self.layout.slot(pattern, code)];
        self.model.look_up(board, add);
        score
    }

    fn outlook(&self, score: i32) -> f32 {
        logistic(score as f32 * self.part)
    }
}

fn steps(weight: i32) -> i8 {
    (weight as f32 / PARTS as f32).round() as i8
}
