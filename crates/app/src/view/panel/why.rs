//! What follows a mistake, beside what follows the better move.

use dial2048_coach::protocol::{FINAL_MOVES, LINE_MOVES};
use dial2048_coach::review::{Mistake, large_pair};
use dial2048_core::rules::{Board, Step};
use dial2048_kit::{Row, View};

use crate::ids::{Id, Slot};
use crate::parts::lesson::Lesson;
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
        // Near a Sprint's end the figure also counts points to come, so two of them do not compare.
        let can_compare = question.moves_left.is_none_or(|left| left > FINAL_MOVES + LINE_MOVES);
        let title = |(which, phrase, direction): (usize, _, _)| {
            let mut rating = Words::rating(advice, direction);
            if let Some(lines) = lesson.lines().filter(|_| can_compare) {
                let at_end = ((lines[which].outlook + 5) / 10).to_string();
                rating = words.fill(Phrase::AndThen, &[("n", &rating), ("other", &at_end)]);
            }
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
            titles: [(0, Phrase::LineOfMistake, *played), (1, Phrase::LineOfCoach, *better)]
                .map(title),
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
    let fact = if board.is_locked() {
        Some(words.get(Phrase::NoMoveLeft).to_owned())
    } else {
        let pair = large_pair(board).map(|tile| tile.value().to_string());
        pair.map(|pair| words.fill(Phrase::PairIsReady, &[("n", &pair)]))
    };
    let direction = step.slide().direction();
    Row::default()
        .picture(board, &new_cells)
        .attribute(Slot::Row, "data-direction", direction.name())
        .text(Slot::Title, words.direction(direction))
        // There is room for the direction's word or for the fact.
        .attribute(Slot::Title, "class", if fact.is_some() { "unseen" } else { "" })
        .text(Slot::Detail, &fact.unwrap_or_default())
}
