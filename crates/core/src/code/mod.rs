//! Codes: the letters and digits that links, saves and backups are made of. docs/format.md has the
//! layout.

mod base32;
mod bytes;
mod envelope;
mod error;

pub use bytes::{Reader, Writer};
pub(crate) use envelope::GAME_KIND;
pub use envelope::{Kind, Opened, checksum, is_digit, length_of_first, may_begin, open, seal};
pub use error::CodeError;
