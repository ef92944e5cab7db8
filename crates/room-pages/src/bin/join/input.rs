//! Listens to keys, fingers, the dial, the buttons and the network.

use dial2048_board::browser::{by_id, on, root, window};
use dial2048_board::{Gesture, Key, KeyPress, Surface, Swipes, slider_value};
use dial2048_core::name;
use dial2048_core::rules::{Direction, Level};
use dial2048_room::lines::FromPhone;
use dial2048_room_pages::dom::{self, closest};
use wasm_bindgen::prelude::*;
use web_sys::{Event, PointerEvent};

use super::{NameChange, Page, update, with_page};

pub fn listen() {
    let window = window();
    on(&window, "keydown", key_down);
    Swipes::listen(surface_under, |gesture, finger| match gesture {
        Gesture::Swipe(direction) => update(&mut |page| page.play(direction)),
        Gesture::Slide => turn_dial(slider_value(&dom::input("difficulty"), finger)),
    });
    for direction in Direction::ALL {
        let button = by_id(&format!("move-{}", direction.name()));
        on(&button, "click", move |_| update(&mut |page| page.play(direction)));
    }

    let dial = by_id("difficulty");
    on(&dial, "input", |_| turn_dial(dom::input("difficulty").value_as_number() as u32));
    // A native slider would jump to a finger that only starts a swipe on it.
    on(&dial, "touchstart", Event::prevent_default);
    // After pointing at the dial, the next arrow key is meant for the game.
    on(&dial, "pointerup", |_| dom::input("difficulty").blur().unwrap_throw());

    on(&by_id("name-form"), "submit", |event| {
        event.prevent_default();
        ask(|page, name| match page.name_change {
            Some(NameChange::NewPlayer) if page.has_seat() => FromPhone::HandOver(name),
            _ => FromPhone::Join(name),
        });
    });
    on(&by_id("this-is-me"), "click", |_| ask(|_, name| FromPhone::Claim(name)));
    on(&by_id("player"), "input", |_| update(&mut |page| page.phone.news = None));
    on_click("keep-name", |page| {
        page.name_change = None;
        page.phone.news = None;
    });
    on(&by_id("correct-name"), "click", |_| begin(NameChange::Correction));
    on(&by_id("not-me"), "click", |_| begin(NameChange::NewPlayer));
    on_click("again", |page| {
        page.phone.play_again(page.connection.now());
        dom::focus("board");
    });
    on(&by_id("replay"), "click", open_replay);
    on(&by_id("play-here"), "click", |_| drop(self::window().location().reload()));
    // boot.js has changed the theme by now.
    on(&by_id("theme"), "change", |_| with_page(&mut |page| page.canvas.redraw()));

    on(&window, "storage", |_| update(&mut |_| {}));
    on(&window, "offline", |_| with_page(&mut |page| page.connection.hang_up()));
}

fn on_click(id: &str, change: fn(&mut Page)) {
    on(&by_id(id), "click", move |_| update(&mut |page| change(page)));
}

fn begin(change: NameChange) {
    update(&mut |page| {
        page.name_change = Some(change);
        let seat = page.phone.seat().filter(|_| change == NameChange::Correction);
        dom::input("player").set_value(seat.map_or("", |seat| &seat.name));
    });
    dom::focus("player");
    dom::input("player").select();
}

fn ask(request: fn(&Page, String) -> FromPhone) {
    let name = name::single_spaced(&dom::input("player").value());
    update(&mut |page| {
        page.phone.ask(request(page, name.clone()));
        // The name is their own after all.
        page.name_change.take_if(|_| !page.phone.is_asking());
        page.connection.hurry();
    });
}

/// Opened by script, its tab can be closed again. If that is blocked, the link opens it.
fn open_replay(event: &Event) {
    let address = by_id("replay").get_attribute("href").unwrap_or_default();
    if let Ok(Some(tab)) = window().open_with_url_and_target(&address, "dial2048-replay") {
        event.prevent_default();
        with_page(&mut |page| page.replay_tab = Some(tab.clone()));
    }
}

fn turn_dial(value: u32) {
    update(&mut |page| page.phone.level = Level::new(value as u8).unwrap_or(Level::MAX));
}

fn key_down(event: &Event) {
    let Some(press) = KeyPress::of(event.unchecked_ref()) else { return };
    let is_in_field = closest(event, ".typed").is_some();
    // In an empty name field the arrows have nothing else to do.
    let is_typing = is_in_field && !dom::input("player").value().is_empty();
    if is_typing || press.arrow().is_some() && closest(event, "select, #difficulty").is_some() {
        return;
    }
    match press.meaning(!is_in_field) {
        Some(Key::Move(direction)) => update(&mut |page| page.play(direction)),
        Some(Key::TurnDial(notches)) => {
            update(&mut |page| page.phone.level = page.phone.level.turned(notches));
        }
        _ => return,
    }
    event.prevent_default();
}

/// Where the page has to scroll, only the board takes swipes.
fn surface_under(event: &PointerEvent) -> Surface {
    let scrolls = root().scroll_height() > root().client_height() + 1;
    if event.pointer_type() == "touch" && closest(event, "#difficulty").is_some() {
        Surface::Slider
    } else if closest(event, "a, button, input, select, label").is_some()
        || scrolls && closest(event, "#stage").is_none()
    {
        Surface::Control
    } else {
        Surface::Open
    }
}
