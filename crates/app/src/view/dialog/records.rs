//! The top ten with its figures, on the page of games, and the page of one record.

use dial2048_core::medal::Medal;
use dial2048_core::rules::RuleSet;
use dial2048_kit::{Row, View};
use dial2048_store::GameResult;

use super::games::date_of;
use super::menu::{option, size_options};
use crate::app::App;
use crate::ids::Slot;
use crate::parts::library::{Library, Lists};
use crate::words::{Phrase, grouped, isolated, level_range};

pub fn write(Lists { mode, top_ten, peaks, figures, .. }: &Lists, app: &App, view: &mut View) {
    let words = app.words();
    let rules = RuleSet::ALL.iter().map(|&rules| option(rules.name(), words.rules(rules)));
    view.list("table-rules", rules.collect());
    view.value("table-rules", mode.rules.name());
    view.list("table-size", size_options());
    view.value("table-size", &mode.size.side().to_string());

    let mut rows = vec![(Phrase::Best, peaks.best()), (Phrase::GamesPlayed, figures.played as u64)];
    // A Sprint is played for points, so few of its games are "won".
    rows.extend(mode.rules.move_limit().is_none().then_some((Phrase::Won, figures.won as u64)));
    let row = |(label, figure): (Phrase, u64)| {
        Row::default().text(Slot::Title, words.get(label)).text(Slot::Total, &grouped(figure))
    };
    view.list("figure-rows", rows.into_iter().map(row).collect());
    view.visible("medal-rows", Medal::is_offered_in(*mode));
    view.list("medal-rows", Medal::ALL.map(|medal| medal_row(medal, &figures.games, app)).into());

    view.visible("records", !top_ten.is_empty());
    view.visible("no-records", top_ten.is_empty());
    view.list("record-rows", top_ten.iter().map(|record| record_row(record, app)).collect());
}

/// The current player's own.
fn medal_row(medal: Medal, games: &[GameResult], app: &App) -> Row {
    let own = games.iter().filter(|game| game.label.player == *app.session.player());
    let count = own.filter(|game| game.medal() == Some(medal)).count();
    Row::default()
        .attribute(Slot::Picture, "data-medal", medal.name())
        .flag(Slot::Row, "data-never", count == 0)
        .text(Slot::Total, &grouped(count as u64))
        .attribute(Slot::Picture, "aria-label", app.words().medal(medal))
        .text(Slot::Detail, &app.words().count(Phrase::MedalFrom, medal.score()))
}

pub fn write_record(library: &Library, app: &App, view: &mut View) {
    let Some(GameResult { label, summary, played_at, .. }) = &library.open_record else { return };
    let words = app.words();
    let mut facts = Vec::from_iter(app.session.store.name_on(label).as_deref().map(isolated));
    facts.extend([words.mode(summary.mode), date_of(*played_at, app), words.result(summary)]);
    view.text("record-line", &facts.join(" · "));
}

fn record_row(GameResult { label, summary, played_at, .. }: &GameResult, app: &App) -> Row {
    let name = app.session.store.name_on(label);
    Row::default()
        .text(Slot::Player, name.as_deref().unwrap_or(app.words().get(Phrase::FirstPlayer)))
        .text(Slot::Date, &date_of(*played_at, app))
        .text(Slot::Total, &grouped(summary.total))
        .text(Slot::Highest, &summary.highest.to_string())
        .text(Slot::Moves, &grouped(summary.moves as u64))
        .text(Slot::Levels, level_range(summary).as_deref().unwrap_or("–"))
}
