//! When the board is drawn, and at what resolution. Frames are asked for only while something moves.

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, MediaQueryList};

use super::{
    browser::{element, listener, media, on, on_resize, window},
    painter::Painter,
    queue::{self, Event},
};
use crate::app::view::{Id, scene::Scene};

/// A scene's clock starts a frame early, so that its first frame already shows movement.
const HEAD_START_MS: f64 = 16.0;
/// Within what phones can allocate, however far the page is zoomed.
const MAX_PIXELS: f64 = 3072.0;

pub struct Canvas {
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

fn stale(_: &web_sys::Event) {
    queue::push(Event::CanvasStale);
}

impl Canvas {
    pub fn new() -> Self {
        let element: HtmlCanvasElement = element(Id::Board);
        on_resize(&element, || queue::push(Event::CanvasStale));
        on(&element, "contextrestored", stale);
        on(&media("(prefers-color-scheme: dark)"), "change", stale);
        on(&media("(forced-colors: active)"), "change", stale);
        on(&window(), "resize", stale);
        if let Some(pinch_zoom) = window().visual_viewport() {
            on(&pinch_zoom, "resize", stale);
        }
        Self {
            element,
            painter: None,
            scene: None,
            started_at: None,
            next_frame: None,
            reduced_motion: media("(prefers-reduced-motion: reduce)"),
            density: None,
        }
    }

    pub fn show(&mut self, scene: Scene) {
        self.scene = Some(scene);
        self.started_at = None;
        self.request_frame();
    }

    pub fn refresh(&mut self) {
        self.painter = None;
        self.request_frame();
    }

    pub fn frame(&mut self, time: f64) {
        self.next_frame = None;
        let Some(scene) = self.scene else { return };
        let started_at = *self.started_at.get_or_insert(time - HEAD_START_MS);
        let elapsed = if self.reduced_motion.matches() { f64::INFINITY } else { time - started_at };
        let size = scene.board.size();
        self.watch_density();
        let mut painter = match self.painter.take() {
            Some(painter) if painter.size() == size => painter,
            _ => Painter::new(&self.element, self.measure_pixels(), size),
        };
        painter.paint(scene.sprites(elapsed));
        self.painter = Some(painter);
        if !scene.has_settled(elapsed) {
            self.request_frame();
        }
    }

    fn request_frame(&mut self) {
        self.next_frame
            .get_or_insert_with(|| request_animation_frame(|time| queue::push(Event::Frame(time))));
    }

    /// One canvas pixel for each pixel of the screen.
    fn measure_pixels(&self) -> u32 {
        let pinch = window().visual_viewport().map_or(1.0, |viewport| viewport.scale().max(1.0));
        let width = self.element.get_bounding_client_rect().width();
        ((width * window().device_pixel_ratio() * pinch).clamp(1.0, MAX_PIXELS) + 0.5) as u32
    }

    fn watch_density(&mut self) {
        if self.density.as_ref().is_none_or(|(density, _)| !density.matches()) {
            // JavaScript formats the number: Rust's float formatting is 8 KB.
            let ratio =
                js_sys::JSON::stringify(&window().device_pixel_ratio().into()).unwrap_throw();
            let density = media(&format!("(resolution: {}dppx)", String::from(ratio)));
            let on_change = listener(&density, "change", stale);
            self.density = Some((density, on_change));
            self.painter = None;
        }
    }
}
