//! Where on this page a pointer swipes, and where it drags a slider.

use dial2048_app::{Id, Msg};
use dial2048_board::{Gesture, Key, Surface, Swipes, slider_value};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlInputElement, PointerEvent};

use super::browser::{
    element, is, name_of, on, on_resize, root, set_attribute, target, window, within,
};
use super::{dom, host, send};

const SLIDER: &str = "[type=range]:enabled";

pub fn listen() -> Swipes {
    let window = window();
    let swipes = Swipes::listen(surface_under, act);
    on(&window, "pointerup", |_| release_focus(SLIDER));
    // A native slider jumps to a finger that only starts a swipe on it, and on iOS it ignores one
    // beside its knob. So fingers turn sliders through `Swipes` instead.
    on(&window, "touchstart", |event| {
        if is(&target(event), SLIDER) {
            event.prevent_default();
        }
    });
    on(&window, "resize", |_| note_scrolling());
    on_resize(&element(Id::Status), note_scrolling);
    // A long message can overflow the main screen without resizing it.
    on_resize(&element(Id::Message), note_scrolling);
    swipes
}

/// After pointing, the next key is meant for the game, not for the control that was pointed at.
pub fn release_focus(selector: &str) {
    if let Some(control) =
        dom::focused().filter(|control| is(control, selector) && !dom::dialog().open())
    {
        control.blur().unwrap_throw();
    }
}

fn surface_under(event: &PointerEvent) -> Surface {
    let target = target(event);
    let scrolls = is(&root(), "[data-overflows]");
    let takes_swipes = if scrolls {
        within(&target, "#stage").is_some() && within(&target, "button").is_none()
    } else {
        within(&target, "a, button, input, select, label, dialog").is_none()
    };
    if event.pointer_type() == "touch" && is(&target, SLIDER) {
        Surface::Slider
    } else if within(&target, "#report").is_some() {
        // It scrolls.
        Surface::Control
    } else if takes_swipes {
        Surface::Open
    } else if !scrolls && within(&target, "main button").is_some() {
        Surface::Button
    } else {
        Surface::Control
    }
}

fn act(gesture: Gesture, event: &PointerEvent) {
    match gesture {
        Gesture::Swipe(_) if is(&target(event), "[data-overflows] [type=range]") => {}
        Gesture::Swipe(direction) => send(Msg::Key(Key::Move(direction))),
        // A finger's events all go to the element on which it came down.
        Gesture::Slide => slide(target(event).unchecked_ref(), event),
    }
}

fn slide(slider: &HtmlInputElement, finger: &PointerEvent) {
    if let Some(msg) = Msg::from_field(&name_of(slider), slider_value(slider, finger).to_string()) {
        send(msg);
    }
}

/// Where there is something to scroll, because the text is large or the page is inside another, only
/// the board takes swipes.
fn note_scrolling() {
    let root = root();
    let scrolls = root.scroll_height() > root.client_height() + 1 || host::is_framed();
    set_attribute(&root, "data-overflows", scrolls.then_some(""));
}
