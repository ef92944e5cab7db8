//! Short ways to reach the window and to listen to it, for the board and for the page around it.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, MediaQueryList, ResizeObserver, Window};

/// The page's window.
pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

/// The page's document.
pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The `<html>` element.
pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

/// The element with this id. It throws, and names the id, if the page has none.
pub fn by_id(id: &str) -> Element {
    document().get_element_by_id(id).expect_throw(id)
}

/// A CSS media query, to ask or to listen to.
pub fn media(query: &str) -> MediaQueryList {
    window().match_media(query).unwrap_throw().unwrap_throw()
}

/// `object[name]`, or `undefined` if reading it throws.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Whether the browser has a feature. web-sys would throw on calling one that it lacks.
pub fn has(object: &JsValue, name: &str) -> bool {
    property(object, name).is_truthy()
}

/// Listens until the listener is dropped. The handler may call `prevent_default`.
pub fn listener(
    target: &EventTarget,
    event: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, handler)
}

/// Listens for as long as the page lives.
pub fn on(target: &EventTarget, event: &'static str, handler: impl FnMut(&Event) + 'static) {
    listener(target, event, handler).forget();
}

/// Calls `handler` once the element is laid out, and whenever its size changes.
pub fn on_resize(element: &Element, handler: impl FnMut() + 'static) {
    let callback = Closure::<dyn FnMut()>::new(handler).into_js_value();
    ResizeObserver::new(callback.unchecked_ref()).unwrap_throw().observe(element);
}
