//! A game as far as it counted. A result is small, and outlives its game.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::ext::GameExt;
use dial2048_core::game::{Game, Mode};
use dial2048_core::medal::Medal;

use crate::label::{GameId, Label};
use crate::saved_game::SavedGame;
use crate::summary::{Peaks, Summary};
use crate::value::{Log, Value};

/// A game of no more moves than this was probably begun by a slip.
const HANDFUL: usize = 5;

/// What a game had reached while it counted. One that never did only says that its tiles were played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// The game's id.
    pub id: GameId,
    /// Whose it is, and how it began.
    pub label: Label,
    /// The time of the first move, in milliseconds since 1970.
    pub begun_at: u64,
    /// The time of the last move that counted.
    pub played_at: u64,
    /// The score.
    pub summary: Summary,
    /// What it reached on each band.
    pub peaks: Peaks,
    /// The moves, if it got into the top ten. Only a result that has them is listed there.
    pub record: Option<Log>,
}

impl GameResult {
    /// A result with no score.
    pub(crate) fn empty(id: GameId, label: Label, mode: Mode, seed: u64, time: u64) -> Self {
        let (summary, peaks) = (Summary::empty(mode, seed), Peaks::default());
        Self { id, label, begun_at: time, played_at: time, summary, peaks, record: None }
    }

    /// The result of `saved`, with no score unless it counts.
    pub(crate) fn of(saved: &SavedGame) -> Self {
        let SavedGame { id, label, game, played_at, .. } = saved;
        let setup = game.setup();
        let mut result = Self::empty(*id, label.clone(), setup.mode(), setup.seed(), *played_at);
        if saved.status().counts() {
            result.score(game);
        }
        result
    }

    pub(crate) fn score(&mut self, game: &Game) {
        self.summary = Summary::of(game);
        self.peaks = Peaks::of(game);
        self.record = (game.moves() > HANDFUL).then(|| Log::of(game));
    }

    /// Whether it is counted as a game played.
    pub const fn is_played(&self) -> bool {
        self.summary.moves > HANDFUL || self.summary.finished
    }

    /// The medal that it has earned.
    pub fn medal(&self) -> Option<Medal> {
        let Summary { mode, finished, total, .. } = self.summary;
        Medal::for_score(total).filter(|_| finished && Medal::is_offered_in(mode))
    }

    /// Higher for a later moment of the same game.
    pub(crate) const fn progress(&self) -> (u64, usize, bool) {
        (self.summary.total, self.summary.moves, self.summary.finished)
    }

    /// Whether its record is only an earlier moment of `later`'s.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let game = |result: &Self| result.record.as_ref()?.game().ok();
        !self.summary.finished
            && game(later).zip(game(self)).is_some_and(|(later, own)| later.contains(&own))
    }

    /// Takes in another version of the same game's result. A result only ever rises, and that of
    /// a finished attempt is final.
    pub(crate) fn merge(&mut self, mut other: Self) {
        if other.label.changes > self.label.changes {
            std::mem::swap(self, &mut other);
        }
        self.begun_at = self.begun_at.min(other.begun_at);
        let has_become_practice = self.label.is_practice() && !other.label.is_practice();
        let is_final = self.label.is_attempt() && self.summary.finished;
        if other.progress() > self.progress() && !has_become_practice && !is_final {
            *self = Self { label: self.label.clone(), begun_at: self.begun_at, ..other };
        }
    }

    /// For a result from elsewhere: if it has its moves, it says only what they prove.
    pub(crate) fn verified(mut self) -> Result<Self, CodeError> {
        if let Some(log) = self.record.take() {
            let game = Some(log.game()?).filter(Game::is_ranked).ok_or(CodeError::Damaged)?;
            self.score(&game);
            self.record = Some(log);
        }
        Ok(self)
    }
}

impl Value for GameResult {
    const KIND: Kind = Kind { id: 14, version: 2 };
    const PREFIX: &str = "v4:result:";

    fn name(&self) -> String {
        self.id.to_string()
    }

    fn write(&self, out: &mut Writer) {
        self.label.write(self.id, out);
        out.numbers(&[self.begun_at, self.played_at]);
        self.summary.write(out);
        self.peaks.write(out);
        out.option(self.record.as_ref(), |out, log| log.write(out));
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let (id, label) = Label::read(reader)?;
        let [begun_at, played_at] = reader.numbers()?;
        let (summary, peaks) = (Summary::read(reader)?, Peaks::read(reader)?);
        let record = reader.option(Log::read)?;
        Ok(Self { id, label, begun_at, played_at, summary, peaks, record })
    }
}
