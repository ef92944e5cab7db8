//! Any position, with its four directions compared. It is one of a reviewed game, or one that was set up.

use std::rc::Rc;

use dial2048_board::Key;
use dial2048_coach::protocol::{PLAY_BUDGET, Query, Question, Verdict};
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_core::rules::{Direction, Level, Turn};

use super::new_game;
use super::reviews::Reviewed;
use crate::change::Change;
use crate::context::Context;
use crate::request::Request;
use crate::session::Session;
use crate::shown::{Shown, has_no_move, next_level};
use crate::words::{Phrase, Words};

enum Subject {
    Game(Rc<Reviewed>),
    /// A position that was set up, with the level that it is played at.
    SetUp(Level),
}

pub(crate) struct Study {
    subject: Subject,
    /// Its cursor is at the position on show, or where `tried` leaves it.
    game: Game,
    /// A copy in which other moves have been tried.
    tried: Option<Game>,
    /// The coach's last answer. It shows only while that is the question.
    answer: Option<(Question, Verdict)>,
    best: u64,
}

impl Study {
    /// At the position after `moves` moves. `best` is the best score to show.
    pub fn of_game(reviewed: Rc<Reviewed>, moves: usize, best: u64) -> Self {
        let mut game = reviewed.game.clone();
        game.seek(moves);
        Self { subject: Subject::Game(reviewed), game, tried: None, answer: None, best }
    }

    /// `game` has no moves yet.
    pub const fn of_position(game: Game, level: Level, best: u64) -> Self {
        Self { subject: Subject::SetUp(level), game, tried: None, answer: None, best }
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        match &self.subject {
            Subject::Game(reviewed) => Some(reviewed),
            Subject::SetUp(_) => None,
        }
    }

    /// How many of the game's own moves lead to the position on show.
    pub const fn place(&self) -> usize {
        self.game.moves()
    }

    /// How many other moves have been tried since.
    pub fn moves_tried(&self) -> usize {
        self.on_board().moves() - self.place()
    }

    /// The move that the game made from the position on show.
    pub fn played(&self) -> Option<Direction> {
        let turn = self.game.turns().get(self.place()).filter(|_| self.tried.is_none())?;
        Some(turn.direction)
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown { level: self.level(), ..Shown::watched(self.on_board(), self.best) }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.answer.as_ref().filter(|(asked, _)| *asked == self.position()).map(|(_, it)| it)
    }

    /// It has the question of a hint, so the two agree.
    pub fn query(&self) -> Option<Query> {
        let is_wanted = self.verdict().is_none() && !has_no_move(self.on_board());
        is_wanted.then(|| Query::Study(self.position()))
    }

    pub fn take_verdict(&mut self, verdict: Verdict, cx: &mut Context) {
        self.answer = Some((self.position(), verdict));
        let hint = verdict.best().map(|it| cx.words.hint(it)).unwrap_or_default();
        cx.speech.say(format!("{hint} {}", self.note(&cx.words)));
    }

    /// How many moves come before the game's next mistake. After the last it is the first again.
    pub fn next_mistake(&self) -> Option<usize> {
        let indices = self.reviewed()?.findings.mistakes.iter().map(|it| it.index);
        indices.min_by_key(|&index| (index <= self.place(), index))
    }

    /// A move is tried. Undo and Redo step back and on, as do minus and plus. Hint goes to a mistake.
    pub fn press(&mut self, key: Key, cx: &mut Context) -> Vec<Request> {
        cx.notices.withdraw(Phrase::Blocked);
        match key {
            Key::Move(direction) if Some(direction) == self.played() => self.step_on(),
            Key::Move(direction) => self.try_move(direction, cx),
            Key::Undo | Key::TurnDial(..0) => self.step_back(),
            Key::Redo | Key::TurnDial(_) => self.step_on(),
            Key::Hint => self.next_mistake().map(|it| self.seek(it)).unwrap_or_default(),
            Key::Escape => Vec::new(),
        }
    }

    /// Goes to the game's own position after so many moves.
    pub fn seek(&mut self, moves: usize) -> Vec<Request> {
        self.tried = None;
        self.game.seek(moves);
        vec![Request::Present(Change::Jump(Phrase::PositionAt))]
    }

    pub fn take_over(&self, session: &Session, cx: &Context) -> Vec<Request> {
        new_game::take_over(self.on_board(), self.level(), session, cx)
    }

    /// What the bars cannot say: a proof, or else what was wrong with the move that was played.
    pub fn note(&self, words: &Words) -> String {
        let Some(Verdict { advice, reasons, proof }) = self.verdict() else {
            return words.ending(self.on_board(), self.shown().state).unwrap_or_default();
        };
        let proof = proof.map(|(puzzle, answer)| {
            let blanks = [("goal", &*words.goal(&puzzle)), ("direction", words.direction(answer))];
            words.fill(Phrase::HasProof, &blanks)
        });
        let reason = self.played().and_then(|it| Some(words.reason(reasons[it as usize]?, it)));
        proof.or(reason).or(words.remark(&self.position(), advice)).unwrap_or_default()
    }

    fn on_board(&self) -> &Game {
        self.tried.as_ref().unwrap_or(&self.game)
    }

    fn position(&self) -> Question {
        Question::about(self.on_board(), self.level(), PLAY_BUDGET)
    }

    fn try_move(&mut self, direction: Direction, cx: &mut Context) -> Vec<Request> {
        let mut tried = self.on_board().taken_over();
        let Some(step) = tried.play(Turn::new(direction, self.level())) else {
            cx.notices.inform(Phrase::Blocked);
            return Vec::new();
        };
        self.tried = Some(tried);
        vec![Request::Present(Change::Step(step))]
    }

    fn step_back(&mut self) -> Vec<Request> {
        match self.moves_tried() {
            0 => self.seek(self.place().saturating_sub(1)),
            1 => self.seek(self.place()),
            _ => {
                self.tried.as_mut().map(Game::undo);
                vec![Request::Present(Change::Jump(Phrase::Undone))]
            }
        }
    }

    fn step_on(&mut self) -> Vec<Request> {
        let step = self.tried.as_mut().unwrap_or(&mut self.game).redo();
        Vec::from_iter(step.map(|step| Request::Present(Change::Step(step))))
    }

    /// In a game, the dial stands where the game had it.
    fn level(&self) -> Level {
        match self.subject {
            Subject::Game(_) => next_level(&self.game),
            Subject::SetUp(level) => level,
        }
    }
}
