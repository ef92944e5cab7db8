//! The page of players.

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::players::can_remove;
use crate::view::bindings::{Property, Row, View};
use crate::words::Phrase;

pub struct PlayersPage<'a> {
    rows: Vec<Row>,
    new_name: &'a str,
}

impl<'a> PlayersPage<'a> {
    pub fn of(app: &'a App) -> Self {
        let words = app.words();
        let snapshot = &app.cx.snapshot;
        let rows = snapshot.players.listed().map(|player| {
            let streak = snapshot.attempts.streak(snapshot.today, &player.id) as u64;
            let is_playing = player.id == *app.session.player();
            let hides_remove = !can_remove(&player.id, &app.session);
            Row::default()
                .text(Slot::Player, &words.player(&player.as_owner()))
                .text(Slot::Current, if is_playing { words.get(Phrase::Playing) } else { "" })
                .text(Slot::Detail, &words.count(Phrase::Streak, streak))
                .with(Slot::Remove, Property::Attribute("hidden"), hides_remove.then_some(""))
        });
        Self { rows: rows.collect(), new_name: &app.new_player.name }
    }

    pub fn write(&self, view: &mut View) {
        view.list(Id::PlayerRows, self.rows.clone());
        view.value(Id::NewPlayer, self.new_name);
    }
}
