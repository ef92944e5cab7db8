//! A room's rules, with the time made up. tests/server/rooms runs the real program.

mod kinds;
mod pupil;
mod rounds;
mod seats;
mod storing;
mod teaching;
mod wall;

use dial2048_core::game::Game;
use dial2048_core::rules::{Direction, Level, Turn};
use dial2048_room::host::{Command, Switch};
use dial2048_room::lines::{Batch, FromPhone};
use dial2048_room::round::{Round, Stage};

use super::*;

const HOST: Hash = [0; 32];
const SECOND: u64 = 1000;

/// A room in which time passes in the steps that its task takes.
struct Lesson {
    room: Room,
    now: u64,
    connected: Vec<Hash>,
}

const fn token(seat: u32) -> Hash {
    [seat as u8; 32]
}

impl Lesson {
    /// A race has just begun, on a fixed seed.
    fn with(players: u32, seconds: u32) -> Self {
        Self::of(Kind::Race, players, seconds, 7)
    }

    fn of(kind: Kind, players: u32, seconds: u32, seed: u64) -> Self {
        let room = Room::new(Header::default(), Vec::new());
        let mut lesson = Self { room, now: 1_800_000_000_000, connected: Vec::new() };
        (1..=players).for_each(|seat| lesson.join(seat));
        lesson.room.round = Some(Running::start(1, kind, seed, seconds, lesson.now));
        lesson.wait(3 * SECOND);
        lesson
    }

    fn join(&mut self, seat: u32) {
        self.say(seat, FromPhone::Join(format!("P{seat}"))).unwrap();
        self.connected.push(token(seat));
    }

    fn leave(&mut self, seat: u32) {
        self.connected.retain(|connected| *connected != token(seat));
    }

    fn say(&mut self, seat: u32, message: FromPhone) -> Result<(), Refused> {
        self.room.hear(&token(seat), message, self.now)
    }

    fn obey(&mut self, command: Command) {
        self.room.obey(&HOST, command, self.now).unwrap();
    }

    fn wait(&mut self, time: u64) {
        for _ in 0..time / 500 {
            self.now += 500;
            self.room.advance(self.connected.iter(), self.now);
        }
    }

    /// The server dies, and starts again after this long from what it had stored.
    fn crash_for(&mut self, time: u64) {
        let running = self.room.round.take().unwrap();
        let games = running.entrants().map(|(seat, games)| (seat, games.to_vec())).collect();
        let mut running = Running::stored(running.timing, games);
        self.now += time;
        running.resume(self.now, self.now);
        self.room.round = Some(running);
        self.room.connected.clear();
        self.connected.clear();
    }

    fn round(&self) -> Round {
        self.room.round.as_ref().unwrap().timing.round
    }

    fn stage(&self) -> Stage {
        self.round().stage(self.now)
    }

    /// Sends the first `moves` of a game, or all that it has.
    fn play(&mut self, seat: u32, game: usize, moves: usize) -> Result<(), Refused> {
        let turns = self.game(game, moves).turns().to_vec();
        self.say(seat, FromPhone::Moves(Batch { round: self.round().number, game, from: 0, turns }))
    }

    fn game(&self, index: usize, moves: usize) -> Game {
        let mut game = round::new_game(self.round().seed, index);
        for direction in Direction::ALL.into_iter().cycle() {
            if game.moves() == moves || game.state().is_finished() {
                break;
            }
            round::play(&mut game, Turn::new(direction, Level::MAX));
        }
        game
    }

    fn table(&self) -> dial2048_room::host::Table {
        views::table(&self.room, &views::showing(&self.room, self.now), self.now)
    }

    /// Such as `1 P3`.
    fn wall(&self) -> Vec<String> {
        let rows = self.table().rows;
        let name = |row: &dial2048_room::host::Row| row.name.clone().unwrap_or("?".into());
        rows.iter().map(|row| format!("{} {}", row.rank, name(row))).collect()
    }
}
