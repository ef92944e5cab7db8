//! Storage as the server's copy has it. Most entries are a stored value as it is. A setting also
//! says when it was chosen, and a value that the player has deleted says that.

use dial2048_core::history::Entry;

use crate::disk::Disk;
use crate::figures::Floor;
use crate::notes;
use crate::players::Player;
use crate::post::Post;
use crate::result::GameResult;
use crate::review::GameReview;
use crate::saved_game::SavedGame;
use crate::settings::Settings;
use crate::value::Value;

/// Followed by the rest of a deleted value's key.
const DELETED: &str = "v4:deleted-";
/// Followed by a setting's name.
const CHOSEN: &str = "v4:chosen:";

const CODES: [&str; 6] = [
    Player::PREFIX,
    Floor::PREFIX,
    Post::PREFIX,
    GameResult::PREFIX,
    GameReview::PREFIX,
    SavedGame::PREFIX,
];

/// Whether the value at this key is a code, rather than a note.
pub fn is_code(key: &str) -> bool {
    CODES.iter().any(|prefix| key.starts_with(prefix))
}

/// Whether this key is in the copy.
pub fn is_shared(key: &str) -> bool {
    is_code(key) || notes::name(key).is_some_and(|name| !notes::is_own_to_device(name))
}

/// Where the time is kept at which this setting was chosen, if the key is a setting's.
fn time_key(key: &str) -> Option<String> {
    let name = notes::name(key)?;
    Settings::default().texts().iter().any(|it| it.0 == name).then(|| format!("{CHOSEN}{name}"))
}

fn deletion_key(key: &str) -> String {
    format!("{DELETED}{}", key.trim_start_matches("v4:"))
}

/// When the value was last played, if this entry says that it is deleted.
pub fn deletion((key, value): &Entry) -> Option<u64> {
    value.strip_prefix("deleted ").filter(|_| is_code(key))?.parse().ok()
}

/// When it was chosen, if this entry is a setting.
pub fn chosen_at((key, value): &Entry) -> Option<u64> {
    time_key(key).and(value.split_once(' ')?.0.parse().ok())
}

impl Disk {
    /// In no order.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |key: String| match key.strip_prefix(DELETED) {
            Some(rest) => self.entry(&format!("v4:{rest}")).filter(|it| deletion(it).is_some()),
            None => self.entry(&key),
        };
        self.keys().into_iter().filter_map(entry).collect()
    }

    /// A value that is stored again outranks its deletion.
    pub fn entry(&self, key: &str) -> Option<Entry> {
        if !is_shared(key) {
            return None;
        }
        let value = match (self.get(key), time_key(key)) {
            (Some(text), Some(time)) => format!("{} {text}", self.get(&time).unwrap_or("0".into())),
            (Some(value), None) => value,
            (None, _) => format!("deleted {}", self.get(&deletion_key(key))?),
        };
        Some((key.to_owned(), value))
    }

    pub fn put_entry(&mut self, entry: &Entry) {
        let (key, value) = entry;
        match (deletion(entry), time_key(key).zip(value.split_once(' '))) {
            (Some(played_at), _) => self.delete(key, played_at),
            (_, Some((time_key, (time, text)))) => {
                self.write(key, text.to_owned());
                self.write(&time_key, time.to_owned());
            }
            _ => self.write(key, value.clone()),
        }
    }

    /// Removes a value for the player, on their other devices too.
    pub fn delete(&mut self, key: &str, played_at: u64) {
        self.remove(key);
        self.write(&deletion_key(key), played_at.to_string());
    }

    /// Removes a value from this device alone.
    pub fn discard(&mut self, key: &str) {
        self.remove(key);
        if self.get(&deletion_key(key)).is_some() {
            self.remove(&deletion_key(key));
        }
    }
}
