//! A round's times and its games. Times are milliseconds since 1970, by the server's clock.

use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Level, RuleSet, Size, Step, Turn};
use serde::{Deserialize, Serialize};

/// The rule set of every game in a room.
pub const RULES: RuleSet = RuleSet::Sprint;
/// The lengths that a host can pick, in seconds. 0 is for no clock.
pub const LENGTHS: [u32; 5] = [60, 120, 180, 300, 0];
/// The clock stands out for this many last seconds.
pub const HURRY_SECONDS: u64 = 10;

/// In an experiment, half the players have each of these.
pub const EXPERIMENT_LEVELS: [u8; 2] = [20, 100];
/// With fewer, thought hardly shows, and it never pays to turn the dial down.
const SAME_MOVES: usize = 200;

/// What a round is played for. Its word is its value in `round-kind`, the database and the CSV.
#[derive(strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// One game each, with the same tiles and the same number of moves.
    #[default]
    Match,
    /// The same tiles, and as many games as the clock allows.
    Race,
    /// As a match, but each player has tiles of their own and a dial that is fixed. It adds to no total.
    Experiment,
}

impl Kind {
    /// The most moves in one game.
    pub fn moves(self) -> usize {
        RULES.move_limit().filter(|_| self == Self::Race).unwrap_or(SAME_MOVES)
    }
}

/// What everyone is told of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u32,
    /// What it is played for.
    pub kind: Kind,
    /// The seed of each player's first game. In an experiment, a phone is told its own.
    pub seed: u64,
    /// When the countdown ends.
    pub starts: u64,
    /// A round with no clock gets this only as it ends.
    pub ends: Option<u64>,
    /// Since when the host has stopped the clock. `ends` moves on by as much when it runs again.
    pub paused: Option<u64>,
    /// The server takes no more moves, so the places are final.
    pub is_closed: bool,
}

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// With the seconds until it starts.
    Countdown(u64),
    /// With the seconds that are left, if there is a clock.
    Playing(Option<u64>),
    /// The same, while the host has stopped it.
    Paused(Option<u64>),
    /// It has ended, and the last moves are on their way.
    Collecting,
    /// See [`Round::is_closed`].
    Closed,
}

impl Round {
    /// Its stage at the time `now`.
    pub fn stage(&self, now: u64) -> Stage {
        let seconds_until = |time: u64| (time - now).div_ceil(1000);
        if self.is_closed {
            Stage::Closed
        } else if let Some(paused) = self.paused {
            Stage::Paused(self.ends.map(|ends| ends.saturating_sub(paused).div_ceil(1000)))
        } else if self.ends.is_some_and(|ends| ends <= now) {
            Stage::Collecting
        } else if now < self.starts {
            Stage::Countdown(seconds_until(self.starts))
        } else {
            Stage::Playing(self.ends.map(seconds_until))
        }
    }

    /// How many more moves `game` may have, if its board allows.
    pub fn moves_left(&self, game: &Game) -> usize {
        self.kind.moves().saturating_sub(game.moves())
    }

    /// Whether `game` takes no more moves.
    pub fn is_over(&self, game: &Game) -> bool {
        game.state().is_finished() || self.moves_left(game) == 0
    }

    /// Whether its board filled before its moves ran out.
    pub fn is_locked(&self, game: &Game) -> bool {
        game.state().is_finished() && self.moves_left(game) > 0
    }

    /// The level at which `game` must be played, if it has one. It follows from the game's seed, so
    /// nothing more has to be stored or sent.
    pub fn fixed_level(&self, game: &Game) -> Option<Level> {
        let level = EXPERIMENT_LEVELS[(game.setup().seed() % 2) as usize];
        Level::new(level).filter(|_| self.kind == Kind::Experiment)
    }
}

/// A player's game with this `index`, from 0, in the round with this `seed`. The opening tiles come
/// at level 0, where they pay nothing, so that a player who makes no move has no points.
pub fn new_game(seed: u64, index: usize) -> Game {
    Game::new(Setup::new(RULES, Size::default(), Level::MIN, seed.wrapping_add(index as u64)))
}

/// As [`Game::play`], but 2048 does not pause the game.
pub fn play(game: &mut Game, turn: Turn) -> Option<Step> {
    let step = game.play(turn)?;
    game.keep_going();
    Some(step)
}

/// [`new_game`] after these turns. `None` if one of them is no move.
pub fn replayed(seed: u64, index: usize, turns: &[Turn]) -> Option<Game> {
    let mut game = new_game(seed, index);
    for &turn in turns {
        play(&mut game, turn)?;
    }
    Some(game)
}

/// A game's total score.
pub const fn score(game: &Game) -> u64 {
    game.position().score().total()
}

/// The game that counts, of one player's in a round.
pub fn best(games: &[Game]) -> Option<&Game> {
    games.iter().max_by_key(|game| score(game))
}

/// The score of that game.
pub fn best_score(games: &[Game]) -> u64 {
    best(games).map_or(0, score)
}

/// 95 as "1:35".
pub fn clock_face(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
