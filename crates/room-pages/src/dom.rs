//! Short ways to write to the page. Each leaves alone what is already right, so that a page can show
//! all of itself after any event, and a screen reader hears only what has changed.

use dial2048_board::browser::by_id;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

/// Sets the text of the element with this id.
pub fn text(id: &str, text: &str) {
    set_text(&by_id(id), text);
}

/// Sets an element's text.
pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Sets an attribute of the element with this id.
pub fn attribute(id: &str, name: &str, value: &str) {
    let element = by_id(id);
    if element.get_attribute(name).as_deref() != Some(value) {
        element.set_attribute(name, value).unwrap_throw();
    }
}

/// Adds or removes an attribute that has no value, such as `disabled`.
pub fn flag(id: &str, name: &str, is_on: bool) {
    by_id(id).toggle_attribute_with_force(name, is_on).unwrap_throw();
}

/// Shows or hides the element with this id.
pub fn visible(id: &str, is_visible: bool) {
    flag(id, "hidden", !is_visible);
}

/// The `<input>` with this id.
pub fn input(id: &str) -> HtmlInputElement {
    by_id(id).unchecked_into()
}

/// Gives the focus to the element with this id.
pub fn focus(id: &str) {
    by_id(id).unchecked_into::<HtmlElement>().focus().unwrap_throw();
}

/// The event's target, or the nearest element around it, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
