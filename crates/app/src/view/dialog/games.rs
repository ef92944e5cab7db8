//! The top ten and the list on the page of games, and the page of one record.

use dial2048_core::game::Mode;
use dial2048_core::medal::Medal;
use dial2048_core::rules::RuleSet;
use dial2048_kit::{Row, View};
use dial2048_store::{GameResult, ListedGame, MAX_GAMES};

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::library::{Library, Lists};
use crate::words::{Phrase, Words, grouped, isolated, level_range};

pub fn write(library: &Library, app: &App, view: &mut View) {
    let Lists { mode, games, top_ten, figures, .. } = &library.lists;
    let words = app.words();
    write_mode_picker(*mode, view, words);

    let [played, won] = [figures.played, figures.won].map(|count| grouped(count as u64));
    // A Sprint is played for points, so few of its games are "won".
    let tally = if mode.rules.move_limit().is_some() {
        words.count(Phrase::PlayedOnly, figures.played as u64)
    } else {
        words.fill(Phrase::PlayedAndWon, &[("played", &played), ("won", &won)])
    };
    view.text(Id::Tally, &tally);
    view.visible(Id::Records, !top_ten.is_empty());
    view.visible(Id::NoRecords, top_ten.is_empty());
    view.list(Id::RecordRows, top_ten.iter().map(|record| record_row(record, app)).collect());

    view.value(Id::BackupText, &library.backup_text);

    let dropped = app.session.store.dropped_games();
    view.visible(Id::NoGames, games.is_empty());
    view.visible(Id::Dropped, dropped > 0);
    let [dropped, kept] = [dropped, MAX_GAMES as u64].map(grouped);
    view.text(
        Id::Dropped,
        &words.fill(Phrase::GamesDropped, &[("dropped", &dropped), ("kept", &kept)]),
    );
    view.list(Id::GameRows, games.iter().map(|game| game_row(game, app)).collect());
}

pub fn write_record(library: &Library, app: &App, view: &mut View) {
    let Some(GameResult { label, summary, played_at, .. }) = &library.open_record else { return };
    let words = app.words();
    let mut facts = Vec::from_iter(app.session.store.name_on(label).as_deref().map(isolated));
    facts.extend([words.mode(summary.mode), date_of(*played_at, app), words.result(summary)]);
    view.text(Id::RecordLine, &facts.join(" · "));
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

fn game_row(game: &ListedGame, app: &App) -> Row {
    let (summary, words) = (&game.summary, app.words());
    let medal =
        Medal::earned(summary.mode, game.status(), summary.total).filter(|_| summary.finished);
    let mut tags = Vec::new();
    if summary.won || summary.finished {
        tags.push(words.get(if summary.won { Phrase::Won } else { Phrase::Finished }));
    }
    tags.extend(medal.map(|medal| words.medal(medal)));
    tags.extend(words.status(game.status()));
    let current = (game.id == app.session.saved().id).then(|| words.get(Phrase::Current));
    Row::default()
        .text(Slot::Title, &words.title(summary.mode, game.label.contest.as_ref()))
        .text(Slot::Current, current.unwrap_or_default())
        .text(Slot::Tags, &tags.join(" · "))
        .text(Slot::Player, &app.session.store.name_on(&game.label).unwrap_or_default())
        .text(Slot::Date, &date_of(game.played_at, app))
        .text(Slot::Detail, &words.result(summary))
        .text(Slot::Resume, words.get(if summary.finished { Phrase::Open } else { Phrase::Resume }))
}

/// In the player's time zone.
pub fn date_of(time: u64, app: &App) -> String {
    app.words().date(app.cx.host.date_at(time))
}

/// The choice of whose records to show.
fn write_mode_picker(mode: Mode, view: &mut View, words: &Words) {
    let options = RuleSet::ALL.iter().map(|&rules| {
        Row::default()
            .attribute(Slot::Row, "value", rules.name())
            .text(Slot::Row, words.rules(rules))
    });
    view.list(Id::TableRules, options.collect());
    view.value(Id::TableRules, mode.rules.name());
    view.value(Id::TableSize, &mode.size.side().to_string());
}
