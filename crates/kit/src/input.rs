//! The wiring of keys, swipes, sliders and fields. The canvas is `#board`, inside `#stage`.

use std::cell::Cell;

use dial2048_board::{Gesture, Key, KeyPress, Surface, Swipes, is_on_knob, slider_value};
use dial2048_core::rules::Direction;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventInit, HtmlElement, HtmlInputElement, KeyboardEvent, PointerEvent};

use crate::browser::{
    by_id, element, focus, focused, is, is_framed, name_of, on, on_resize, root, set_attribute,
    target, window, within,
};

const SLIDER: &str = "[type=range]:enabled";

thread_local! {
    static HAS_STOPPED: Cell<bool> = const { Cell::new(false) };
}

/// What the player has done.
pub enum Input {
    /// A key, or the swipe that stands for it.
    Key(Key),
    /// A key for a move, which is repeating because it is held down.
    HeldMove(Direction),
    /// The field or slider of this [name](name_of) has this value. A checkbox's is `true` or `false`.
    Field(String, String),
}

/// Listens for as long as the page lives. `meaning` says what a key means to the game, if anything:
/// a page keeps those for itself that belong to its text fields and dialogs.
pub fn listen(meaning: fn(&KeyPress, &KeyboardEvent) -> Option<Key>, send: fn(Input)) {
    let window = window();
    let send = move |input| {
        if let Input::Key(Key::Move(_)) = input {
            close_exact_odds();
        }
        if HAS_STOPPED.get() { pass_on(input) } else { send(input) }
    };
    let swipes = Swipes::listen(surface_under, move |gesture, finger| {
        // A finger's events all go to the element on which it came down.
        let touched = target(finger);
        match gesture {
            Gesture::Swipe(_) if is(&touched, SLIDER) && page_scrolls() => {}
            Gesture::Swipe(direction) => send(Input::Key(Key::Move(direction))),
            Gesture::Slide => {
                let value = slider_value(touched.unchecked_ref(), finger);
                send(Input::Field(name_of(&touched), value.to_string()));
            }
        }
    });
    // A native slider jumps to a finger that only starts a swipe on it, and on iOS it ignores one
    // beside its knob. So fingers turn sliders through `Swipes` instead.
    on(&window, "touchstart", |event| {
        if is(&target(event), SLIDER) {
            event.prevent_default();
        }
    });
    on(&window, "pointerup", |_| release_focus(SLIDER));
    on(&window, "input", move |event| {
        if !HAS_STOPPED.get() {
            send(new_value(event));
            release_focus("select:hover");
        }
    });
    on(&window, "keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let Some(press) = KeyPress::of(event).filter(|_| !HAS_STOPPED.get()) else { return };
        let key = meaning(&press, event);
        if is_for_control(&press, event, &swipes) {
            return;
        }
        let Some(key) = key else { return };
        event.prevent_default();
        send(match key {
            Key::Move(direction) if event.repeat() => Input::HeldMove(direction),
            key => Input::Key(key),
        });
    });
}

/// Leaves the player to another wasm module. That has not seen a finger that is down already, so this
/// one still follows it, and passes its gesture on through the page's controls.
pub fn stop() {
    HAS_STOPPED.set(true);
}

fn pass_on(input: Input) {
    match input {
        Input::Key(Key::Move(direction)) => element::<HtmlElement>(button_for(direction)).click(),
        Input::Field(id, value) => {
            let slider: HtmlInputElement = by_id(&id).unchecked_into();
            slider.set_value(&value);
            let bubbling = EventInit::new();
            bubbling.set_bubbles(true);
            let turned = Event::new_with_event_init_dict("input", &bubbling).unwrap_throw();
            slider.dispatch_event(&turned).unwrap_throw();
        }
        _ => {}
    }
}

/// The id of the button that makes this move.
pub fn button_for(direction: Direction) -> &'static str {
    ["move-up", "move-right", "move-down", "move-left"][direction as usize]
}

/// After pointing, the next key is meant for the game, not for the control that was pointed at.
pub fn release_focus(selector: &str) {
    if let Some(control) = focused().filter(|it| is(it, selector) && !is(it, "dialog, dialog *")) {
        control.blur().unwrap_throw();
    }
}

/// Whether there is something to scroll, because the text is large or the page is inside another.
/// Only `#stage` then takes swipes.
pub fn page_scrolls() -> bool {
    root().scroll_height() > root().client_height() + 1 || is_framed()
}

/// Keeps `data-overflows` on the root while the [page scrolls](page_scrolls), so that the styles let
/// the browser scroll where the game takes no swipes.
pub fn watch_scrolling() {
    let note = || set_attribute(&root(), "data-overflows", page_scrolls().then_some(""));
    on(&window(), "resize", move |_| note());
    on_resize(&by_id("status"), note);
    // A long message can overflow the main screen without resizing it.
    on_resize(&by_id("message"), note);
}

/// The figures were asked for once, and the strip should not stay so for good.
fn close_exact_odds() {
    if let Ok(Some(details)) = root().query_selector("#odds-row [open]") {
        set_attribute(&details, "open", None);
    }
}

/// A `<select>` and a `<textarea>` have the same `value` as an `<input>`, so they may pose as one.
fn new_value(event: &Event) -> Input {
    let field: HtmlInputElement = target(event).unchecked_into();
    let is_checkbox = is(&field, "[type=checkbox]");
    let value = if is_checkbox { field.checked().to_string() } else { field.value() };
    Input::Field(name_of(&field), value)
}

/// A slider or a list keeps the focus only if Tab brought it there. The arrows are then its own, and
/// Enter or Escape leads back to the board.
fn is_for_control(press: &KeyPress, event: &Event, swipes: &Swipes) -> bool {
    if swipes.is_down() || !is(&target(event), ":is([type=range], select):not(dialog *)") {
        return false;
    }
    let leaves = matches!(press.name(), "Enter" | "Escape");
    if leaves {
        focus("board");
    }
    leaves || press.arrow().is_some()
}

fn surface_under(event: &PointerEvent) -> Surface {
    let target = target(event);
    let is_in = |selector| within(&target, selector).is_some();
    if HAS_STOPPED.get() {
        Surface::Control
    } else if event.pointer_type() == "touch" && is(&target, SLIDER) {
        let is_track = is(&target, "#difficulty") && !is_on_knob(target.unchecked_ref(), event);
        if is_track { Surface::Track } else { Surface::Slider }
    } else if is_in("dialog") || page_scrolls() && (is_in("button") || !is_in("#stage")) {
        Surface::Control
    } else if is_in("button") {
        Surface::Button
    } else if is_in("a, input, select, label") {
        Surface::Control
    } else {
        Surface::Open
    }
}
