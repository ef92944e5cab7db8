//! Short ways to reach what every other file here needs.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, MediaQueryList, NodeList, ResizeObserver, Window,
};

use crate::app::view::Id;

#[wasm_bindgen]
extern "C" {
    /// `web_sys::window` first looks for the global object under four names.
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element of index.html, which also settles its type. A test sees to it that none is missing.
pub fn element<T: JsCast>(id: Id) -> T {
    by_id(id.into()).unchecked_into()
}

pub fn by_id(id: &str) -> Element {
    document().get_element_by_id(id).expect_throw(id)
}

pub fn elements(nodes: Result<NodeList, JsValue>) -> Vec<Element> {
    let nodes = nodes.unwrap_throw();
    (0..).map_while(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

pub fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

pub fn within(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

/// Events aimed at the window or the document count as aimed at the root element.
pub fn target(event: &Event) -> Element {
    event.target().and_then(|target| target.dyn_into().ok()).unwrap_or_else(|| element(Id::Root))
}

pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    }
    .unwrap_throw();
}

pub fn media(query: &str) -> MediaQueryList {
    window().match_media(query).unwrap_throw().unwrap_throw()
}

pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Whether the browser has a feature. web-sys would throw on calling one that it lacks.
pub fn has(object: &JsValue, name: &str) -> bool {
    property(object, name).is_truthy()
}

/// Listens until the listener is dropped. Handlers capture nothing: all state is reached through
/// the queue.
pub fn listener(target: &EventTarget, event: &'static str, handler: fn(&Event)) -> EventListener {
    EventListener::new_with_options(
        target,
        event,
        EventListenerOptions::enable_prevent_default(),
        handler,
    )
}

/// Listens for as long as the page lives.
pub fn on(target: &EventTarget, event: &'static str, handler: fn(&Event)) {
    listener(target, event, handler).forget();
}

pub fn on_resize(element: &Element, handler: fn()) {
    let callback = Closure::<dyn FnMut()>::new(handler).into_js_value();
    ResizeObserver::new(callback.unchecked_ref()).unwrap_throw().observe(element);
}
