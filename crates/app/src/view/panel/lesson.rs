//! The panel in a lesson.

use dial2048_coach::protocol::MISTAKE_COST;
use dial2048_core::rules::Direction;

use super::Section;
use crate::ids::Slot;
use crate::parts::lesson::{Lesson, Progress};
use crate::shown::has_no_move;
use crate::view::bindings::Row;
use crate::words::{Phrase, Words, grouped};

pub fn section(lesson: &Lesson, words: &Words) -> Section {
    let (nth, count) = lesson.place();
    let [nth, count, number] = [nth, count, lesson.mistake().index + 1].map(|n| grouped(n as u64));
    Section {
        kind: Some(if lesson.progress() == Progress::Asking { "question" } else { "answer" }),
        caption: words
            .fill(Phrase::MistakeOf, &[("nth", &nth), ("count", &count), ("move", &number)]),
        note: Some(lesson.note(words)),
        take_over: Some(if lesson.is_solved() { Phrase::PlayOn } else { Phrase::TryAgain }),
        has_no_move: has_no_move(lesson.shown().game),
        can_review: true,
    }
}

/// How much of the best move's outlook each direction keeps, once that gives nothing away.
pub fn comparison(lesson: &Lesson, words: &Words) -> Vec<Row> {
    if lesson.progress() == Progress::Asking {
        return Vec::new();
    }
    let advice = lesson.mistake().advice;
    let row = |direction: Direction| {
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
    };
    Direction::ALL.into_iter().map(row).collect()
}
