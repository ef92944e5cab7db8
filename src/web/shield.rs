//! One rule for the whole page: a control that has just appeared under the pointer ignores the second
//! press of a double tap. The control that was pressed is left alone, so Undo twice undoes twice.

use std::cell::Cell;

use js_sys::{Date, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

use super::browser::{document, within};

/// The longest gap within a double tap.
const DOUBLE_TAP_MS: f64 = 450.0;
/// CSS pixels by which the second tap may miss the first.
const WOBBLE: f64 = 24.0;
const CONTROLS: &str =
    "a, button, label, summary, textarea, select:not(label *), input:not(label *)";

#[wasm_bindgen]
extern "C" {
    /// web-sys has `Element::animate` only behind its flag for unstable interfaces.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, milliseconds: f64);
}

thread_local! {
    /// The time and place of the last press on a button.
    static LAST: Cell<[f64; 3]> = const { Cell::new([0.0; 3]) };
}

pub struct Press {
    button: Element,
    /// Where a second tap may land: on the spot, or anywhere on the button as it was.
    spots: Vec<(f64, f64)>,
}

impl Press {
    pub fn on(button: &Element, event: &MouseEvent) -> Self {
        let (x, y) = (event.client_x().into(), event.client_y().into());
        LAST.set([Date::now(), x, y]);
        let bounds = button.get_bounding_client_rect();
        let mut spots = vec![(x, y)];
        for across in [0.1, 0.5, 0.9] {
            for down in [0.1, 0.5, 0.9] {
                spots.push((
                    bounds.left() + across * bounds.width(),
                    bounds.top() + down * bounds.height(),
                ));
            }
        }
        Self { button: button.clone(), spots }
    }

    /// For the dialog's backdrop, which is no element and so cannot be shielded.
    pub fn is_repeated_by(event: &MouseEvent) -> bool {
        let [time, x, y] = LAST.get();
        let distance =
            (f64::from(event.client_x()) - x).abs().max((f64::from(event.client_y()) - y).abs());
        (0.0..DOUBLE_TAP_MS).contains(&(Date::now() - time)) && distance < WOBBLE
    }

    /// An animation ends by itself, so this needs no timer and leaves nothing behind.
    pub fn shield_what_appeared(self) {
        let untouchable = JSON::parse(r#"{"pointerEvents":["none","none"]}"#).unwrap_throw();
        for (x, y) in self.spots {
            let under = document().element_from_point(x as f32, y as f32);
            let control = under.and_then(|under| within(&under, CONTROLS));
            if let Some(control) = control.filter(|control| *control != self.button) {
                control.unchecked_ref::<Animatable>().animate(&untouchable, DOUBLE_TAP_MS);
            }
        }
    }
}
