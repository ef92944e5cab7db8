//! Where each tile is, and how large, at any moment of an animation.
//!
//! The game has already changed when a scene starts. A new scene simply replaces the old one, so
//! input never waits for the picture.

use dial2048_core::game::Game;
use dial2048_core::rules::{Board, Size, Step, Tile};

const SLIDE_MS: f64 = 90.0;
const GROW_FROM_MS: f64 = 50.0;
/// When the board has settled.
const END_MS: f64 = 165.0;
/// How much a merged tile swells. It stays within its half of the gap, and so within its cell.
const POP: f64 = 0.1;
/// A new tile of this value or more lands with weight: it is there at once, too large, and sinks in.
const HEAVY: u64 = 8;

/// A board, and the movement that leads up to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    board: Board,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    None,
    /// Every tile grows in.
    Deal,
    Move(Step),
}

/// A tile to draw. Columns and rows are fractional while it slides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Which tile it is.
    pub tile: Tile,
    /// From 0, at the left.
    pub column: f64,
    /// From 0, at the top.
    pub row: f64,
    /// 1 for a tile at rest.
    pub scale: f64,
}

impl Scene {
    /// The game's board, with no movement.
    pub fn still(game: &Game) -> Self {
        Self { board: *game.position().board(), motion: Motion::None }
    }

    /// The game's board, with every tile growing in.
    pub fn dealt(game: &Game) -> Self {
        Self { motion: Motion::Deal, ..Self::still(game) }
    }

    /// The move that `game` has just made.
    pub fn moved(game: &Game, step: Step) -> Self {
        Self { motion: Motion::Move(step), ..Self::still(game) }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.board.size()
    }

    /// Whether nothing moves any more, `elapsed_ms` after the scene began.
    pub fn has_settled(&self, elapsed_ms: f64) -> bool {
        matches!(self.motion, Motion::None) || elapsed_ms >= END_MS
    }

    /// The tiles `elapsed_ms` after the scene began, back to front.
    pub fn sprites(&self, elapsed_ms: f64) -> Vec<Sprite> {
        let mut scales = [1.0; 36];
        let mut sliding = Vec::new();
        match &self.motion {
            Motion::None => {}
            Motion::Deal => scales.fill(ease_out(progress(elapsed_ms, 0.0, END_MS))),
            Motion::Move(step) => {
                let slid = progress(elapsed_ms, 0.0, SLIDE_MS);
                let popped = progress(elapsed_ms, SLIDE_MS, END_MS);
                for movement in step.slide().movements() {
                    if slid < 1.0 {
                        scales[movement.to] = 0.0;
                        sliding.push(self.sprite(
                            movement.tile,
                            movement.from,
                            movement.to,
                            ease_out(slid),
                        ));
                    } else if movement.merged {
                        scales[movement.to] = 1.0 + POP * 4.0 * popped * (1.0 - popped);
                    }
                }
                for spawn in step.spawns() {
                    scales[spawn.cell] = if !is_heavy(spawn.tile) {
                        ease_out(progress(elapsed_ms, GROW_FROM_MS, END_MS))
                    } else if slid < 1.0 {
                        0.0
                    } else {
                        1.0 + POP * (1.0 - popped) * (1.0 - 3.0 * popped)
                    };
                }
            }
        }
        let mut sprites = Vec::new();
        for (cell, (&tile, scale)) in self.board.cells().iter().zip(scales).enumerate() {
            if let Some(tile) = tile.filter(|_| scale > 0.0) {
                sprites.push(Sprite { scale, ..self.sprite(tile, cell, cell, 0.0) });
            }
        }
        sprites.append(&mut sliding);
        sprites
    }

    fn sprite(&self, tile: Tile, from: usize, to: usize, part: f64) -> Sprite {
        let side = self.board.size().side();
        let between = |from: usize, to: usize| from as f64 + (to as f64 - from as f64) * part;
        Sprite {
            tile,
            column: between(from % side, to % side),
            row: between(from / side, to / side),
            scale: 1.0,
        }
    }
}

/// Whether a new tile of this value lands with weight.
pub const fn is_heavy(tile: Tile) -> bool {
    tile.value() >= HEAVY
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells(u64);

impl Cells {
    pub const ALL: Self = Self(u64::MAX);

    /// The cells under any sprite that is in only one of two frames.
    pub fn that_differ(before: &[Sprite], after: &[Sprite], size: Size) -> Self {
        let mut cells = 0;
        for (frame, other) in [(before, after), (after, before)] {
            for sprite in frame.iter().filter(|sprite| !other.contains(sprite)) {
                cells |= Self::under(sprite, size).0;
            }
        }
        Self(cells)
    }

    pub const fn contains(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }

    pub fn touches(self, sprite: &Sprite, size: Size) -> bool {
        self.0 & Self::under(sprite, size).0 != 0
    }

    /// A sprite slides along one axis, so it lies on two cells at most.
    fn under(sprite: &Sprite, size: Size) -> Self {
        let cell = |row: f64, column: f64| 1 << (row as usize * size.side() + column as usize);
        Self(cell(sprite.row, sprite.column) | cell(sprite.row.ceil(), sprite.column.ceil()))
    }
}

fn progress(now: f64, start: f64, end: f64) -> f64 {
    ((now - start) / (end - start)).clamp(0.0, 1.0)
}

fn ease_out(progress: f64) -> f64 {
    progress * (2.0 - progress)
}
