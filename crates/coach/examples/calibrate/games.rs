//! Playing the games.

use std::{cell::RefCell, ops::Range, time::Duration};

use cpu_time::ThreadTime;
use dial2048_coach::protocol::{Findings, Question};
use dial2048_coach::{Coach, review::Review};
use dial2048_core::game::{self, Game};
use dial2048_core::rules::{Level, RuleSet, Size, Tile};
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
    pub reviews: bool,
}

pub struct Outcome {
    pub seed: u64,
    pub top_tile: u64,
    pub won: bool,
    pub score: u64,
    pub moves: u64,
    pub time: Duration,
    pub findings: Option<Findings>,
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
        let Self { rules, size, mut level, budget, stop_at, dial, random_percent, reviews } = *self;
        // Unlike the clock, this stands still while other programs have the processor.
        let started = ThreadTime::now();
        let mut player = Player::new(coach, dial, random_percent, seed);
        let mut game = Game::new(game::Setup::new(rules, size, level, seed));
        while stop_at.is_none() || game.position().board().highest() < stop_at {
            let Some(turn) = player.turn(Question::about(&game, level, budget)) else { break };
            game.keep_going();
            game.play(turn).expect("the player's moves are legal");
            level = turn.level;
        }
        let highest = game.position().board().highest();
        Outcome {
            seed,
            top_tile: highest.map_or(0, Tile::value),
            won: highest >= Some(stop_at.unwrap_or(size.goal())),
            score: game.position().score().total(),
            moves: game.moves() as u64,
            time: started.elapsed(),
            findings: reviews.then(|| Review::new(game).finish(|question| coach.advise(question))),
        }
    }
}
