//! Turns the path of a finger, pen or mouse into at most one move.

use crate::rules::Direction;

/// CSS pixels: more than a tap wobbles, less than a flick travels.
const THRESHOLD: i32 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    start: Option<Pointer>,
}

impl Swipe {
    /// Follows no pointer: the last one lifted, was cancelled, or was joined by a second.
    pub const NONE: Self = Self { start: None };

    pub const fn from(pointer: Pointer) -> Self {
        Self { start: Some(pointer) }
    }

    /// The move, as soon as the pointer has gone far enough. It is returned once.
    pub fn follow(&mut self, pointer: Pointer) -> Option<Direction> {
        let start = self.start.filter(|start| start.id == pointer.id)?;
        let (right, down) = (pointer.x - start.x, pointer.y - start.y);
        if right.abs().max(down.abs()) < THRESHOLD {
            return None;
        }
        self.start = None;
        Some(match (right.abs() > down.abs(), right > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }
}
