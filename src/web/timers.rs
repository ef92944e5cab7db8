//! Runs exactly the timers that the app wants, so that none is left running at rest.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{
    browser::{callback, window},
    queue,
};
use crate::app::{App, Msg, Timer};

pub struct Timers {
    handles: [Option<i32>; Timer::ALL.len()],
    /// Called with the index of the timer that ran out.
    on_timeout: Function,
}

impl Default for Timers {
    fn default() -> Self {
        let on_timeout = callback(|index| {
            queue::send(Msg::Tick(Timer::ALL[index.as_f64().unwrap_or_default() as usize]))
        });
        Self { handles: Default::default(), on_timeout }
    }
}

impl Timers {
    pub fn follow(&mut self, app: &App) {
        for timer in Timer::ALL {
            match (app.delay(timer), self.handles[timer as usize]) {
                (Some(delay), None) => self.start(timer, delay),
                (None, Some(_)) => self.stop(timer),
                _ => {}
            }
        }
    }

    pub fn stop(&mut self, timer: Timer) {
        if let Some(handle) = self.handles[timer as usize].take() {
            window().clear_timeout_with_handle(handle);
        }
    }

    fn start(&mut self, timer: Timer, delay: u32) {
        let index = JsValue::from(timer as u8);
        let handle = window().set_timeout_with_callback_and_timeout_and_arguments_1(
            &self.on_timeout,
            delay as i32,
            &index,
        );
        self.handles[timer as usize] = handle.ok();
    }
}
