//! The player: the coach, less a share of moves made at random, with some way of working the dial.

use clap::ValueEnum;
use dial2048_coach::{Coach, protocol::Question};
use dial2048_core::rules::{Direction, Level, Position, Turn};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Dial {
    /// It stays at the level given
    Fixed,
    /// 100 while four cells are empty and in a Sprint's last seven moves, else 0
    Rule,
    /// As the coach advises, in a Sprint
    Coach,
}

pub struct Player<'a> {
    coach: &'a mut Coach,
    dial: Dial,
    random_percent: u8,
    whims: Xoshiro256PlusPlus,
}

impl<'a> Player<'a> {
    pub fn new(coach: &'a mut Coach, dial: Dial, random_percent: u8, seed: u64) -> Self {
        // Not the game's own seed, or random moves would follow its tiles.
        Self { coach, dial, random_percent, whims: Xoshiro256PlusPlus::seed_from_u64(!seed) }
    }

    /// The next turn, unless the game is over. `question` has the level at which the dial stands.
    pub fn turn(&mut self, question: Question) -> Option<Turn> {
        if question.moves_left == Some(0) {
            return None;
        }
        let first_advice = (self.dial == Dial::Coach).then(|| self.coach.advise(&question));
        let level = match self.dial {
            Dial::Fixed => question.level,
            Dial::Rule => level_by_rule(&question),
            Dial::Coach => first_advice?.dial?,
        };
        let direction = if self.whims.random_range(0..100) < self.random_percent {
            let legal = Direction::ALL.into_iter().filter(|&d| is_legal(&question, d));
            legal.choose(&mut self.whims)
        } else {
            // As autoplay does, it asks again if the dial has turned.
            let advice = first_advice.filter(|_| level == question.level);
            advice.unwrap_or_else(|| self.coach.advise(&Question { level, ..question })).best()
        };
        Some(Turn::new(direction?, level))
    }
}

fn level_by_rule(question: &Question) -> Level {
    let empty_cells = question.board.cells().iter().filter(|cell| cell.is_none()).count();
    let is_ending = question.moves_left.is_some_and(|left| left <= 7);
    if empty_cells >= 4 || is_ending { Level::MAX } else { Level::MIN }
}

fn is_legal(question: &Question, direction: Direction) -> bool {
    let mut position = Position::from_board(question.rules, question.board, 0);
    position.step(Turn::new(direction, question.level)).is_some()
}
