//! The wall's sounds: the countdown, the last seconds, and the podium.

use dial2048_kit::browser::field;
use dial2048_kit::tones::{self, Note};
use dial2048_room::round::Stage;
use dial2048_room_pages::storage;
use web_sys::{AudioContext, AudioContextState};

/// It is there if the host has turned sound off.
const MUTED_KEY: &str = "dial2048-host-muted";
/// The podium's steps rise at these seconds, as in podium.css.
const STEPS: [f64; 3] = [0.3, 1.3, 2.8];

thread_local! {
    /// A browser keeps it silent until the host has pressed something.
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

pub fn show_switch() {
    field("sound").set_checked(storage::read(MUTED_KEY).is_none());
}

pub fn remember_switch() {
    if field("sound").checked() {
        storage::forget(MUTED_KEY)
    } else {
        _ = storage::write(MUTED_KEY, "")
    }
}

pub fn wake() {
    CONTEXT.with(|context| context.iter().for_each(|context| _ = context.resume()));
}

/// The round has gone from one stage to another.
pub fn follow(before: Option<Stage>, now: Option<Stage>) {
    let note =
        |pitch, starts, seconds| Note { hertz: tones::pitch(pitch), volume: 0.2, starts, seconds };
    let notes = match (before, now) {
        _ if before == now => return,
        (_, Some(Stage::Countdown(_) | Stage::Playing(Some(1..=5)))) => vec![note(5, 0.0, 0.2)],
        (Some(Stage::Countdown(_)), Some(Stage::Playing(_))) => vec![note(10, 0.0, 0.7)],
        (Some(Stage::Playing(_)), Some(Stage::Paused(_))) => {
            vec![note(8, 0.0, 0.3), note(5, 0.2, 0.6)]
        }
        (Some(Stage::Playing(_) | Stage::Collecting), Some(Stage::Closed)) => {
            let fanfare = (0..5).map(|beat| note(7 + beat, STEPS[2] + 0.1 * f64::from(beat), 0.8));
            [note(3, STEPS[0], 0.4), note(5, STEPS[1], 0.4)].into_iter().chain(fanfare).collect()
        }
        _ => return,
    };
    CONTEXT.with(|context| {
        // One that is not running would play all these later, at once.
        let running = context.as_ref().filter(|it| it.state() == AudioContextState::Running);
        if let Some(context) = running.filter(|_| field("sound").checked()) {
            notes.iter().for_each(|note| _ = tones::play(context, note));
        }
    });
}
