//! Keeps the latest writes to `localStorage` safe from a browser that is killed.
//!
//! Chromium takes `localStorage` to disk about once a minute, in order, but IndexedDB at once. So
//! each key that changes is copied to IndexedDB with the time, and that time is then written to
//! `localStorage` as a mark. Whatever is later than the mark at the next start was lost, and is put
//! back, but only over a value that the journal saw replaced. Any other is more recent: an earlier
//! release, say, has written it since.

use std::cell::RefCell;
use std::mem::take;

use gloo_timers::callback::Timeout;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::browser::{property, window};
use super::database::{Changes, Database, Write};

pub const MARK_KEY: &str = "dial2048:journal";
/// Changes are gathered for so long, which keeps the copying away from the key press.
const GATHER_MS: u32 = 500;
/// By then a write is surely on disk. After a large one Chromium waits far longer than its minute.
const SETTLED_MS: u64 = 60 * 60 * 1000;
/// A code ends in its checksum, so this many characters tell one value from another.
const FINGERPRINT_LENGTH: u32 = 12;

thread_local! {
    static JOURNAL: RefCell<Journal> = RefCell::default();
}

#[derive(Default)]
struct Journal {
    /// Absent until what was lost has been put back, since a new mark would hide it.
    database: Option<Database>,
    changed: Vec<String>,
    replaced: String,
    timer: Option<Timeout>,
}

impl Journal {
    fn copy_to(&mut self, database: &Database) {
        _ = write(database, take(&mut self.changed), take(&mut self.replaced));
    }
}

/// When the journal was begun, and when it was last written.
struct Mark {
    begun: u64,
    time: u64,
}

impl Mark {
    fn read(storage: &Storage) -> Option<Self> {
        let text = storage.get_item(MARK_KEY).ok()??;
        let (begun, time) = text.split_once(' ')?;
        Some(Self { begun: begun.parse().ok()?, time: time.parse().ok()? })
    }

    /// Its length stays the same, so full storage still takes it.
    fn write(&self, storage: &Storage) -> Result<(), JsValue> {
        storage.set_item(MARK_KEY, &format!("{} {}", self.begun, self.time))
    }
}

/// Call this just before `key` is set or removed. It is copied to the journal shortly.
pub fn note(storage: &Storage, key: &str) {
    JOURNAL.with_borrow_mut(|journal| {
        let is_first = !journal.changed.iter().any(|changed| changed == key);
        if is_first {
            journal.changed.push(key.to_owned());
        }
        // The database may never open, and what waits for it must not grow with every move.
        if is_first || journal.database.is_some() {
            journal.replaced.push_str(&fingerprint(storage, key));
        }
        if journal.timer.is_none() {
            journal.timer = Some(Timeout::new(GATHER_MS, flush));
        }
    });
}

/// Copies what has changed, now. Without a journal the game is still saved, so a failure is not told.
pub fn flush() {
    JOURNAL.with_borrow_mut(|journal| {
        journal.timer = None;
        match journal.database.clone() {
            Some(database) if database.is_open() => journal.copy_to(&database),
            Some(_) => wasm_bindgen_futures::spawn_local(reopen()),
            None => {}
        }
    });
}

/// If it fails, the changes wait, and the next flush tries again.
async fn reopen() {
    if let Ok(database) = Database::open().await {
        keep_in(database);
    }
}

fn keep_in(database: Database) {
    JOURNAL.with_borrow_mut(|journal| {
        journal.copy_to(&database);
        journal.database = Some(database);
    });
}

fn write(database: &Database, keys: Vec<String>, replaced: String) -> Result<(), JsValue> {
    let storage = local_storage()?;
    let last = Mark::read(&storage);
    if last.is_none() {
        // If there are writes, `localStorage` has been cleared, and they must not undo that.
        database.clear()?;
    }
    if keys.is_empty() {
        return Ok(());
    }
    let mark = match last {
        // The clock may have been put back.
        Some(last) => Mark { begun: last.begun, time: now().max(last.time + 1) },
        None => Mark { begun: now(), time: now() },
    };
    mark.write(&storage)?;
    let journal_age = mark.time.saturating_sub(mark.begun);
    let mut writes = Vec::new();
    for key in keys {
        // As it is now, since another tab may have written it after this one did.
        let value = storage.get_item(&key)?;
        writes.push(Write { key, value, time: mark.time });
    }
    database.put(mark.time, &Changes { writes, replaced, journal_age })
}

/// Puts back what was lost, and begins to keep the journal.
pub async fn open() -> Result<(), JsValue> {
    let storage = local_storage()?;
    let database = Database::open().await?;
    let marked = Mark::read(&storage).map_or(0, |mark| mark.time);
    put_back(&storage, database.changes_after(marked).await?);
    keep_in(database.clone());
    wasm_bindgen_futures::spawn_local(async move {
        _ = database.remove_until(now().saturating_sub(SETTLED_MS)).await;
    });
    Ok(())
}

fn put_back(storage: &Storage, changes: Changes) {
    let Changes { writes: mut lost, replaced, journal_age } = changes;
    // The mark is read again, since another tab may have been saving meanwhile.
    match Mark::read(storage) {
        Some(mark) => lost.retain(|entry| entry.time > mark.time),
        // A mark that had time to reach the disk was not lost, but cleared with all the rest.
        None if journal_age > SETTLED_MS => return,
        None => {}
    }
    lost.retain(|entry| replaced.contains(&fingerprint(storage, &entry.key)));
    // These writes can be lost like any others.
    for entry in &lost {
        note(storage, &entry.key);
    }
    // Removals come first, to make room.
    for entry in lost.iter().filter(|entry| entry.value.is_none()) {
        _ = storage.remove_item(&entry.key);
    }
    for entry in &lost {
        if let Some(value) = &entry.value {
            _ = storage.set_item(&entry.key, value);
        }
    }
}

/// The key, with the end of what it holds now. A long game is not copied into the wasm for this.
fn fingerprint(storage: &Storage, key: &str) -> String {
    let mut end = String::new();
    if let Some(value) = property(storage, key).dyn_ref::<JsString>() {
        end = value.slice(value.length().saturating_sub(FINGERPRINT_LENGTH), value.length()).into();
    }
    format!("[{key}={end}]")
}

fn local_storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
