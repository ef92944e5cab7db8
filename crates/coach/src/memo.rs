//! The transposition table: different orders of moves and spawns often reach the same board.

const INDEX_BITS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    depth: u8,
    /// Which filling of the table wrote this. 0 is none.
    generation: u16,
}

/// Values of boards already searched. A new entry replaces whatever was in its place.
pub struct Memo {
    entries: Vec<Entry>,
    generation: u16,
}

impl Memo {
    pub fn new() -> Self {
        Self { entries: vec![Entry::default(); 1 << INDEX_BITS], generation: 1 }
    }

    /// Forgets everything, nearly always without touching the entries.
    pub fn clear(&mut self) {
        match self.generation.checked_add(1) {
            Some(next) => self.generation = next,
            None => *self = Self::new(),
        }
    }

    /// The value of the board with this key, if it was searched at least `depth` moves deep.
    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let entry = &self.entries[index(key)];
        let usable = entry.key == key && entry.generation == self.generation;
        (usable && entry.depth >= depth).then_some(entry.value)
    }

    pub fn insert(&mut self, key: u64, depth: u8, value: f32) {
        self.entries[index(key)] = Entry { key, value, depth, generation: self.generation };
    }
}

/// Fibonacci hashing: the top bits of the result depend on every bit of `word`.
pub fn scramble(word: u64) -> u64 {
    word.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

fn index(key: u64) -> usize {
    (scramble(key) >> (u64::BITS - INDEX_BITS)) as usize
}
