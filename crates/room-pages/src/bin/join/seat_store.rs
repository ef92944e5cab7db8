//! A phone's seat in `localStorage`. Only the newest tab may write it.

use dial2048_room::phone::Phone;
use dial2048_room_pages::storage;

pub struct SeatStore {
    key: String,
    /// This tab's mark, which stands before what it stores.
    tab: u64,
    /// What storage held when this tab last read or wrote it.
    known: Option<String>,
    /// A write has failed, so a reload would lose moves that the server does not have yet.
    pub has_failed: bool,
}

impl SeatStore {
    /// Takes the seat from any older tab, and returns what that had saved.
    pub fn open(code: &str, tab: u64) -> (Self, Option<String>) {
        let key = format!("dial2048-room:{code}");
        let known = storage::read(&key);
        let saved = known.as_deref().and_then(|it| it.split_once(' ')).map(|it| it.1.to_owned());
        let mut store = Self { key, tab, known, has_failed: false };
        if let Some(saved) = &saved {
            store.write(saved);
        }
        (store, saved)
    }

    pub fn has_newer_tab(&self) -> bool {
        storage::read(&self.key).is_some_and(|stored| Some(stored) != self.known)
    }

    /// Nothing is stored until the player asks for a seat, so a mistyped code leaves nothing behind.
    pub fn keep(&mut self, phone: &Phone) {
        if self.known.is_some() || self.has_failed || phone.is_asking() {
            self.write(&phone.saved());
        }
    }

    fn write(&mut self, saved: &str) {
        let value = format!("{} {saved}", self.tab);
        if self.known.as_ref() != Some(&value) {
            self.has_failed = !storage::write(&self.key, &value);
            if !self.has_failed {
                self.known = Some(value);
            }
        }
    }
}
