//! The first screen of a review: what the coach found, and the ways on to a lesson or a position.

use std::rc::Rc;

use dial2048_board::Key;
use dial2048_core::game::Game;
use dial2048_core::rules::Direction;

use crate::context::Context;
use crate::request::Request;
use crate::reviewed::{Mover, Reviewed};
use crate::session::Session;
use crate::shown::Shown;

/// What can happen to a report, apart from keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Opens a lesson at the mistake in this row.
    OpenMistake(usize),
    /// Studies the position after this many moves.
    Study(usize),
    /// Shows the mistakes beyond the moments that mattered, or folds them away.
    ToggleRest,
}

pub(crate) struct Report {
    /// At its last position.
    game: Game,
    mover: Mover,
    /// `None` while the coach is going through the game.
    reviewed: Option<Rc<Reviewed>>,
    shows_rest: bool,
    best: u64,
}

impl Report {
    /// `best` is the best score to show.
    pub const fn new(game: Game, mover: Mover, reviewed: Option<Rc<Reviewed>>, best: u64) -> Self {
        Self { game, mover, reviewed, shows_rest: false, best }
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        self.reviewed.as_deref()
    }

    pub const fn mover(&self) -> &Mover {
        &self.mover
    }

    pub const fn shows_rest(&self) -> bool {
        self.shows_rest
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown::watched(&self.game, self.best)
    }

    pub fn complete(&mut self, reviewed: Rc<Reviewed>, cx: &mut Context) {
        cx.speech.say(cx.words.findings(&reviewed.findings));
        self.reviewed = Some(reviewed);
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Request> {
        let Some(reviewed) = self.reviewed.clone() else { return Vec::new() };
        let mover = self.mover.clone();
        match msg {
            Msg::OpenMistake(row) => vec![Request::Teach(reviewed, mover, row)],
            Msg::Study(moves) => vec![Request::Explore(reviewed, mover, moves)],
            Msg::ToggleRest => {
                self.shows_rest = !self.shows_rest;
                Vec::new()
            }
        }
    }

    /// Right steps into the game at its start, left at its end, and Redo at its first mistake. Hint
    /// opens the lesson at the worst mistake that the player has yet to do.
    pub fn press(&mut self, key: Key, session: &Session) -> Vec<Request> {
        let Some(reviewed) = &self.reviewed else { return Vec::new() };
        let msg = match key {
            Key::Redo => {
                Msg::Study(reviewed.findings.mistakes.iter().map(|it| it.index).min().unwrap_or(0))
            }
            Key::Move(Direction::Right) => Msg::Study(0),
            Key::Move(Direction::Left) => Msg::Study(self.game.moves().saturating_sub(1)),
            Key::Hint => {
                let tries = reviewed.tries(&session.store.first_tries(session.player()));
                Msg::OpenMistake(tries.iter().position(Option::is_none).unwrap_or(0))
            }
            _ => return Vec::new(),
        };
        self.update(msg)
    }
}
