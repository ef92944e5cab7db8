//! The page's end of the line to the coach, which is fetched when it is first asked something.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MessageEvent, Worker};

use super::{
    browser::{element, on},
    queue::{self, Event},
};
use crate::app::Msg;
use crate::coach::protocol::Advice;

#[derive(Default)]
pub struct Coach {
    worker: Option<Worker>,
    is_ready: bool,
    /// A message posted before the worker's wasm runs would be lost, so it waits here.
    waiting: Option<Uint32Array>,
}

impl Coach {
    pub fn ask(&mut self, question: &[u32]) {
        self.waiting = Some(question.into());
        if self.worker.is_none() {
            self.worker = start();
        }
        self.post();
    }

    pub fn ready(&mut self) {
        self.is_ready = true;
        self.post();
    }

    fn post(&mut self) {
        let question = self.waiting.take_if(|_| self.is_ready);
        let sent = self.worker.as_ref().is_some_and(|worker| {
            question.is_none_or(|question| worker.post_message(&question).is_ok())
        });
        if !sent {
            queue::send(Msg::CoachFailed);
        }
    }
}

impl Drop for Coach {
    fn drop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.terminate();
        }
    }
}

fn start() -> Option<Worker> {
    // The address names this build's folder, so page and worker can never come from two builds.
    let worker =
        Worker::new(&element::<Element>("coach-address").get_attribute("content")?).ok()?;
    on(&worker, "message", receive);
    on(&worker, "error", |_| queue::send(Msg::CoachFailed));
    Some(worker)
}

fn receive(event: JsValue) {
    let data: Uint32Array = event.unchecked_into::<MessageEvent>().data().unchecked_into();
    let mut words = Vec::new();
    for index in 0..data.length() {
        words.push(data.get_index(index));
    }
    queue::push(match Advice::decode(&words) {
        Some((id, advice)) => Event::App(Msg::Advice(id, advice)),
        None if words.is_empty() => Event::CoachReady,
        None => Event::App(Msg::CoachFailed),
    });
}
