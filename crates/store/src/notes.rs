//! The settings, and other small things that are kept as plain text under a name. A name that this
//! release does not know is left as it is, so a new one needs no new format.

use dial2048_core::code::{self, CodeError, Kind, Opened, Writer};
use dial2048_core::date::Date;

use crate::players::PlayerId;

pub const PREFIX: &str = "v4:note:";
/// The code that holds them all, in a backup.
pub const KIND: Kind = Kind { id: 9, version: 2 };

/// The id of the game that a new tab opens.
pub const CURRENT: &str = "current";
/// Where that game's dial stands.
pub const LEVEL: &str = "level";
/// The highest [order](crate::SavedGame::order) so far.
pub const ORDER: &str = "order";
/// How many games have been dropped to make room.
pub const DROPPED: &str = "dropped";
/// Followed by a secret, by which a standings server knows this device's names.
pub const TOKEN: &str = "token:";
/// Followed by a player's id. Only release 3 had lessons.
pub const LESSONS: &str = "lessons:";
/// Followed by a player's id.
pub const RUN: &str = "run:";
/// Followed by a date, a colon and a player's id.
pub const FIVE: &str = "five:";

/// Names and their texts.
pub type Notes = Vec<(String, String)>;

/// static/boot.js reads these before any wasm runs, under keys that are the same in every release.
const BOOT_NAMES: [&str; 2] = ["theme", "language"];

pub fn key(name: &str) -> String {
    if BOOT_NAMES.contains(&name) { name.to_owned() } else { format!("{PREFIX}{name}") }
}

/// The way back from [`key`].
pub fn name(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX).or(BOOT_NAMES.contains(&key).then_some(key))
}

/// Whether a note stays out of the server's copy.
pub fn is_own_to_device(name: &str) -> bool {
    [CURRENT, LEVEL, ORDER, DROPPED].contains(&name) || name.starts_with(TOKEN)
}

pub fn milestone(topic: &str, player: &PlayerId) -> String {
    format!("told:{topic}:{}", player.0)
}

pub fn lessons(player: &PlayerId) -> String {
    format!("{LESSONS}{}", player.0)
}

pub fn run(player: &PlayerId) -> String {
    format!("{RUN}{}", player.0)
}

pub fn five(date: Date, player: &PlayerId) -> String {
    format!("{FIVE}{date}:{}", player.0)
}

/// The id at the end of a name, in those notes that follow their player to another device.
pub fn player_in(name: &str) -> Option<&str> {
    let after_date = || Some(name.strip_prefix(FIVE)?.split_once(':')?.1);
    name.strip_prefix(LESSONS).or(name.strip_prefix(RUN)).or_else(after_date)
}

pub fn find<'a>(notes: &'a Notes, name: &str) -> Option<&'a str> {
    notes.iter().find(|(its_name, _)| its_name == name).map(|(_, text)| text.as_str())
}

pub fn encode(notes: &Notes) -> String {
    let mut out = Writer::default();
    notes.iter().flat_map(|(name, text)| [name, text]).for_each(|text| out.text(text));
    code::seal(KIND, &out)
}

pub fn read(opened: &Opened) -> Result<Notes, CodeError> {
    let mut reader = opened.reader(KIND)?;
    let mut notes = Notes::new();
    while !reader.0.is_empty() {
        notes.push((reader.text()?, reader.text()?));
    }
    Ok(notes)
}
