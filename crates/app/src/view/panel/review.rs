//! The panel in a review: how far the coach has got, and then the chart and what the dial cost.

use dial2048_coach::protocol::DialCost;
use dial2048_kit::{Row, View};

use super::chart;
use crate::app::App;
use crate::ids::Id;
use crate::parts::review::Review;
use crate::words::{Phrase, Words, grouped};

/// A dial that cost fewer points than this is not worth a sentence.
const NOTABLE_POINTS: u64 = 500;

#[derive(Default)]
pub struct ReviewPanel {
    /// While the coach is at work, the moves that it has judged.
    judged: Option<usize>,
    length: usize,
    plot: Vec<Row>,
    marks: Vec<Row>,
    dial: Option<DialCost>,
}

impl ReviewPanel {
    pub fn of(review: &Review, app: &App) -> Self {
        let reviewed = review.reviewed();
        Self {
            judged: review.query().map(|query| app.reviews.moves_judged(query)),
            length: review.game().moves(),
            plot: reviewed.map(chart::plot).unwrap_or_default(),
            marks: reviewed.map(|it| chart::marks(it, review.index())).unwrap_or_default(),
            dial: reviewed.and_then(|it| it.findings.dial),
        }
    }

    pub fn write(self, view: &mut View, words: &Words) {
        let length = self.length.to_string();
        view.visible(Id::ReviewProgress, self.judged.is_some());
        view.attribute(Id::ReviewProgress, "max", &length);
        view.attribute(Id::ReviewProgress, "value", &self.judged.unwrap_or(0).to_string());
        view.visible(Id::ReviewDone, !self.plot.is_empty());
        view.list(Id::ReviewPlot, self.plot);
        view.list(Id::MistakeRows, self.marks);
        view.attribute(Id::MistakeRows, "data-places", &length);

        let advice =
            |it: DialCost| if it.was_low { Phrase::DialWasLow } else { Phrase::DialWasHigh };
        view.visible(Id::DialFigure, self.dial.is_some_and(|it| it.points >= NOTABLE_POINTS));
        view.optional_text(Id::DialAdvice, self.dial.map(|it| words.get(advice(it))));
        view.optional_text(Id::DialCost, self.dial.map(|it| grouped(it.points)).as_deref());
    }
}
