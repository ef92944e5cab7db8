//! A browser tab, imitated: storage that can be shared or filled, a clock, and seeded entropy.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use dial2048::app::{App, Effect, Host, Msg, Sheet, Timer, view::Property};
use dial2048::rules::{Direction, Level};
use dial2048::store::{Language, Refusal, Storage};

#[derive(Default)]
pub struct DeviceState {
    pub values: RefCell<BTreeMap<String, String>>,
    pub refusal: Cell<Option<Refusal>>,
    ticks: Cell<u64>,
}

#[derive(Clone, Default)]
pub struct Device(pub Rc<DeviceState>);

impl Device {
    /// One whose clock and entropy differ from the default's.
    pub fn another() -> Self {
        Self(Rc::new(DeviceState { ticks: Cell::new(1 << 20), ..DeviceState::default() }))
    }

    pub fn open(&self) -> Tab {
        Tab::open(self.clone(), Rc::default())
    }

    pub fn dump(&self) -> BTreeMap<String, String> {
        self.0.values.borrow().clone()
    }

    fn tick(&self) -> u64 {
        self.0.ticks.replace(self.0.ticks.get() + 1) + 1
    }
}

impl Storage for Device {
    fn keys(&self) -> Vec<String> {
        self.0.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.0.refusal.get().map_or(Ok(()), Err)?;
        self.0.values.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.values.borrow_mut().remove(key);
    }
}

struct TabHost(Device, Rc<Cell<Option<(u64, Level)>>>);

impl Host for TabHost {
    fn now(&self) -> u64 {
        1_800_000_000_000 + self.0.tick()
    }

    fn entropy(&self) -> u64 {
        self.0.tick().wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn date(&self, _: u64, _: Language) -> String {
        "today".into()
    }

    fn language(&self) -> Language {
        Language::English
    }

    fn address(&self) -> String {
        "https://example.org/".into()
    }

    fn tab_game(&self) -> Option<(u64, Level)> {
        self.1.get()
    }

    fn set_tab_game(&self, id: u64, level: Level) {
        self.1.set(Some((id, level)));
    }
}

pub struct Tab {
    pub app: App,
    pub device: Device,
    session: Rc<Cell<Option<(u64, Level)>>>,
}

impl Tab {
    pub fn fresh(link: &str) -> Self {
        let mut tab = Device::default().open();
        tab.follow(link);
        tab
    }

    fn open(device: Device, session: Rc<Cell<Option<(u64, Level)>>>) -> Self {
        let app =
            App::new(Box::new(TabHost(device.clone(), session.clone())), Box::new(device.clone()));
        let mut tab = Self { app, device, session };
        tab.follow("");
        tab
    }

    pub fn reload(&mut self) {
        self.send(Msg::Hidden);
        *self = Self::open(self.device.clone(), self.session.clone());
    }

    pub fn send(&mut self, msg: Msg) -> Vec<Effect> {
        self.app.update(msg)
    }

    pub fn follow(&mut self, link: &str) {
        self.send(Msg::OpenLink(link.into()));
    }

    /// Makes exactly `moves` moves, and lets the save timer run out.
    pub fn play(&mut self, moves: usize) {
        let goal = self.moves() + moves;
        for direction in Direction::ALL.into_iter().cycle().take(4 * moves) {
            if self.moves() < goal {
                self.send(Msg::Move(direction));
            }
        }
        assert_eq!(self.moves(), goal, "the game ended early");
        self.send(Msg::Tick(Timer::Save));
    }

    pub fn moves(&self) -> usize {
        self.app.shown().moves()
    }

    pub fn bound(&self, id: &str, property: Property) -> Option<String> {
        let binding = self
            .app
            .view()
            .bindings
            .into_iter()
            .find(|binding| (binding.id, binding.property) == (id, property));
        binding.unwrap_or_else(|| panic!("#{id} has no {property:?}")).value
    }

    pub fn text(&self, id: &str) -> String {
        self.bound(id, Property::Text).unwrap()
    }

    pub fn attribute(&self, id: &str, name: &'static str) -> Option<String> {
        self.bound(id, Property::Attribute(name))
    }

    pub fn rows(&self, id: &str) -> Vec<Vec<String>> {
        self.app.view().lists.into_iter().find(|list| list.id == id).unwrap().rows
    }

    /// Opens the list of games afresh and returns each row's words.
    pub fn games(&mut self) -> Vec<String> {
        self.send(Msg::Show(None));
        self.send(Msg::Show(Some(Sheet::Games)));
        let words =
            |row: &Vec<String>| row[..7].join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        self.rows("game-rows").iter().map(words).collect()
    }

    pub fn export(&mut self) -> String {
        match self.send(Msg::Export).pop() {
            Some(Effect::Download(file)) => file,
            other => panic!("no download, but {other:?}"),
        }
    }

    pub fn import(&mut self, file: impl Into<Vec<u8>>) -> String {
        self.send(Msg::Import(Ok(file.into())));
        self.send(Msg::Hidden);
        self.text("notice")
    }

    /// The fragment of the link that Share writes.
    pub fn share(&mut self) -> String {
        self.send(Msg::Share);
        let link = self.bound("share-link", Property::Value).unwrap();
        self.send(Msg::Show(None));
        link.strip_prefix("https://example.org/").unwrap().into()
    }
}
