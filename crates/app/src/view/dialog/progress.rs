//! Progress, on the page of games: accuracy over time, the commonest mistake, and tile records.

use std::cmp::Ordering;

use dial2048_core::rules::{Band, Size};
use dial2048_kit::{Property, Row, View};
use dial2048_store::{GameReview, Peaks};

use crate::app::App;
use crate::ids::Slot;
use crate::parts::library::Lists;
use crate::words::{Phrase, Words, grouped, size_name};
use crate::{chart, progress};

pub fn write(Lists { mode, own_peaks, reviews, .. }: &Lists, app: &App, view: &mut View) {
    let words = app.words();
    write_accuracy(reviews, mode.size, view, words);
    write_mistake(reviews, mode.size, view, words);

    view.visible("bands", mode.rules.has_dial());
    view.text("bands-mode", &words.mode(*mode));
    view.list("band-rows", Band::ALL.map(|it| band_row(it, own_peaks, words)).into());

    let due = progress::due(reviews, app.cx.today()).len();
    view.visible("retry", due > 0);
    let phrase = if due > progress::RETRIES { Phrase::RetrySome } else { Phrase::Retry };
    let [some, all] = [due.min(progress::RETRIES), due].map(|count| grouped(count as u64));
    view.text("retry", &words.fill(phrase, &[("n", &some), ("count", &all)]));
}

fn write_accuracy(reviews: &[GameReview], size: Size, view: &mut View, words: &Words) {
    let all = progress::accuracies(reviews, size);
    let now = progress::recent(&all);
    let change = progress::changed_from(&all).map(|before| {
        words.count(if now > Some(before) { Phrase::UpFrom } else { Phrase::DownFrom }, before)
    });
    let other_size = (size != Size::default()).then(|| size_name(size));
    view.optional_text("accuracy-size", other_size.as_deref());
    view.visible("no-history", now.is_none());
    view.optional_text("accuracy-now", now.map(|it| format!("{it}%")).as_deref());
    view.optional_text("accuracy-trend", change.as_deref());
    view.visible("history-chart", all.len() > 1);
    let means = Vec::from_iter((1..=all.len()).filter_map(|end| progress::recent(&all[..end])));
    view.attribute("history-line", "points", &chart::line(&means, 100));
    view.attribute("history-dots", "d", &chart::dots(&all, 100));
}

fn write_mistake(reviews: &[GameReview], size: Size, view: &mut View, words: &Words) {
    let commonest = progress::commonest_mistake(reviews, size);
    let trend = commonest.and_then(|(_, trend)| match trend {
        Ordering::Less => Some(words.get(Phrase::GettingRarer)),
        Ordering::Greater => Some(words.get(Phrase::GettingCommoner)),
        Ordering::Equal => None,
    });
    view.visible("commonest", commonest.is_some());
    view.optional_text("topic", commonest.map(|(topic, _)| words.named("topic", topic.name())));
    view.optional_text("topic-trend", trend);
}

fn band_row(band: Band, peaks: &Peaks, words: &Words) -> Row {
    let [tile, best] = [peaks.tile(band), peaks.score(band)];
    let value = (tile > 0).then(|| tile.to_string());
    Row::default()
        .text(Slot::Highest, value.as_deref().unwrap_or("–"))
        .with(Slot::Highest, Property::Attribute("data-tile"), value.as_deref())
        .text(Slot::Title, words.band(band))
        .text(Slot::Total, &if best > 0 { grouped(best) } else { String::new() })
}
