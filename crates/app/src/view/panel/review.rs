//! The panel in a review: how far the coach has got, and then the chart and what the dial cost.

use dial2048_kit::View;

use super::chart;
use crate::app::App;
use crate::words::{Phrase, grouped};

/// A dial that cost fewer points than this is not worth a sentence.
const NOTABLE_POINTS: u64 = 500;

pub fn write(app: &App, view: &mut View) {
    let review = app.screens.review();
    let length = review.map_or(0, |it| it.game.moves()).to_string();
    let judged = review.and_then(|it| it.query()).map(|query| app.reviews.moves_judged(query));
    view.visible("review-progress", judged.is_some());
    view.attribute("review-progress", "max", &length);
    view.attribute("review-progress", "value", &judged.unwrap_or(0).to_string());

    let (reviewed, index) = review.map_or((None, None), |it| (it.reviewed(), it.index()));
    view.visible("review-done", reviewed.is_some());
    view.list("review-plot", Vec::from_iter(reviewed.map(chart::plot)));
    view.list("mistake-rows", reviewed.map(|it| chart::marks(it, index)).unwrap_or_default());
    view.attribute("mistake-rows", "data-places", &length);

    let dial = reviewed.and_then(|it| it.findings.dial);
    let advice = dial.map(|it| if it.was_low { Phrase::DialWasLow } else { Phrase::DialWasHigh });
    view.visible("dial-figure", dial.is_some_and(|it| it.points >= NOTABLE_POINTS));
    view.optional_text("dial-advice", advice.map(|it| app.words().get(it)));
    view.optional_text("dial-cost", dial.map(|it| grouped(it.points)).as_deref());
}
