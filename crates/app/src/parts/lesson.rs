//! Working through a review's mistakes: the board before each, a try at a better move, and why.

use std::rc::Rc;

use dial2048_board::Key;
use dial2048_coach::protocol::{Line, Query};
use dial2048_coach::review::Mistake;
use dial2048_core::ext::GameExt;
use dial2048_core::game::Game;
use dial2048_core::rules::{Direction, Turn};

use super::new_game;
use crate::change::Change;
use crate::context::Context;
use crate::ids::Id;
use crate::request::{Request, Write};
use crate::reviewed::{MOMENTS, Mover, Reviewed};
use crate::session::{Action, Session};
use crate::shown::Shown;
use crate::words::{Phrase, Words};

/// What can happen to a lesson, apart from keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Shows what follows each move in the board's place, or the board again.
    ToggleWhy,
    /// Goes back to the report, which sums up the lesson.
    Finish,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Asking,
    /// Still asking, after this bad try.
    Missed(Direction),
    Revealed,
    Solved(Direction),
}

pub(crate) struct Lesson {
    reviewed: Rc<Reviewed>,
    mover: Mover,
    current: usize,
    /// A copy that stands before the mistake, or after a good try.
    board: Game,
    progress: Progress,
    /// What follows the mistake and the better move, once the coach has said.
    lines: Option<[Line; 2]>,
    shows_why: bool,
    best: u64,
}

impl Lesson {
    /// The lesson at mistake number `current`, if there is one. `best` is the best score to show.
    pub fn open(reviewed: Rc<Reviewed>, mover: Mover, current: usize, best: u64) -> Option<Self> {
        let mut game = reviewed.game.clone();
        game.seek(reviewed.findings.mistakes.get(current)?.index);
        let board = game.taken_over();
        let progress = Progress::Asking;
        Some(Self {
            reviewed,
            mover,
            current,
            board,
            progress,
            lines: None,
            shows_why: false,
            best,
        })
    }

    pub fn mistake(&self) -> &Mistake {
        &self.reviewed.findings.mistakes[self.current]
    }

    /// Which mistake this is, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.current + 1, self.reviewed.findings.mistakes.len())
    }

    pub const fn progress(&self) -> Progress {
        self.progress
    }

    pub const fn is_answered(&self) -> bool {
        matches!(self.progress, Progress::Revealed | Progress::Solved(_))
    }

    /// The moments that mattered make a whole lesson. The other mistakes are for whoever wants more.
    pub fn can_finish(&self) -> bool {
        let (nth, count) = self.place();
        self.is_answered() && nth >= count.min(MOMENTS)
    }

    pub const fn shows_why(&self) -> bool {
        self.shows_why
    }

    pub const fn lines(&self) -> Option<&[Line; 2]> {
        self.lines.as_ref()
    }

    /// It is asked while the player thinks, so that the lines are ready with the answer.
    pub fn query(&self) -> Option<Query> {
        let Mistake { question, played, better, .. } = *self.mistake();
        self.lines.is_none().then_some(Query::Lines(question, [played, better]))
    }

    pub const fn take_lines(&mut self, lines: [Line; 2]) {
        self.lines = Some(lines);
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown { level: self.mistake().question.level, ..Shown::watched(&self.board, self.best) }
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Request> {
        match msg {
            Msg::ToggleWhy => {
                self.shows_why = self.is_answered() && !self.shows_why;
                Vec::new()
            }
            Msg::Finish => vec![Request::Back, Request::Focus(Id::LessonSummary)],
        }
    }

    /// Undo and Redo step through the mistakes. Hint shows the answer or, after that, starts again.
    pub fn press(&mut self, key: Key, session: &Session, cx: &mut Context) -> Vec<Request> {
        cx.notices.withdraw(Phrase::Blocked);
        let change = match key {
            // The board is out of sight, so this move would be a blind one.
            Key::Move(_) if self.shows_why => return self.update(Msg::ToggleWhy),
            Key::Move(direction) if matches!(self.progress, Progress::Solved(_)) => {
                return self.play_on(direction, session, cx);
            }
            Key::Move(direction) if self.mistake().advice.outlook_of(direction).is_none() => {
                cx.notices.inform(Phrase::Blocked);
                return Vec::new();
            }
            Key::Move(direction) => self.try_move(direction),
            Key::Hint if self.is_answered() => self.turn_to(self.current),
            Key::Hint => {
                self.progress = Progress::Revealed;
                None
            }
            Key::Undo => self.current.checked_sub(1).and_then(|previous| self.turn_to(previous)),
            Key::Redo => self.turn_to(self.current + 1),
            Key::TurnDial(_) | Key::Escape => return Vec::new(),
        };
        let mut requests = Vec::from_iter(change.map(Request::Present));
        if self.progress != Progress::Asking {
            let found = matches!(self.progress, Progress::Solved(_));
            requests
                .push(Request::Write(Write::FirstTry(self.reviewed.id_of(self.mistake()), found)));
        }
        // The lesson's own words are the last to be said, so they are the ones that are heard.
        cx.speech.hold();
        requests.push(Request::Say(self.note(&cx.words)));
        requests
    }

    pub fn take_over(&self, session: &Session, cx: &Context) -> Vec<Request> {
        new_game::take_over(&self.board, self.mistake().question.level, session, cx)
    }

    /// The question, or what the coach says to the try.
    pub fn note(&self, words: &Words) -> String {
        let Mistake { played, better, advice, .. } = *self.mistake();
        let (phrase, direction) = match self.progress {
            Progress::Asking => (Phrase::FindBetter, played),
            Progress::Missed(tried) => (Phrase::TriedBad, tried),
            Progress::Revealed => (Phrase::CoachPrefers, played),
            Progress::Solved(tried) if advice.cost(tried) == 0 => (Phrase::TriedBest, tried),
            Progress::Solved(tried) => (Phrase::TriedGood, tried),
        };
        let why = match self.progress {
            Progress::Missed(tried) => {
                advice.reason_against(tried).map(|it| words.reason(it, None))
            }
            _ => advice.reason_against(played).map(|it| words.reason(it, Some(better))),
        };
        let blanks = [
            ("direction", words.direction(direction)),
            ("played", words.direction(played)),
            ("best", words.direction(better)),
            ("moved", &words.moved(&self.mover, played)),
            ("why", why.as_deref().unwrap_or(words.get(Phrase::NoSimpleReason))),
        ];
        words.fill(phrase, &blanks)
    }

    fn try_move(&mut self, direction: Direction) -> Option<Change> {
        let Mistake { advice, question, .. } = *self.mistake();
        // A bad try is not played, so that the next one is made on the board that is shown.
        if advice.is_mistake(direction) {
            self.progress = Progress::Missed(direction);
            return None;
        }
        self.progress = Progress::Solved(direction);
        self.board.play(Turn::new(direction, question.level)).map(Change::Step)
    }

    fn play_on(&self, direction: Direction, session: &Session, cx: &Context) -> Vec<Request> {
        let mut requests = self.take_over(session, cx);
        if !requests.is_empty() {
            requests.push(Request::Play(Action::Move(direction)));
        }
        requests
    }

    fn turn_to(&mut self, mistake: usize) -> Option<Change> {
        *self = Self::open(self.reviewed.clone(), self.mover.clone(), mistake, self.best)?;
        Some(Change::Jump(Phrase::ReplayAt))
    }
}
