//! The groups of cells that the evaluation looks at, and which contents share a weight.
//!
//! The ranks in a group of cells are written as a *code*: four bits a cell, first cell lowest.

use super::bits::bits;
use dial2048_core::rules::Size;

/// The most cells in a group.
const MAX_CELLS: usize = 5;
/// The highest rank that fits in four bits.
const MAX_CODED_RANK: u8 = 15;

/// The ways to turn and mirror a square.
const SYMMETRIES: u8 = 8;

/// The ranks in a group of cells, padded with zeros.
type Ranks = [u8; MAX_CELLS];

/// The numbers of the cells in a group. A smaller group repeats its last.
pub type Group = [u8; MAX_CELLS];

/// Groups of cells that use one table of weights.
pub struct Pattern {
    side: u8,
    /// Higher tiles borrow the weights of lower ones, which keeps the download small.
    top_rank: u8,
    /// The other groups are these, turned and mirrored.
    seeds: &'static [&'static [u8]],
}

/// What the evaluation of a board of this size looks at.
pub fn patterns(size: Size) -> &'static [Pattern] {
    const fn pattern(side: u8, top_rank: u8, seeds: &'static [&'static [u8]]) -> Pattern {
        Pattern { side, top_rank, seeds }
    }
    const THREE: &[Pattern] = &[
        pattern(3, 9, &[&[0, 1, 2]]),    // An edge.
        pattern(3, 9, &[&[3, 4, 5]]),    // A middle line.
        pattern(3, 8, &[&[0, 1, 3, 4]]), // A square.
        pattern(3, 8, &[&[0, 1, 2, 3]]), // An edge, and the cell round its corner.
    ];
    const FOUR: &[Pattern] = &[
        pattern(4, 10, &[&[4, 5, 6, 7]]),   // An inner line.
        pattern(4, 9, &[&[0, 1, 2, 3, 4]]), // An edge, and the cell round its corner.
        pattern(4, 9, &[&[0, 1, 2, 4, 5]]), // A square in a corner, and the next cell on the edge.
        pattern(4, 9, &[&[0, 1, 4, 5, 6]]), // The same square, and the next cell inside.
        pattern(4, 9, &[&[1, 2, 5, 6, 9]]), // A square on an edge, and a cell further in.
    ];
    // Three in a line, along an edge and anywhere else, and then the squares that touch an edge.
    const FIVE: &[Pattern] = &[
        pattern(5, 10, &[&[1, 2, 3], &[0, 1, 2]]),
        pattern(5, 10, &[&[6, 7, 8], &[5, 6, 7], &[11, 12, 13], &[10, 11, 12]]),
        pattern(5, 8, &[&[1, 2, 6, 7], &[0, 1, 5, 6]]),
    ];
    const SIX: &[Pattern] = &[
        pattern(6, 9, &[&[0, 1, 2], &[1, 2, 3]]),
        pattern(6, 9, &[&[6, 7, 8], &[7, 8, 9], &[12, 13, 14], &[13, 14, 15]]),
        pattern(6, 8, &[&[1, 2, 7, 8], &[0, 1, 6, 7], &[2, 3, 8, 9]]),
    ];
    [THREE, FOUR, FIVE, SIX][size.side() - 3]
}

impl Pattern {
    /// Every group of cells, each once.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups = Vec::new();
        for seed in self.seeds {
            for image in (0..SYMMETRIES).map(|symmetry| self.image(seed, symmetry)) {
                if !groups.iter().any(|&group| as_set(group) == as_set(image)) {
                    groups.push(image);
                }
            }
        }
        groups
    }

    /// The code for the cells of `group`, given the rank in each cell of the board.
    pub fn code(&self, group: Group, rank_in: impl Fn(u8) -> u8) -> usize {
        let cells = &group[..self.seeds[0].len()];
        if cells.iter().all(|&cell| rank_in(cell) <= MAX_CODED_RANK) {
            return cells.iter().rfold(0, |code, &cell| code << 4 | usize::from(rank_in(cell)));
        }
        let mut ranks = std::array::from_fn(|i| cells.get(i).map_or(0, |&cell| rank_in(cell)));
        while highest(ranks) > MAX_CODED_RANK {
            // `lowered` needs each rank to fit in a 64-bit set.
            ranks = lowered(ranks.map(|rank| rank.min(63)));
        }
        encode(ranks)
    }

    /// Each code's place among this pattern's weights.
    pub fn slots(&self) -> Vec<u32> {
        let mut count = 0;
        let mirrors = self.mirrors();
        let mut slots: Vec<u32> = Vec::new();
        for code in 0..1 << (4 * self.seeds[0].len()) {
            let ranks = decode(code);
            let alike = if highest(ranks) > self.top_rank {
                encode(lowered(ranks))
            } else {
                mirrors.iter().map(|order| encode(order.map(|i| ranks[i]))).fold(code, usize::min)
            };
            // A code only ever shares with a smaller one, whose slot is already known.
            slots.push(slots.get(alike).copied().unwrap_or(count));
            count += u32::from(alike == code);
        }
        slots
    }

    /// Whether [`Self::slots`] is the same for both.
    pub fn has_slots_like(&self, other: &Self) -> bool {
        let shape = |pattern: &Self| (pattern.seeds[0].len(), pattern.top_rank, pattern.mirrors());
        shape(self) == shape(other)
    }

    /// The reorderings of a group's cells that come of turning or mirroring it onto itself.
    fn mirrors(&self) -> Vec<[usize; MAX_CELLS]> {
        let seed = self.seeds[0];
        let reordering = |symmetry| {
            let mut order = [0, 1, 2, 3, 4];
            for (place, cell) in order[..seed.len()].iter_mut().zip(self.image(seed, symmetry)) {
                *place = seed.iter().position(|&other| other == cell)?;
            }
            Some(order)
        };
        (0..SYMMETRIES).filter_map(reordering).collect()
    }

    /// Where `cells` go under one symmetry, whose three bits flip rows, columns and the diagonal.
    fn image(&self, cells: &[u8], symmetry: u8) -> Group {
        let side = self.side;
        let flip = |line, bit: u8| if symmetry & bit == 0 { line } else { side - 1 - line };
        std::array::from_fn(|i| {
            let cell = cells[i.min(cells.len() - 1)];
            let row = flip(cell / side, 1);
            let column = flip(cell % side, 2);
            if symmetry & 4 == 0 { row * side + column } else { column * side + row }
        })
    }
}

/// One bit for each of these cells or ranks.
fn as_set(numbers: [u8; MAX_CELLS]) -> u64 {
    numbers.into_iter().fold(0, |set, number| set | 1 << number)
}

/// Narrows the widest gap between ranks by one: `13 12 3 0` becomes `12 11 3 0`. Order and
/// equality are kept, and they matter far more than how large the large tiles are.
fn lowered(ranks: Ranks) -> Ranks {
    let mut widest = 0;
    let mut from = 0;
    let mut previous = 0;
    for rank in bits(as_set(ranks)).map(|rank| rank as u8) {
        if rank - previous > widest {
            widest = rank - previous;
            from = rank;
        }
        previous = rank;
    }
    ranks.map(|rank| rank - u8::from(rank >= from))
}

fn highest(ranks: Ranks) -> u8 {
    ranks.into_iter().fold(0, u8::max)
}

fn encode(ranks: Ranks) -> usize {
    ranks.into_iter().rev().fold(0, |code, rank| code << 4 | usize::from(rank))
}

fn decode(code: usize) -> Ranks {
    [0, 4, 8, 12, 16].map(|shift| (code >> shift) as u8 & MAX_CODED_RANK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lowering_narrows_the_widest_gap() {
        assert_eq!(lowered([13, 12, 3, 0, 0]), [12, 11, 3, 0, 0]);
        assert_eq!(lowered([14, 14, 13, 12, 11]), [13, 13, 12, 11, 10]);
        assert_eq!(lowered([1, 12, 2, 4, 1]), [1, 11, 2, 4, 1]);
    }

    #[test]
    fn groups_cover_each_line_and_square_once() {
        let count = |size| patterns(size).iter().map(|p| p.groups().len()).sum::<usize>();
        assert_eq!(Size::ALL.map(count), [6 + 4 + 8, 4 + 4 * 8, 10 * 3 + 12, 12 * 4 + 16]);
    }

    #[test]
    fn a_line_shares_its_weight_with_its_mirror_image_and_with_higher_tiles() {
        let slots = patterns(Size::default())[0].slots();
        assert_eq!(slots[0xA931], slots[0x139A]);
        assert_eq!(slots[0xA931], slots[0xDC31]);
        assert_ne!(slots[0xA931], slots[0x9A31]);
    }
}
