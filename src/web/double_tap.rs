//! One rule for the whole page: a control that has just appeared under the pointer ignores the second
//! press of a double tap. A button whose words have changed counts as new, as when Stop turns into
//! Hint. One that is still the same is left alone, so Undo twice undoes twice.

use std::cell::RefCell;

use js_sys::{Date, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

use super::browser::{document, is, target, within};

/// The longest gap within a double tap, a slow one included.
const DOUBLE_TAP_MS: f64 = 600.0;
/// CSS pixels by which the second tap may miss the first.
const WOBBLE: f64 = 16.0;
/// A list stands in for its buttons, since rows that are laid out lazily have none until the next frame.
const CONTROLS: &str =
    "ul, a, button, label, summary, textarea, select:not(label *), input:not(label *)";

#[wasm_bindgen]
extern "C" {
    /// web-sys has `Element::animate` only behind its flag for unstable interfaces.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, milliseconds: f64);
}

thread_local! {
    static LAST: RefCell<Option<Press>> = const { RefCell::new(None) };
}

type Spot = (f64, f64);

/// A control, as the player sees it at one moment.
#[derive(PartialEq)]
struct Control {
    element: Element,
    /// What a button says. The text in any other control is its content, not its meaning.
    words: Option<String>,
}

impl Control {
    fn around(inner: &Element) -> Option<Self> {
        let element = within(inner, CONTROLS)?;
        let words = if is(&element, "button") { element.text_content() } else { None };
        Some(Self { element, words })
    }
}

struct Press {
    time: f64,
    spot: Spot,
    control: Option<Control>,
    /// Where a second tap may land, and the control that was there.
    surroundings: Vec<(Spot, Option<Control>)>,
}

impl Press {
    fn time_left(&self) -> Option<f64> {
        let elapsed = Date::now() - self.time;
        (0.0..DOUBLE_TAP_MS).contains(&elapsed).then_some(DOUBLE_TAP_MS - elapsed)
    }
}

/// Remembers what lies around a click, before the click changes anything.
pub fn note_press(event: &MouseEvent) {
    let spot = spot_of(event);
    let control = Control::around(&target(event));
    let bounds = control.as_ref().map(|control| control.element.get_bounding_client_rect());
    let mut surroundings = Vec::new();
    let mut look = |spot| surroundings.push((spot, control_at(spot)));
    for across in [-1.0, 0.0, 1.0] {
        for down in [-1.0, 0.0, 1.0] {
            look((spot.0 + across * WOBBLE, spot.1 + down * WOBBLE));
            if let Some(bounds) = &bounds {
                look((
                    bounds.left() + (0.5 + 0.4 * across) * bounds.width(),
                    bounds.top() + (0.5 + 0.4 * down) * bounds.height(),
                ));
            }
        }
    }
    LAST.set(Some(Press { time: Date::now(), spot, control, surroundings }));
}

/// Follows every change to the page, since some answers to a press come a moment later. An animation
/// ends by itself, so this needs no timer and leaves nothing behind.
pub fn cover_what_appeared() {
    let Some(press) = LAST.take() else { return };
    let Some(time_left) = press.time_left() else { return };
    let untouchable = JSON::parse(r#"{"pointerEvents":["none","none"]}"#).unwrap_throw();
    for (spot, before) in &press.surroundings {
        let control = control_at(*spot);
        if let Some(new) =
            control.as_ref().filter(|_| ![before, &press.control].contains(&&control))
        {
            new.element.unchecked_ref::<Animatable>().animate(&untouchable, time_left);
        }
    }
    LAST.set(Some(press));
}

/// For the dialog's backdrop, which is no element and so cannot be covered.
pub fn is_second_press(event: &MouseEvent) -> bool {
    let (x, y) = spot_of(event);
    LAST.with_borrow(|last| {
        last.as_ref().is_some_and(|press| {
            let distance = (x - press.spot.0).abs().max((y - press.spot.1).abs());
            press.time_left().is_some() && distance <= WOBBLE
        })
    })
}

fn spot_of(event: &MouseEvent) -> Spot {
    (event.client_x().into(), event.client_y().into())
}

fn control_at((x, y): Spot) -> Option<Control> {
    Control::around(&document().element_from_point(x as f32, y as f32)?)
}
