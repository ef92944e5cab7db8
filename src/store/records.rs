//! Best scores, counts of games, and the top ten.

use super::{Entry, GameId, Store};
use crate::game::{CodeError, Game, Mode};
use dial2048_core::code::{self as envelope, Reader, Writer};

const KEY: &str = "tally:";

/// What one mode's games add up to, including games long since dropped.
///
/// It holds ids rather than counts, so that merging is a union: tabs and backups can be merged in
/// any order, any number of times, and nothing falls or is counted twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub mode: Mode,
    pub best: u64,
    played: IdSet,
    won: IdSet,
}

impl Tally {
    fn new(mode: Mode) -> Self {
        Self { mode, best: 0, played: IdSet::default(), won: IdSet::default() }
    }

    pub fn played(&self) -> usize {
        self.played.0.len()
    }

    pub fn won(&self) -> usize {
        self.won.0.len()
    }

    /// Counts the game as it stands after a move, if it can hold a record.
    pub fn count(&mut self, id: GameId, game: &Game) {
        if game.is_ranked() {
            self.best = self.best.max(game.position().score().total());
            self.played.insert(id);
            if game.is_won() {
                self.won.insert(id);
            }
        }
    }

    fn merge(&mut self, other: &Self) {
        self.best = self.best.max(other.best);
        self.played.merge(&other.played);
        self.won.merge(&other.won);
    }

    pub(super) fn encode(&self) -> String {
        let mut out = Writer::default();
        out.mode(self.mode);
        out.number(self.best);
        self.played.write(&mut out);
        self.won.write(&mut out);
        envelope::seal(super::TALLY, &out)
    }

    pub(super) fn decode(code: &str) -> Result<Self, CodeError> {
        Self::read(envelope::open(code)?.reader(super::TALLY)?)
    }

    fn read(mut reader: Reader) -> Result<Self, CodeError> {
        let (mode, best) = (reader.mode()?, reader.number()?);
        let (played, won) = (IdSet::read(&mut reader)?, IdSet::read(&mut reader)?);
        reader.end().map(|()| Self { mode, best, played, won })
    }
}

/// A sorted list: `BTreeSet` would add kilobytes to the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct IdSet(Vec<GameId>);

impl IdSet {
    fn insert(&mut self, id: GameId) {
        if let Err(index) = self.0.binary_search(&id) {
            self.0.insert(index, id);
        }
    }

    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|&id| self.insert(id));
    }

    fn write(&self, out: &mut Writer) {
        out.number(self.0.len() as u64);
        self.0.iter().for_each(|&id| out.number(id));
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let mut ids = Vec::new();
        for _ in 0..reader.number()? {
            ids.push(
                Some(reader.number()?)
                    .filter(|id| ids.last() < Some(id))
                    .ok_or(CodeError::Damaged)?,
            );
        }
        Ok(Self(ids))
    }
}

/// The ten highest unassisted games of `mode` among `entries`, which come latest first.
pub fn top_ten(entries: &[Entry], mode: Mode) -> Vec<&Entry> {
    let mut top: Vec<&Entry> = Vec::new();
    for entry in entries {
        let summary = &entry.summary;
        if summary.mode == mode && summary.moves > 0 && !summary.assisted && !summary.practice {
            // On a tie the earlier game, which comes later here, goes ahead.
            top.insert(top.partition_point(|other| other.summary.total > summary.total), entry);
            top.truncate(10);
        }
    }
    top
}

fn key(mode: Mode) -> String {
    KEY.to_owned() + mode.rules.name() + "-" + &(mode.size.side() as u64).to_string()
}

impl Store {
    pub fn tally(&mut self, mode: Mode) -> Tally {
        let stored = self.disk.read(&key(mode), Tally::decode);
        stored.filter(|tally| tally.mode == mode).unwrap_or(Tally::new(mode))
    }

    /// Merges `tally` with the stored one, in both places.
    pub fn sync_tally(&mut self, tally: &mut Tally) {
        let stored = self.tally(tally.mode);
        tally.merge(&stored);
        if *tally != stored {
            self.disk.write(&key(tally.mode), tally.encode());
        }
    }

    /// Merges the stored tally into `tally`, and says whether storage lacks anything of it.
    pub fn catch_up(&self, tally: &mut Tally) -> bool {
        let stored = self.disk.get(&key(tally.mode)).and_then(|code| Tally::decode(&code).ok());
        stored.is_some_and(|stored| {
            tally.merge(&stored);
            *tally != stored
        })
    }

    pub(super) fn tallies(&mut self) -> Vec<Tally> {
        self.disk.keys(KEY).iter().filter_map(|key| self.disk.read(key, Tally::decode)).collect()
    }
}
