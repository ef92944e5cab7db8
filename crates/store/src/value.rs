//! What every stored value has in common: it is written as a code of its own kind.

use dial2048_core::code::{self, CodeError, Kind, Reader, Writer};

use dial2048_core::game::Game;
use dial2048_core::name;

pub trait Value: Sized {
    const KIND: Kind;
    /// How the keys of this kind begin.
    const PREFIX: &str;

    /// The rest of this value's key.
    fn name(&self) -> String;

    fn write(&self, out: &mut Writer);
    fn read(reader: &mut Reader) -> Result<Self, CodeError>;

    fn key(&self) -> String {
        format!("{}{}", Self::PREFIX, self.name())
    }

    fn encode(&self) -> String {
        let mut out = Writer::default();
        self.write(&mut out);
        code::seal(Self::KIND, &out)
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

/// A name that may be absent is written as an empty text.
pub fn write_name(out: &mut Writer, name: Option<&str>) {
    out.text(name.unwrap_or_default());
}

pub fn read_name(reader: &mut Reader) -> Result<Option<String>, CodeError> {
    Ok(name::tidy(&reader.text()?))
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
