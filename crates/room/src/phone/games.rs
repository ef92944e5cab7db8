//! A phone's games in one round, and how much of them the server has.

use dial2048_core::game::Game;
use dial2048_core::rules::{Step, Turn};

use crate::lines::{Batch, Fields, write_games};
use crate::round;

#[derive(Default)]
pub struct Games {
    /// All but the last are finished. There are none outside a round.
    all: Vec<Game>,
    /// The game and the move from which to send on. `None` until the server has said what it has.
    sent: Option<(usize, usize)>,
    /// The moves of all the games that the server has acknowledged.
    stored: usize,
    is_closed: bool,
}

impl Games {
    pub fn new(seed: u64) -> Self {
        Self { all: vec![round::new_game(seed, 0)], ..Self::default() }
    }

    /// Moves are kept after the server has them too, so a reload needs nothing but their comparison.
    pub fn saved(&self) -> String {
        match self.seed() {
            Some(seed) if !self.is_closed => {
                format!("{seed} {} {}", self.stored, write_games(self.all.iter().map(Game::turns)))
            }
            _ => String::new(),
        }
    }

    pub fn restored(mut saved: Fields) -> Option<Self> {
        let seed = saved.number()?;
        let stored = saved.number()?;
        Some(Self { all: replayed(seed, &saved.games()?)?, stored, ..Self::default() })
    }

    pub fn seed(&self) -> Option<u64> {
        Some(self.all.first()?.setup().seed())
    }

    pub fn all(&self) -> &[Game] {
        &self.all
    }

    pub fn play(&mut self, turn: Turn) -> Option<Step> {
        round::play(self.all.last_mut()?, turn)
    }

    pub fn begin_next(&mut self) {
        if let Some(seed) = self.seed() {
            self.all.push(round::new_game(seed, self.all.len()));
        }
    }

    fn moves(&self) -> usize {
        self.all.iter().map(Game::moves).sum()
    }

    pub fn has_unstored_moves(&self) -> bool {
        !self.is_closed && self.moves() > self.stored
    }

    pub const fn note_stored(&mut self, moves: usize) {
        self.stored = moves;
    }

    pub const fn wait_for_the_servers(&mut self) {
        self.sent = None;
    }

    /// The unsent moves of one game. The next call has those of the game after it.
    pub fn next_batch(&mut self, round: u32) -> Option<Batch> {
        let (mut game, mut from) = self.sent?;
        if from == self.all.get(game)?.moves() {
            game += 1;
            from = 0;
        }
        let turns = self.all.get(game)?.turns().get(from..).filter(|turns| !turns.is_empty())?;
        self.sent = Some((game, from + turns.len()));
        Some(Batch { round, game, from, turns: turns.to_vec() })
    }

    pub fn is_all_sent(&self) -> bool {
        self.sent.is_some_and(|(game, from)| {
            self.all.iter().skip(game).map(Game::moves).sum::<usize>() == from
        })
    }

    /// Keeps this phone's moves if they go on from the server's, so that no reload is an undo.
    /// Otherwise the server's stand. Returns whether this phone's were kept.
    pub fn merge(&mut self, servers: &[Vec<Turn>]) -> bool {
        let has_them_all = servers.iter().enumerate().all(|(index, log)| {
            self.all.get(index).is_some_and(|game| game.turns().starts_with(log))
        });
        if has_them_all {
            self.send_on_from(servers);
        } else {
            self.replace(servers);
        }
        has_them_all
    }

    pub fn replace(&mut self, servers: &[Vec<Turn>]) {
        if let Some(games) = self.seed().and_then(|seed| replayed(seed, servers)) {
            self.all = games;
            self.send_on_from(servers);
        }
    }

    /// Takes the games as they counted. Returns whether that leaves out any of this phone's moves.
    pub fn close(&mut self, servers: &[Vec<Turn>]) -> bool {
        let played = self.moves();
        self.replace(servers);
        self.is_closed = true;
        self.moves() < played
    }

    fn send_on_from(&mut self, servers: &[Vec<Turn>]) {
        self.sent = servers.last().map(|last| (servers.len() - 1, last.len()));
    }
}

fn replayed(seed: u64, logs: &[Vec<Turn>]) -> Option<Vec<Game>> {
    logs.iter().enumerate().map(|(index, log)| round::replayed(seed, index, log)).collect()
}
