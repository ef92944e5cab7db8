//! A seeded mutation loop over links, stored values and backups. Mutated payloads are sealed again,
//! so that they get past the checksum to the readers behind it.
//!
//! For a long run: `FUZZ_ROUNDS=20000000 cargo test --test app fuzz`

use dial2048::app::{Msg, view::Button};
use dial2048::game::Game;
use dial2048::store::Storage;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::device::Device;
use crate::released::{LINKS, STORAGE};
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
        seal(1, kind, &self.mutate(payload))
    }
}

#[test]
fn fuzzed_input_never_panics_and_never_passes_for_another_game() {
    let rounds = std::env::var("FUZZ_ROUNDS")
        .map_or(20_000, |rounds| rounds.parse().expect("FUZZ_ROUNDS is a number"));
    let mut mutator = Mutator(Xoshiro256PlusPlus::seed_from_u64(2048));
    let links: Vec<&str> =
        LINKS.lines().skip(1).map(|row| row.rsplit('\t').next().unwrap()).collect();
    let games: Vec<Game> = links.iter().map(|link| Game::decode(link).unwrap()).collect();
    let stored: Vec<(&str, &str)> = STORAGE
        .lines()
        .filter_map(|row| row.split_once('\t'))
        .filter(|(key, _)| !key.ends_with("theme"))
        .collect();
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
            let device = Device::default();
            device.set(key, &mutator.reseal(value)).unwrap();
            let mut tab = device.open();
            tab.games();
            tab.import(format!("2048 Dial backup\n{}\nend", mutator.reseal(value)));
            for msg in [
                Msg::OpenLink(format!("replay={forged}")),
                Msg::from_button(Button::Undo, 0),
                Msg::TakeOver,
                Msg::from_button(Button::Undo, 0),
                Msg::OpenLink(garbled),
            ] {
                tab.send(msg);
                tab.app.view();
            }
        }
    }
    assert!(accepted > rounds / 100, "only {accepted} forgeries got through to a game");
}
