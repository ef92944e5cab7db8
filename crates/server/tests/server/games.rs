//! Games to post.

use std::time::{SystemTime, UNIX_EPOCH};

use dial2048_core::code::{self, Kind, Writer};
use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Direction, Level, RuleSet, Size, Turn};
use dial2048_core::{contest::Contest, date::Date};

pub const VARIABLE: &str = "rules=variable&size=4";

pub fn setup(seed: u64) -> Setup {
    Setup::new(RuleSet::Variable, Size::default(), Level::default(), seed)
}

/// Plays up to `moves` more moves, going round the directions.
pub fn play_on(mut game: Game, level: u8, moves: usize) -> Game {
    for _ in 0..moves {
        game.keep_going();
        let mut directions = Direction::ALL.into_iter().cycle().skip(game.moves() % 4).take(4);
        directions.find_map(|way| game.play(Turn::new(way, Level::new(level).unwrap())));
    }
    game
}

pub fn ended(setup: Setup, level: u8, moves: usize) -> Game {
    let mut game = play_on(Game::new(setup), level, moves);
    game.end();
    game
}

/// More moves score more.
pub fn endless(seed: u64, moves: usize) -> Game {
    ended(setup(seed), 20, moves)
}

/// A 6×6 game whose code is too long for a row, because it turns the dial at every move.
pub fn with_a_long_code() -> Game {
    let mut game = Game::new(Setup::new(RuleSet::Variable, Size::ALL[3], Level::default(), 1));
    for index in 0..1500 {
        game = play_on(game, index as u8 % 2, 1);
    }
    game.end();
    game
}

pub fn attempt(contest: &str, moves: usize) -> Game {
    ended(Contest::new(contest).unwrap().setup(), 20, moves)
}

pub fn score(game: &Game) -> u64 {
    game.position().score().total()
}

/// The date in UTC, so many days from now.
pub fn date(days: i64) -> String {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    Date::from_days(now.as_secs() as i64 / 86_400 + days).to_string()
}

pub fn payload(game: &Game) -> Vec<u8> {
    let mut payload = Writer::default();
    payload.game(game);
    payload.0
}

/// A code with a sound checksum around any payload.
pub fn sealed(version: u8, payload: Vec<u8>) -> String {
    code::seal(Kind { id: 0, version }, &Writer(payload))
}
