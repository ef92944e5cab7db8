//! Tones and the vibration tick.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::browser::{has, window};
use crate::rules::Tile;

/// A pentatonic scale from A3, in hertz: any two merges in a row sound well together.
const SCALE: [f32; 5] = [220.0, 247.5, 275.0, 330.0, 366.7];
const SLIDE_HERTZ: f32 = 165.0;
const TICK_MS: u32 = 10;

/// The context is made at the first tone: browsers allow sound only after the player has acted.
#[derive(Default)]
pub struct Sound(Option<AudioContext>);

impl Sound {
    /// Phones suspend the context while the page is hidden, and Safari lets it start only as a
    /// finger lifts, which is after a swipe has fired.
    pub fn wake(&self) {
        if let Some(context) = &self.0 {
            let _ = context.resume();
        }
    }

    pub fn play(&mut self, merged: Option<Tile>) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
        self.wake();
        if let Some(context) = &self.0 {
            // A tone that fails is not worth a notice.
            let _ = match merged {
                Some(tile) => tone(context, pitch(tile), 0.16, 0.2),
                None => tone(context, SLIDE_HERTZ, 0.05, 0.06),
            };
        }
    }
}

fn pitch(tile: Tile) -> f32 {
    let note = usize::from(tile.rank().clamp(2, 21) - 2);
    SCALE[note % SCALE.len()] * f32::from(1_u8 << (note / SCALE.len()))
}

fn tone(context: &AudioContext, hertz: f32, volume: f32, seconds: f64) -> Result<(), JsValue> {
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    let (start, end) = (context.current_time(), context.current_time() + seconds);
    oscillator.frequency().set_value(hertz);
    envelope
        .gain()
        .set_value_at_time(volume, start)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(end)
}

pub fn vibrate() {
    let navigator = window().navigator();
    if has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(TICK_MS);
    }
}
