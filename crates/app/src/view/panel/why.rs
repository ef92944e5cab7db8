//! What follows a mistake, beside what follows the better move.

use dial2048_coach::review::{Mistake, large_pair};
use dial2048_core::rules::{Board, Step};

use crate::ids::{Id, Slot};
use crate::parts::lesson::Lesson;
use crate::view::bindings::{Row, View};
use crate::words::{Phrase, Words};

/// In each pair the mistake comes first.
#[derive(Default)]
pub struct Why {
    titles: [String; 2],
    lines: [Vec<Row>; 2],
    note: String,
}

impl Why {
    pub fn of(lesson: &Lesson, has_coach_failed: bool, words: &Words) -> Self {
        let Mistake { question, played, better, advice, .. } = lesson.mistake();
        let title = |(phrase, direction)| {
            let rating = Words::rating(advice, direction);
            words.fill(
                phrase,
                &[
                    ("direction", words.direction(direction)),
                    ("measure", words.measure(question)),
                    ("n", &rating),
                ],
            )
        };
        let lines = lesson.lines().map(|lines| {
            lines.map(|line| {
                line.play(question)
                    .iter()
                    .map(|(step, board)| picture(step, board, words))
                    .collect()
            })
        });
        let note = match lines {
            Some(_) => Phrase::LinesAre,
            None if has_coach_failed => Phrase::CoachFailed,
            None => Phrase::Thinking,
        };
        Self {
            titles: [(Phrase::LineOfMistake, *played), (Phrase::LineOfCoach, *better)].map(title),
            lines: lines.unwrap_or_default(),
            note: words.get(note).to_owned(),
        }
    }

    pub fn write(self, view: &mut View) {
        let [played, better] = self.lines;
        view.text(Id::WhyPlayedTitle, &self.titles[0]);
        view.list(Id::WhyPlayed, played);
        view.text(Id::WhyBetterTitle, &self.titles[1]);
        view.list(Id::WhyBetter, better);
        view.text(Id::WhyNote, &self.note);
    }
}

/// `board` is as `step` has left it.
fn picture(step: &Step, board: &Board, words: &Words) -> Row {
    let new_cells: Vec<usize> = step.spawns().map(|spawn| spawn.cell).collect();
    let empty_cells = board.cells().iter().filter(|cell| cell.is_none()).count();
    let caption = if board.is_locked() {
        words.get(Phrase::NoMoveLeft).to_owned()
    } else if let Some(pair) = large_pair(board) {
        words.fill(Phrase::PairIsReady, &[("n", &pair.value().to_string())])
    } else {
        words.count(Phrase::CellsFree, empty_cells as u64)
    };
    let direction = step.slide().direction();
    Row::default()
        .picture(board, &new_cells)
        .attribute(Slot::Row, "data-direction", direction.name())
        .flag(Slot::Row, "data-locked", board.is_locked())
        .text(Slot::Title, words.direction(direction))
        .text(Slot::Detail, &caption)
}
