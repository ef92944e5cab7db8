//! A seeded mutation loop over links, stored values and backups. Mutated payloads are sealed again,
//! so that they get past the checksum to the readers behind it.
//!
//! For a long run: `FUZZ_ROUNDS=20000000 cargo test --test app fuzz`

use dial2048::game::Game;
use dial2048_app::{Button, Msg, Page};
use dial2048_store::Storage;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

use crate::device::{DAY, Device, rows};
use crate::released::{LINKS, LINKS_2, STORAGE, STORAGE_2};
use crate::released_4::{LEARNING, STORAGE_4};
use crate::sealing::{leb128, seal, unseal};

struct Mutator(Xoshiro256PlusPlus);

impl Mutator {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn mutate(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        for _ in 0..=self.below(3) {
            // Headers are short and hold most of the decisions.
            let reach = if self.below(2) == 0 { bytes.len().min(48) } else { bytes.len() };
            let at = self.below(reach + 1);
            let one = at..bytes.len().min(at + 1);
            match self.below(6) {
                0 => bytes.truncate(at),
                1 => _ = bytes.drain(one),
                2 => bytes.insert(at, self.0.next_u64() as u8),
                3 => _ = bytes.splice(one, leb128(u64::MAX >> self.below(64))),
                4 => _ = bytes.splice(one, [self.below(8) as u8]),
                _ => bytes[one].iter_mut().for_each(|byte| *byte ^= 1 << self.below(8)),
            }
        }
        bytes
    }

    fn reseal(&mut self, code: &str) -> String {
        let (kind, payload) = unseal(code);
        let version = if code.starts_with("ae") { 1 } else { 2 };
        seal(version, kind, &self.mutate(payload))
    }
}

#[test]
fn fuzzed_input_never_panics_and_never_passes_for_another_game() {
    let rounds = std::env::var("FUZZ_ROUNDS")
        .map_or(20_000, |rounds| rounds.parse().expect("FUZZ_ROUNDS is a number"));
    let mut mutator = Mutator(Xoshiro256PlusPlus::seed_from_u64(2048));
    let first = LINKS.lines().skip(1).map(|row| row.rsplit('\t').next().unwrap());
    let second = LINKS_2.split("#replay=").skip(1).map(|rest| rest.split('&').next().unwrap());
    let links: Vec<&str> = first.chain(second).collect();
    let games: Vec<Game> = links.iter().map(|link| Game::decode(link).unwrap()).collect();
    let is_text = |key: &str| {
        ["theme", "language", ":note:", "damaged", "journal"].iter().any(|it| key.contains(it))
    };
    let stored = [STORAGE, STORAGE_2, STORAGE_4].into_iter().flat_map(rows);
    let stored: Vec<(&str, &str)> = stored.filter(|(key, _)| !is_text(key)).collect();
    let pages = Page::VARIANTS.iter().map(Into::into);
    let buttons: Vec<&str> = Button::VARIANTS.iter().map(Into::into).chain(pages).collect();
    let mut accepted = 0;
    for round in 0..rounds {
        let index = mutator.below(links.len());
        let garbled = String::from_utf8_lossy(&mutator.mutate(links[index].into())).into_owned();
        assert!(Game::decode(&garbled).ok().is_none_or(|game| game == games[index]), "{garbled}");

        let forged = mutator.reseal(links[index]);
        if let Ok(game) = Game::decode(&forged) {
            assert_eq!(Game::decode(&game.encode()), Ok(game), "{forged}");
            accepted += 1;
        }

        if round % 8 == 0 {
            let (key, value) = stored[mutator.below(stored.len())];
            // Among sound values, so that whatever refers to it is followed.
            let sound = if key.contains(":v4:") { STORAGE_4 } else { STORAGE_2 };
            let device = Device::holding(if round % 32 == 0 { sound } else { "" });
            device.has_server.set(true);
            device.set(key, &mutator.reseal(value)).unwrap();
            let mut tab = device.open();
            tab.games();
            tab.import(format!("2048 Dial backup\n{}\nend", mutator.reseal(value)));
            let links = [format!("replay={forged}&contest=today"), garbled].map(Msg::OpenLink);
            for link in links {
                for _ in 0..4 {
                    let name = buttons[mutator.below(buttons.len())];
                    tab.send(Msg::from_click(name, mutator.below(3)).unwrap());
                    tab.check_view();
                }
                tab.send(link);
                for button in [Button::Undo, Button::TakeOver, Button::Undo] {
                    tab.press(button);
                }
                tab.show(Page::Games);
                tab.check_view();
            }
            // Random presses seldom finish a game, or get past the first board of How to play.
            tab.end_game();
            tab.show(Page::More);
            tab.check_view();
            tab.press(Button::Help);
            (0..mutator.below(4)).for_each(|_| _ = tab.press(Button::Redo));
            for _ in 0..2 {
                tab.send(Msg::from_click(buttons[mutator.below(buttons.len())], 0).unwrap());
                tab.check_view();
            }
        }
    }
    assert!(accepted > rounds / 100, "only {accepted} forgeries got through to a game");
}

#[test]
fn a_fuzzed_review_never_panics_progress_or_the_solver() {
    let mut mutator = Mutator(Xoshiro256PlusPlus::seed_from_u64(2048));
    let reviews = Vec::from_iter(LEARNING.lines().filter(|code| code.starts_with("aij")));
    let mut retried = 0;
    for review in reviews.iter().cycle().take(1000) {
        let mut tab = Device::default().open();
        tab.import(LEARNING.replace(review, &mutator.reseal(review)));
        tab.device.wait(DAY);
        tab.show(Page::Games);
        retried += usize::from(tab.is_visible("retry"));
        tab.press(Button::Retry);
        for button in [Button::MoveLeft, Button::Hint, Button::MoveUp, Button::Redo].repeat(3) {
            tab.press(button);
            tab.check_view();
        }
    }
    assert!(retried > 20, "only {retried} forgeries got through");
}
