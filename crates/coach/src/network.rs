//! The learned evaluation, an n-tuple network: each group of cells looks up a weight by its
//! contents, and the weights add up to the board's score. `examples/tune` learns them.

use super::pattern::{Group, Pattern, patterns};
use dial2048_core::rules::{Board, Size, Tile};

/// The evaluation looks about this many moves ahead: each move counts for a `1 / HORIZON` share
/// less than the one before.
pub const HORIZON: f32 = 200.0;
/// Weights are stored as whole numbers of this step.
pub const WEIGHT_STEP: f32 = 0.03;

/// One signed byte for each slot of a size's patterns.
pub(super) const WEIGHTS: [&[u8]; 4] = [
    include_bytes!("../weights/3x3.bin"),
    include_bytes!("../weights/4x4.bin"),
    include_bytes!("../weights/5x5.bin"),
    include_bytes!("../weights/6x6.bin"),
];

/// One entry for each code of a pattern, and the groups of cells that look them up.
pub struct Table<T> {
    pattern: &'static Pattern,
    groups: Vec<Group>,
    pub entries: Vec<T>,
}

/// The tables for one size of board. The coach's hold weights, and the tuner's hold slots.
pub struct Network<T> {
    pub tables: Vec<Table<T>>,
}

impl<T: Copy> Network<T> {
    /// A network whose entries are `entry(slot)`.
    pub fn new(size: Size, entry: impl Fn(u32) -> T) -> Self {
        let mut count = 0;
        let table = |pattern: &'static Pattern| {
            let entries = pattern.slots(&mut count).into_iter().map(&entry).collect();
            Table { pattern, groups: pattern.groups(), entries }
        };
        Self { tables: patterns(size).iter().map(table).collect() }
    }

    /// Visits the entry for each group of cells.
    pub fn look_up(&self, board: &Board, mut visit: impl FnMut(T)) {
        let cells = board.cells();
        let rank_in = |cell| cells[usize::from(cell)].map_or(0, Tile::rank);
        for table in &self.tables {
            for &group in &table.groups {
                visit(table.entries[table.pattern.code(group, rank_in)]);
            }
        }
    }
}

impl Network<i8> {
    /// The network that ships.
    pub fn learned(size: Size) -> Self {
        let weights = WEIGHTS[size.side() - 3];
        Self::new(size, |slot| weights[slot as usize].cast_signed())
    }

    /// The sum of the weights. Higher is better.
    pub fn score(&self, board: &Board) -> i32 {
        let mut score = 0;
        self.look_up(board, |weight| score += i32::from(weight));
        score
    }
}

/// The logistic function, which turns a sum of weights into an outlook between 0 and 1.
pub fn logistic(x: f32) -> f32 {
    // e^-x as (1 - x/n)^n. `f32::exp` may round differently natively and in the browser.
    const SQUARINGS: u32 = 8;
    let root = (1.0 - x / (1 << SQUARINGS) as f32).max(0.0);
    1.0 / (1.0 + (0..SQUARINGS).fold(root, |power, _| power * power))
}
