//! Each player's score in each closed round. The panel and the CSV both come from here, so they
//! agree even while the disk is full.

use std::collections::BTreeMap;

use dial2048_room::round::Kind;

#[derive(Clone)]
pub struct ClosedRound {
    pub number: u32,
    pub kind: Kind,
    pub starts: u64,
    /// The best score of each seat that was in it.
    pub scores: BTreeMap<u32, u64>,
}

impl ClosedRound {
    /// An experiment's fixed dials make it no fair contest.
    pub fn counts(&self) -> bool {
        self.kind != Kind::Experiment
    }

    /// What it adds to each seat's totals.
    fn points(&self) -> impl Iterator<Item = (u32, u64)> {
        let counts = self.counts();
        self.scores.iter().map(move |(&seat, &score)| (seat, if counts { score } else { 0 }))
    }
}

#[derive(Default)]
pub struct Scores {
    rounds: Vec<ClosedRound>,
    /// By seat, for those that were in any round.
    totals: BTreeMap<u32, u64>,
    /// The best of each seat in each kind, and the round in which that beat an earlier one.
    bests: BTreeMap<(u32, Kind), (u64, Option<u32>)>,
}

impl Scores {
    pub fn rounds(&self) -> &[ClosedRound] {
        &self.rounds
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.rounds.iter().map(|round| round.number).collect()
    }

    /// By seat, for those that were in any round that began at `time` or later.
    pub fn totals_since(&self, time: u64) -> BTreeMap<u32, u64> {
        let mut totals = BTreeMap::new();
        let recent = self.rounds.iter().rev().take_while(|round| round.starts >= time);
        for (seat, points) in recent.flat_map(ClosedRound::points) {
            *totals.entry(seat).or_default() += points;
        }
        totals
    }

    /// In any round, even one that adds to no total.
    pub fn has_scored(&self, seat: u32) -> bool {
        let in_experiments = self.bests.get(&(seat, Kind::Experiment));
        self.total(seat) > 0 || in_experiments.is_some_and(|&(best, _)| best > 0)
    }

    pub fn has_beaten_own_best(&self, seat: u32, kind: Kind, round: u32) -> bool {
        self.bests.get(&(seat, kind)).is_some_and(|&(_, beaten_in)| beaten_in == Some(round))
    }

    pub const fn totals(&self) -> &BTreeMap<u32, u64> {
        &self.totals
    }

    pub fn total(&self, seat: u32) -> u64 {
        self.totals.get(&seat).copied().unwrap_or_default()
    }

    pub fn add(&mut self, round: ClosedRound) {
        for (seat, points) in round.points() {
            *self.totals.entry(seat).or_default() += points;
        }
        for (&seat, &score) in &round.scores {
            let best = self.bests.entry((seat, round.kind)).or_default();
            if score > best.0 {
                *best = (score, Some(round.number).filter(|_| best.0 > 0));
            }
        }
        self.rounds.push(round);
    }

    /// Returns whether there was such a round.
    pub fn discard(&mut self, number: u32) -> bool {
        let rounds = std::mem::take(self).rounds;
        let count = rounds.len();
        rounds.into_iter().filter(|it| it.number != number).for_each(|round| self.add(round));
        self.rounds.len() < count
    }

    pub fn forget(&mut self, seat: u32) {
        self.bests.retain(|&(its_seat, _), _| its_seat != seat);
        self.totals.remove(&seat);
        for round in &mut self.rounds {
            round.scores.remove(&seat);
        }
    }
}
