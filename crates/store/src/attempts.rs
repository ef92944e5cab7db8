//! Each player's one attempt at each contest: the history behind the Daily's calendar and streak.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::{contest::Contest, date::Date};

use crate::disk::Store;
use crate::players::PlayerId;
use crate::saved_game::{GameId, SavedGame};
use crate::value::{Value, read_list, write_list};

pub(crate) const KEY: &str = "v2:attempts";

/// An attempt begins with its first move, so a look at the board uses none up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Which contest.
    pub contest: Contest,
    /// Whose it is.
    pub player: PlayerId,
    /// The game, which may since have been deleted.
    pub game_id: GameId,
    /// Milliseconds since 1970.
    pub begun_at: u64,
    /// The score, once it is finished.
    pub total: Option<u64>,
}

impl Attempt {
    fn key(&self) -> (&str, &PlayerId) {
        (self.contest.name(), &self.player)
    }

    fn write(&self, out: &mut Writer) {
        out.text(self.contest.title());
        self.player.write(out);
        out.numbers(&[self.game_id, self.begun_at, self.total.unwrap_or(0)]);
        out.flags(&[self.total.is_some()]);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let contest = Contest::new(&reader.text()?).map_err(|_| CodeError::Damaged)?;
        let player = PlayerId::read(reader)?;
        let [game_id, begun_at, total] = reader.numbers()?;
        let [is_finished] = reader.flags()?;
        Ok(Self { contest, player, game_id, begun_at, total: is_finished.then_some(total) })
    }
}

/// At most one for each contest and player, sorted by those.
#[derive(Clone, Debug, Default)]
pub struct Attempts(pub(crate) Vec<Attempt>);

impl Attempts {
    /// The attempt of `player` at `contest`.
    pub fn get(&self, contest: &Contest, player: &PlayerId) -> Option<&Attempt> {
        self.search((contest.name(), player)).ok().map(|index| &self.0[index])
    }

    /// The attempt of `player` at the Daily of `date`.
    pub fn daily(&self, date: Date, player: &PlayerId) -> Option<&Attempt> {
        self.get(&Contest::daily(date), player)
    }

    /// Whether `player` has ever begun a Daily.
    pub fn has_played_daily(&self, player: &PlayerId) -> bool {
        self.of(player).any(|attempt| attempt.contest.date().is_some())
    }

    /// Every player's attempt at the contest that has this seed.
    pub fn on_seed(&self, seed: u64) -> impl Iterator<Item = &Attempt> {
        self.0.iter().filter(move |attempt| attempt.contest.seed() == seed)
    }

    /// Every attempt of `player`.
    pub fn of<'a>(&'a self, player: &'a PlayerId) -> impl Iterator<Item = &'a Attempt> {
        self.0.iter().filter(move |attempt| attempt.player == *player)
    }

    /// Those that have no score yet.
    pub fn unfinished(&self) -> impl Iterator<Item = &Attempt> {
        self.0.iter().filter(|attempt| attempt.total.is_none())
    }

    /// The others.
    pub fn finished(&self) -> impl Iterator<Item = &Attempt> {
        self.0.iter().filter(|attempt| attempt.total.is_some())
    }

    /// The run of Dailies that `player` has finished, ending today or yesterday.
    pub fn streak(&self, today: Date, player: &PlayerId) -> usize {
        let is_finished = |date| self.daily(date, player).is_some_and(|it| it.total.is_some());
        let last = if is_finished(today) { today } else { today.plus(-1) };
        (0..self.0.len() as i64).take_while(|&back| is_finished(last.plus(-back))).count()
    }

    /// The same attempts, each given to the player that `new_id` names.
    pub(crate) fn reassigned(self, new_id: &dyn Fn(&PlayerId) -> PlayerId) -> Self {
        let mut attempts = Self::default();
        for attempt in self.0 {
            attempts.add(Attempt { player: new_id(&attempt.player), ..attempt });
        }
        attempts
    }

    pub(crate) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|attempt| self.add(attempt));
    }

    /// Of two attempts, the one begun earlier counts.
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

    fn search(&self, key: (&str, &PlayerId)) -> Result<usize, usize> {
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
    /// Every attempt on this device.
    pub fn attempts(&mut self) -> Attempts {
        let players = self.players();
        self.stored_attempts().reassigned(&|id| players.owner(id).player)
    }

    /// Enters an attempt in the history as it stands: begun, or finished with its score.
    pub fn note_attempt(&mut self, saved: &SavedGame) {
        let game = &saved.game;
        let Some(contest) = &saved.contest else { return };
        if !saved.is_attempt() || game.moves() == 0 {
            return;
        }
        let total = game.state().is_finished().then(|| game.position().score().total());
        self.edit_attempts(&mut |attempts| match attempts
            .0
            .iter_mut()
            .find(|attempt| attempt.game_id == saved.id)
        {
            Some(attempt) => attempt.total = total,
            None => attempts.add(Attempt {
                contest: contest.clone(),
                player: saved.owner.player.clone(),
                game_id: saved.id,
                begun_at: saved.labels.played_at,
                total,
            }),
        });
    }

    /// With the ids as they were written, some of which may be aliases.
    pub(crate) fn stored_attempts(&mut self) -> Attempts {
        self.disk.read(KEY, Attempts::decode).unwrap_or_default()
    }

    pub(crate) fn forget_attempt(&mut self, game_id: GameId) {
        self.edit_attempts(&mut |attempts| attempts.0.retain(|attempt| attempt.game_id != game_id));
    }

    pub(crate) fn edit_attempts(&mut self, change: &mut dyn FnMut(&mut Attempts)) {
        self.is_snapshot_stale = true;
        self.disk.edit(KEY, Attempts::default(), change);
    }
}
