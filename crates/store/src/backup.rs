//! Everything in one text: a title, one code a line, and a line that marks the end.

use std::ops::Range;

use dial2048_core::code::{self, CodeError};

const TITLE: &str = "2048 Dial backup";
const END: &str = "end";

/// More than a full `localStorage`, saved as UTF-16.
pub const MAX_BACKUP_BYTES: usize = 12_000_000;
/// Why a backup was refused. Nothing of it has been stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It lacks the title.
    NotABackup,
    /// It is longer than [`MAX_BACKUP_BYTES`].
    TooLarge,
    /// The browser could not read the file.
    Unreadable,
    /// It is an earlier release's, whose readers have not been fetched.
    NoReader,
    /// Its end is missing.
    CutShort,
    /// The number of the line, from 1, on which a code begins, and what is wrong with that code.
    Line(usize, CodeError),
}

pub fn write(codes: impl Iterator<Item = String>) -> String {
    let lines: String = codes.map(|code| code + "\n").collect();
    format!("{TITLE}\n{lines}{END}\n")
}

/// Hands each code in `text` to `take`, and stops at the first that is refused.
pub fn read(
    text: &str,
    take: &mut dyn FnMut(&str) -> Result<(), CodeError>,
) -> Result<(), BackupError> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let digits = digits_of(text);
    for code in find_codes(text, &digits)? {
        take(&digits[code.clone()]).map_err(|error| fault(text, code.start, error))?;
    }
    Ok(())
}

/// All that can be part of a code. This disposes of whatever editors, mail and chat add: line breaks,
/// quoting, indentation, byte-order marks and the zero bytes of UTF-16.
fn digits_of(text: &str) -> String {
    let kept = text.bytes().filter(|&byte| code::is_digit(byte));
    kept.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}

/// Where each code lies among the `digits` of `text`. Each says its own length, so the lines do not
/// matter, and nor does anything before the title or after the end.
fn find_codes(text: &str, digits: &str) -> Result<Vec<Range<usize>>, BackupError> {
    let title = digits_of(TITLE);
    let mut codes = Vec::new();
    let mut at = 0;
    let mut outcome = Err(BackupError::NotABackup);
    while let Some(offset) = digits[at..].find(&title) {
        at += offset + title.len();
        // The same words may stand in a subject line, or in the file's name.
        if !code::may_begin(&digits[at..]) || at == digits.len() && outcome.is_ok() {
            continue;
        }
        while !digits[at..].starts_with(END) {
            let length = code::length_of_first(&digits[at..]).ok();
            let Some(code) = length.and_then(|length| digits.get(at..at + length)) else {
                let is_cut = code::may_begin(&digits[at..]) && !digits.ends_with(END);
                return Err(if is_cut {
                    BackupError::CutShort
                } else {
                    fault(text, at, CodeError::Damaged)
                });
            };
            code::open(code).map_err(|error| fault(text, at, error))?;
            codes.push(at..at + code.len());
            at += code.len();
        }
        outcome = Ok(());
    }
    outcome.map(|()| codes)
}

/// Names the line of `text` that holds digit number `at`.
fn fault(text: &str, at: usize, error: CodeError) -> BackupError {
    let mut places = text.bytes().enumerate().filter(|&(_, byte)| code::is_digit(byte));
    let before = &text.as_bytes()[..places.nth(at).map_or(text.len(), |(place, _)| place)];
    let count = |line_break| before.iter().filter(|&&byte| byte == line_break).count();
    BackupError::Line(1 + count(b'\n').max(count(b'\r')), error)
}
