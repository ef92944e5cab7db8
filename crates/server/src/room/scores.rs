//! Each player's score in each closed round. The panel and the CSV both come from here, so they
//! agree even while the disk is full.

use std::collections::BTreeMap;

#[derive(Clone)]
pub struct ClosedRound {
    pub number: u32,
    pub starts: u64,
    /// The best score of each seat that was in it.
    pub scores: BTreeMap<u32, u64>,
}

#[derive(Default)]
pub struct Scores {
    rounds: Vec<ClosedRound>,
    /// By seat, for those that were in any round.
    totals: BTreeMap<u32, u64>,
}

impl Scores {
    pub fn rounds(&self) -> &[ClosedRound] {
        &self.rounds
    }

    pub const fn totals(&self) -> &BTreeMap<u32, u64> {
        &self.totals
    }

    pub fn total(&self, seat: u32) -> u64 {
        self.totals.get(&seat).copied().unwrap_or_default()
    }

    pub fn add(&mut self, round: ClosedRound) {
        for (&seat, score) in &round.scores {
            *self.totals.entry(seat).or_default() += score;
        }
        self.rounds.push(round);
    }

    pub fn forget(&mut self, seat: u32) {
        self.totals.remove(&seat);
        for round in &mut self.rounds {
            round.scores.remove(&seat);
        }
    }
}
