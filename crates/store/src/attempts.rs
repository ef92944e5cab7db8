//! First attempts at contests: the history from which the Daily's calendar and streak are worked out.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::{contest::Contest, date::Date};

use crate::disk::Store;
use crate::saved_game::{GameId, InContest, SavedGame};
use crate::value::{Value, read_list, read_name, write_list, write_name};

pub(crate) const KEY: &str = "v2:attempts";

/// An attempt begins with its first move, so a look at the board uses none up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Which contest.
    pub contest: Contest,
    /// `None` for the device's usual player.
    pub guest: Option<String>,
    /// The game, which may since have been deleted.
    pub game_id: GameId,
    /// Milliseconds since 1970.
    pub begun_at: u64,
    /// The score, once it is finished.
    pub total: Option<u64>,
}

impl Attempt {
    fn key(&self) -> (&str, Option<&str>) {
        (self.contest.name(), self.guest.as_deref())
    }

    fn write(&self, out: &mut Writer) {
        out.text(self.contest.name());
        write_name(out, self.guest.as_deref());
        out.numbers(&[self.game_id, self.begun_at, self.total.unwrap_or(0)]);
        out.flags(&[self.total.is_some()]);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let contest = Contest::new(&reader.text()?).map_err(|_| CodeError::Damaged)?;
        let guest = read_name(reader)?;
        let [game_id, begun_at, total] = reader.numbers()?;
        let [is_finished] = reader.flags()?;
        Ok(Self { contest, guest, game_id, begun_at, total: is_finished.then_some(total) })
    }
}

/// At most one for each contest and player, sorted by those.
#[derive(Clone, Debug, Default)]
pub struct Attempts(Vec<Attempt>);

impl Attempts {
    /// The first attempt of `guest`, or else of the device's usual player.
    pub fn get(&self, contest: &Contest, guest: Option<&str>) -> Option<&Attempt> {
        self.search((contest.name(), guest)).ok().map(|index| &self.0[index])
    }

    /// The usual player's first attempt at the Daily of `date`.
    pub fn daily(&self, date: Date) -> Option<&Attempt> {
        self.get(&Contest::daily(date), None)
    }

    /// Whether a first attempt can begin today. Yesterday's Daily counts too, so
    /// that a flight across the date line costs no streak.
    pub fn can_begin(contest: &Contest, today: Date) -> bool {
        contest.date().is_none_or(|date| date == today || date == today.plus(-1))
    }

    /// Whether this game is, or with its first move would be, its player's first attempt.
    pub fn counts(&self, saved: &SavedGame, today: Date) -> bool {
        let Some(contest) = saved.contest() else { return false };
        match self.get(contest, saved.guest()) {
            Some(attempt) => attempt.game_id == saved.id,
            None => Self::can_begin(contest, today) && saved.game.turns().is_empty(),
        }
    }

    /// Whether somebody here is in the middle of a first attempt with this seed.
    pub fn is_under_way(&self, seed: u64) -> bool {
        self.0.iter().any(|attempt| attempt.total.is_none() && attempt.contest.seed() == seed)
    }

    /// The run of finished Dailies that ends today or yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let is_finished = |date| self.daily(date).is_some_and(|attempt| attempt.total.is_some());
        let last = if is_finished(today) { today } else { today.plus(-1) };
        (0..self.0.len() as i64).take_while(|&back| is_finished(last.plus(-back))).count()
    }

    pub(crate) const fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|attempt| self.add(attempt));
    }

    /// Of two first attempts, the one begun earlier counts.
    fn add(&mut self, attempt: Attempt) {
        match self.search(attempt.key()) {
            Err(index) => self.0.insert(index, attempt),
            Ok(index) => {
                let known = &mut self.0[index];
                if known.game_id == attempt.game_id {
                    known.total = known.total.max(attempt.total);
                } else if attempt.begun_at < known.begun_at {
                    *known = attempt;
                }
            }
        }
    }

    fn search(&self, key: (&str, Option<&str>)) -> Result<usize, usize> {
        self.0.binary_search_by(|attempt| attempt.key().cmp(&key))
    }
}

impl Value for Attempts {
    const KIND: Kind = Kind { id: 7, version: 2 };

    fn write(&self, out: &mut Writer) {
        write_list(out, &self.0, Attempt::write);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let attempts = read_list(reader, Attempt::read)?;
        if !attempts.is_sorted_by(|a, b| a.key() < b.key()) {
            return Err(CodeError::Damaged);
        }
        Ok(Self(attempts))
    }
}

impl Store {
    /// Every first attempt on this device.
    pub fn attempts(&mut self) -> Attempts {
        self.disk.read(KEY, Attempts::decode).unwrap_or_default()
    }

    /// Enters a first attempt in the history, or its score once it is finished.
    pub fn note_attempt(&mut self, saved: &SavedGame) {
        let game = &saved.game;
        let Some(InContest { contest, guest, counts: true }) = saved.contest.clone() else {
            return;
        };
        if game.moves() == 0 {
            return;
        }
        self.merge_attempts(Attempts(vec![Attempt {
            contest,
            guest,
            game_id: saved.id,
            begun_at: saved.labels.played_at,
            total: game.state().is_finished().then(|| game.position().score().total()),
        }]));
    }

    pub(crate) fn merge_attempts(&mut self, attempts: Attempts) {
        self.is_snapshot_stale = true;
        self.disk.edit(KEY, Attempts::default(), |stored| stored.merge(attempts));
    }
}
