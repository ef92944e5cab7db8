//! The row of buttons under the wall. The room is looking, so it has only what comes next.

use dial2048_kit::{View, browser::element};
use dial2048_room::host::Break;
use dial2048_room::round::Stage;
use dial2048_room_pages::words::WORDS;
use web_sys::HtmlSelectElement;

use crate::{html, room::Room};

pub fn show(view: &mut View, room: &Room) {
    let (stage, in_break) = (room.stage(), room.view.in_break);
    let is_open = stage.is_some_and(|stage| stage != Stage::Closed);
    let step = in_break.debrief_step();
    let mut button = |id, label: Option<&str>| {
        view.visible(id, label.is_some());
        view.optional_text(id, label.map(|label| WORDS.get(label)));
    };
    let start = if stage.is_none() { "host.start" } else { "host.next-round" };
    button("round-start", Some(start).filter(|_| !is_open && step.is_none()));
    let pause = match stage {
        Some(Stage::Playing(_)) => Some("host.pause"),
        Some(Stage::Paused(_)) => Some("host.resume"),
        _ => None,
    };
    button("round-pause", pause);
    let (onward, replay) = match in_break {
        Break::Podium if !is_open => (Some("host.what-happened"), None),
        Break::Winner(_, true) => (None, Some("host.pause")),
        Break::Winner(_, false) => (None, Some("host.play")),
        _ => (step.map(|_| "host.next"), None),
    };
    button("round-debrief", onward);
    button("replay-pause", replay);
    view.visible("replay-step", replay.is_some());
    view.visible("debrief-back", step.is_some());
    view.visible("show-lobby", !matches!(in_break, Break::Podium | Break::Lobby));
    view.visible("round-end", is_open);
    for id in ["round-start", "round-end", "round-pause"] {
        view.enabled(id, room.connection.is_connected());
    }

    let last =
        room.view.last_choice.map(|(kind, seconds)| [kind.as_ref().into(), seconds.to_string()]);
    for (index, id) in ["round-kind", "round-length"].into_iter().enumerate() {
        view.visible(id, !is_open && step.is_none());
        let select: HtmlSelectElement = element(id);
        if let Some(value) = last.as_ref().map(|last| &last[index]) {
            html::on_change(&select, value, || select.set_value(value));
        }
    }
}
