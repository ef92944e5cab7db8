//! Listens to fingers, pens and the mouse, and reports the gestures that they make.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use crate::browser::{on, root, window};
use crate::gesture::{Gesture, Place, Pointer, Pointers, Surface};

/// CSS pixels from the edge of the screen, within which a thumb may be holding it.
const EDGE: i32 = 32;
/// The same at the bottom, where the thumb reaches in over a home bar.
const BOTTOM_EDGE: i32 = 64;
/// The knob's centre stops this far from either end of a slider.
const KNOB_RADIUS: f64 = 18.0;
/// A finger this near the knob's centre was meant for the knob.
const KNOB_REACH: f64 = 32.0;

/// The value under the finger, after a [`Gesture::Slide`] on a slider that starts at 0.
pub fn slider_value(slider: &HtmlInputElement, finger: &PointerEvent) -> u32 {
    let (start, step, max) = scale_of(slider);
    (((f64::from(finger.client_x()) - start) / step).round() as u32).min(max)
}

/// Whether the finger is on the knob of a slider that starts at 0.
pub fn is_on_knob(slider: &HtmlInputElement, finger: &PointerEvent) -> bool {
    let (start, step, _) = scale_of(slider);
    (start + step * slider.value_as_number() - f64::from(finger.client_x())).abs() <= KNOB_REACH
}

/// Where the knob's centre is at 0, how far it goes for each value, and the last value.
fn scale_of(slider: &HtmlInputElement) -> (f64, f64, u32) {
    let bounds = slider.get_bounding_client_rect();
    let max = slider.max().parse().unwrap_or(0);
    (bounds.left() + KNOB_RADIUS, (bounds.width() - 2.0 * KNOB_RADIUS) / f64::from(max), max)
}

/// The pointers that are down on the page.
#[derive(Clone, Default)]
pub struct Swipes(Rc<RefCell<Pointers>>);

impl Swipes {
    /// Listens for as long as the page lives. `surface_under` says what a pointer has come down on.
    pub fn listen(
        surface_under: impl Fn(&PointerEvent) -> Surface + 'static,
        on_gesture: impl Fn(Gesture, &PointerEvent) + 'static,
    ) -> Self {
        let swipes = Self::default();
        let listening = swipes.clone();
        let handler = Rc::new(move |event: &Event| {
            let event: &PointerEvent = event.unchecked_ref();
            if let Some(gesture) = listening.handle(event, &surface_under) {
                on_gesture(gesture, event);
            }
        });
        for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
            let handler = handler.clone();
            on(&window(), name, move |event| handler(event));
        }
        // Otherwise the browser takes a flick for a fling, and spends the next tap on stopping it.
        let touching = swipes.clone();
        on(&window(), "touchmove", move |event| {
            if event.cancelable() && touching.0.borrow().is_claimed() {
                event.prevent_default();
            }
        });
        swipes
    }

    /// Whether any pointer is down.
    pub fn is_down(&self) -> bool {
        !self.0.borrow().is_empty()
    }

    fn handle(
        &self,
        event: &PointerEvent,
        surface_under: impl Fn(&PointerEvent) -> Surface,
    ) -> Option<Gesture> {
        let pointers = &mut *self.0.borrow_mut();
        match event.type_().as_str() {
            "pointerdown" => {
                // The first pointer down shows that any still listed were lost without a word.
                if event.is_primary() {
                    *pointers = Pointers::default();
                }
                let surface =
                    if is_main_button(event) { surface_under(event) } else { Surface::Control };
                pointers.press(pointer(event), surface, place(event));
                None
            }
            _ if pointers.is_empty() => None,
            "pointerup" => pointers.release(pointer(event)),
            "pointermove" if !was_released_unseen(event) => pointers.follow(pointer(event)),
            _ => {
                pointers.forget(event.pointer_id());
                None
            }
        }
    }
}

/// In pixels of the screen, however far the page is zoomed.
fn pointer(event: &PointerEvent) -> Pointer {
    let zoom = window().visual_viewport().map_or(1.0, |viewport| viewport.scale());
    let scaled = |position: i32| (f64::from(position) * zoom) as i32;
    Pointer { id: event.pointer_id(), x: scaled(event.client_x()), y: scaled(event.client_y()) }
}

fn place(event: &PointerEvent) -> Place {
    let page = root();
    let is_inside = (EDGE..page.client_width() - EDGE).contains(&event.client_x())
        && (EDGE..page.client_height() - BOTTOM_EDGE).contains(&event.client_y());
    if event.pointer_type() == "touch" && !is_inside { Place::Edge } else { Place::Inside }
}

/// On a Mac, Ctrl makes a click a right click, which is never released.
fn is_main_button(event: &PointerEvent) -> bool {
    event.button() == 0 && !event.ctrl_key()
}

fn was_released_unseen(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse" && event.buttons() == 0
}
