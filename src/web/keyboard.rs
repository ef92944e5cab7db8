//! Which keys are the game's, and what the others do.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::browser::{is, media, target, within};
use super::{ask, dom, send};
use dial2048_app::{App, Id, Keys, Msg, parts::editor};
use dial2048_board::{Key, KeyPress};
use dial2048_core::rules::Direction;

/// The `keyCode` of any key that an input method, such as Pinyin or kana, has handled.
const INPUT_METHOD_CODE: u32 = 229;

/// What a key means to the game. One that is for a field, the editor or the dialog is dealt with here.
pub fn meaning(press: &KeyPress, event: &KeyboardEvent) -> Option<Key> {
    let target = target(event);
    let key = press.name();
    let keys = ask(App::keys)?;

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
    } else {
        return press.meaning(keys == Keys::All);
    }
    None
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
