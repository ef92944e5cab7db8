//! The coach's own game on the tiles of a finished Sprint: its score, and racing or watching it.
//!
//! It is played here, one question at a time, so the worker still never sees the seed.

use dial2048_coach::protocol::{Advice, Question, SPRINT_BUDGET};
use dial2048_core::game::Game;
use dial2048_core::link::Notes;
use dial2048_core::rules::{Level, Turn};
use dial2048_core::status::Origin;
use dial2048_store::{Log, Rival, Sight};

use super::warning::Wish;
use super::{Request, fair_play};
use crate::context::Context;
use crate::recording::{Recording, Source};
use crate::session::{Session, unsaved_game};
use crate::words::Phrase;

/// What the player can do with the coach's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Plays the same tiles again, with the coach as the rival.
    Race,
    /// Opens the coach's game as a replay.
    Watch,
}

/// How far the coach has got with the tiles of the player's result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CoachScore {
    Playing,
    Known(u64),
}

#[derive(Default)]
pub(crate) struct CoachGame {
    /// On the tiles of the last Sprint whose result was shown.
    game: Option<Game>,
    level: Level,
    /// Whether the player's game is a finished one on those tiles.
    is_wanted: bool,
    has_failed: bool,
}

impl CoachGame {
    /// Runs after every message, and begins a game once the player has finished a Sprint.
    pub fn follow(&mut self, own: &Game) {
        self.is_wanted = own.moves_left().is_some() && own.state().is_finished() && own.moves() > 0;
        if self.is_wanted && self.game.as_ref().is_none_or(|game| game.setup() != own.setup()) {
            *self =
                Self { game: Some(Game::new(*own.setup())), is_wanted: true, ..Self::default() };
        }
    }

    /// `None` if there is nothing to say: the game is no finished Sprint, or the coach cannot load.
    pub fn score(&self) -> Option<CoachScore> {
        match self.finished() {
            Some(game) => Some(CoachScore::Known(game.position().score().total())),
            None => (self.is_wanted && !self.has_failed).then_some(CoachScore::Playing),
        }
    }

    pub fn question(&self) -> Option<Question> {
        let game = self.game.as_ref().filter(|_| self.score() == Some(CoachScore::Playing))?;
        Some(Question::about(game, self.level, SPRINT_BUDGET))
    }

    /// Takes the answer to [`CoachGame::question`]. After turning the dial, it asks again at that level.
    pub fn take_advice(&mut self, advice: Advice) {
        let Some(game) = &mut self.game else { return };
        if let Some(level) = advice.dial.filter(|&level| level != self.level) {
            self.level = level;
            return;
        }
        let step = advice.best().and_then(|best| game.play(Turn::new(best, self.level)));
        self.has_failed = step.is_none();
        game.keep_going();
    }

    /// Nobody has asked for this game, so nobody is told.
    pub const fn give_up(&mut self) {
        self.has_failed = true;
    }

    /// For when the network may be back.
    pub const fn try_again(&mut self) {
        self.has_failed = false;
    }

    /// Both show how the coach plays these tiles, which is help.
    pub fn update(&self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        let Some(game) = self.finished() else { return Vec::new() };
        let contest = session.saved().contest.clone();
        let wish = if msg == Msg::Race { Wish::RaceCoach } else { Wish::WatchCoach };
        if let Some(instead) =
            fair_play::ask(wish, game, contest.as_ref(), session.player(), cx).instead()
        {
            return instead;
        }
        let mut requests = vec![Request::See(game.setup().seed(), Sight::Help)];
        if msg == Msg::Race {
            let fresh = Game::new(*game.setup());
            let mut race =
                unsaved_game(fresh, Level::default(), session.player(), Origin::Practice, cx);
            race.contest = contest;
            let log = Log::of(game);
            race.ui.rival =
                Some(Rival { name: None, origin: Origin::FirstTry, log, is_coach: true });
            cx.notices.inform(Phrase::RaceBegins);
            requests.push(Request::Start(race));
        } else {
            let recording = Box::new(Recording::new(game.clone(), None, contest, Notes::default()));
            requests.push(Request::Watch { recording, source: Source::Coach });
        }
        requests
    }

    fn finished(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| self.is_wanted && game.state().is_finished())
    }
}
