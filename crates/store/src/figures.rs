//! The figures of one rule set and size. All of them are worked out from the same results.

use std::collections::BinaryHeap;

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::game::Mode;

use crate::label::GameId;
use crate::result::GameResult;
use crate::results::Results;
use crate::summary::Peaks;
use crate::value::Value;

/// The games played under one rule set and size.
pub struct Figures {
    /// Every player's, each as far as it counted.
    pub games: Vec<GameResult>,
    /// How many those are, with any from before results were kept.
    pub played: usize,
    /// How many of them made the goal tile.
    pub won: usize,
}

impl Figures {
    pub(crate) fn of(results: &Results, floor: &Floor) -> Self {
        let played = results.counted().filter(|it| it.summary.mode == floor.mode && it.is_played());
        // A game that has split is counted once, by the line that got furthest.
        let furthest = played.filter(|result| results.further_lines(result).next().is_none());
        let games = Vec::from_iter(furthest.cloned());
        let count = |earlier: &[GameId], is_one: fn(&&GameResult) -> bool| {
            let ids = games.iter().filter(is_one).map(|result| result.label.first_id);
            sorted(ids.chain(earlier.iter().copied()).collect()).len()
        };
        let played = count(&floor.played, |_| true);
        Self { played, won: count(&floor.won, |result| result.summary.won), games }
    }
}

/// The totals that an earlier release kept, before each game left a result. No figure is below them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Floor {
    pub mode: Mode,
    pub peaks: Peaks,
    /// Ids rather than counts, so that a backup can be imported twice and count nothing twice.
    pub played: Vec<GameId>,
    pub won: Vec<GameId>,
}

impl Floor {
    pub fn new(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    pub fn merge(&mut self, other: &Self) {
        self.peaks = self.peaks.max(other.peaks);
        self.played = sorted([&self.played[..], &other.played].concat());
        self.won = sorted([&self.won[..], &other.won].concat());
    }
}

impl Value for Floor {
    const KIND: Kind = Kind { id: 17, version: 2 };
    const PREFIX: &str = "v4:floor:";

    fn name(&self) -> String {
        format!("{}-{}", self.mode.rules.name(), self.mode.size.side())
    }

    fn write(&self, out: &mut Writer) {
        out.mode(self.mode);
        self.peaks.write(out);
        out.list(&self.played, |out, &id| out.number(id));
        out.list(&self.won, |out, &id| out.number(id));
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let (mode, peaks) = (reader.mode()?, Peaks::read(reader)?);
        let (played, won) = (reader.list(Reader::number)?, reader.list(Reader::number)?);
        Ok(Self { mode, peaks, played, won })
    }
}

/// Through a heap, since the code of `sort` would add over a kilobyte to the page.
fn sorted(ids: Vec<GameId>) -> Vec<GameId> {
    let mut ids = BinaryHeap::from(ids).into_sorted_vec();
    ids.dedup();
    ids
}
