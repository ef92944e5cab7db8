//! The learned evaluation, an n-tuple network: each group of cells looks up a weight by its
//! contents, and the weights add up to the board's score. `examples/tune` learns them.

use std::{rc::Rc, sync::OnceLock};

use super::{model::Model, pattern::patterns};
use dial2048_core::rules::Size;

/// The evaluation looks about this many moves ahead: each move counts for a `1 / HORIZON` share
/// less than the one before.
pub const HORIZON: f32 = 300.0;

/// One signed byte for each slot of a size's [`Layout`].
pub(super) const WEIGHTS: [&[u8]; 4] = [
    include_bytes!("../weights/3x3.bin"),
    include_bytes!("../weights/4x4.bin"),
    include_bytes!("../weights/5x5.bin"),
    include_bytes!("../weights/6x6.bin"),
];

/// Weights are stored as whole numbers of this step. The larger the network, the smaller each is.
pub const fn weight_step(size: Size) -> f32 {
    if size.side() == 4 { 0.01 } else { 0.025 }
}

/// Where in a size's list of weights each code of each pattern has its own.
pub struct Layout {
    /// For each pattern: its first slot, and each code's slot counted from there.
    patterns: Vec<(usize, Rc<[u32]>)>,
    /// How many weights there are.
    pub slot_count: usize,
}

impl Layout {
    /// The layout for boards of `size`.
    pub fn new(size: Size) -> Self {
        let mut layout = Self { patterns: Vec::new(), slot_count: 0 };
        for pattern in patterns(size) {
            // The tables are large, and tuning runs twice as fast when equal ones are shared.
            let mut earlier = patterns(size).iter().zip(&layout.patterns);
            let slots = match earlier.find(|(other, _)| other.has_slots_like(pattern)) {
                Some((_, (_, slots))) => Rc::clone(slots),
                None => pattern.slots().into(),
            };
            let count = slots.iter().max().map_or(0, |&last| last as usize + 1);
            layout.patterns.push((layout.slot_count, slots));
            layout.slot_count += count;
        }
        layout
    }

    /// The index of the weight for this `code` of this `pattern`.
    #[inline]
    pub fn slot(&self, pattern: usize, code: usize) -> usize {
        let (first, slots) = &self.patterns[pattern];
        first + slots[code] as usize
    }
}

/// The weights that ship for one size, spread out so that a code finds its own in one step.
pub(super) struct Network {
    tables: Vec<Vec<i8>>,
    step: f32,
}

impl Network {
    /// Each is built on first use.
    pub fn learned(size: Size) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; 4] = [const { OnceLock::new() }; 4];
        let index = size.side() - 3;
        NETWORKS[index].get_or_init(|| {
            let table = |(first, slots): &(usize, Rc<[u32]>)| {
                let weight = |&slot: &u32| WEIGHTS[index][first + slot as usize].cast_signed();
                slots.iter().map(weight).collect()
            };
            let tables = Layout::new(size).patterns.iter().map(table).collect();
            Self { tables, step: weight_step(size) }
        })
    }

    /// The sum of the weights for a board that has slid and awaits its new tiles. Higher is better.
    #[inline]
    pub fn score<M: Model>(&self, model: &M, board: M::Board) -> f32 {
        let mut steps = 0;
        model.look_up(board, |pattern, code| steps += i32::from(self.tables[pattern][code]));
        steps as f32 * self.step
    }
}

/// The logistic function, which turns a sum of weights into an outlook between 0 and 1.
#[inline]
pub fn logistic(x: f32) -> f32 {
    // e^-x as (1 - x/n)^n. `f32::exp` may round differently natively and in the browser.
    const SQUARINGS: u32 = 8;
    let root = (1.0 - x / (1 << SQUARINGS) as f32).max(0.0);
    1.0 / (1.0 + (0..SQUARINGS).fold(root, |power, _| power * power))
}
