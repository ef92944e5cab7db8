//! The page of games and records, and the page of one record.

use dial2048_core::rules::RuleSet;
use dial2048_store::{Entry, MAX_GAMES, Record};

use crate::app::App;
use crate::context::Lists;
use crate::ids::{Id, Slot};
use crate::view::bindings::{Row, View};
use crate::words::{Phrase, grouped, level_range};

pub fn write(app: &App, view: &mut View) {
    let Some(library) = app.screens.library() else { return };
    let Some(Lists { games, dropped, table, .. }) = &app.cx.snapshot.lists else { return };
    let words = app.words();
    write_mode_picker(app, view);
    let [played, won] = [&table.played, &table.won].map(|ids| grouped(ids.len() as u64));
    view.text(Id::Tally, &words.fill(Phrase::PlayedAndWon, &[("played", &played), ("won", &won)]));
    view.visible(Id::Records, !table.records.is_empty());
    view.visible(Id::NoRecords, table.records.is_empty());
    view.list(Id::RecordRows, table.records.iter().map(|record| record_row(record, app)).collect());

    view.value(Id::BackupText, &library.backup_text);

    view.visible(Id::NoGames, games.is_empty());
    view.visible(Id::Dropped, *dropped > 0);
    let [dropped, kept] = [*dropped, MAX_GAMES as u64].map(grouped);
    view.text(
        Id::Dropped,
        &words.fill(Phrase::GamesDropped, &[("dropped", &dropped), ("kept", &kept)]),
    );
    view.list(Id::GameRows, games.iter().map(|entry| game_row(entry, app)).collect());
}

pub fn write_record(app: &App, view: &mut View) {
    let Some(record) = app.screens.library().and_then(|library| library.open_record.as_ref())
    else {
        return;
    };
    let mode = app.words().mode(record.summary.mode);
    let date = app.cx.host.date_at(record.played_at);
    let result = app.words().result(&record.summary);
    view.text(Id::RecordLine, &format!("{mode} · {date} · {result}"));
    view.value(Id::RecordName, record.player.as_deref().unwrap_or_default());
}

/// The choice of whose records to show. The page of progress has it too.
pub fn write_mode_picker(app: &App, view: &mut View) {
    let Some(library) = app.screens.library() else { return };
    let options = RuleSet::ALL.iter().map(|&rules| {
        Row::default()
            .attribute(Slot::Row, "value", rules.name())
            .text(Slot::Row, app.words().rules(rules))
    });
    view.list(Id::TableRules, options.collect());
    view.value(Id::TableRules, library.mode.rules.name());
    view.value(Id::TableSize, &library.mode.size.side().to_string());
}

fn record_row(Record { player, played_at, summary, .. }: &Record, app: &App) -> Row {
    Row::default()
        .text(Slot::Player, player.as_deref().unwrap_or(app.words().get(Phrase::AddName)))
        .text(Slot::Date, &app.cx.host.date_at(*played_at).to_string())
        .text(Slot::Total, &grouped(summary.total))
        .text(Slot::Highest, &summary.highest.to_string())
        .text(Slot::Moves, &grouped(summary.moves as u64))
        .text(Slot::Levels, level_range(summary).as_deref().unwrap_or("–"))
}

fn game_row(entry: &Entry, app: &App) -> Row {
    let words = app.words();
    let summary = &entry.summary;
    let mut tags = Vec::new();
    for (tag, applies) in [
        (Phrase::Won, summary.won),
        (Phrase::Finished, summary.finished && !summary.won),
        (Phrase::Practice, summary.practice || entry.is_extra_attempt),
        (Phrase::Assisted, summary.assisted),
    ] {
        if applies {
            tags.push(words.get(tag).to_owned());
        }
    }
    let current = (entry.id == app.session.saved().id).then(|| words.get(Phrase::Current));
    Row::default()
        .text(Slot::Title, &words.title(summary.mode, entry.contest.as_ref()))
        .text(Slot::Current, current.unwrap_or_default())
        .text(Slot::Tags, &tags.join(" · "))
        .text(Slot::Player, entry.player.as_deref().unwrap_or_default())
        .text(Slot::Date, &app.cx.host.date_at(entry.played_at).to_string())
        .text(Slot::Detail, &words.result(summary))
        .text(Slot::Resume, words.get(if summary.finished { Phrase::Open } else { Phrase::Resume }))
}
