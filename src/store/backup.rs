//! Everything in one text file: a title, one code a line, and a line that marks the end.

use super::{GameId, SavedGame, Settings, Store, Tally};
use crate::game::CodeError;
use dial2048_core::code::{self as envelope};

const TITLE: &str = "2048 Dial backup";
const END: &str = "end";

/// More than a full `localStorage`, saved as UTF-16.
pub const MAX_BACKUP_BYTES: usize = 12_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    TooLarge,
    Unreadable,
    CutShort,
    /// The line's number, from 1, and what is wrong with it.
    Line(usize, CodeError),
}

pub(super) enum Item {
    Game(Box<SavedGame>),
    Tally(Tally),
    Settings(Settings),
}

impl Item {
    pub fn decode(code: &str) -> Result<Self, CodeError> {
        let opened = envelope::open(code)?;
        if opened.kind == super::TALLY {
            Tally::decode(code).map(Self::Tally)
        } else if opened.kind == super::SETTINGS {
            Settings::decode(code).map(Self::Settings)
        } else {
            SavedGame::decode(code).map(|saved| Self::Game(Box::new(saved)))
        }
    }
}

impl Store {
    pub fn export(&mut self) -> String {
        let mut file = String::new();
        let mut add = |line: &str| {
            file.push_str(line);
            file.push('\n');
        };
        add(TITLE);
        add(&self.settings().encode());
        for tally in self.tallies() {
            add(&tally.encode());
        }
        for entry in self.entries().iter().filter(|entry| entry.summary.has_turns) {
            add(&self.game_code(entry.id).unwrap_or_default());
        }
        add(END);
        file
    }

    /// Checks the whole file, and only then merges it. Returns the game that was open when it was
    /// exported.
    pub fn import(&mut self, file: &[u8]) -> Result<Option<GameId>, BackupError> {
        let mut current = None;
        for item in parse(file)? {
            if let Item::Settings(settings) = &item {
                current = Some(settings.current);
            }
            self.absorb(item);
        }
        Ok(current)
    }

    pub(super) fn absorb(&mut self, item: Item) {
        match item {
            Item::Game(saved) => self.absorb_game(*saved),
            Item::Tally(mut tally) => self.sync_tally(&mut tally),
            Item::Settings(mut settings) => {
                // What the player has chosen here wins; what is still at its default is restored.
                settings.apply_changes(&Settings::default(), &self.settings());
                self.put_settings(&settings);
            }
        }
    }
}

fn parse(file: &[u8]) -> Result<Vec<Item>, BackupError> {
    let title = letters_and_digits(TITLE.as_bytes());
    let line_break = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut items = Vec::new();
    let (mut has_title, mut has_end) = (false, false);
    let mut first_fault = None;
    for (index, line) in file.split(|&byte| byte == line_break).enumerate() {
        let line = letters_and_digits(line);
        if line.is_empty() {
            continue;
        }
        has_end = line == END;
        if line == title {
            has_title = true;
        } else if !has_title {
            break;
        } else if !has_end && first_fault.is_none() {
            match Item::decode(&line) {
                Ok(item) => items.push(item),
                Err(error) => first_fault = Some(BackupError::Line(index + 1, error)),
            }
        }
    }
    match (has_title, has_end) {
        (false, _) => Err(BackupError::NotABackup),
        (true, false) => Err(BackupError::CutShort),
        (true, true) => first_fault.map_or(Ok(items), Err),
    }
}

/// A backup is pure ASCII, so this also drops byte-order marks and the zero bytes of UTF-16.
fn letters_and_digits(line: &[u8]) -> String {
    let kept = line.iter().filter(|byte| byte.is_ascii_alphanumeric());
    kept.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}
