//! What follows a move, for a player to see.
//!
//! Each of two moves is played out on several sets of new tiles, and the results are ranked by luck.
//! The pair of equal rank that ends furthest apart is the answer, so neither is shown as the luckier.

use dial2048_core::rules::{Direction, Position, Turn};

use crate::protocol::{Advice, LINE_MOVES, Line, Question, REVIEW_BUDGET};
use crate::sprint;

/// How many times each move is played out.
const TRIALS: u32 = 16;

type Advise<'a> = dyn FnMut(&Question) -> Advice + 'a;

/// Lines that show how the second of `moves` does better than the first.
pub fn contrast(question: &Question, moves: [Direction; 2], advise: &mut Advise) -> [Line; 2] {
    let [worse, better] = moves.map(|first| {
        let mut trials: Vec<_> =
            (0..TRIALS).map(|seed| play_out(question, first, seed, advise)).collect();
        trials.sort_by_key(|&(_, outlook)| outlook);
        trials
    });
    let gap = |&rank: &usize| better[rank].1 - worse[rank].1;
    let rank = (0..worse.len()).max_by_key(gap).unwrap_or_default();
    [worse[rank].0, better[rank].0]
}

/// A line, and what it is worth in thousandths: its outlook, and the points of a Sprint that is ending.
fn play_out(start: &Question, first: Direction, seed: u32, advise: &mut Advise) -> (Line, i64) {
    let mut position = Position::from_board(start.rules, start.board, seed.into());
    let mut question = *start;
    let mut moves = [None; LINE_MOVES];
    for (index, chosen) in moves.iter_mut().enumerate() {
        *chosen = if index == 0 { Some(first) } else { advise(&question).best() };
        let Some(direction) = *chosen else { break };
        position.step(Turn::new(direction, start.level));
        question.board = *position.board();
        question.moves_left = question.moves_left.map(|left| left.saturating_sub(1));
    }
    let outlook = match question.moves_left {
        Some(0) => 1000,
        _ => advise(&Question { budget: REVIEW_BUDGET, ..question }).outlook(),
    };
    let point_worth = start.moves_left.and_then(sprint::point_worth).unwrap_or(0.0);
    let earned = 1000.0 * point_worth * position.score().base() as f32;
    (Line { seed, moves, outlook }, i64::from(outlook).saturating_add(earned as i64))
}
