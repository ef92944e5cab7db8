//! The values that every code is made of. Readers return `None` for anything out of range.

use super::Mode;
use crate::rules::{Level, RuleSet, Size};

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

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

    /// Each code point as a number, then a zero.
    pub fn text(&mut self, text: &str) {
        text.chars()
            .filter(|&character| character != '\0')
            .for_each(|character| self.number(character.into()));
        self.byte(0);
    }

    pub fn flags(&mut self, flags: &[bool]) {
        self.byte(flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag)));
    }

    pub fn mode(&mut self, mode: Mode) {
        self.bytes(&[mode.rules as u8, mode.size.side() as u8]);
    }
}

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    /// A number that saturates rather than wraps where `usize` is 32 bits.
    pub fn count(&mut self) -> Option<usize> {
        Some(self.number()?.try_into().unwrap_or(usize::MAX))
    }

    pub fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            match self.number()?.try_into().ok()? {
                0 => return Some(text),
                code_point => text.push(char::from_u32(code_point)?),
            }
        }
    }

    pub fn flags<const N: usize>(&mut self) -> Option<[bool; N]> {
        let bits = self.byte().filter(|bits| bits >> N == 0)?;
        Some(std::array::from_fn(|bit| bits >> bit & 1 == 1))
    }

    pub fn choice<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(usize::from(self.byte()?)).copied()
    }

    pub fn level(&mut self) -> Option<Level> {
        Level::new(self.byte()?)
    }

    pub fn mode(&mut self) -> Option<Mode> {
        Some(Mode { rules: self.choice(RuleSet::ALL)?, size: Size::new(self.byte()?)? })
    }

    /// Succeeds only if nothing is left over.
    pub fn end(&self) -> Option<()> {
        self.0.is_empty().then_some(())
    }
}
