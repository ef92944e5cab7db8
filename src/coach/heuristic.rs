//! An evaluation for any board.

use crate::rules::Board;

/// From 0 to 1: higher for a board with room, and with neighbours that are close in rank.
pub fn evaluate(board: &Board) -> f32 {
    let side = board.size().side();
    let rank = |cell: usize| board.cells()[cell].map_or(0, |tile| i32::from(tile.rank()));
    let mut disorder = 0;
    for line in 0..side {
        for (start, stride) in [(line * side, 1), (line, side)] {
            let (mut up, mut down) = (0, 0);
            for step in 1..side {
                let (a, b) = (rank(start + (step - 1) * stride), rank(start + step * stride));
                up += (b * b - a * a).max(0);
                down += (a * a - b * b).max(0);
            }
            disorder += up.min(down);
        }
    }
    let tiles: i32 = (0..side * side).map(|cell| rank(cell) * rank(cell)).sum();
    1000.0 / (1000 + 2 * disorder + tiles) as f32
}
