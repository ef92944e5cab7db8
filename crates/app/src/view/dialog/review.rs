//! The page of a review: its progress, and then its chart and its mistakes.

use crate::chart;
use crate::ids::{Id, Slot};
use crate::parts::lesson::Mistake;
use crate::parts::review::Review;
use crate::view::bindings::{Row, View};
use crate::words::{Phrase, Words};

/// Outlooks count in thousandths.
const BEST_OUTLOOK: u64 = 1000;

pub fn write(review: &Review, view: &mut View, words: &Words) {
    view.visible(Id::ReviewRunning, !review.is_done());
    view.visible(Id::ReviewDone, review.is_done());
    view.attribute(Id::ReviewProgress, "max", &review.game.turns().len().to_string());
    view.attribute(Id::ReviewProgress, "value", &review.game.moves().to_string());
    if review.is_done() {
        write_findings(review, view, words);
    } else {
        view.optional_text(Id::Agreed, None);
        view.list(Id::MistakeRows, Vec::new());
    }
}

fn write_findings(review: &Review, view: &mut View, words: &Words) {
    let Review { game, outlooks, agreed, mistakes, .. } = review;
    view.text(
        Id::Agreed,
        &words.count(Phrase::Agreed, (agreed * 100 / game.moves().max(1)) as u64),
    );
    view.text(Id::MistakeCount, &words.count(Phrase::MistakeCount, mistakes.len() as u64));
    let indices: Vec<usize> = mistakes.iter().map(|mistake| mistake.index).collect();
    view.attribute(Id::ChartOutlook, "points", &chart::line(outlooks, BEST_OUTLOOK));
    view.attribute(Id::ChartMistakes, "d", &chart::dots(outlooks, BEST_OUTLOOK, &indices));
    view.attribute(Id::ChartLevel, "points", &chart::levels(game));
    view.visible(Id::LevelLegend, game.position().rules().has_dial());
    view.visible(Id::NoMistakes, mistakes.is_empty());
    view.list(
        Id::MistakeRows,
        mistakes.iter().map(|mistake| mistake_row(mistake, words)).collect(),
    );
}

fn mistake_row(mistake: &Mistake, words: &Words) -> Row {
    let lost = mistake.advice.cost(mistake.played).div_ceil(10).to_string();
    let blanks = [("direction", words.direction(mistake.played)), ("percent", &lost)];
    Row::default()
        .text(Slot::Title, &words.count(Phrase::MistakeAt, mistake.index as u64 + 1))
        .text(Slot::Detail, &words.fill(Phrase::MistakeCost, &blanks))
}
