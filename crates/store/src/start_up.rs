//! Opening storage: finding damage, and copying in what release 1 wrote or set aside.

use dial2048_core::code::{self, CodeError};

use crate::batch::Batch;
use crate::disk::{Disk, SET_ASIDE, Storage, Store};
use crate::release_1::{self, COPIED_KEY};
use crate::saved_game::{Entry, fingerprint};
use crate::settings::Texts;
use crate::value::Value;
use crate::{bests, bests::Bests, games, records, records::Table};

/// So many games are checked for damage at the start. The rest are when the list is opened.
const GAMES_CHECKED: usize = 20;

impl Store {
    /// Opens storage. What it finds amiss is told by [`Store::take_problem`].
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = Self { disk: Disk::new(storage), is_snapshot_stale: true };
        let keys = store.disk.keys("");
        let starting =
            |prefix: &'static str| keys.iter().filter(move |key| key.starts_with(prefix));
        starting(games::PREFIX)
            .take(GAMES_CHECKED)
            .for_each(|key| _ = store.disk.read(key, Entry::decode));
        starting(bests::PREFIX).for_each(|key| _ = store.disk.read(key, Bests::decode));
        starting(records::PREFIX).for_each(|key| _ = store.disk.read(key, Table::decode));
        store.outbox();
        starting(SET_ASIDE).for_each(|key| store.restore(key));
        store.copy_in(&keys);
        store.copy_settings_for_boot();
        store
    }

    /// A tab of release 1 may be open beside this one for weeks. Its keys are left for it to use,
    /// and whatever is new in them is copied.
    pub fn copy_in_release_1(&mut self) {
        self.copy_in(&self.disk.keys(""));
    }

    fn copy_in(&mut self, keys: &[String]) {
        let copied = self.disk.read(COPIED_KEY, Texts::decode).unwrap_or_default();
        let mut batch = Batch::default();
        let mut now_copied = Texts::default();
        for key in keys.iter().filter(|key| release_1::is_key(key)) {
            let Some(code) = self.disk.get(key) else { continue };
            let is_settings = key == release_1::SETTINGS_KEY;
            // The settings are remembered whole, to tell later which of them have changed.
            let mark = if is_settings { code.clone() } else { fingerprint(&code) };
            let before = copied.0.get(key);
            if before != Some(&mark) {
                if let Err(error) = batch.add(&code) {
                    self.disk.reject(key, &code, error);
                    continue;
                }
                if is_settings {
                    self.follow_settings(before, &code);
                }
            }
            now_copied.set(key, &mark);
        }
        if now_copied.0 != copied.0 {
            self.merge(batch);
            // A copy that lives only in memory has to be made again at the next start.
            if !self.has_unwritten() {
                self.disk.write(COPIED_KEY, now_copied.encode());
            }
        }
    }

    /// A choice that was just made in the other tab is the latest, and wins.
    fn follow_settings(&mut self, before: Option<&String>, after: &str) {
        let read = |code: &str| -> Result<Texts, CodeError> {
            release_1::read_settings(code::open(code)?.reader(release_1::SETTINGS)?)
        };
        if let (Some(Ok(before)), Ok(after)) = (before.map(|code| read(code)), read(after)) {
            let changed = release_1::changed_settings(Some(&before), &after);
            self.edit_texts(&mut |texts| {
                changed.0.iter().for_each(|(name, text)| texts.set(name, text))
            });
        }
    }

    /// An earlier release may have taken for damage what was only newer.
    fn restore(&mut self, key: &str) {
        let mut batch = Batch::default();
        if self.disk.get(key).is_some_and(|code| batch.add(&code).is_ok()) {
            self.merge(batch);
            if !self.has_unwritten() {
                self.disk.remove(key);
            }
        }
    }
}
