//! When the board is drawn, and at what resolution. Frames are asked for only while something moves.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, MediaQueryList};

use crate::anim::Scene;
use crate::browser::{document, listener, media, on, on_resize, window};
use crate::painter::Painter;

/// A scene's clock starts a frame early, so that its first frame already shows movement.
const HEAD_START_MS: f64 = 16.0;
/// Within what phones can allocate, however far the page is zoomed.
const MAX_PIXELS: f64 = 3072.0;

/// A board on a `<canvas>`. A clone is another handle to the same board.
///
/// Give the element a square size in CSS: the board follows it, and the screen's density. Its
/// colours are the custom properties `--board`, `--cell`, `--tile-N` and `--ink-N` for each tile N,
/// `--tile-beyond` and `--ink-beyond` for tiles that have none, `--lip` to shade a tile's foot, and
/// `--jewel-rim` around 2048. Its numerals have the element's `font-family`, which must have loaded.
#[derive(Clone)]
pub struct Canvas(Rc<RefCell<State>>);

struct State {
    element: HtmlCanvasElement,
    /// `None` until the next frame measures the canvas and reads the theme.
    painter: Option<Painter>,
    scene: Option<Scene>,
    started_at: Option<f64>,
    next_frame: Option<AnimationFrame>,
    reduced_motion: MediaQueryList,
    /// Fires when the window moves to a screen of another density, which need not resize anything.
    density: Option<(MediaQueryList, EventListener)>,
}

impl Canvas {
    /// Takes charge of `element` for as long as the page lives, or until [`Self::stop`].
    pub fn new(element: HtmlCanvasElement) -> Self {
        let canvas = Self(Rc::new(RefCell::new(State {
            element: element.clone(),
            painter: None,
            scene: None,
            started_at: None,
            next_frame: None,
            reduced_motion: media("(prefers-reduced-motion: reduce)"),
            density: None,
        })));
        let resized = canvas.clone();
        on_resize(&element, move || resized.redraw());
        on(&element, "contextrestored", canvas.redrawer());
        on(&media("(prefers-color-scheme: dark)"), "change", canvas.redrawer());
        on(&media("(forced-colors: active)"), "change", canvas.redrawer());
        on(&window(), "resize", canvas.redrawer());
        // A browser may drop the pixels of a page that is out of sight.
        on(&document(), "visibilitychange", canvas.redrawer());
        if let Some(pinch_zoom) = window().visual_viewport() {
            on(&pinch_zoom, "resize", canvas.redrawer());
        }
        canvas
    }

    /// Plays `scene` from the next frame on, in the place of any that is still running.
    pub fn show(&self, scene: Scene) {
        let state = &mut *self.0.borrow_mut();
        state.scene = Some(scene);
        state.started_at = None;
        self.request_frame(state);
    }

    /// Draws no more, so that another wasm module can have the element. Returns when the scene began.
    pub fn stop(&self) -> Option<f64> {
        let state = &mut *self.0.borrow_mut();
        state.scene = None;
        state.started_at
    }

    /// Plays the scene on from where the board that [stopped](Self::stop) had got to.
    pub fn carry_on(&self, started_at: Option<f64>) {
        self.0.borrow_mut().started_at = started_at;
    }

    /// Measures the canvas and reads the colours again. Call it after changing the page's theme.
    pub fn redraw(&self) {
        // An exception in a frame never gives the borrow back, and the board then stays as it is.
        if let Ok(mut state) = self.0.try_borrow_mut() {
            state.painter = None;
            self.request_frame(&mut state);
        }
    }

    fn redrawer(&self) -> impl FnMut(&Event) + 'static {
        let canvas = self.clone();
        move |_| canvas.redraw()
    }

    fn request_frame(&self, state: &mut State) {
        if state.next_frame.is_none() {
            let canvas = self.clone();
            state.next_frame = Some(request_animation_frame(move |time| canvas.draw_frame(time)));
        }
    }

    fn draw_frame(&self, time: f64) {
        let state = &mut *self.0.borrow_mut();
        state.next_frame = None;
        let Some(scene) = state.scene else { return };
        let started_at = *state.started_at.get_or_insert(time - HEAD_START_MS);
        let elapsed =
            if state.reduced_motion.matches() { f64::INFINITY } else { time - started_at };
        self.watch_density(state);
        let mut painter = match state.painter.take() {
            Some(painter) if painter.size() == scene.size() => painter,
            _ => Painter::new(&state.element, measure_pixels(&state.element), scene.size()),
        };
        painter.paint(scene.sprites(elapsed));
        state.painter = Some(painter);
        if !scene.has_settled(elapsed) {
            self.request_frame(state);
        }
    }

    fn watch_density(&self, state: &mut State) {
        if state.density.as_ref().is_some_and(|(density, _)| density.matches()) {
            return;
        }
        // JavaScript formats the number: Rust's float formatting is 8 KB.
        let ratio = js_sys::JSON::stringify(&window().device_pixel_ratio().into()).unwrap_throw();
        let density = media(&format!("(resolution: {}dppx)", String::from(ratio)));
        let on_change = listener(&density, "change", self.redrawer());
        state.density = Some((density, on_change));
        state.painter = None;
    }
}

/// One canvas pixel for each pixel of the screen.
fn measure_pixels(element: &HtmlCanvasElement) -> u32 {
    let pinch = window().visual_viewport().map_or(1.0, |viewport| viewport.scale().max(1.0));
    let width = element.get_bounding_client_rect().width();
    (width * window().device_pixel_ratio() * pinch).clamp(1.0, MAX_PIXELS).round() as u32
}
