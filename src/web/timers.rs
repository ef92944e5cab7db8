//! Runs exactly the timers that the app wants, so that none is left running at rest.

use gloo_timers::callback::Timeout;
use strum::VariantArray;

use super::send;
use dial2048_app::{Msg, Timer};

/// Each running timer, and the delay that it was started with. Dropping a `Timeout` cancels it.
#[derive(Default)]
pub struct Timers([Option<(Timeout, u32)>; Timer::VARIANTS.len()]);

impl Timers {
    /// A timer that is wanted with the same delay as before runs on.
    pub fn follow(&mut self, timer: Timer, delay: Option<u32>) {
        let running = &mut self.0[timer as usize];
        if running.as_ref().map(|(_, delay)| *delay) != delay {
            *running =
                delay.map(|delay| (Timeout::new(delay, move || send(Msg::Tick(timer))), delay));
        }
    }
}
