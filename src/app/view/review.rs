//! A review: its progress, then its chart and findings.

use super::View;
use crate::app::{
    App,
    review::Verdict,
    text::{Phrase, digits},
};
use crate::rules::Level;

/// The chart's plotting area, in the units of its `viewBox`.
const WIDTH: usize = 300;
const HEIGHT: u64 = 100;

impl App {
    pub(super) fn view_review(&self, view: &mut View) {
        let Some(review) = &self.review else { return };
        let (verdicts, language) = (&review.verdicts, self.language());
        view.visible("review-running", !review.is_done());
        view.visible("review-done", review.is_done());
        view.attribute("review-progress", "max", &digits(review.moves() as u64));
        view.attribute("review-progress", "value", &digits(verdicts.len() as u64));
        let Some(last) = verdicts.last().filter(|_| review.is_done()) else { return };

        let agreed = verdicts.iter().filter(|verdict| verdict.cost == 0).count();
        let mistakes = verdicts.iter().filter(|verdict| verdict.is_mistake()).count();
        view.text(
            "agreed",
            &Phrase::Agreed.fill_number(language, (agreed * 100 / verdicts.len()) as u64),
        );
        view.text("mistake-count", &Phrase::MistakeCount.fill_number(language, mistakes as u64));
        draw_chart(view, verdicts, last.total);
        view.visible("level-legend", self.mode().rules.has_dial());
        view.visible("chart-level", self.mode().rules.has_dial());

        let mut rows = Vec::new();
        for verdict in review.costliest() {
            let title = if verdict.is_mistake() { Phrase::MistakeAt } else { Phrase::SlipAt };
            rows.push(vec![
                title.fill_number(language, verdict.index as u64 + 1),
                self.compare_with_coach(verdict),
            ]);
        }
        view.visible("costliest", !rows.is_empty());
        view.list("mistake-rows", rows);
    }
}

fn draw_chart(view: &mut View, verdicts: &[Verdict], final_total: u64) {
    let point = |x: usize, value: u64, top: u64| {
        digits(x as u64) + "," + &digits(HEIGHT - value * HEIGHT / top.max(1)) + " "
    };
    let top_level = Level::MAX.get().into();
    let mut score = point(0, 0, final_total);
    let mut level =
        point(0, verdicts.first().map_or(0, |first| first.turn.level.get().into()), top_level);
    let mut mistakes = String::new();
    // At most one point a column, however long the game.
    let (mut drawn_x, mut marked_x) = (0, None);
    for verdict in verdicts {
        let x = (verdict.index + 1) * WIDTH / verdicts.len();
        if x > drawn_x {
            drawn_x = x;
            score += &point(x, verdict.total, final_total);
            level += &point(x, verdict.turn.level.get().into(), top_level);
        }
        if verdict.is_mistake() && marked_x.replace(x) != Some(x) {
            // A line of no length, which its round caps turn into a dot.
            mistakes = mistakes + "M" + &point(x, verdict.total, final_total) + "h0";
        }
    }
    view.attribute("chart-score", "points", &score);
    view.attribute("chart-level", "points", &level);
    view.attribute("chart-mistakes", "d", &mistakes);
    view.number("chart-total", final_total);
}
