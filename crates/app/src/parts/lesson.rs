//! Working through a review's mistakes: the board before each, a try at a better move, and how the
//! four directions compare.

use dial2048_coach::protocol::MISTAKE_COST;
use dial2048_core::ext::GameExt;

use super::announcer::Change;
use super::replay::{has_no_move, next_level};
use super::review::Mistake;
use crate::view::{Id, Row, Slot, View, board, board::Shown};
use crate::words::{Phrase, Words, grouped};
use dial2048_core::game::{Game, State};
use dial2048_core::rules::{Direction, Level, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    Try(Direction),
    Previous,
    Next,
    /// Shows the answer or, once a move has been tried, puts the board back.
    Answer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Asking,
    Revealed,
    Tried(Direction),
}

pub struct Lesson {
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
    pub fn open(reviewed: &Game, mistakes: &[Mistake], current: usize, best: u64) -> Option<Self> {
        let mut reviewed = reviewed.clone();
        reviewed.seek(mistakes.get(current)?.index);
        let (board, level) = (reviewed.taken_over(), next_level(&reviewed));
        let mistakes = mistakes.to_vec();
        Some(Self { reviewed, mistakes, current, board, level, progress: Progress::Asking, best })
    }

    /// The whole game that the lesson is about.
    pub fn reviewed(&self) -> Game {
        let mut game = self.reviewed.clone();
        game.seek(usize::MAX);
        game
    }

    /// After a good try a further move is playing on. After a bad one it is another try.
    pub fn is_solved(&self) -> bool {
        let advice = &self.mistakes[self.current].advice;
        matches!(self.progress, Progress::Tried(tried) if advice.cost(tried) < MISTAKE_COST)
    }

    pub fn shown(&self) -> Shown<'_> {
        let state = if has_no_move(&self.board) { State::Over } else { State::Playing };
        Shown { game: &self.board, state, level: self.level, best: self.best }
    }

    pub fn update(&mut self, msg: Msg) -> Option<Change> {
        let current = match msg {
            Msg::Try(direction) => {
                let mut board = self.reviewed.taken_over();
                let step = board.play(Turn::new(direction, self.level))?;
                self.progress = Progress::Tried(direction);
                // A bad try is not played, so that the next one is made on the board that is shown.
                return self.is_solved().then(|| {
                    self.board = board;
                    Change::Step(step)
                });
            }
            Msg::Answer if self.progress == Progress::Asking => {
                self.progress = Progress::Revealed;
                return None;
            }
            Msg::Answer => self.current,
            Msg::Previous => self.current.checked_sub(1)?,
            Msg::Next => self.current + 1,
        };
        *self = Self::open(&self.reviewed, &self.mistakes, current, self.best)?;
        Some(Change::Jump(Phrase::ReplayAt))
    }

    /// The question, or what the coach says to the try.
    pub fn note(&self, words: &Words) -> String {
        let Mistake { played, advice, .. } = self.mistakes[self.current];
        let (phrase, direction) = match self.progress {
            Progress::Asking => (Phrase::FindBetter, played),
            Progress::Revealed => (Phrase::CoachPrefers, played),
            Progress::Tried(tried) if advice.cost(tried) == 0 => (Phrase::TriedBest, tried),
            Progress::Tried(tried) if advice.cost(tried) < MISTAKE_COST => {
                (Phrase::TriedGood, tried)
            }
            Progress::Tried(tried) => (Phrase::TriedBad, tried),
        };
        let best = words.direction(advice.best().unwrap_or(played));
        words.fill(phrase, &[("direction", words.direction(direction)), ("best", best)])
    }

    pub fn view(&self, view: &mut View) {
        let (Mistake { index, advice, .. }, words) = (self.mistakes[self.current], view.words);
        view.phrase(Id::Badge, Phrase::Review);
        view.visible(Id::Replay, true);
        let is_asking = self.progress == Progress::Asking;
        view.attribute(Id::Replay, "data-kind", if is_asking { "question" } else { "answer" });
        let [nth, count, number] =
            [self.current + 1, self.mistakes.len(), index + 1].map(|n| grouped(n as u64));
        view.text(
            Id::ReplayCaption,
            &words.fill(Phrase::MistakeOf, &[("nth", &nth), ("count", &count), ("move", &number)]),
        );
        view.text(Id::ReplayNote, &self.note(words));
        board::show_arrow(view, advice.best().filter(|_| self.progress == Progress::Revealed));

        let directions = Direction::ALL.into_iter().filter(|_| !is_asking).map(|direction| {
            let cost = advice.outlooks[direction as usize].map(|_| advice.cost(direction));
            let grade = match cost {
                None => "blocked",
                Some(0) => "best",
                Some(1..MISTAKE_COST) => "good",
                Some(_) => "bad",
            };
            let share = cost.map_or("–".to_owned(), |cost| format!("{}%", (1000 - cost) / 10));
            Row::default()
                .attribute(Slot::Row, "class", grade)
                .text(Slot::Title, words.direction(direction))
                .text(Slot::Detail, &share)
        });
        view.list(Id::Comparison, directions.collect());

        view.phrase(Id::TakeOver, if self.is_solved() { Phrase::PlayOn } else { Phrase::TryAgain });
        view.enabled(Id::TakeOver, !has_no_move(&self.board));
        for (id, is_visible) in [
            (Id::TakeOver, true),
            (Id::ReplayReview, true),
            (Id::Unveil, false),
            (Id::Challenge, false),
            (Id::SendBack, false),
        ] {
            view.visible(id, is_visible);
        }
        let (answer, icon) =
            if is_asking { (Phrase::Answer, "#bulb") } else { (Phrase::Again, "#again") };
        board::label_buttons(view, [Phrase::PreviousMistake, Phrase::NextMistake, answer], icon);
        view.enabled(Id::Undo, self.current > 0);
        view.enabled(Id::Redo, self.current + 1 < self.mistakes.len());
        view.enabled(Id::Hint, true);
    }
}
