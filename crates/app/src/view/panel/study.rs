//! The panel under a position that is being studied.

use dial2048_kit::{Property, Row, View};

use super::{chart, comparison};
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
    /// The game's moves up to the position, and all of them.
    place: (usize, usize),
}

impl StudyPanel {
    pub fn of(study: &Study, words: &Words) -> Self {
        let advice = study.advice();
        let is_over = has_no_move(study.shown().game);
        let way = |(row, direction): (Row, _)| {
            let is_blocked = advice.is_some_and(|it| it.outlook_of(direction).is_none());
            let mark = (study.played() == Some(direction)).then(|| words.get(Phrase::Played));
            row.flag(Slot::Row, "disabled", is_over || is_blocked).with(
                Slot::Tags,
                Property::Text,
                mark,
            )
        };
        let length = study.reviewed().map_or(0, |reviewed| reviewed.game.moves());
        Self {
            caption: caption(study, length, words),
            note: study.note(words),
            ways: comparison::rows(advice.as_ref(), words).into_iter().zip(WAYS).map(way).collect(),
            plot: study.reviewed().map(chart::plot).unwrap_or_default(),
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
        view.attribute(Id::StudyScrub, "max", &length.to_string());
        view.value(Id::StudyScrub, &place.to_string());
        view.attribute(Id::StudyScrub, "aria-valuetext", &self.caption);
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
