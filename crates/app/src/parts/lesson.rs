//! Working through a review's mistakes: the board before each, and a try at a better move.

use dial2048_board::Key;
use dial2048_coach::protocol::{Advice, MISTAKE_COST};
use dial2048_core::ext::GameExt;
use dial2048_core::game::{Game, State};
use dial2048_core::rules::{Direction, Level, Turn};
use dial2048_core::status::Origin;

use super::{Request, new_game};
use crate::change::Change;
use crate::context::Context;
use crate::session::{Action, Session};
use crate::shown::{Shown, has_no_move, next_level};
use crate::words::{Phrase, Words};

#[derive(Clone, Copy)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub played: Direction,
    pub advice: Advice,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Asking,
    Revealed,
    Tried(Direction),
}

pub struct Lesson {
    /// Its cursor is before the present mistake.
    reviewed: Game,
    mistakes: Vec<Mistake>,
    current: usize,
    /// A copy that stands before the mistake, or after a good try.
    board: Game,
    level: Level,
    progress: Progress,
    best: u64,
}

impl Lesson {
    /// The lesson at `mistakes[current]`, if there is one. `best` is the best score to show.
    pub fn open(reviewed: &Game, mistakes: &[Mistake], current: usize, best: u64) -> Option<Self> {
        let mut reviewed = reviewed.clone();
        reviewed.seek(mistakes.get(current)?.index);
        Some(Self {
            board: reviewed.taken_over(),
            level: next_level(&reviewed),
            reviewed,
            mistakes: mistakes.to_vec(),
            current,
            progress: Progress::Asking,
            best,
        })
    }

    pub fn mistake(&self) -> Mistake {
        self.mistakes[self.current]
    }

    /// Which mistake this is, from 1, and how many there are.
    pub const fn place(&self) -> (usize, usize) {
        (self.current + 1, self.mistakes.len())
    }

    pub const fn progress(&self) -> Progress {
        self.progress
    }

    /// After a good try a further move is playing on. After a bad one it is another try.
    pub fn is_solved(&self) -> bool {
        matches!(self.progress, Progress::Tried(tried) if self.mistake().advice.cost(tried) < MISTAKE_COST)
    }

    pub fn shown(&self) -> Shown<'_> {
        let state = if has_no_move(&self.board) { State::Over } else { State::Playing };
        Shown { game: &self.board, state, level: self.level, best: self.best, medal: None }
    }

    /// The whole game that the lesson is about.
    pub fn game_to_review(&self) -> Game {
        let mut game = self.reviewed.clone();
        game.seek(usize::MAX);
        game
    }

    /// Undo and Redo step through the mistakes. Hint shows the answer or, after a try, starts again.
    pub fn press(&mut self, key: Key, session: &Session, cx: &mut Context) -> Vec<Request> {
        cx.notices.withdraw(Phrase::Blocked);
        let change = match key {
            Key::Move(direction) if self.is_solved() => {
                return self.play_on(direction, session, cx);
            }
            Key::Move(direction) if self.is_blocked(direction) => {
                cx.notices.inform(Phrase::Blocked);
                return Vec::new();
            }
            Key::Move(direction) => self.try_move(direction),
            Key::Hint if self.progress == Progress::Asking => {
                self.progress = Progress::Revealed;
                None
            }
            Key::Hint => self.turn_to(self.current),
            Key::Undo => self.current.checked_sub(1).and_then(|previous| self.turn_to(previous)),
            Key::Redo => self.turn_to(self.current + 1),
            Key::TurnDial(_) | Key::Escape => return Vec::new(),
        };
        // The lesson's own words are the last to be said, so they are the ones that are heard.
        cx.speech.hold();
        let mut requests = Vec::from_iter(change.map(Request::Present));
        requests.push(Request::Say(self.note(&cx.words)));
        requests
    }

    /// Plays on from the board on show, in a copy.
    pub fn take_over(&self, session: &Session, cx: &mut Context) -> Vec<Request> {
        if has_no_move(&self.board) {
            return Vec::new();
        }
        vec![Request::TakeOver(new_game::from_replay(
            self.board.taken_over(),
            self.level,
            Origin::TakenOver,
            session,
            cx,
        ))]
    }

    /// The question, or what the coach says to the try.
    pub fn note(&self, words: &Words) -> String {
        let Mistake { played, advice, .. } = self.mistake();
        let (phrase, direction) = match self.progress {
            Progress::Asking => (Phrase::FindBetter, played),
            Progress::Revealed => (Phrase::CoachPrefers, played),
            Progress::Tried(tried) if advice.cost(tried) == 0 => (Phrase::TriedBest, tried),
            Progress::Tried(tried) if self.is_solved() => (Phrase::TriedGood, tried),
            Progress::Tried(tried) => (Phrase::TriedBad, tried),
        };
        let best = words.direction(advice.best().unwrap_or(played));
        words.fill(phrase, &[("direction", words.direction(direction)), ("best", best)])
    }

    fn is_blocked(&self, direction: Direction) -> bool {
        self.reviewed.position().clone().step(Turn::new(direction, self.level)).is_none()
    }

    fn try_move(&mut self, direction: Direction) -> Option<Change> {
        let mut board = self.reviewed.taken_over();
        let step = board.play(Turn::new(direction, self.level))?;
        self.progress = Progress::Tried(direction);
        // A bad try is not played, so that the next one is made on the board that is shown.
        if !self.is_solved() {
            return None;
        }
        self.board = board;
        Some(Change::Step(step))
    }

    fn play_on(&self, direction: Direction, session: &Session, cx: &mut Context) -> Vec<Request> {
        let mut requests = self.take_over(session, cx);
        if !requests.is_empty() {
            requests.push(Request::Play(Action::Move(direction)));
        }
        requests
    }

    fn turn_to(&mut self, mistake: usize) -> Option<Change> {
        *self = Self::open(&self.reviewed, &self.mistakes, mistake, self.best)?;
        Some(Change::Jump(Phrase::ReplayAt))
    }
}
