//! The page of games: its tabs, and the list of games with the backup.

use dial2048_core::medal::Medal;
use dial2048_kit::{Row, View};
use dial2048_store::{ListedGame, MAX_GAMES};

use crate::app::App;
use crate::controls::Button;
use crate::ids::Slot;
use crate::parts::library::Library;
use crate::words::{Phrase, grouped};

pub fn write(library: &Library, app: &App, view: &mut View) {
    let (games, words) = (&library.lists.games, app.words());
    for (tab, panel) in [
        (Button::ProgressTab, "progress-panel"),
        (Button::TopTenTab, "top-ten-panel"),
        (Button::GamesTab, "games-panel"),
    ] {
        let is_open = tab == library.tab;
        view.attribute(tab, "aria-selected", &is_open.to_string());
        view.attribute(tab, "tabindex", if is_open { "0" } else { "-1" });
        view.visible(panel, is_open);
    }
    view.value("backup-text", &library.backup_text);

    let dropped = app.session.store.dropped_games();
    view.visible("no-games", games.is_empty());
    view.visible("dropped", dropped > 0);
    let [dropped, kept] = [dropped, MAX_GAMES as u64].map(grouped);
    let text = words.fill(Phrase::GamesDropped, &[("dropped", &dropped), ("kept", &kept)]);
    view.text("dropped", &text);
    view.list("game-rows", games.iter().map(|game| game_row(game, app)).collect());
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
