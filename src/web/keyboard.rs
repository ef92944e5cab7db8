//! Listens to keys.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::browser::{is, media, on, target, window, within};
use super::{ask, dom, send};
use dial2048_app::{App, Id, Keys, Msg, parts::editor};
use dial2048_board::{Key, KeyPress, Swipes};
use dial2048_core::rules::Direction;

/// The `keyCode` of any key that an input method, such as Pinyin or kana, has handled.
const INPUT_METHOD_CODE: u32 = 229;

pub fn listen(swipes: Swipes) {
    on(&window(), "keydown", move |event| key_down(event.unchecked_ref(), &swipes));
}

fn key_down(event: &KeyboardEvent, swipes: &Swipes) {
    let Some(press) = KeyPress::of(event) else { return };
    let target = target(event);
    let key = press.name();
    let Some(keys) = ask(App::keys) else { return };

    if key == "Escape" && event.repeat() {
        // One press closes one screen.
        event.prevent_default();
    } else if is(&target, ".typed") {
        if is_for_input_method(event) {
            // Escape drops the syllables, and must not close the dialog as well.
            if key == "Escape" {
                event.prevent_default();
            }
        } else if key == "Enter" && is(&target, "input") {
            event.prevent_default();
            finish_typing(&target, keys);
        }
    } else if keys == Keys::ToEditor {
        edit_position(event, &target, key);
    } else if within(&target, "#report").is_some() && matches!(key, "ArrowUp" | "ArrowDown") {
        // They scroll it.
    } else if keys == Keys::LeftToDialog {
        if let Some(direction) = press.arrow().filter(|_| is(&target, "[type=radio]")) {
            event.prevent_default();
            move_among_choices(&target, direction);
        }
    } else if event.repeat() && is(&target, "#keep-going") && (key == "Enter" || key == " ") {
        // Held from before the prompt appeared, so it is no answer to it.
        event.prevent_default();
    } else if is(&target, "[type=range], select")
        && !swipes.is_down()
        && (press.arrow().is_some() || key == "Enter" || key == "Escape")
    {
        // These keep the focus only if Tab brought it there, and then the arrows are their own.
        if press.arrow().is_none() {
            dom::focus(Id::Board);
        }
    } else if let Some(meaning) = press.meaning(keys == Keys::All) {
        event.prevent_default();
        send(match meaning {
            Key::Move(direction) if event.repeat() => Msg::HeldMove(direction),
            _ => Msg::Key(meaning),
        });
    }
}

/// A list keeps its keys, and a button the ones that press it.
fn edit_position(event: &KeyboardEvent, target: &Element, key: &str) {
    let is_taken = is(target, "select, input")
        || is(target, "button") && matches!(key, " " | "Enter")
        || event.ctrl_key()
        || event.meta_key()
        || event.alt_key();
    if let Some(msg) = editor::Msg::from_key(key).filter(|_| !is_taken) {
        event.prevent_default();
        send(Msg::Editor(msg));
    }
}

/// Safari ends a composition before it sends the key that ended it, so there only the code tells.
fn is_for_input_method(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == INPUT_METHOD_CODE
}

/// Enter presses the button that goes with the field, or else leaves the field.
fn finish_typing(field: &Element, keys: Keys) {
    match within(field, ".form").and_then(|form| form.query_selector(".primary").ok()?) {
        Some(button) => button.unchecked_into::<HtmlElement>().click(),
        None if keys == Keys::LeftToDialog => dom::focus(Id::DialogTitle),
        // A phone's Enter only puts its keyboard away, and should leave no ring around the board.
        None if media("(pointer: coarse)").matches() => {
            field.unchecked_ref::<HtmlElement>().blur().unwrap_throw()
        }
        None => dom::focus(Id::Board),
    }
}

/// An arrow looks like a move, so it must not change the rules. It moves the focus, and Space chooses.
fn move_among_choices(radio: &Element, direction: Direction) {
    let next = within(radio, "label").and_then(|label| match direction {
        Direction::Down | Direction::Right => label.next_element_sibling(),
        Direction::Up | Direction::Left => label.previous_element_sibling(),
    });
    if let Some(input) = next.and_then(|label| label.first_element_child()) {
        input.unchecked_into::<HtmlElement>().focus().unwrap_throw();
    }
}
