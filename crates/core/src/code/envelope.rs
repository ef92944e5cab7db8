//! The wrapping that every code shares: version, kind, length, payload and checksum, as text. Its
//! layout never changes, so that any release can tell a newer code from a damaged one.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{CodeError, Reader, Writer, base32};
use crate::rules::RuleSet;

const FIRST_VERSION: u8 = 1;
/// The kind of a code that holds a game and nothing else, as in a link.
pub(crate) const GAME_KIND: u8 = 0;
const SAVED_GAME_KIND: u8 = 4;
const LAST_KIND: u8 = 19;

/// Room for the longest game even if the dial is turned before every move.
const MAX_CODE_LENGTH: usize = 4_000_000;
/// Enough characters for the version, the kind and any length.
const HEAD_LENGTH: usize = 20;
const CHECKSUM_BYTES: usize = 4;

/// CRC-32, as in zlib.
pub const fn checksum(bytes: &[u8]) -> u32 {
    // The table would be a kilobyte that gzip cannot shrink, and most codes are short.
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

/// What a code holds. Each kind counts its own versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// As docs/format.md lists them: 0 is a game.
    pub id: u8,
    /// The highest version of this kind that this release reads.
    pub version: u8,
}

/// Wraps `payload` as a code.
pub fn seal(kind: Kind, payload: &Writer) -> String {
    let mut sealed = Writer(vec![kind.version, kind.id]);
    sealed.number(payload.0.len() as u64);
    sealed.bytes(&payload.0);
    sealed.bytes(&checksum(&sealed.0).to_le_bytes());
    base32::encode(&sealed.0)
}

/// A code whose length and checksum are right.
pub struct Opened {
    /// As the code itself gives it.
    pub kind: Kind,
    payload: Vec<u8>,
}

impl Opened {
    /// The payload, if it is of the `expected` kind and of no later version.
    pub fn reader(&self, expected: Kind) -> Result<Reader<'_>, CodeError> {
        match self.kind {
            Kind { id, version } if id == expected.id && version <= expected.version => {
                Ok(Reader(&self.payload))
            }
            Kind { version: FIRST_VERSION, .. } => Err(CodeError::Damaged),
            _ => Err(CodeError::Newer),
        }
    }
}

/// Skips whatever wrapping and quoting add inside a code, and whatever follows its end.
pub fn open(code: &str) -> Result<Opened, CodeError> {
    if code.len() > MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let bytes = base32::decode(code);
    let if_short = if is_plausible(&bytes) { CodeError::CutShort } else { CodeError::Damaged };
    let (opened, is_intact) = split(&bytes).map_err(|_| if_short)?;
    if !is_intact || opened.kind.version < FIRST_VERSION {
        return Err(CodeError::Damaged);
    }
    Ok(opened)
}

/// Whether `character` can be part of a code.
pub fn is_digit(character: u8) -> bool {
    base32::digit(character).is_some()
}

/// Whether `digits` begin with a sound code, or like one of this release, rather than with words.
pub fn may_begin(digits: &str) -> bool {
    let first = length_of_first(digits).ok().and_then(|length| digits.get(..length));
    is_plausible(&base32::decode(digits.get(..HEAD_LENGTH).unwrap_or(digits)))
        || first.is_some_and(|code| open(code).is_ok())
}

/// The highest version of a kind that this release reads. A game's code has its rule set's version.
fn latest_version(kind: u8) -> u8 {
    match kind {
        GAME_KIND => RuleSet::latest_version(),
        SAVED_GAME_KIND => 3,
        _ => 2,
    }
}

/// Versions and kinds are small numbers, and few words decode to those.
fn is_plausible(bytes: &[u8]) -> bool {
    let fits = |version, kind| (FIRST_VERSION..=latest_version(kind)).contains(&version);
    match *bytes {
        [] => true,
        [version] => fits(version, GAME_KIND) || fits(version, SAVED_GAME_KIND),
        [version, kind, ..] => kind <= LAST_KIND && fits(version, kind),
    }
}

/// How many characters the code at the start of `digits` says that it has. Codes can therefore be
/// told apart without any line break between them.
pub fn length_of_first(digits: &str) -> Result<usize, CodeError> {
    let head = base32::decode(digits.get(..HEAD_LENGTH).unwrap_or(digits));
    let mut reader = Reader(&head);
    let (_, payload) = read_head(&mut reader).map_err(|_| CodeError::CutShort)?;
    let bytes = head.len() - reader.0.len() + payload.min(MAX_CODE_LENGTH) + CHECKSUM_BYTES;
    Ok((bytes * 8).div_ceil(5))
}

fn read_head(reader: &mut Reader) -> Result<(Kind, usize), CodeError> {
    Ok((Kind { version: reader.byte()?, id: reader.byte()? }, reader.count()?))
}

/// The contents, and whether the checksum agrees.
fn split(bytes: &[u8]) -> Result<(Opened, bool), CodeError> {
    let mut reader = Reader(bytes);
    let (kind, length) = read_head(&mut reader)?;
    let payload = reader.bytes(length)?.to_vec();
    let covered = &bytes[..bytes.len() - reader.0.len()];
    let is_intact = reader.bytes(CHECKSUM_BYTES)? == checksum(covered).to_le_bytes();
    Ok((Opened { kind, payload }, is_intact))
}
