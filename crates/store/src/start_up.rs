//! Opening storage: finding damage, and taking in what earlier releases wrote or set aside.

use dial2048_core::code::{self, CodeError};

use crate::batch::Batch;
use crate::disk::{Disk, SET_ASIDE, Storage, Store};
use crate::ladder::{self, Ladder};
use crate::players::{self, NameKey, PlayerId};
use crate::release_1::{self, COPIED_KEY};
use crate::saved_game::{Entry, fingerprint};
use crate::settings::Texts;
use crate::value::Value;
use crate::{bests, bests::Bests, games, records, records::Table, release_2};

/// So many games are checked for damage at the start. The rest are when the list is opened.
const GAMES_CHECKED: usize = 20;

impl Store {
    /// Opens storage. What it finds amiss is told by [`Store::take_problem`].
    pub fn open(storage: Box<dyn Storage>, name_key: NameKey) -> Self {
        let mut store = Self { disk: Disk::new(storage), is_snapshot_stale: true, name_key };
        let keys = store.disk.keys("");
        let starting =
            |prefix: &'static str| keys.iter().filter(move |key| key.starts_with(prefix));
        starting(games::PREFIX)
            .take(GAMES_CHECKED)
            .for_each(|key| _ = store.disk.read(key, Entry::decode));
        starting(bests::PREFIX).for_each(|key| _ = store.disk.read(key, Bests::decode));
        starting(ladder::PREFIX).for_each(|key| _ = store.disk.read(key, Ladder::decode));
        starting(records::PREFIX).for_each(|key| _ = store.disk.read(key, Table::decode));
        store.outbox();
        store.players();
        store.seen();
        starting(SET_ASIDE).for_each(|key| store.restore(key));
        store.copy_in(&keys);
        store.find_players();
        store.copy_settings_for_boot();
        store
    }

    /// A tab of an earlier release may be open beside this one for weeks. Release 1's keys are left
    /// for it to use, and whatever is new in them is copied. Release 2 may have added a guest,
    /// or a first name.
    pub fn follow_earlier_releases(&mut self) {
        self.copy_in(&self.disk.keys(""));
        self.admit_guests();
    }

    /// Makes the list of players, if there is none.
    fn find_players(&mut self) {
        if self.disk.get(players::KEY).is_some() {
            return self.admit_guests();
        }
        let entries = self.stored_entries();
        let games = Vec::from_iter(entries.iter().map(|entry| (entry.id, &entry.owner)));
        let attempts = self.stored_attempts();
        let last_name = self.texts().player();
        let mut found = self.players();
        release_2::find_players(&mut found, &games, &attempts, last_name.as_deref());
        // Even a list of one nameless player, so that the games are read for this only once.
        self.disk.write(players::KEY, found.encode());
        self.settle_attempts();
    }

    fn admit_guests(&mut self) {
        let attempts = self.stored_attempts();
        self.edit_players(&mut |players| {
            attempts.0.iter().for_each(|attempt| players.admit(&attempt.player));
        });
        if let Some(name) = self.texts().player()
            && self.players().owner(&PlayerId::FIRST).name.is_none()
        {
            self.rename_player(&PlayerId::FIRST, Some(&name));
        }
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
