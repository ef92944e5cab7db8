//! Short ways to reach what every other file here needs.

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, EventTarget, MediaQueryList, NodeList, Window};

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element of index.html, which also settles its type. A missing one is a bug.
pub fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect_throw(id).unchecked_into()
}

pub fn elements(nodes: Result<NodeList, JsValue>) -> Vec<Element> {
    let nodes = nodes.unwrap_throw();
    let mut elements = Vec::new();
    while let Some(node) = nodes.item(elements.len() as u32) {
        elements.push(node.unchecked_into());
    }
    elements
}

pub fn media(query: &str) -> MediaQueryList {
    window().match_media(query).unwrap_throw().unwrap_throw()
}

/// Whether the browser has a feature. web-sys would throw on calling one that it lacks.
pub fn has(object: &JsValue, property: &str) -> bool {
    Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}

/// A plain function as a JavaScript one. Handlers capture nothing, since all state is reached
/// through the queue, so one closure type serves them all, and the garbage collector frees it.
pub fn callback(handler: fn(JsValue)) -> Function {
    Closure::<dyn Fn(JsValue)>::new(handler).into_js_value().unchecked_into()
}

pub fn on(target: &EventTarget, event: &str, handler: fn(JsValue)) {
    target.add_event_listener_with_callback(event, &callback(handler)).unwrap_throw();
}

#[wasm_bindgen]
extern "C" {
    /// `web_sys::window` first looks for the global object under four names.
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;

    /// js-sys's `then` takes typed closures, and would bring a second closure type with it.
    pub type Thenable;

    #[wasm_bindgen(method, js_name = then)]
    fn then_call(this: &Thenable, fulfilled: &Function, rejected: &Function);
}

pub fn when_settled(promise: JsValue, fulfilled: fn(JsValue), rejected: fn(JsValue)) {
    promise.unchecked_ref::<Thenable>().then_call(&callback(fulfilled), &callback(rejected));
}
