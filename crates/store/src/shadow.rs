//! What this device knows of the server's copy. A value that differs from its shadow has been
//! changed here, whoever wrote it: this tab, another, the journal or an import.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::contest::fnv;
use dial2048_core::history::Entry;

use crate::value::Value;

/// The hashes of an entry's key and of its value.
type Print = [u64; 2];

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Shadow {
    /// The copy's version, or 0 until this device has met it.
    pub version: u64,
    /// The player has turned the copy off. The server knows that too, but only by its cookie.
    pub is_off: bool,
    /// The copy at that version, sorted.
    held: Vec<Print>,
    /// What has been sent since. A page that is closed gets no answer, and must not take these
    /// for another device's when they come back.
    sent: Vec<Print>,
}

/// 49 bits, which are written in seven bytes.
fn hash(text: &str) -> u64 {
    fnv(text.as_bytes()) % (1 << 49)
}

fn print((key, value): &Entry) -> Print {
    [hash(key), hash(value)]
}

impl Shadow {
    pub fn off() -> Self {
        Self { is_off: true, ..Self::default() }
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.index_of(hash(key)).is_ok()
    }

    pub fn holds(&self, entry: &Entry) -> bool {
        let print = print(entry);
        self.index_of(print[0]).is_ok_and(|index| self.held[index] == print)
    }

    pub fn has_sent(&self, entry: &Entry) -> bool {
        self.sent.contains(&print(entry))
    }

    pub fn note_sent(&mut self, entry: &Entry) {
        if !self.has_sent(entry) {
            self.sent.push(print(entry));
        }
    }

    pub fn hold(&mut self, entry: &Entry) {
        let print = print(entry);
        match self.index_of(print[0]) {
            Ok(index) => self.held[index] = print,
            Err(index) => self.held.insert(index, print),
        }
    }

    /// The copy has reached `version` by these entries.
    pub fn advance(&mut self, version: u64, entries: &[Entry], is_last: bool) {
        entries.iter().for_each(|entry| self.hold(entry));
        self.version = version;
        if is_last {
            self.sent.clear();
        }
    }

    fn index_of(&self, key: u64) -> Result<usize, usize> {
        self.held.binary_search_by_key(&key, |print| print[0])
    }
}

impl Value for Shadow {
    const KIND: Kind = Kind { id: 19, version: 2 };
    const PREFIX: &str = "v4:shadow";

    fn name(&self) -> String {
        String::new()
    }

    fn write(&self, out: &mut Writer) {
        out.number(self.version);
        out.flags(&[self.is_off]);
        for prints in [&self.held, &self.sent] {
            out.list(prints, |out, print| out.numbers(print));
        }
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let (version, [is_off]) = (reader.number()?, reader.flags()?);
        let (held, sent) = (reader.list(Reader::numbers)?, reader.list(Reader::numbers)?);
        Ok(Self { version, is_off, held, sent })
    }
}
