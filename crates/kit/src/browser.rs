//! Short ways to reach the elements of a page, and all of the board's ways to listen to them.

pub use dial2048_board::browser::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, NodeList};

use crate::view::Name;

/// The element with this id, as the type that the caller knows it to have.
pub fn element<T: JsCast>(id: impl Name) -> T {
    by_id(id.into()).unchecked_into()
}

/// The `<input>` with this id.
pub fn field(id: impl Name) -> HtmlInputElement {
    element(id)
}

/// What a `query_selector_all` has found.
pub fn elements(nodes: Result<NodeList, JsValue>) -> Vec<Element> {
    let nodes = nodes.unwrap_throw();
    (0..).map_while(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

/// Whether the element matches a CSS selector.
pub fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// The element, or the nearest one around it, that matches a CSS selector.
pub fn within(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

/// Events aimed at the window or the document count as aimed at the root element.
pub fn target(event: &Event) -> Element {
    event.target().and_then(|target| target.dyn_into().ok()).unwrap_or_else(root)
}

/// `None` removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    }
    .unwrap_throw();
}

/// What a page knows a button or a field by: its `name`, or else its `id`.
pub fn name_of(control: &Element) -> String {
    control.get_attribute("name").unwrap_or_else(|| control.id())
}

/// Gives the focus to the element with this id.
pub fn focus(id: impl Name) {
    element::<HtmlElement>(id).focus().unwrap_throw();
}

/// The element that has the focus, if any has.
pub fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|active| !is(active, "body")).map(JsCast::unchecked_into)
}

/// Whether the page is inside another.
pub fn is_framed() -> bool {
    property(&window(), "parent") != JsValue::from(window())
}
