//! A phone's seat in storage, and which of its tabs plays.
//!
//! What is stored begins with a mark that only grows: by one with each write, and by far more when a
//! tab opens. So the higher mark is the later write, and that of the newer tab even if an older one
//! wrote after it, as it can before it has heard.

use dial2048_room::phone::Phone;
use dial2048_room_pages::connection::random;
use dial2048_room_pages::storage;

/// More writes than an older tab can make unawares. Up to as much again is added by chance, to part
/// two tabs that open at once.
const NEW_TABS_LEAD: u64 = 1_000_000;

pub struct SeatStore {
    key: String,
    /// Of this tab's last write. 0 until there is a seat, so that a tab with none yields to any.
    mark: u64,
    saved: String,
    /// A write has failed, so a reload would lose moves that the server does not have yet.
    pub has_failed: bool,
}

fn marked(value: Option<String>) -> Option<(u64, String)> {
    let (mark, saved) = value.as_ref()?.split_once(' ')?;
    Some((mark.parse().ok()?, saved.to_owned()))
}

impl SeatStore {
    /// Takes the seat from any older tab, and returns what that had saved.
    pub fn open(code: &str) -> (Self, Option<String>) {
        let key = format!("dial2048-room:{code}");
        let latest = marked(storage::read(&key)).max(marked(storage::read_copy(&key)));
        let mut store = Self { key, mark: 0, saved: String::new(), has_failed: false };
        let Some((mark, saved)) = latest else { return (store, None) };
        store.mark = mark;
        store.take_over(saved.clone());
        (store, Some(saved))
    }

    fn stored_mark(&self) -> u64 {
        marked(storage::read(&self.key)).map_or(0, |(mark, _)| mark)
    }

    pub fn has_newer_tab(&self) -> bool {
        self.stored_mark() > self.mark
    }

    /// Nothing is stored until the player asks for a seat, so a mistyped code leaves nothing behind.
    pub fn keep(&mut self, phone: &Phone) {
        let saved = phone.saved();
        if self.mark == 0 {
            if phone.is_asking() {
                self.take_over(saved);
            }
        } else if saved != self.saved || !self.has_failed && self.stored_mark() < self.mark {
            self.write(saved);
        }
    }

    fn take_over(&mut self, saved: String) {
        self.mark += NEW_TABS_LEAD + random() % NEW_TABS_LEAD;
        self.write(saved);
    }

    fn write(&mut self, saved: String) {
        self.mark += 1;
        self.has_failed = !storage::write(&self.key, &format!("{} {saved}", self.mark));
        self.saved = saved;
    }
}
