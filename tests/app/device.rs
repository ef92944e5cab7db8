//! A device, imitated: storage with a quota, a clock, a time zone and seeded entropy. Its tabs
//! share all of these.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    ops::Deref,
    rc::Rc,
};

use dial2048_app::Host;
use dial2048_core::date::Date;
use dial2048_solver::protocol::{AskSolver, serve};
use dial2048_store::{GameId, NameKey, Storage, StorageError, Store, Upgrader, serve_upgrade};

pub const ADDRESS: &str = "https://example.org/";
pub const MINUTE: i64 = 60_000;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

const UPGRADER: Upgrader = |question| Some(serve_upgrade(question, name_key));

pub type Dump = BTreeMap<String, String>;

#[derive(Default)]
pub struct DeviceState {
    pub values: RefCell<Dump>,
    pub refusal: Cell<Option<StorageError>>,
    /// How many characters of keys and values storage takes, if it has a limit.
    pub quota: Cell<Option<usize>>,
    /// Milliseconds since 1970.
    pub clock: Cell<i64>,
    /// Milliseconds ahead of UTC.
    pub zone: Cell<i64>,
    pub has_server: Cell<bool>,
    /// Where the page is, if not at [`ADDRESS`].
    pub address: RefCell<Option<String>>,
    pub is_framed: Cell<bool>,
    pub is_installed: Cell<bool>,
    pub keeps_storage: Cell<bool>,
    /// Which of the server's copies is this device's.
    pub cookie: Cell<Option<usize>>,
    pub clipboard: RefCell<Option<String>>,
    pub is_phone: Cell<bool>,
    pub is_out_of_sight: Cell<bool>,
    /// Whether the solver's module cannot be fetched.
    pub is_offline: Cell<bool>,
    entropy: Cell<u64>,
}

#[derive(Clone)]
pub struct Device(Rc<DeviceState>);

impl Default for Device {
    fn default() -> Self {
        Self::numbered(0)
    }
}

impl Deref for Device {
    type Target = DeviceState;

    fn deref(&self) -> &DeviceState {
        &self.0
    }
}

impl Device {
    /// Each number has entropy of its own, and a clock a minute ahead of the one before.
    pub fn numbered(number: u64) -> Self {
        let device = Self(Rc::default());
        device.entropy.set(number << 32);
        device.set_time("2027-01-15", 12 * HOUR + number as i64 * MINUTE);
        device
    }

    pub fn another() -> Self {
        Self::numbered(1)
    }

    /// A device with the keys and values in these lines of a fixture.
    pub fn holding(fixture: &str) -> Self {
        let device = Self::another();
        device.values.borrow_mut().extend(rows(fixture).map(|(k, v)| (k.into(), v.into())));
        device
    }

    pub fn dump(&self) -> Dump {
        self.values.borrow().clone()
    }

    /// A store on a copy of the device, so that reading changes nothing.
    pub fn store(&self) -> Store {
        let copy = Self::default();
        copy.values.replace(self.dump());
        copy.open_store()
    }

    pub fn open_store(&self) -> Store {
        Store::open(Box::new(self.clone()), name_key, UPGRADER)
    }

    pub fn keys_with(&self, part: &str) -> Vec<String> {
        self.keys().into_iter().filter(|key| key.contains(part)).collect()
    }

    /// Sets the clock to this long after the local midnight that begins `date`.
    pub fn set_time(&self, date: &str, time: i64) {
        self.clock.set(Date::parse(date).unwrap().days() * DAY + time - self.zone.get());
    }

    pub fn wait(&self, ms: i64) {
        self.clock.set(self.clock.get() + ms);
    }

    /// Leaves room for only so many more characters.
    pub fn fill_up(&self, room: usize) {
        self.quota.set(Some(self.used() + room));
    }

    fn used(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

/// Only case and spacing. The browser tests compare the page's with the server's.
pub fn name_key(name: &str) -> String {
    name.to_lowercase().replace(' ', "")
}

pub fn rows(fixture: &str) -> impl Iterator<Item = (&str, &str)> {
    fixture.lines().filter_map(|row| row.split_once('\t'))
}

impl Storage for Device {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.refusal.get().map_or(Ok(()), Err)?;
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let needed = key.len() + value.len();
        if self.quota.get().is_some_and(|quota| self.used() - freed + needed > quota) {
            return Err(StorageError::Full);
        }
        self.values.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }
}

/// What one tab sees of the device.
#[derive(Clone)]
pub struct Window {
    pub device: Device,
    pub tab_game: Rc<Cell<Option<GameId>>>,
    pub has_solver: Rc<Cell<bool>>,
}

impl AskSolver for Window {
    fn ask_solver(&self, question: &[u8]) -> Vec<u8> {
        assert!(self.has_solver.get(), "the solver has not been fetched");
        serve(question)
    }
}

impl Host for Window {
    fn now(&self) -> u64 {
        self.device.clock.get() as u64
    }

    fn entropy(&self) -> u64 {
        let count = self.device.entropy.get() + 1;
        self.device.entropy.set(count);
        count.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn date_at(&self, time: u64) -> Date {
        Date::from_days((time as i64).saturating_add(self.device.zone.get()).div_euclid(DAY))
    }

    fn ms_until_midnight(&self) -> u64 {
        (DAY - (self.device.clock.get() + self.device.zone.get()).rem_euclid(DAY)) as u64
    }

    fn languages(&self) -> Vec<String> {
        vec!["en".into(), "zh".into()]
    }

    fn browser_language(&self) -> String {
        "en".into()
    }

    fn address(&self) -> String {
        self.device.address.borrow().clone().unwrap_or(ADDRESS.into())
    }

    fn standings(&self) -> Option<String> {
        self.device.has_server.get().then(|| ADDRESS.into())
    }

    fn name_key(&self) -> NameKey {
        name_key
    }

    /// Only the full-width forms of ASCII. The browser tests try the real thing.
    fn normalized(&self, text: &str) -> String {
        let narrow = |c: char| match c {
            '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap(),
            other => other,
        };
        text.chars().map(narrow).collect()
    }

    fn is_touch_screen(&self) -> bool {
        self.device.is_phone.get()
    }

    fn is_visible(&self) -> bool {
        !self.device.is_out_of_sight.get()
    }

    fn upgrader(&self) -> Upgrader {
        UPGRADER
    }

    fn is_installed(&self) -> bool {
        self.device.is_installed.get()
    }

    fn keeps_storage(&self) -> bool {
        self.device.keeps_storage.get()
    }

    fn is_framed(&self) -> bool {
        self.device.is_framed.get()
    }

    fn tab_game(&self) -> Option<GameId> {
        self.tab_game.get()
    }

    fn set_tab_game(&self, id: GameId) {
        self.tab_game.set(Some(id));
    }
}
