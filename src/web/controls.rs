//! Listens to the player: keys and swipes through the kit, and this page's own buttons and dialog.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent};

use super::browser::{element, has, is, media, name_of, on, set_attribute, target, window, within};
use super::{dom::dialog, files, keyboard, network, send};
use dial2048_app::{Id, Msg};
use dial2048_kit::input::{self, Input};

thread_local! {
    static ESCAPE_IS_DOWN: Cell<bool> = const { Cell::new(false) };
    static PRESS_BEGAN_ON_BACKDROP: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    let window = window();
    input::listen(keyboard::meaning, hear);
    input::watch_scrolling();
    on(&window, "click", click);
    on(&window, "focusout", |event| {
        if is(&target(event), "#player") {
            send(Msg::LeaveName);
        }
    });
    on(&element::<Element>(Id::Import), "change", |_| files::read_backup());
    // Export clicks this while its own click is being handled, and a listener cannot run twice at once.
    on(&element::<Element>(Id::Download), "click", Event::stop_propagation);
    // The dialog's content covers it, so an event aimed at the dialog itself is on its backdrop.
    on(&window, "pointerdown", |event| {
        PRESS_BEGAN_ON_BACKDROP.set(is(&target(event), "dialog"));
    });
    // iOS sends a click on the backdrop only if the dialog itself listens for one.
    on(&dialog(), "click", |_| {});
    for (name, is_down) in [("keydown", true), ("keyup", false)] {
        on(&window, name, move |event| {
            ESCAPE_IS_DOWN.set(is_down && event.unchecked_ref::<KeyboardEvent>().key() == "Escape");
        });
    }
    on(&dialog(), "keydown", step_through_tabs);
    // Escape fires `cancel` at once, and so does Android's Back. `close` comes later, and alone if
    // the browser allows the page no say.
    on(&dialog(), "cancel", |event| {
        if !is(&target(event), "dialog") {
            return;
        }
        // The view closes it, unless a name that was being typed raises a question.
        event.prevent_default();
        send(if ESCAPE_IS_DOWN.get() || !event.cancelable() {
            Msg::CloseDialog
        } else {
            Msg::Back
        });
    });
    on(&dialog(), "close", |_| {
        if !dialog().open() {
            send(Msg::CloseDialog);
        }
    });

    // Desktop browsers have the function too, but no motor.
    let can_vibrate = has(&window.navigator(), "vibrate") && media("(pointer: coarse)").matches();
    set_attribute(&element(Id::VibrationRow), "hidden", (!can_vibrate).then_some(""));
}

fn step_through_tabs(event: &Event) {
    let tab = target(event);
    let neighbour = match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
        "ArrowLeft" => tab.previous_element_sibling(),
        "ArrowRight" => tab.next_element_sibling(),
        _ => None,
    };
    if let Some(neighbour) = neighbour.filter(|it| is(it, "[role=tab]")) {
        let neighbour: HtmlElement = neighbour.unchecked_into();
        neighbour.focus().unwrap_throw();
        neighbour.click();
    }
}

fn number(element: &Element, attribute: &str) -> Option<usize> {
    element.get_attribute(attribute)?.parse().ok()
}

/// A chart is one button, with so many `places` along it.
fn place_pressed(chart: &Element, places: usize, event: &MouseEvent) -> usize {
    let bounds = chart.get_bounding_client_rect();
    ((f64::from(event.client_x()) - bounds.left()) / bounds.width() * places as f64) as usize
}

fn click(event: &Event) {
    let target = target(event);
    // A click made with the keyboard has no count.
    let is_pointed = event.unchecked_ref::<MouseEvent>().detail() > 0;
    if let Some(button) = within(&target, "button") {
        let row = match number(&button, "data-places") {
            Some(places) if is_pointed => {
                Some(place_pressed(&button, places, event.unchecked_ref()))
            }
            _ => within(&button, "[data-row]").and_then(|row| number(&row, "data-row")),
        };
        if let Some(msg) = Msg::from_click(&name_of(&button), row.unwrap_or(0)) {
            send(msg);
        }
    } else if is(&target, "dialog") && PRESS_BEGAN_ON_BACKDROP.take() {
        send(Msg::CloseDialog);
    } else if let Some(link) = within(&target, "#standing-link, #standings-link") {
        network::follow_if_reachable(&link, event.unchecked_ref());
    } else if is(&target, "#share-link, #device-link") {
        target.unchecked_ref::<HtmlInputElement>().select();
    }
    if is_pointed {
        input::release_focus(":not(.typed, select)");
    }
}

fn hear(input: Input) {
    send(match input {
        Input::Key(key) => Msg::Key(key),
        Input::HeldMove(direction) => Msg::HeldMove(direction),
        Input::Field(name, value) => Msg::from_field(&name, value),
    });
}
