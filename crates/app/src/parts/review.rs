//! The screen of a review: one board, the moment that mattered most, and the way to the others.

use std::rc::Rc;

use dial2048_board::Key;
use dial2048_coach::protocol::Query;
use dial2048_core::game::Game;

use super::new_game;
use super::reviews::Reviewed;
use super::solving::Solving;
use crate::context::Context;
use crate::ids::Id;
use crate::request::{Request, Write};
use crate::session::Session;
use crate::shown::{Shown, next_level};
use crate::words::{Phrase, Words};

pub(crate) struct Review {
    /// At its last position.
    pub game: Game,
    query: Query,
    /// `None` while the coach is going through the game.
    reviewed: Option<Rc<Reviewed>>,
    /// Which of the moments is on the board, if the game has any.
    moment: Option<(usize, Solving)>,
    /// The accuracy of the player's other games, if this one is theirs too.
    pub usual: Option<u64>,
    best: u64,
}

impl Review {
    /// `best` is the best score to show.
    pub fn new(game: Game, usual: Option<u64>, best: u64) -> Self {
        Self { query: Query::review(&game), game, reviewed: None, moment: None, usual, best }
    }

    /// What it has to ask the coach, until it has begun.
    pub fn query(&self) -> Option<&Query> {
        self.reviewed.is_none().then_some(&self.query)
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        self.reviewed.as_deref()
    }

    pub fn solving(&self) -> Option<&Solving> {
        self.moment.as_ref().map(|(_, solving)| solving)
    }

    /// Which moment is on the board, from 1, and how many there are.
    pub fn place(&self) -> Option<(usize, usize)> {
        Some((self.moment.as_ref()?.0 + 1, self.reviewed()?.findings.moments().count()))
    }

    /// How many of the game's moves came before the moment on the board.
    pub fn index(&self) -> Option<usize> {
        Some(self.reviewed()?.findings.moments().nth(self.moment.as_ref()?.0)?.0)
    }

    pub fn shown(&self) -> Shown<'_> {
        let whole = Shown::watched(&self.game, self.best);
        self.solving().map_or(whole, |solving| Shown { best: self.best, ..solving.shown() })
    }

    /// What there is to say under the board. Until a puzzle's first move, it is what the game did here.
    pub fn line(&self, words: &Words) -> Option<String> {
        let Some(solving) = self.solving() else {
            let phrase = match self.reviewed().map(|it| it.findings.mistakes.len()) {
                None => Phrase::Reviewing,
                Some(0) => Phrase::NoMistakes,
                Some(_) => Phrase::NoPlainMistakes,
            };
            return Some(words.get(phrase).to_owned());
        };
        let played = words.direction(self.game.turns().get(self.index()?)?.direction);
        let missed =
            (solving.moves == 0).then(|| words.fill(Phrase::MissedIt, &[("direction", played)]));
        solving.line(words).or(missed)
    }

    /// The solver must have arrived.
    pub fn begin(&mut self, reviewed: Rc<Reviewed>, cx: &mut Context) -> Vec<Request> {
        self.reviewed = Some(reviewed);
        self.turn_to(0, cx)
    }

    /// Redo goes on to the next moment, and after the last it closes the review.
    pub fn press(&mut self, key: Key, cx: &mut Context) -> Vec<Request> {
        match (self.place(), &mut self.moment) {
            (Some((nth, count)), _) if key == Key::Redo && nth < count => self.turn_to(nth, cx),
            _ if key == Key::Redo => vec![Request::CloseBoard],
            (_, Some((_, solving))) => {
                let (mut requests, was_right) = solving.press(key, cx);
                let write = was_right.map(|it| Write::Moment(solving.exercise, it));
                requests.extend(write.map(Request::Write));
                requests
            }
            _ => Vec::new(),
        }
    }

    /// Turns to the moment that is nearest to the position after so many moves.
    pub fn choose(&mut self, moves: usize, cx: &mut Context) -> Vec<Request> {
        let moments = self.reviewed().into_iter().flat_map(|it| it.findings.moments());
        let nearest = moments.enumerate().min_by_key(|(_, (index, _))| index.abs_diff(moves));
        let other = nearest.filter(|&(_, (index, _))| Some(index) != self.index());
        other.map(|(nth, _)| self.turn_to(nth, cx)).unwrap_or_default()
    }

    /// It opens at the moment on the board, which gives that answer away, or else at the worst mistake.
    pub fn explore(&self) -> Vec<Request> {
        let Some(reviewed) = self.reviewed.clone() else { return Vec::new() };
        let index = self.index().or(reviewed.findings.mistakes.first().map(|it| it.index));
        let seen = self.solving().filter(|it| !it.was_solved);
        let miss = seen.map(|it| Request::Write(Write::Moment(it.exercise, false)));
        miss.into_iter().chain([Request::Explore(reviewed, index.unwrap_or(0))]).collect()
    }

    /// Plays on from the moment, in a copy of the game.
    pub fn take_over(&self, session: &Session, cx: &Context) -> Vec<Request> {
        let Some(index) = self.index() else { return Vec::new() };
        let mut game = self.game.clone();
        game.seek(index);
        new_game::take_over(&game, next_level(&game), session, cx)
    }

    fn turn_to(&mut self, nth: usize, cx: &mut Context) -> Vec<Request> {
        let moment = self.reviewed().and_then(|it| it.findings.moments().nth(nth));
        self.moment = moment.map(|(_, exercise)| (nth, Solving::new(exercise)));
        cx.focus(Id::Board);
        self.solving().map(|solving| solving.present(&cx.words)).unwrap_or_default()
    }
}
