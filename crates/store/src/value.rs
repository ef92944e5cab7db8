//! What every stored value has in common: it is written as a code of its own kind.

use dial2048_core::code::{self, CodeError, Kind, Reader, Writer};

use dial2048_core::game::{Game, Mode};
use dial2048_core::name;

pub trait Value: Sized {
    const KIND: Kind;

    fn write(&self, out: &mut Writer);
    fn read(reader: &mut Reader) -> Result<Self, CodeError>;

    /// The lowest version that can hold it.
    fn version(&self) -> u8 {
        Self::KIND.version
    }

    fn encode(&self) -> String {
        debug_assert!(self.version() <= code::latest_version(Self::KIND.id));
        let mut out = Writer::default();
        self.write(&mut out);
        code::seal(Kind { version: self.version(), ..Self::KIND }, &out)
    }

    fn decode(code: &str) -> Result<Self, CodeError> {
        Self::from_opened(&code::open(code)?)
    }

    fn from_opened(opened: &code::Opened) -> Result<Self, CodeError> {
        let mut reader = opened.reader(Self::KIND)?;
        let value = Self::read(&mut reader)?;
        reader.end().map(|()| value)
    }
}

pub fn write_list<T>(out: &mut Writer, items: &[T], write: fn(&T, &mut Writer)) {
    out.number(items.len() as u64);
    items.iter().for_each(|item| write(item, out));
}

pub fn read_list<T>(
    reader: &mut Reader,
    read: fn(&mut Reader) -> Result<T, CodeError>,
) -> Result<Vec<T>, CodeError> {
    // The count is not trusted with memory: a false one runs out of bytes first.
    let mut items = Vec::new();
    for _ in 0..reader.number()? {
        items.push(read(reader)?);
    }
    Ok(items)
}

/// A name that may be absent is written as an empty text.
pub fn write_name(out: &mut Writer, name: Option<&str>) {
    out.text(name.unwrap_or_default());
}

pub fn read_name(reader: &mut Reader) -> Result<Option<String>, CodeError> {
    Ok(name::tidy(&reader.text()?))
}

/// The key of a value that each rule set and size has one of, such as `v2:best:twin-5`.
pub fn mode_key(prefix: &str, mode: Mode) -> String {
    format!("{prefix}{}-{}", mode.rules.name(), mode.size.side())
}

/// A game inside another value. It is replayed only when it is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log(Vec<u8>);

impl Log {
    /// The whole log of `game`.
    pub fn of(game: &Game) -> Self {
        let mut out = Writer::default();
        out.game(game);
        Self(out.0)
    }

    /// Replays it.
    pub fn game(&self) -> Result<Game, CodeError> {
        Ok(Reader(&self.0).game()?)
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.number(self.0.len() as u64);
        out.bytes(&self.0);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let length = reader.count()?;
        Ok(Self(reader.bytes(length)?.to_vec()))
    }
}
