//! Listens to fingers, pens and the mouse, for swipes and for drags of a slider.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, PointerEvent};

use super::browser::{element, is, on, on_resize, set_attribute, target, window, within};
use super::{dom, host, queue, queue::send};
use crate::app::input::gesture::{Gesture, Pointer, Pointers, Surface};
use crate::app::{Msg, input::keys::Key, view::Id};

const SLIDER: &str = "[type=range]:enabled";
/// CSS pixels from the side or the bottom of the screen, within which a thumb may be holding it.
const EDGE: i32 = 32;
/// The knob's centre stops this far from either end of a slider.
const KNOB_RADIUS: f64 = 15.0;

thread_local! {
    static POINTERS: RefCell<Pointers> = const { RefCell::new(Pointers::new()) };
}

pub fn listen() {
    let window = window();
    on(&window, "pointerdown", |event| press(event.unchecked_ref()));
    on(&window, "pointermove", |event| follow(event.unchecked_ref()));
    on(&window, "pointerup", |event| release(event.unchecked_ref()));
    on(&window, "pointercancel", |event| forget(event.unchecked_ref()));
    // A native slider jumps to a finger that only starts a swipe on it, and on iOS it ignores one
    // beside its knob. So fingers turn sliders through `Pointers` instead.
    on(&window, "touchstart", |event| {
        if is(&target(event), SLIDER) {
            event.prevent_default();
        }
    });
    // Otherwise the browser takes a flick for a fling, and spends the next tap on stopping it.
    on(&window, "touchmove", |event| {
        if event.cancelable() && POINTERS.with_borrow(Pointers::is_claimed) {
            event.prevent_default();
        }
    });
    on(&window, "resize", |_| note_scrolling());
    on_resize(&element(Id::Status), note_scrolling);
}

pub fn is_down() -> bool {
    !POINTERS.with_borrow(Pointers::is_empty)
}

/// After pointing, the next key is meant for the game, not for the control that was pointed at.
pub fn release_focus(selector: &str) {
    if let Some(control) =
        dom::focused().filter(|control| is(control, selector) && !dom::sheet().open())
    {
        control.blur().unwrap_throw();
    }
}

/// In pixels of the screen, however far the page is zoomed.
fn pointer(event: &PointerEvent) -> Pointer {
    let zoom = window().visual_viewport().map_or(1.0, |viewport| viewport.scale());
    let scaled = |position: i32| (f64::from(position) * zoom) as i32;
    Pointer { id: event.pointer_id(), x: scaled(event.client_x()), y: scaled(event.client_y()) }
}

fn surface(event: &PointerEvent) -> Surface {
    let (target, root) = (target(event), element::<Element>(Id::Root));
    let is_touch = event.pointer_type() == "touch";
    let takes_swipes = if is(&root, "[data-overflows]") {
        within(&target, "#stage").is_some() && within(&target, "button").is_none()
    } else {
        within(&target, "a, button, input, select, label, dialog").is_none()
    };
    let (x, y) = (event.client_x(), event.client_y());
    let from_edge = x.min(root.client_width() - x).min(root.client_height() - y);
    // On a Mac, Ctrl makes a click a right click, which is never released.
    let is_main_button = event.button() == 0 && !event.ctrl_key();
    if is_touch && is(&target, SLIDER) {
        Surface::Slider
    } else if !takes_swipes || !is_main_button {
        Surface::Control
    } else if is_touch && from_edge < EDGE {
        Surface::Edge
    } else {
        Surface::Open
    }
}

fn press(event: &PointerEvent) {
    let (pointer, surface) = (pointer(event), surface(event));
    POINTERS.with_borrow_mut(|pointers| {
        // The first pointer down shows that any still listed were lost without a word.
        if event.is_primary() {
            *pointers = Pointers::new();
        }
        pointers.press(pointer, surface);
    });
}

fn follow(event: &PointerEvent) {
    if !is_down() {
        return;
    }
    if event.pointer_type() == "mouse" && event.buttons() == 0 {
        return forget(event);
    }
    let pointer = pointer(event);
    act(POINTERS.with_borrow_mut(|pointers| pointers.follow(pointer)), event);
}

fn release(event: &PointerEvent) {
    let pointer = pointer(event);
    act(POINTERS.with_borrow_mut(|pointers| pointers.release(pointer)), event);
    release_focus(SLIDER);
    queue::push(queue::Event::Tapped);
}

fn forget(event: &PointerEvent) {
    let id = event.pointer_id();
    POINTERS.with_borrow_mut(|pointers| pointers.forget(id));
}

fn act(gesture: Option<Gesture>, event: &PointerEvent) {
    match gesture {
        Some(Gesture::Swipe(_)) if is(&target(event), "[data-overflows] [type=range]") => {}
        Some(Gesture::Swipe(direction)) => send(Msg::Key(Key::Move(direction))),
        // A finger's events all go to the element on which it came down.
        Some(Gesture::Slide) => slide(target(event).unchecked_ref(), event.client_x().into()),
        None => {}
    }
}

fn slide(slider: &HtmlInputElement, x: f64) {
    let bounds = slider.get_bounding_client_rect();
    let share = (x - bounds.left() - KNOB_RADIUS) / (bounds.width() - 2.0 * KNOB_RADIUS);
    let max: u32 = slider.max().parse().unwrap_or(0);
    let value = ((share * f64::from(max) + 0.5) as u32).min(max);
    if let Some(msg) = Msg::from_field(&slider.id(), value.to_string()) {
        send(msg);
    }
}

/// Where there is something to scroll, because the text is large or the page is inside another, only
/// the board takes swipes.
fn note_scrolling() {
    let root: Element = element(Id::Root);
    let scrolls = root.scroll_height() > root.client_height() + 1 || host::is_framed();
    set_attribute(&root, "data-overflows", scrolls.then_some(""));
}
