//! The panel under a position that is being studied.

use dial2048_coach::protocol::{FULL_OUTLOOK, Verdict};
use dial2048_core::rules::Direction;
use dial2048_kit::{Property, Row, View};

use super::chart;
use crate::app::App;
use crate::controls::WAYS;
use crate::ids::Slot;
use crate::parts::study::Study;
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, grouped};

pub fn write(app: &App, view: &mut View) {
    let (study, words) = (app.screens.study(), app.words());
    // A position that was set up has no game, and so no chart.
    let reviewed = study.and_then(Study::reviewed);
    let length = reviewed.map_or(0, |reviewed| reviewed.game.moves());
    let caption = study.map(|it| caption(it, length, words)).unwrap_or_default();
    view.text("study-caption", &caption);
    view.optional_text("study-note", study.map(|it| it.note(words)).as_deref());
    let ways = study.map(|study| WAYS.map(|direction| way(direction, study, words)).into());
    view.list("ways", ways.unwrap_or_default());
    view.visible("study-chart", reviewed.is_some());
    view.list("study-plot", Vec::from_iter(reviewed.map(chart::plot)));
    view.list("study-marks", reviewed.map(|it| chart::marks(it, None)).unwrap_or_default());
    view.attribute("study-scrub", "max", &length.to_string());
    view.value("study-scrub", &study.map_or(0, Study::place).to_string());
    view.attribute("study-scrub", "aria-valuetext", &caption);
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
