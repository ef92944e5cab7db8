//! Everything in one text: a title, one code a line, and a line that marks the end.

use std::ops::Range;

use dial2048_core::code::{self, CodeError};

use crate::batch::Batch;
use crate::disk::Store;
use crate::saved_game::GameId;
use crate::settings::{CURRENT, IMPORTED_POSTS};
use crate::{attempts, bests, ladder, outbox, players, records, seen, settings};
use dial2048_core::rules::Level;

const TITLE: &str = "2048 Dial backup";
const END: &str = "end";

/// More than a full `localStorage`, saved as UTF-16.
pub const MAX_BACKUP_BYTES: usize = 12_000_000;
/// Twenty times what the page keeps.
pub const MAX_BACKUP_CODES: usize = 10_000;

/// Why a backup was refused. Nothing of it has been stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It lacks the title.
    NotABackup,
    /// It is longer than [`MAX_BACKUP_BYTES`].
    TooLarge,
    /// It has more than [`MAX_BACKUP_CODES`].
    TooManyCodes,
    /// The browser could not read the file.
    Unreadable,
    /// Its end is missing.
    CutShort,
    /// The number of the line, from 1, on which a code begins, and what is wrong with that code.
    Line(usize, CodeError),
}

/// What an import has brought.
pub struct Imported {
    /// How many games were new, or further on.
    pub games: usize,
    /// The game that was open when the backup was made.
    pub current: Option<GameId>,
    /// The game that was played last.
    pub latest: Option<GameId>,
    /// Where the dial stood.
    pub level: Option<Level>,
}

impl Store {
    /// Everything that is stored, as one text.
    pub fn export(&mut self) -> String {
        let mut lines = vec![TITLE.to_owned()];
        let single = [settings::KEY, players::KEY, seen::KEY, attempts::KEY, outbox::KEY];
        for prefix in single.into_iter().chain([bests::PREFIX, ladder::PREFIX, records::PREFIX]) {
            let codes = self.disk.keys(prefix).into_iter().filter_map(|key| self.disk.get(&key));
            // One value that does not read would make the whole backup unreadable.
            lines.extend(codes.filter(|code| Batch::default().add(code).is_ok()));
        }
        // The open game goes along even with no move, for its rules and its player.
        let (current, _) = self.current();
        for entry in
            self.entries().iter().filter(|it| it.summary.has_turns || Some(it.id) == current)
        {
            lines.extend(self.game_code(entry.id));
        }
        lines.push(END.to_owned());
        lines.iter().map(|line| format!("{line}\n")).collect()
    }

    /// Whether a backup has ever brought posts, which may have gone to any server.
    pub fn has_imported_posts(&mut self) -> bool {
        self.texts().0.contains_key(IMPORTED_POSTS)
    }

    /// Checks the whole text, and only then merges it.
    pub fn import(&mut self, text: &str) -> Result<Imported, BackupError> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let digits = digits_of(text);
        let mut batch = Batch::default();
        for code in find_codes(text, &digits)? {
            batch.add(&digits[code.clone()]).map_err(|error| fault(text, code.start, error))?;
        }
        let current = batch.settings.number(CURRENT);
        let level = batch.settings.level();
        let latest = batch.games.first().map(|saved| saved.id);
        self.match_players(&mut batch);
        if batch.has_posts() {
            batch.settings.set(IMPORTED_POSTS, "true");
        }
        Ok(Imported { games: self.merge(batch), current, latest, level })
    }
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
            if codes.len() > MAX_BACKUP_CODES {
                return Err(BackupError::TooManyCodes);
            }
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
