//! Single notes on the Web Audio API, from one scale.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// A pentatonic scale from A3, in hertz: any two notes in a row sound well together.
const SCALE: [f32; 5] = [220.0, 247.5, 275.0, 330.0, 366.7];

/// One note, which fades.
pub struct Note {
    /// Its pitch.
    pub hertz: f32,
    /// From 0 to 1.
    pub volume: f32,
    /// In seconds from now.
    pub starts: f64,
    /// How long it takes to fade.
    pub seconds: f64,
}

/// So many notes up the scale.
pub fn pitch(note: u8) -> f32 {
    let note = usize::from(note);
    SCALE[note % SCALE.len()] * f32::from(1_u8 << (note / SCALE.len()))
}

/// The context must be running.
pub fn play(context: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let &Note { hertz, volume, starts, seconds } = note;
    let oscillator = context.create_oscillator()?;
    let envelope = context.create_gain()?;
    let start = context.current_time() + starts;
    let end = start + seconds;
    oscillator.frequency().set_value(hertz);
    envelope
        .gain()
        .set_value_at_time(volume, start)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
