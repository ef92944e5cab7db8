//! The list of players. The same elements ask for a new name, and who played the game on the board.

use dial2048_kit::{Row, View};
use dial2048_store::Player;

use crate::app::App;
use crate::ids::Slot;
use crate::page::Page;
use crate::parts::players::{can_remove, in_list};
use crate::words::Phrase;

pub fn write(page: Page, app: &App, view: &mut View) {
    let (session, words) = (&app.session, app.words());
    let is_list = page == Page::Players;
    let row = |player: &Player| {
        let streak = session.store.results().streak(app.cx.today(), &player.id) as u64;
        let is_playing = player.id == *session.player();
        Row::default()
            .text(Slot::Player, &words.player(player))
            .text(Slot::Current, if is_playing { words.get(Phrase::Playing) } else { "" })
            .text(Slot::Detail, &words.count(Phrase::Streak, streak))
            .flag(Slot::Rename, "hidden", !is_list)
            .flag(Slot::Remove, "hidden", !is_list || !can_remove(&player.id, session))
    };
    let rows = Vec::from_iter(in_list(Some(page), session).map(row));
    view.visible("player-rows", !rows.is_empty());
    view.list("player-rows", rows);

    let (caption, button) = match page {
        Page::Rename => (None, Phrase::Rename),
        Page::SomeoneElse => (Some(Phrase::WhoPlayed), Phrase::HandOver),
        _ => (Some(Phrase::PlayersAre), Phrase::AddPlayer),
    };
    view.optional_text("players-are", caption.map(|caption| words.get(caption)));
    view.value("new-player", &app.players.typed);
    view.text("add-player", words.get(button));
    let has_game = app.own_game_on_board().is_some_and(|own| !own.is_blank());
    view.visible("someone-else", is_list && has_game);
}
