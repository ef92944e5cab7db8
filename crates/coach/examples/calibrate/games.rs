//! Playing the games.

use std::{cell::RefCell, ops::Range, time::Duration};

use cpu_time::ThreadTime;
use dial2048_coach::{Coach, protocol::Question};
use dial2048_core::rules::{Level, Position, RuleSet, Size, Tile};
use rayon::prelude::*;

use crate::player::{Dial, Player};

thread_local! {
    // Building a coach takes longer than a quick game, so each thread keeps one.
    static COACH: RefCell<Coach> = RefCell::default();
}

/// Everything about a game but its seed.
pub struct Setup {
    pub rules: RuleSet,
    pub size: Size,
    pub level: Level,
    pub budget: u32,
    pub stop_at: Option<Tile>,
    pub dial: Dial,
    pub random_percent: u8,
}

pub struct Outcome {
    pub seed: u64,
    pub top_tile: u64,
    pub won: bool,
    pub score: u64,
    pub moves: u64,
    pub time: Duration,
}

impl Setup {
    /// Plays the games with these seeds. Only their times depend on the number of threads.
    pub fn play_all(
        &self,
        seeds: Range<u64>,
        on_finished: impl Fn(&Outcome) + Sync,
    ) -> Vec<Outcome> {
        let play = |seed: u64| COACH.with_borrow_mut(|coach| self.play(coach, seed));
        Vec::from_iter(seeds)
            .into_par_iter()
            .with_max_len(1)
            .map(play)
            .inspect(&on_finished)
            .collect()
    }

    fn play(&self, coach: &mut Coach, seed: u64) -> Outcome {
        let Self { rules, size, mut level, budget, stop_at, dial, random_percent } = *self;
        // Unlike the clock, this stands still while other programs have the processor.
        let started = ThreadTime::now();
        let mut player = Player::new(coach, dial, random_percent, seed);
        let mut position = Position::opening(rules, size, level, seed);
        let mut moves = 0;
        while stop_at.is_none() || position.board().highest() < stop_at {
            let moves_left = rules.move_limit().map(|limit| limit - moves as usize);
            let question = Question { board: *position.board(), rules, level, moves_left, budget };
            let Some(turn) = player.turn(question) else { break };
            position.step(turn).expect("the player's moves are legal");
            level = turn.level;
            moves += 1;
        }
        let won = position.board().highest() >= Some(stop_at.unwrap_or(size.goal()));
        let (top_tile, score) =
            (position.board().highest().map_or(0, Tile::value), position.score().total());
        Outcome { seed, top_tile, won, score, moves, time: started.elapsed() }
    }
}
