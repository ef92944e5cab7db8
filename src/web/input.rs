//! Listens to keys, pointers, controls and the page's life, and sends what they mean.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlDialogElement, HtmlInputElement, KeyboardEvent, PointerEvent, ResizeObserver,
};

use super::{
    browser::{callback, document, element, has, on, window},
    dom::{focused, is, set_attribute},
    files, host,
    queue::{self, send},
};
use crate::app::{
    Msg,
    gesture::{Pointer, Swipe},
    keys::KeyPress,
    text::number,
};

const SLIDER: &str = "[type=range]";
const TEXT_FIELD: &str = ".typed";

thread_local! {
    static SWIPE: Cell<Swipe> = const { Cell::new(Swipe::NONE) };
    static POINTER_IS_DOWN: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    let (window, document) = (window(), document());
    on(&window, "keydown", key_down);
    on(&window, "pointerdown", pointer_down);
    on(&window, "pointermove", |event| follow_swipe(event.unchecked_ref()));
    on(&window, "pointerup", |event| {
        follow_swipe(event.unchecked_ref());
        pointer_gone(event);
    });
    on(&window, "pointercancel", pointer_gone);
    on(&window, "click", click);
    on(&window, "input", field_changed);
    on(&element::<Element>("import"), "change", |_| files::read_backup());
    // Escape fires `cancel` at once. `close` comes later, and alone if Escape is pressed twice.
    on(&sheet(), "cancel", |event| {
        if is(&target(&event), "dialog") {
            send(Msg::Show(None));
        }
    });
    on(&sheet(), "close", |_| {
        if !sheet().open() {
            send(Msg::Show(None));
        }
    });

    on(&window, "hashchange", |_| send(Msg::OpenLink(host::take_fragment())));
    on(&window, "storage", |_| send(Msg::StorageChanged));
    on(&window, "pagehide", |_| send(Msg::Hidden));
    on(&document, "visibilitychange", |_| {
        send(Msg::Hidden);
        queue::push(queue::Event::CanvasStale);
    });

    on(&window, "resize", note_overflow);
    ResizeObserver::new(&callback(note_overflow)).unwrap_throw().observe(&element("status"));
    let can_vibrate = has(&window.navigator(), "vibrate");
    set_attribute(&element("vibration-row"), "hidden", (!can_vibrate).then_some(""));
}

fn sheet() -> HtmlDialogElement {
    element("sheet")
}

/// Events aimed at the window or the document count as aimed at the root element.
fn target(event: &JsValue) -> Element {
    let target = event.unchecked_ref::<web_sys::Event>().target();
    target.and_then(|target| target.dyn_into().ok()).unwrap_or_else(|| element("root"))
}

fn within(target: &Element, selector: &str) -> Option<Element> {
    target.closest(selector).ok()?
}

fn key_down(event: JsValue) {
    let target = target(&event);
    let event: KeyboardEvent = event.unchecked_into();
    // Autofill sends `keydown` events that have no key.
    if sheet().open() || !has(&event, "key") && !has(&event, "code") {
        return;
    }
    let (key, code) = (event.key(), event.code());
    if is(&target, TEXT_FIELD) {
        if key == "Enter" && !event.is_composing() {
            super::dom::focus("board");
        }
        return;
    }
    if event.repeat() && is(&target, "#keep-going") && (key == "Enter" || key == " ") {
        // Held from before the prompt appeared, so it is no answer to it.
        return event.prevent_default();
    }
    let (ctrl, meta, alt, shift) =
        (event.ctrl_key(), event.meta_key(), event.alt_key(), event.shift_key());
    let press = KeyPress { key: &key, code: &code, ctrl, meta, alt, shift };
    // A slider keeps the focus only if Tab brought it there, and then the arrows are its own.
    if press.arrow().is_some() && is(&target, SLIDER) && !POINTER_IS_DOWN.get() {
        return;
    }
    if let Some(msg) = press.meaning(element::<HtmlInputElement>("shortcuts").checked()) {
        event.prevent_default();
        send(msg);
    }
}

fn pointer(event: &PointerEvent) -> Pointer {
    Pointer { id: event.pointer_id(), x: event.client_x(), y: event.client_y() }
}

fn pointer_down(event: JsValue) {
    let target = target(&event);
    let event: PointerEvent = event.unchecked_into();
    let is_surface = if is(&element("root"), "[data-overflows]") {
        within(&target, "#stage").is_some()
    } else {
        within(&target, "button, input, label, dialog").is_none()
    };
    let is_second_finger = POINTER_IS_DOWN.replace(true) && !event.is_primary();
    let begins = is_surface && !is_second_finger && event.button() == 0;
    SWIPE.set(if begins { Swipe::from(pointer(&event)) } else { Swipe::NONE });
}

fn follow_swipe(event: &PointerEvent) {
    let mut swipe = SWIPE.get();
    let direction = swipe.follow(pointer(event));
    SWIPE.set(swipe);
    if let Some(direction) = direction {
        send(Msg::Move(direction));
    }
}

fn pointer_gone(_: JsValue) {
    POINTER_IS_DOWN.set(false);
    SWIPE.set(Swipe::NONE);
    release_focus(SLIDER);
    queue::push(queue::Event::PointerLifted);
}

/// After pointing, the next key is meant for the game, not for the control that was pointed at.
fn release_focus(selector: &str) {
    if let Some(control) = focused().filter(|control| is(control, selector) && !sheet().open()) {
        control.blur().unwrap_throw();
    }
}

fn name(control: &Element) -> String {
    control.get_attribute("name").unwrap_or_else(|| control.id())
}

fn click(event: JsValue) {
    let target = target(&event);
    if let Some(button) = within(&target, "button") {
        let row =
            within(&button, "[data-row]").and_then(|row| number(&row.get_attribute("data-row")?));
        if let Some(msg) = Msg::from_button(&name(&button), row.unwrap_or(0)) {
            send(msg);
        }
    } else if is(&target, "#share-link") {
        target.unchecked_ref::<HtmlInputElement>().select();
    } else if is(&target, "dialog") {
        send(Msg::Show(None)); // Its content covers it, so this is the backdrop.
    }
    // A click made with the keyboard has no count.
    if event.unchecked_ref::<PointerEvent>().detail() > 0 {
        release_focus(":not(.typed)");
        let was_in_panel = is(&target, ".panel[hidden] *");
        set_attribute(&element("difficulty"), "data-shielded", was_in_panel.then_some(""));
    }
}

fn field_changed(event: JsValue) {
    let field: HtmlInputElement = target(&event).unchecked_into();
    if let Some(msg) = Msg::from_field(&name(&field), &field.value(), is(&field, ":checked")) {
        send(msg);
    }
}

/// Where large text makes the page overflow, only the board takes swipes, and the rest scrolls.
fn note_overflow(_: JsValue) {
    let root: Element = element("root");
    let overflows = root.scroll_height() > root.client_height() + 1;
    set_attribute(&root, "data-overflows", overflows.then_some(""));
}
