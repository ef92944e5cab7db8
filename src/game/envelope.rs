//! The wrapping that saves, links and backups share: version, kind, length, payload and checksum,
//! as text. Its layout is the same in every version, so that any release can tell a newer code
//! from a damaged one.

use std::{error::Error, fmt};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{
    base32,
    bytes::{Reader, Writer},
};

const VERSION: u8 = 1;

/// Room for the longest game even if the dial is turned before every move.
const MAX_CODE_LENGTH: usize = 4_000_000;

// The table would be a kilobyte that gzip cannot shrink, and most codes are short.
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// What a code holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game = 0,
    SavedGame = 1,
    Tally = 2,
    Settings = 3,
}

/// Why a code was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// Its end is missing.
    CutShort,
    /// It was altered, or is not this kind of code at all.
    Damaged,
    /// A later release wrote it.
    Newer,
    /// It is beyond [`Game::MAX_MOVES`](super::Game::MAX_MOVES), or longer than any such game.
    TooLong,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutShort => "the code is cut short",
            Self::Damaged => "the code is damaged",
            Self::Newer => "the code comes from a newer release",
            Self::TooLong => "the code is too long",
        })
    }
}

impl Error for CodeError {}

pub fn seal(kind: Kind, payload: &Writer) -> String {
    let mut sealed = Writer(vec![VERSION, kind as u8]);
    sealed.number(payload.0.len() as u64);
    sealed.bytes(&payload.0);
    sealed.bytes(&CHECKSUM.checksum(&sealed.0).to_le_bytes());
    base32::encode(&sealed.0)
}

/// A code whose length, checksum and version are right.
pub struct Opened {
    kind: u8,
    payload: Vec<u8>,
}

impl Opened {
    pub fn is(&self, kind: Kind) -> bool {
        self.kind == kind as u8
    }

    pub fn reader(&self, kind: Kind) -> Result<Reader<'_>, CodeError> {
        if self.is(kind) { Ok(Reader(&self.payload)) } else { Err(CodeError::Damaged) }
    }
}

/// Skips whatever wrapping and quoting add inside a code, and whatever follows its end.
pub fn open(code: &str) -> Result<Opened, CodeError> {
    if code.len() > MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let bytes = base32::decode(code);
    let (version, opened, intact) = split(&bytes).ok_or(match bytes.first() {
        None | Some(&VERSION) => CodeError::CutShort,
        Some(_) => CodeError::Damaged,
    })?;
    match version {
        VERSION if intact => Ok(opened),
        _ if intact && version > VERSION => Err(CodeError::Newer),
        _ => Err(CodeError::Damaged),
    }
}

/// The version, the contents, and whether the checksum agrees.
fn split(bytes: &[u8]) -> Option<(u8, Opened, bool)> {
    let mut reader = Reader(bytes);
    let (version, kind, length) = (reader.byte()?, reader.byte()?, reader.count()?);
    let payload = reader.bytes(length)?.to_vec();
    let covered = bytes.get(..bytes.len() - reader.0.len())?;
    let intact = reader.bytes(4)? == CHECKSUM.checksum(covered).to_le_bytes();
    Some((version, Opened { kind, payload }, intact))
}
