//! Prints a backup of many games of 1,000 moves, for the benchmark.
//!
//! `cargo run --release --example big_backup -- 500`

use std::{cell::RefCell, collections::BTreeMap, process::ExitCode};

use dial2048::game::{Game, Setup};
use dial2048::rules::{Direction, Level, RuleSet, Size, Turn};
use dial2048_store::{PlayerId, SavedGame, Storage, StorageError, Store};

const MOVES: usize = 1000;

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

/// On 6×6, going round the directions lasts long enough.
fn play(seed: u64) -> Game {
    let level = Level::default();
    let mut game = Game::new(Setup::new(RuleSet::Variable, Size::ALL[3], level, seed));
    for direction in Direction::ALL.into_iter().cycle().take(4 * MOVES) {
        if game.moves() < MOVES {
            game.play(Turn::new(direction, level));
            game.keep_going();
        }
    }
    game
}

fn main() -> ExitCode {
    let Some(games) = std::env::args().nth(1).and_then(|games| games.parse::<u64>().ok()) else {
        eprintln!("Give the number of games, such as 500.");
        return ExitCode::FAILURE;
    };
    let mut store = Store::open(Box::new(Memory::default()), str::to_lowercase, |_| None);
    for number in 1..=games {
        // Real ids and seeds are random, and take as many bytes as these.
        let id = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let game = play(id);
        let mut saved = SavedGame::new(id, Game::new(*game.setup()), PlayerId::FIRST);
        saved.game = game;
        saved.played_at = 1_800_000_000_000 + number;
        saved.order = saved.played_at;
        // `save` would drop games to stay within its limit.
        store.merge_game(&mut saved);
        store.raise_result(&saved);
    }
    print!("{}", store.export());
    ExitCode::SUCCESS
}
