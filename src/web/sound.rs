//! Tones and the vibration tick.

use gloo_timers::callback::Timeout;
use js_sys::{Date, Promise};
use web_sys::{AudioContext, AudioContextState};

use super::browser::{has, on, window};
use super::{Event, push, send_later};
use dial2048_core::rules::{Band, Tile};
use dial2048_kit::tones::{self, Note, pitch};

const SLIDE_HERTZ: f32 = 165.0;
const THUD_HERTZ: f32 = 98.0;
/// From one note of a fanfare to the next.
const BEAT_SECONDS: f64 = 0.085;
const TICK_MS: u32 = 10;
/// A running context keeps the audio device awake, so it is suspended after this much silence.
const IDLE_MS: u32 = 5000;
/// A tone that could not start within this time would no longer go with its move.
const LATE_MS: f64 = 150.0;

/// iOS starts audio only during a tap, and a swipe is not one. So every tap tries, as does the Sound
/// switch, whose `change` comes once sound is on.
pub fn listen() {
    for tap in ["pointerup", "touchend", "change"] {
        on(&window(), tap, |_| push(Event::Tapped));
    }
}

#[derive(Default)]
pub struct Sound {
    is_on: bool,
    /// Made at the first tap or tone: browsers allow sound only after the player has acted.
    context: Option<AudioContext>,
    suspension: Option<Timeout>,
}

impl Sound {
    pub fn turn(&mut self, on: bool) {
        if std::mem::replace(&mut self.is_on, on) && !on {
            self.suspension = None;
            self.context.iter().for_each(|context| _ = context.suspend());
        }
    }

    pub fn wake(&mut self) {
        self.resume();
    }

    pub fn play(&mut self, merged: Option<Tile>) {
        let (hertz, volume, seconds) = match merged {
            Some(tile) => (pitch(tile.rank().clamp(2, 21) - 2), 0.16, 0.2),
            None => (SLIDE_HERTZ, 0.05, 0.06),
        };
        self.sound(Note { hertz, volume, starts: 0.0, seconds });
    }

    pub fn thud(&mut self) {
        self.sound(Note { hertz: THUD_HERTZ, volume: 0.3, starts: BEAT_SECONDS, seconds: 0.14 });
    }

    /// Higher for a harder band.
    pub fn click(&mut self, band: Band) {
        let hertz = pitch(10 + band as u8);
        self.sound(Note { hertz, volume: 0.12, starts: 0.0, seconds: 0.03 });
    }

    pub fn fanfare(&mut self, notes: u8) {
        for note in 1..=notes {
            let starts = f64::from(note) * BEAT_SECONDS;
            let seconds = if note == notes { 0.7 } else { 0.25 };
            self.sound(Note { hertz: pitch(6 + note), volume: 0.1, starts, seconds });
        }
    }

    fn sound(&mut self, note: Note) {
        let Some((context, resumed)) = self.resume() else { return };
        let asked_at = Date::now();
        send_later(async move {
            let is_running = context.state() == AudioContextState::Running;
            if is_running || resumed.await.is_ok() && Date::now() - asked_at < LATE_MS {
                // A tone that fails is not worth a notice.
                let _ = tones::play(&context, &note);
            }
            None
        });
    }

    fn resume(&mut self) -> Option<(AudioContext, Promise)> {
        if self.is_on && self.context.is_none() {
            self.context = AudioContext::new().ok();
        }
        let context = self.context.clone().filter(|_| self.is_on)?;
        let idle = context.clone();
        self.suspension = Some(Timeout::new(IDLE_MS, move || _ = idle.suspend()));
        let resumed = context.resume().ok()?;
        Some((context, resumed))
    }
}

pub fn vibrate() {
    let navigator = window().navigator();
    if has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(TICK_MS);
    }
}
