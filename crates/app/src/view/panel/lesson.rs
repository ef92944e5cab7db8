//! The panel in a lesson.

use dial2048_kit::{Row, View};

use super::why::Why;
use super::{Section, comparison};
use crate::app::App;
use crate::ids::Id;
use crate::parts::lesson::{Lesson, Progress};
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, grouped};

pub fn section(lesson: &Lesson, words: &Words) -> Section {
    let (nth, count) = lesson.place();
    let [nth, count, number] = [nth, count, lesson.mistake().index + 1].map(|n| grouped(n as u64));
    let is_solved = matches!(lesson.progress(), Progress::Solved(_));
    Section {
        kind: Some(if lesson.is_answered() { "answer" } else { "question" }),
        name: None,
        caption: words
            .fill(Phrase::MistakeOf, &[("nth", &nth), ("count", &count), ("move", &number)]),
        note: Some(lesson.note(words)),
        take_over: Some(if is_solved { Phrase::PlayOn } else { Phrase::TryAgain }),
        has_no_move: has_no_move(lesson.shown().game),
        can_review: false,
    }
}

/// All of it waits for the answer, which it would give away.
#[derive(Default)]
pub struct LessonControls {
    comparison: Vec<Row>,
    why: Option<Why>,
    /// Whether that is in the board's place, on a screen with no room for both.
    covers_board: bool,
    can_finish: bool,
}

impl LessonControls {
    pub fn of(lesson: &Lesson, app: &App) -> Self {
        if !lesson.is_answered() {
            return Self::default();
        }
        Self {
            comparison: comparison::rows(Some(&lesson.mistake().advice), app.words()),
            why: Some(Why::of(lesson, app.coaching.has_failed(), app.words())),
            covers_board: lesson.shows_why(),
            can_finish: lesson.can_finish(),
        }
    }

    pub fn write(self, view: &mut View, words: &Words) {
        view.list(Id::Comparison, self.comparison);
        view.visible(Id::ShowWhy, self.why.is_some());
        let label = if self.covers_board { Phrase::ShowBoard } else { Phrase::ShowWhy };
        view.text(Id::ShowWhy, words.get(label));
        view.visible(Id::FinishLesson, self.can_finish);
        view.visible(Id::Why, self.why.is_some());
        view.flag(Id::Why, "data-covers-board", self.covers_board);
        self.why.unwrap_or_default().write(view);
    }
}
