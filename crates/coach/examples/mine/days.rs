//! Deals the puzzles that are found into days.

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};

use clap::Parser;
use dial2048_coach::Coach;
use dial2048_core::puzzle::Puzzle;
use dial2048_core::rules::{Band, Board};
use dial2048_solver::daily;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rayon::prelude::*;

use crate::games;
use crate::taste::{self, Kind};

/// So many games are mined at a time.
const BATCH: u64 = 32;
/// The bands that have a Survive, day by day. The others have a Make.
const SURVIVES: [&[Band]; 5] = [
    &[Band::Hard],
    &[Band::Normal, Band::Chaos],
    &[Band::Hell],
    &[Band::Normal],
    &[Band::Hard, Band::Chaos],
];

thread_local! {
    // Building a coach takes longer than a quick game, so each thread keeps one.
    static COACH: RefCell<Coach> = RefCell::default();
}

#[derive(Parser)]
struct Options {
    /// How many days to fill
    #[arg(long, default_value_t = 735)]
    days: usize,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
}

/// The puzzles that no day has yet, by band, and in each the Makes and then the Survives.
struct Stock {
    shelves: [[VecDeque<Puzzle>; 2]; 5],
    /// Two games can come to the same board.
    dealt: HashSet<Board>,
    next_seed: u64,
}

pub fn print() {
    let Options { days, first_seed } = Options::parse();
    let mut stock =
        Stock { shelves: Default::default(), dealt: HashSet::new(), next_seed: first_seed };
    for survives in SURVIVES.iter().cycle().take(days) {
        let kind = |band| if survives.contains(&band) { Kind::Survive } else { Kind::Make };
        let five = Band::ALL.map(|band| daily::write(&stock.take(band, kind(band))));
        println!("{}", five.join(" "));
    }
    eprintln!("From {} games.", stock.next_seed - first_seed);
}

impl Stock {
    fn take(&mut self, band: Band, kind: Kind) -> Puzzle {
        loop {
            match self.shelves[band as usize][kind as usize].pop_front() {
                Some(puzzle) if self.dealt.insert(puzzle.board) => return puzzle,
                Some(_) => {}
                None => self.mine_batch(kind),
            }
        }
    }

    fn mine_batch(&mut self, kind: Kind) {
        let seeds = self.next_seed..self.next_seed + BATCH;
        self.next_seed = seeds.end;
        let mine = |seed| COACH.with_borrow_mut(|coach| games::mine(coach, seed, kind));
        let mut found: Vec<_> = seeds.into_par_iter().map(mine).flatten().collect();
        // Otherwise one game's puzzles, which look alike, would come on days in a row.
        found.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.next_seed));
        for puzzle in found {
            self.shelves[taste::band(&puzzle) as usize][kind as usize].push_back(puzzle);
        }
    }
}
