//! The values that every code is made of.
//!
//! A reader only ever sees bytes whose checksum is sound. So a choice or flag that it does not know
//! comes from a newer release, whereas a value that no release could write is damage.

use super::CodeError::{self, Damaged, Newer};
use crate::ext::BoardExt;
use crate::game::Mode;
use crate::rules::{Board, Direction, Level, RuleSet, Size, Tile};

/// The bytes written so far.
#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    /// Bytes as they are, with no length.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// One byte.
    pub fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    /// Seven bits a byte, lowest first, with the top bit set on all but the last (LEB128).
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.byte(number as u8 | 0x80);
            number >>= 7;
        }
        self.byte(number as u8);
    }

    /// Several numbers, with no count.
    pub fn numbers(&mut self, numbers: &[u64]) {
        numbers.iter().for_each(|&number| self.number(number));
    }

    /// Each code point as a number, then a zero.
    pub fn text(&mut self, text: &str) {
        text.chars()
            .filter(|&character| character != '\0')
            .for_each(|character| self.number(character.into()));
        self.byte(0);
    }

    /// Up to seven flags in one byte, the first in the lowest bit.
    pub fn flags(&mut self, flags: &[bool]) {
        self.byte(flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag)));
    }

    /// The rule set's index, then the board's side.
    pub fn mode(&mut self, mode: Mode) {
        self.bytes(&[mode.rules as u8, mode.size.side() as u8]);
    }

    /// The board's side, then each cell's rank, or 0.
    pub fn board(&mut self, board: &Board) {
        self.byte(board.size().side() as u8);
        board.ranks().for_each(|rank| self.byte(rank));
    }

    /// A flag for whether there is a value, and then any value.
    pub fn option<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.flags(&[value.is_some()]);
        if let Some(value) = value {
            write(self, value);
        }
    }

    /// A count, and then the items.
    pub fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.number(items.len() as u64);
        items.iter().for_each(|item| write(self, item));
    }
}

/// The bytes that are left to read. Each method reads what its twin in [`Writer`] wrote.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    /// Exactly `count` bytes.
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], CodeError> {
        self.0.split_off(..count).ok_or(Damaged)
    }

    /// One byte.
    pub fn byte(&mut self) -> Result<u8, CodeError> {
        self.0.split_off_first().copied().ok_or(Damaged)
    }

    /// A number of up to 64 bits.
    pub fn number(&mut self) -> Result<u64, CodeError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Damaged)
    }

    /// `N` numbers.
    pub fn numbers<const N: usize>(&mut self) -> Result<[u64; N], CodeError> {
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Ok(numbers)
    }

    /// A number that saturates rather than wraps where `usize` is 32 bits.
    pub fn count(&mut self) -> Result<usize, CodeError> {
        Ok(self.number()?.try_into().unwrap_or(usize::MAX))
    }

    /// A text, up to its zero.
    pub fn text(&mut self) -> Result<String, CodeError> {
        let mut text = String::new();
        loop {
            match self.number()?.try_into().ok().and_then(char::from_u32).ok_or(Damaged)? {
                '\0' => return Ok(text),
                character => text.push(character),
            }
        }
    }

    /// `N` flags. Any further bit that is set comes from a newer release.
    pub fn flags<const N: usize>(&mut self) -> Result<[bool; N], CodeError> {
        let bits = self.byte()?;
        if bits >> N != 0 {
            return Err(Newer);
        }
        Ok(std::array::from_fn(|bit| bits >> bit & 1 == 1))
    }

    /// The one of `options` that the next byte picks.
    pub fn choice<T: Copy>(&mut self, options: &[T]) -> Result<T, CodeError> {
        options.get(usize::from(self.byte()?)).copied().ok_or(Newer)
    }

    /// A level of the dial, in one byte.
    pub fn level(&mut self) -> Result<Level, CodeError> {
        Level::new(self.byte()?).ok_or(Damaged)
    }

    /// A rule set and a size.
    pub fn mode(&mut self) -> Result<Mode, CodeError> {
        let rules = self.choice(RuleSet::ALL)?;
        Ok(Mode { rules, size: Size::new(self.byte()?).ok_or(Damaged)? })
    }

    /// A direction's index, in one byte.
    pub fn direction(&mut self) -> Result<Direction, CodeError> {
        self.choice(&Direction::ALL)
    }

    /// A tile's rank, or 0, in one byte.
    pub fn cell(&mut self) -> Result<Option<Tile>, CodeError> {
        match self.byte()? {
            0 => Ok(None),
            rank => Tile::from_rank(rank).map(Some).ok_or(Damaged),
        }
    }

    /// A board with at least one tile.
    pub fn board(&mut self) -> Result<Board, CodeError> {
        let mut board = Board::empty(Size::new(self.byte()?).ok_or(Damaged)?);
        for cell in 0..board.cells().len() {
            board.set(cell, self.cell()?);
        }
        board.highest().map(|_| board).ok_or(Damaged)
    }

    /// A value that may be absent.
    pub fn option<T>(
        &mut self,
        read: fn(&mut Self) -> Result<T, CodeError>,
    ) -> Result<Option<T>, CodeError> {
        let [is_there] = self.flags()?;
        is_there.then(|| read(self)).transpose()
    }

    /// A count, and so many items.
    pub fn list<T>(
        &mut self,
        read: fn(&mut Self) -> Result<T, CodeError>,
    ) -> Result<Vec<T>, CodeError> {
        // The count is not trusted with memory: a false one runs out of bytes first.
        let mut items = Vec::new();
        for _ in 0..self.number()? {
            items.push(read(self)?);
        }
        Ok(items)
    }

    /// Succeeds only if nothing is left over.
    pub fn end(&self) -> Result<(), CodeError> {
        if self.0.is_empty() { Ok(()) } else { Err(Damaged) }
    }
}
