//! Two devices of one history, driven at random, with a server that goes down, loses answers and is
//! restored. Whenever they meet they agree, and between them they have lost no move and no result.

use std::collections::BTreeMap;

use dial2048::game::Game;
use dial2048_app::{Button, Page, Timer};
use dial2048_core::ext::GameExt;
use dial2048_store::GameId;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::rules::Rules;
use super::{play, seeds};
use crate::copies::{Copies, Copy, shared};
use crate::device::{DAY, Device, Dump};
use crate::server::Server;
use crate::tab::Tab;

const STEPS_IN_AN_EPISODE: usize = 120;
const NAMES: [&str; 4] = ["Ada", "Bo", "ada", "Cy"];

struct Model {
    /// The first and the last are on one device.
    tabs: [Tab; 3],
    copies: Copies,
    backup: Vec<Copy>,
    standings: Server,
    /// Each game as it was stored after a step.
    played: Vec<Game>,
    /// What a player has deleted or undone.
    given_up: Vec<Game>,
    /// The highest score of each game, by the id that it began with.
    scores: BTreeMap<GameId, u64>,
    story: Vec<String>,
}

fn games(device: &Device) -> Vec<Game> {
    let store = device.store();
    let listed = store.games().into_iter().filter(|it| it.has_own_moves());
    listed.map(|it| store.load(it.id).unwrap().game).collect()
}

#[track_caller]
fn assert_same(agreed: &Dump, device: &Device) {
    let own = shared(device);
    let differing = agreed.keys().chain(own.keys()).filter(|&key| agreed.get(key) != own.get(key));
    assert_eq!(Vec::from_iter(differing), Vec::<&String>::new());
}

impl Model {
    fn new(seed: u64) -> Self {
        let devices = [0, 1].map(Device::numbered);
        devices.iter().for_each(|device| device.has_server.set(true));
        devices[1].clock.set(devices[0].clock.get());
        let mut tabs = [0, 1, 0].map(|number| devices[number].visit("#size=3"));
        let mut copies = Copies::default();
        let [phone, laptop, _] = &mut tabs;
        for (number, tab) in [&mut *phone, &mut *laptop].into_iter().enumerate() {
            tab.finish_after(6);
            if seed >> number & 1 == 1 {
                tab.name(NAMES[(seed as usize / 4 * number) % 4]);
            }
        }
        copies.join(laptop, phone);
        let (backup, story) = (copies.all.clone(), vec![format!("seed {seed}")]);
        let (standings, played, given_up, scores) = Default::default();
        Self { tabs, copies, backup, standings, played, given_up, scores, story }
    }

    fn step(&mut self, who: usize, choice: usize, n: usize) {
        self.tabs[..2].iter().for_each(|tab| tab.device.wait(if choice == 0 { DAY } else { 1000 }));
        let Self { tabs, copies, given_up, .. } = self;
        let tab = &mut tabs[who];
        tab.hear_of_storage();
        match choice {
            0..3 => tab.follow(["#contest=today", "#contest=office", "#size=3&seed=1"][n % 3]),
            3..11 => _ = play(tab, &mut Vec::new(), n),
            11..14 => tab.end_game(),
            14..16 => _ = tab.press(Button::NewGame),
            16..18 => {
                given_up.push(tab.game().clone());
                tab.insist([Button::Undo, Button::Reopen][n % 2]);
            }
            18..21 => {
                let before = games(&tab.device);
                tab.games();
                tab.press_row([Button::Resume, Button::Delete][usize::from(choice == 20)], n % 3);
                let after = games(&tab.device);
                given_up.extend(before.into_iter().filter(|game| !after.contains(game)));
            }
            21 => tab.become_player(NAMES[n % 4]),
            22 => {
                tab.name(NAMES[n % 4]);
                tab.press(Button::Post);
                self.standings.serve(tab);
            }
            23 => tab.fill("theme", ["dark", "light"][n % 2]),
            24 => tab.reload(),
            25 => (copies.is_down, copies.loses_answers) = (n.is_multiple_of(4), n % 4 == 1),
            26 if n.is_multiple_of(4) => self.backup.clone_from(&copies.all),
            26 if n % 4 == 1 => copies.all.clone_from(&self.backup),
            26..30 => {
                tab.hide();
                copies.answer_one(tab);
            }
            30..35 => copies.sync(tab),
            _ => self.meet(who, n),
        }
        let tab = &mut self.tabs[who];
        tab.press(Button::Close);
        tab.tick(Timer::Save);
        tab.check_view();
        assert!(!tab.notice().contains("damaged") && !tab.notice().contains("newer"));
        Rules::default().check_attempts(&tab.device);
        let stored = games(&tab.device).into_iter().filter(|game| !self.played.contains(game));
        self.played.extend(Vec::from_iter(stored));
        for result in tab.device.store().results().counted().filter(|it| !it.label.is_attempt()) {
            let score = self.scores.entry(result.label.first_id).or_default();
            *score = result.summary.total.max(*score);
        }
    }

    /// And then perhaps one device is erased.
    fn meet(&mut self, who: usize, n: usize) {
        (self.copies.is_down, self.copies.loses_answers) = (false, false);
        for turn in 0..9 {
            let tab = &mut self.tabs[(who + turn) % 3];
            tab.hear_of_storage();
            self.copies.sync(tab);
        }
        let [phone, laptop, _] = &mut self.tabs;
        let agreed = shared(&phone.device);
        assert_same(&agreed, &laptop.device);

        let kept = games(&phone.device);
        for game in &self.played {
            let is_in = |games: &[Game]| games.iter().any(|other| other.contains(game));
            // A deletion also takes what another device had played of that game before.
            let seed = game.setup().seed();
            let is_given_up = self.given_up.iter().any(|it| it.setup().seed() == seed);
            assert!(is_in(&kept) || is_given_up, "a game of {} moves is lost", game.moves());
        }
        let store = phone.device.store();
        for (&id, &score) in &self.scores {
            let mut results = store.results().counted().filter(|it| it.label.first_id == id);
            assert!(results.any(|it| it.summary.total >= score), "a score of {score} is lost");
        }

        if n.is_multiple_of(3) {
            laptop.device.values.borrow_mut().clear();
            *laptop = laptop.device.open();
            self.copies.serve(laptop);
            assert_same(&agreed, &laptop.device);
            laptop.show(Page::Games);
        }
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.story.join("\n"));
        }
    }
}

#[test]
fn two_devices_that_meet_agree_and_have_lost_nothing() {
    let mut steps = 0;
    for seed in seeds() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut model = Model::new(seed);
        for _ in 0..STEPS_IN_AN_EPISODE {
            let [who, choice, n] =
                [3, 36, 1 << 20].map(|bound| (random.next_u64() % bound) as usize);
            model.story.push(format!("tab {who}: choice {choice} ({n})"));
            model.step(who, choice, n);
        }
        model.meet(0, 0);
        steps += STEPS_IN_AN_EPISODE;
    }
    println!("{steps} steps on two devices");
}
