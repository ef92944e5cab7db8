//! The two dialogs: one about a player, and one for every question.

use dial2048_core::name;
use dial2048_kit::View;
use dial2048_kit::browser::{by_id, element, field};
use dial2048_room::host::{Command, Exposure};
use dial2048_room_pages::words::WORDS;
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

use crate::room::Room;

const PLAYER: &str = "player-dialog";
const QUESTION: &str = "question-dialog";
pub const ALL: [&str; 2] = [PLAYER, QUESTION];

pub fn dialog(id: &'static str) -> HtmlDialogElement {
    element(id)
}

pub fn close(room: &mut Room) {
    room.editing = None;
    room.question = None;
    field("new-name").set_value("");
    dialog(PLAYER).close();
    dialog(QUESTION).close();
}

/// `command` is sent if the host says yes.
pub fn ask(room: &mut Room, command: Command, question: &str, yes: &str) {
    let round = if let Command::Discard(number) = command { number } else { 0 };
    room.question = Some(command);
    by_id("question").set_text_content(Some(&WORDS.count(question, round.into())));
    by_id("confirm").set_text_content(Some(WORDS.get(yes)));
    dialog(QUESTION).show_modal().unwrap_throw();
}

pub fn edit_player(room: &mut Room, seat: u32) {
    let Some(person) = room.person(seat) else { return };
    let field = field("new-name");
    field.set_value(if room.can_read(person) { &person.name } else { "" });
    field.set_placeholder(&WORDS.count("host.numbered", seat.into()));
    room.editing = Some((seat, None));
    if !dialog(PLAYER).open() {
        dialog(PLAYER).show_modal().unwrap_throw();
    }
    field.select();
}

pub fn read_name(room: &mut Room, seat: u32) {
    room.read_names.extend(room.person(seat).map(|person| person.name.clone()));
    if room.editing.is_some() {
        edit_player(room, seat);
    }
}

pub fn rename(room: &mut Room) {
    let Some((seat, asked)) = &mut room.editing else { return };
    let name = name::single_spaced(&field("new-name").value());
    *asked = Some(name.clone());
    let command = Command::Rename(*seat, name);
    room.command(&command);
}

pub fn show(view: &mut View, room: &mut Room) {
    if matches!(room.question, Some(Command::End(_))) && !room.is_in_play() {
        close(room);
    }
    let Some((seat, asked)) = &room.editing else { return };
    // It stays until the name has changed, so that a refusal is seen beside what was typed.
    let Some(person) = room.person(*seat).filter(|person| Some(&person.name) != asked.as_ref())
    else {
        return close(room);
    };
    view.text("rename-problem", room.problem().filter(|_| asked.is_some()).unwrap_or_default());
    let is_shown = person.exposure == Exposure::Shown;
    view.visible("hide-name", is_shown);
    view.visible("read-name", !room.can_read(person));
    view.visible("show-name", !is_shown && room.can_read(person));
}
