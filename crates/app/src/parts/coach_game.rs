//! The coach's own game on the tiles of a finished Sprint: its score, and racing or watching it.
//!
//! It is played here, one question at a time, so the worker still never sees the seed.

use dial2048_coach::protocol::{Advice, Question, SPRINT_BUDGET};
use dial2048_core::game::{Game, Setup};
use dial2048_core::link::Notes;
use dial2048_core::rules::{Level, Turn};
use dial2048_store::{Log, Rival};

use super::contests;
use crate::context::Context;
use crate::recording::{Recording, Source};
use crate::request::Request;
use crate::session::Session;

/// How far the coach has got with the tiles of the player's result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CoachScore {
    Playing,
    Known(u64),
}

/// Each method takes the player's `own` game, whose tiles the coach plays once it is a finished Sprint.
#[derive(Default)]
pub(crate) struct CoachGame {
    /// With the level of its dial. It may be on the tiles of an earlier result.
    game: Option<(Game, Level)>,
    /// The tiles on which the coach could not be reached.
    failed_on: Option<Setup>,
}

impl CoachGame {
    /// `None` if there is nothing to say: the game is no finished Sprint, or the coach cannot load.
    pub fn score(&self, own: &Game) -> Option<CoachScore> {
        let (game, _) = self.on_tiles_of(own)?;
        if game.state().is_finished() {
            Some(CoachScore::Known(game.position().score().total()))
        } else {
            (self.failed_on != Some(*own.setup())).then_some(CoachScore::Playing)
        }
    }

    pub fn question(&self, own: &Game) -> Option<Question> {
        let (game, level) = self.on_tiles_of(own)?;
        (self.score(own)? == CoachScore::Playing)
            .then(|| Question::about(&game, level, SPRINT_BUDGET))
    }

    /// Takes the answer to [`CoachGame::question`]. After turning the dial, it asks again at that level.
    pub fn take_advice(&mut self, advice: Advice, own: &Game) {
        let Some((mut game, level)) = self.on_tiles_of(own) else { return };
        let wanted = advice.dial.unwrap_or(level);
        if wanted == level
            && advice.best().and_then(|best| game.play(Turn::new(best, level))).is_none()
        {
            self.give_up(own);
        }
        game.keep_going();
        self.game = Some((game, wanted));
    }

    /// Nobody has asked for this game, so nobody is told.
    pub const fn give_up(&mut self, own: &Game) {
        self.failed_on = Some(*own.setup());
    }

    /// For when the network may be back.
    pub const fn try_again(&mut self) {
        self.failed_on = None;
    }

    /// Opens the coach's game as a replay.
    pub fn watch(&self, session: &Session) -> Option<Request> {
        let (game, contest) = (self.finished(session)?, session.saved().label.contest.clone());
        let recording = Recording::new(game, None, contest, Notes::default());
        Some(Request::Watch(Box::new(recording), Source::Coach))
    }

    /// Plays the same tiles again, with the coach as the rival.
    pub fn race(&self, session: &Session, cx: &Context) -> Option<Request> {
        let log = Log::of(&self.finished(session)?);
        let mut race = contests::again(session, cx);
        race.rival =
            Some(Rival { name: None, log, is_practice: false, link_id: None, is_coach: true });
        race.label.origin.is_repeat = true;
        Some(Request::Start(race))
    }

    fn finished(&self, session: &Session) -> Option<Game> {
        Some(self.on_tiles_of(session.game())?.0).filter(|game| game.state().is_finished())
    }

    fn on_tiles_of(&self, own: &Game) -> Option<(Game, Level)> {
        let is_wanted = own.moves_left().is_some() && own.state().is_finished() && own.moves() > 0;
        let begun = self.game.as_ref().filter(|(game, _)| game.setup() == own.setup());
        is_wanted.then(|| begun.cloned().unwrap_or((Game::new(*own.setup()), Level::default())))
    }
}
