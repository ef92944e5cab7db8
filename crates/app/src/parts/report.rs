//! The first screen of a review: what the coach found, and the ways on to a lesson or a position.

use std::rc::Rc;

use dial2048_board::Key;
use dial2048_core::game::Game;
use dial2048_core::rules::Direction;
use dial2048_store::PlayerId;

use super::Request;
use super::lesson::Lesson;
use super::study::Study;
use crate::context::Context;
use crate::reviewed::{Mover, Reviewed};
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
            Msg::OpenMistake(row) => {
                let lesson = Lesson::open(reviewed, mover, row, self.best);
                Vec::from_iter(lesson.map(|lesson| Request::Teach(Box::new(lesson))))
            }
            Msg::Study(moves) => {
                let study = Study::of_game(reviewed, mover, moves, self.best);
                vec![Request::Study(Box::new(study))]
            }
            Msg::ToggleRest => {
                self.shows_rest = !self.shows_rest;
                Vec::new()
            }
        }
    }

    /// Right steps into the game at its start, left at its end, and Redo at its first mistake. Hint
    /// opens the lesson at the worst mistake that `player` has yet to do.
    pub fn press(&mut self, key: Key, player: &PlayerId, cx: &Context) -> Vec<Request> {
        let Some(reviewed) = &self.reviewed else { return Vec::new() };
        let msg = match key {
            Key::Redo => {
                Msg::Study(reviewed.findings.mistakes.iter().map(|it| it.index).min().unwrap_or(0))
            }
            Key::Move(Direction::Right) => Msg::Study(0),
            Key::Move(Direction::Left) => Msg::Study(self.game.moves().saturating_sub(1)),
            Key::Hint => {
                let tries = reviewed.tries(player, &cx.snapshot.lessons);
                Msg::OpenMistake(tries.iter().position(Option::is_none).unwrap_or(0))
            }
            _ => return Vec::new(),
        };
        self.update(msg)
    }
}
