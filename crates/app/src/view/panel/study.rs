//! The panel under a position that is being studied.

use dial2048_coach::protocol::{FULL_OUTLOOK, Verdict};
use dial2048_core::rules::Direction;
use dial2048_kit::{Property, Row, View};

use super::chart;
use crate::controls::WAYS;
use crate::ids::{Id, Slot};
use crate::parts::study::Study;
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, grouped};

#[derive(Default)]
pub struct StudyPanel {
    caption: String,
    note: String,
    ways: Vec<Row>,
    /// Empty for a position that was set up.
    plot: Vec<Row>,
    marks: Vec<Row>,
    /// The game's moves up to the position, and all of them.
    place: (usize, usize),
}

impl StudyPanel {
    pub fn of(study: &Study, words: &Words) -> Self {
        let length = study.reviewed().map_or(0, |reviewed| reviewed.game.moves());
        Self {
            caption: caption(study, length, words),
            note: study.note(words),
            ways: WAYS.map(|direction| way(direction, study, words)).into(),
            plot: study.reviewed().map(chart::plot).unwrap_or_default(),
            marks: study.reviewed().map(|it| chart::marks(it, None)).unwrap_or_default(),
            place: (study.place(), length),
        }
    }

    pub fn write(self, view: &mut View) {
        let (place, length) = self.place;
        view.text(Id::StudyCaption, &self.caption);
        view.text(Id::StudyNote, &self.note);
        view.list(Id::Ways, self.ways);
        view.visible(Id::StudyChart, !self.plot.is_empty());
        view.list(Id::StudyPlot, self.plot);
        view.list(Id::StudyMarks, self.marks);
        view.attribute(Id::StudyScrub, "max", &length.to_string());
        view.value(Id::StudyScrub, &place.to_string());
        view.attribute(Id::StudyScrub, "aria-valuetext", &self.caption);
    }
}

/// A direction's button, whose bar is as long as its outlook. Until the coach has answered it has no bar.
fn way(direction: Direction, study: &Study, words: &Words) -> Row {
    let advice = study.verdict().map(|it| it.advice);
    let outlook = advice.and_then(|it| it.outlook_of(direction));
    let grade = study.verdict().filter(|_| outlook.is_some()).map(|it| grade(it, direction));
    let is_no_move = has_no_move(study.shown().game) || advice.is_some() && outlook.is_none();
    let mark = (study.played() == Some(direction)).then(|| words.get(Phrase::Played));
    Row::default()
        .attribute(Slot::Row, "data-direction", direction.name())
        .with(Slot::Row, Property::Attribute("data-grade"), grade)
        .flag(Slot::Row, "disabled", is_no_move)
        .style("--percent", (outlook.unwrap_or(0) / (FULL_OUTLOOK / 100)) as usize)
        .text(Slot::Title, words.direction(direction))
        .with(Slot::Detail, Property::Text, grade.map(|it| words.named("grade", it)))
        .with(Slot::Tags, Property::Text, mark)
}

fn grade(verdict: &Verdict, direction: Direction) -> &'static str {
    if verdict.best() == Some(direction) {
        "best"
    } else if verdict.advice.is_mistake(direction) {
        "bad"
    } else {
        "good"
    }
}

fn caption(study: &Study, length: usize, words: &Words) -> String {
    let phrase = match study.reviewed() {
        None => Phrase::TryAnyMove,
        Some(_) if study.moves_tried() > 0 => Phrase::LeftTheGame,
        Some(_) if study.place() == length => Phrase::LastPosition,
        Some(_) => Phrase::MoveOf,
    };
    let [number, length] = [study.place() + 1, length].map(|n| grouped(n as u64));
    words.fill(phrase, &[("move", &number), ("length", &length)])
}
