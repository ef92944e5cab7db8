//! A kind of game to learn from, and the one of that kind that is being played.

use std::ops::RangeInclusive;

use dial2048_coach::training::{Model, bits};
use dial2048_core::rules::{Level, Odds, RuleSet};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Dice};

use crate::learner::Learner;

/// A game can outlast the whole tuning, so learning does not wait for the end.
const LONGEST_STRETCH: usize = 1000;
/// A lost game is taken back and tried again this often. Without search the learner loses long
/// before the coach would, and would seldom see the late positions that decide the coach's games.
const RETRIES: u32 = 6;
const MOVES_TAKEN_BACK: RangeInclusive<usize> = 10..=400;

pub struct Course<M: Model> {
    rules: RuleSet,
    levels: RangeInclusive<u8>,
    game: Option<Game<M::Board>>,
}

struct Game<B> {
    /// It has slid, and awaits its new tiles.
    board: B,
    odds: Odds,
    retries: u32,
}

impl<M: Model> Course<M> {
    pub fn new(rules: RuleSet, levels: RangeInclusive<u8>) -> Self {
        Self { rules, levels, game: None }
    }

    /// Plays on, or starts again from `empty`. Returns each board after its slide, and whether the
    /// game was then lost.
    pub fn play(
        &mut self,
        learner: &Learner<M>,
        empty: M::Board,
        dice: &mut Dice,
    ) -> (Vec<M::Board>, bool) {
        let mut game = self.game.take().unwrap_or_else(|| self.new_game(empty, dice));
        let mut boards = Vec::with_capacity(LONGEST_STRETCH);
        while boards.len() < LONGEST_STRETCH {
            let spawn = |board, _| with_new_tile::<M>(board, game.odds, dice);
            let dealt = (0..self.rules.spawns()).fold(game.board, spawn);
            let Some(slid) = learner.best_slide(dealt) else {
                if game.retries < RETRIES && boards.len() > 3 {
                    let back = dice.random_range(MOVES_TAKEN_BACK);
                    let board = boards[boards.len().saturating_sub(back)];
                    self.game = Some(Game { board, retries: game.retries + 1, ..game });
                }
                return (boards, true);
            };
            boards.push(slid);
            game.board = slid;
        }
        self.game = Some(game);
        (boards, false)
    }

    fn new_game(&self, empty: M::Board, dice: &mut Dice) -> Game<M::Board> {
        let level = Level::new(dice.random_range(self.levels.clone()));
        let odds = self.rules.odds(level.expect("courses stay on the dial"));
        Game { board: with_new_tile::<M>(empty, odds, dice), odds, retries: 0 }
    }
}

fn with_new_tile<M: Model>(board: M::Board, odds: Odds, dice: &mut Dice) -> M::Board {
    let empty = M::empty_cells(board);
    let choice = dice.random_range(0..empty.count_ones().max(1));
    let Some(cell) = bits(empty).nth(choice as usize) else { return board };
    let (roll, mut bound) = (dice.random_range(0..Odds::TOTAL), 0);
    let passed = odds.weights().into_iter().filter(|weight| {
        bound += weight;
        roll >= bound
    });
    M::with_tile(board, cell, Odds::TILES[passed.count()])
}
