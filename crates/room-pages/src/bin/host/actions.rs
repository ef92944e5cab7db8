//! What the page's buttons and fields do. A button says which it is in `data-do`.

use dial2048_kit::View;
use dial2048_kit::browser::{
    by_id, document, element, field, focus, on, root, target, window, within,
};
use dial2048_room::host::{Break, Command, Played};
use dial2048_room_pages::storage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlSelectElement, KeyboardEvent, MouseEvent};

use crate::dialogs::{self, ask};
use crate::room::{ADDRESS_KEY, Room};
use crate::{CANVAS, enter, opened, panel, requests, show, sound, start, update, waiting};

pub fn listen() {
    on(&window(), "click", click);
    sound::show_switch();
    on(&by_id("sound"), "change", |_| sound::remember_switch());
    for (id, switch) in panel::SWITCHES {
        on(&by_id(id), "change", move |_| command(&Command::Set(switch, field(id).checked())));
    }
    // Later, because the field also fires this when it loses the focus in the middle of `update`.
    on(&by_id("title"), "change", |_| {
        spawn_local(async { command(&Command::Title(field("title").value())) });
    });
    on(&by_id("address"), "change", |_| {
        update(|_| _ = storage::write(ADDRESS_KEY, &chosen("address")));
    });
    // A race's time would cut off those who think about their 200 moves.
    on(&by_id("round-kind"), "change", |_| {
        let seconds = if chosen("round-kind") == "race" { "120" } else { "300" };
        element::<HtmlSelectElement>("round-length").set_value(seconds);
    });
    on(&by_id("rename-form"), "submit", |event| {
        event.prevent_default();
        update(dialogs::rename);
    });
    for id in dialogs::ALL {
        on(&by_id(id), "close", |_| {
            // The event comes a moment late, so a dialog may be open again.
            if !dialogs::ALL.into_iter().any(|id| dialogs::dialog(id).open()) {
                update(dialogs::close);
            }
        });
    }
    // A link that is pasted into this tab differs from its address only after the `#`.
    on(&window(), "hashchange", |_| drop(window().location().reload()));
    on(&by_id("replays"), "toggle", |_| spawn_local(list_games()));
    on(&by_id("replay-round"), "change", |_| spawn_local(list_games()));
    // boot.js has changed the theme by now.
    on(&by_id("theme"), "change", |_| CANVAS.with(|canvas| canvas.redraw()));
    on(&window(), "keydown", |event| {
        let Some(key) = event.dyn_ref().map(KeyboardEvent::key) else { return };
        if within(&target(event), "dialog").is_some() {
            return;
        }
        if !panel::is_open() {
            update(|room| press(room, &key));
        } else if key == "Escape" {
            toggle_panel();
        }
    });
}

fn chosen(id: &'static str) -> String {
    element::<HtmlSelectElement>(id).value()
}

fn command(command: &Command) {
    update(|room| room.command(command));
}

fn click(event: &Event) {
    let Some(button) = within(&target(event), "[data-do]") else { return };
    sound::wake();
    // By a double click's second half, End now may be where Start was, or the next player's Remove.
    if event.unchecked_ref::<MouseEvent>().detail() > 1 && button.id() != "replay-step" {
        return;
    }
    let number = button.get_attribute("data-number").and_then(|number| number.parse().ok());
    match button.get_attribute("data-do").unwrap_or_default().as_str() {
        "new-room" => spawn_local(async {
            let mut view = View::default();
            view.enabled("new-room", false);
            show(view);
            enter(requests::post("rooms", &start::owner_secret()).await.map_err(Some)).await;
        }),
        "panel" => toggle_panel(),
        "full-screen" if document().fullscreen_element().is_some() => document().exit_fullscreen(),
        "full-screen" => drop(root().request_fullscreen()),
        "csv" => spawn_local(download("totals.csv", "")),
        "games-csv" => spawn_local(download("games.csv", " games")),
        action => update(|room| _ = act(room, action, number)),
    }
}

/// `number` is that of the seat or the claim that the button is for. The dialog's have none.
/// Returns `None` if the room has moved on, so that there is nothing to act on.
fn act(room: &mut Room, action: &str, number: Option<u32>) -> Option<()> {
    let number = number.or(room.editing.as_ref().map(|&(seat, _)| seat));
    let question = room.question.clone();
    if action != "read-name" {
        dialogs::close(room);
    }
    let (round, in_break, moves) = (room.view.round, room.view.in_break, room.replayed_moves());
    let step = in_break.debrief_step();
    match action {
        "start" => {
            let kind = chosen("round-kind").parse().ok()?;
            room.command(&Command::Start { kind, seconds: chosen("round-length").parse().ok()? });
        }
        "pause" => room.command(&Command::Pause(round?.number, round?.paused.is_none())),
        "end" => end(room, round?.number),
        "discard" => {
            let command = Command::Discard(chosen("replay-round").parse().ok()?);
            ask(room, command, "host.discard-question", "host.discard");
        }

        "show-podium" => room.show_break(Break::Podium),
        "show-today" => room.show_break(Break::Today),
        "show-totals" => room.show_break(Break::Totals),
        "show-lobby" => room.show_break(Break::Lobby),
        "onward" => room.show_break(*Break::DEBRIEF.get(step.map_or(0, |step| step + 1))?),
        "back" if step? == 0 => room.show_break(Break::Podium),
        "back" => room.show_break(Break::DEBRIEF[step? - 1]),
        "replay-pause" => {
            room.show_break(Break::Winner(moves?, matches!(in_break, Break::Winner(_, false))));
        }
        "replay-step" => room.show_break(Break::Winner(moves? + 1, false)),
        "replay-back" => room.show_break(Break::Winner(moves?.saturating_sub(1), false)),

        "edit" => dialogs::edit_player(room, number?),
        "read-name" => dialogs::read_name(room, number?),
        "read-names" => room.read_names.extend(waiting::unread_names(room)),
        "hide-name" => room.command(&Command::Hide(number?)),
        "remove" => room.command(&Command::Remove(number?)),
        "let-back" => room.command(&Command::LetBack(number?)),
        "clear-absent" => {
            ask(room, Command::ClearAbsent, "host.clear-absent-question", "host.remove")
        }
        "forget-idle" => ask(room, Command::ForgetIdle, "host.forget-idle-question", "host.remove"),
        "approve" => {
            let person = room.person(number?).filter(|person| room.can_read(person))?;
            room.command(&Command::Approve(vec![(person.number, person.name.clone())]));
        }
        "grant" => room.command(&Command::Grant(vec![number?])),
        "decline" => room.command(&Command::Decline(number?)),
        "approve-all" => {
            let (seats, claims) = waiting::approval_of_all(room);
            room.command(&Command::Approve(seats));
            room.command(&Command::Grant(claims));
        }

        "pass" => room.command(&Command::Pass(room.view.pass.is_none())),
        "revoke" => room.command(&Command::RevokeOthers),
        "delete" => ask(room, Command::Delete, "host.delete-question", "host.delete-for-good"),
        "confirm" => room.command(&question?),
        _ => {}
    }
    Some(())
}

/// It asks first while people play.
fn end(room: &mut Room, round: u32) {
    if !room.is_in_play() || room.table.players == 0 {
        room.command(&Command::End(round));
    } else if room.table.awaited > 0 {
        ask(room, Command::End(round), "host.end-offline-question", "host.end-round");
    } else {
        ask(room, Command::End(round), "host.end-question", "host.end-round");
    }
}

/// A presenter's remote sends Page Up and Page Down. In the winner's game the arrows step.
fn press(room: &mut Room, key: &str) {
    let action = match (key, room.replayed_moves()) {
        _ if room.view.in_break.debrief_step().is_none() => return,
        ("ArrowRight", Some(_)) => "replay-step",
        ("ArrowLeft", Some(_)) => "replay-back",
        ("ArrowRight" | "PageDown", _) => "onward",
        ("ArrowLeft" | "PageUp", _) => "back",
        _ => return,
    };
    act(room, action, None);
}

fn toggle_panel() {
    panel::set_open(!panel::is_open());
    // Closing it covers the names that the host has read.
    update(|_| {});
    focus(if panel::is_open() { "panel-title" } else { "open-panel" });
}

async fn list_games() {
    let Some(room) = opened().filter(|_| by_id("replays").has_attribute("open")) else { return };
    let round = chosen("replay-round");
    update(|room| panel::show_games(room, &[]));
    match requests::get_from::<Vec<Played>>(&room, &format!("rounds/{round}")).await {
        Ok(games) if chosen("replay-round") == round => {
            update(|room| panel::show_games(room, &games))
        }
        Ok(_) => {}
        Err(problem) => update(|room| room.complain(problem)),
    }
}

async fn download(route: &str, ending: &str) {
    let Some(room) = opened() else { return };
    let title = field("title").value();
    let file_name =
        format!("{}{ending}.csv", format!("2048 Dial {} {title}", room.code).trim_end());
    if let Err(problem) = requests::download(&room, route, &file_name).await {
        update(|room| room.complain(problem));
    }
}
