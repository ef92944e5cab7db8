//! The menu: its buttons, and the choice of rules and size.

use dial2048_core::game::Mode;
use dial2048_core::link;
use dial2048_core::rules::{RuleSet, Size};
use dial2048_kit::{Property, Row, View};

use crate::app::App;
use crate::ids::Slot;
use crate::view::header::has_room_for_puzzles;
use crate::words::{Words, size_name};

/// They are written while the menu is closed too, since scripts press them.
pub fn write_buttons(app: &App, view: &mut View) {
    let live = app.questions().live;
    for (id, can_act) in [
        ("share", !app.screens.replay().is_some_and(|replay| replay.is_coachs())),
        ("end-game", app.screens.shows_own_game() && app.session.can_end()),
        ("autoplay", live.is_some()),
        ("menu-puzzles", app.session.allows_help() && !has_room_for_puzzles(app)),
        ("set-up", app.session.allows_help()),
    ] {
        view.visible(id, can_act);
        view.enabled(id, can_act);
    }
    view.attribute("autoplay", "aria-pressed", &app.coaching.is_autoplaying().to_string());
    let standings = app.standings.page(&table_of(app), app.settings(), &app.cx);
    view.visible("standings-link", standings.is_some());
    view.optional_attribute("standings-link", "href", standings.as_deref());
}

/// The table of the contest on the board, or else the server's first page.
fn table_of(app: &App) -> String {
    let contest = match app.screens.replay() {
        Some(replay) => &replay.recording.contest,
        None => &app.session.saved().label.contest,
    };
    match contest {
        Some(contest) => format!("standings?contest={}", link::encoded(contest.title())),
        None => "standings".to_owned(),
    }
}

pub fn write_mode_choice(mode: Mode, view: &mut View, words: &Words) {
    let rules = RuleSet::ALL.iter().map(|&rules| {
        radio("rules", rules.name(), rules == mode.rules)
            .text(Slot::Title, words.rules(rules))
            .text(Slot::Detail, words.named("rules-is", rules.name()))
    });
    view.list("rule-rows", rules.collect());
    let sizes = Size::ALL.iter().map(|&size| {
        let side = size.side().to_string();
        radio("size", &side, size == mode.size).text(Slot::Title, &size_name(size))
    });
    view.list("size-rows", sizes.collect());
}

/// The options of a `<select>` of sizes.
pub fn size_options() -> Vec<Row> {
    Size::ALL.map(|size| option(&size.side().to_string(), &size_name(size))).into()
}

pub fn option(value: &str, text: &str) -> Row {
    Row::default().attribute(Slot::Row, "value", value).text(Slot::Row, text)
}

fn radio(group: &str, value: &str, is_chosen: bool) -> Row {
    Row::default()
        .attribute(Slot::Input, "id", &format!("{group}-{value}"))
        .attribute(Slot::Input, "value", value)
        .with(Slot::Input, Property::Value, Some(if is_chosen { "true" } else { "false" }))
}
