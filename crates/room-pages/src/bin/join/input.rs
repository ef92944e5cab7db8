//! Listens to keys, fingers, the dial, the buttons and the network.

use dial2048_board::{Key, KeyPress};
use dial2048_core::name;
use dial2048_core::rules::{Direction, Level};
use dial2048_kit::browser::{by_id, field, focus, is, on, target, window};
use dial2048_kit::input::{self, Input};
use dial2048_room::lines::FromPhone;
use web_sys::KeyboardEvent;

use super::{NameChange, Page, review, update, with_page};

pub fn listen() {
    let window = window();
    input::listen(meaning, |input| update(|page| hear(page, input)));
    for direction in Direction::ALL {
        on(&by_id(input::button_for(direction)), "click", move |_| {
            update(|page| page.play(direction))
        });
    }

    on(&by_id("name-form"), "submit", |event| {
        event.prevent_default();
        ask(|page, name| match page.name_change {
            Some(NameChange::NewPlayer) if page.has_seat() => FromPhone::HandOver(name),
            _ => FromPhone::Join(name),
        });
    });
    on(&by_id("this-is-me"), "click", |_| ask(|_, name| FromPhone::Claim(name)));
    on_click("keep-name", |page| {
        page.name_change = None;
        page.phone.news = None;
    });
    on(&by_id("correct-name"), "click", |_| begin(NameChange::Correction));
    on(&by_id("not-me"), "click", |_| begin(NameChange::NewPlayer));
    on_click("again", |page| {
        page.phone.play_again(page.connection.now());
        focus("board");
    });
    on(&by_id("replay"), "click", |event| {
        event.prevent_default();
        review::open();
    });
    on(&by_id("back-to-room"), "click", |_| review::close());
    on(&by_id("review"), "close", |_| review::empty());
    on(&by_id("play-here"), "click", |_| drop(self::window().location().reload()));
    // boot.js has changed the theme by now.
    on(&by_id("theme"), "change", |_| with_page(|page| page.canvas.redraw()));

    on(&window, "storage", |_| update(|_| {}));
    on(&window, "offline", |_| with_page(|page| page.connection.hang_up()));
}

fn meaning(press: &KeyPress, event: &KeyboardEvent) -> Option<Key> {
    let is_in_field = is(&target(event), ".typed");
    // In an empty name field the arrows have nothing else to do.
    let is_typing = is_in_field && !field("player").value().is_empty();
    let key = press.meaning(!is_in_field);
    key.filter(|key| !is_typing && matches!(key, Key::Move(_) | Key::TurnDial(_)))
}

fn hear(page: &mut Page, input: Input) {
    match input {
        Input::Key(Key::Move(direction)) | Input::HeldMove(direction) => page.play(direction),
        Input::Key(Key::TurnDial(notches)) => page.phone.level = page.phone.level.turned(notches),
        Input::Field(name, value) if name == "difficulty" => {
            page.phone.level = value.parse().ok().and_then(Level::new).unwrap_or_default();
        }
        Input::Field(name, _) if name == "player" => page.phone.news = None,
        _ => {}
    }
}

fn on_click(id: &str, change: fn(&mut Page)) {
    on(&by_id(id), "click", move |_| update(change));
}

fn begin(change: NameChange) {
    update(|page| {
        page.name_change = Some(change);
        let seat = page.phone.seat().filter(|_| change == NameChange::Correction);
        field("player").set_value(seat.map_or("", |seat| &seat.name));
    });
    focus("player");
    field("player").select();
}

fn ask(request: fn(&Page, String) -> FromPhone) {
    let name = name::single_spaced(&field("player").value());
    update(|page| {
        page.phone.ask(request(page, name));
        // The name is their own after all.
        page.name_change.take_if(|_| !page.phone.is_asking());
        page.connection.hurry();
    });
}
