//! The page's end of the line to the coach, which is fetched when it is first asked something.

use dial2048_coach::protocol::Answer;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::browser::listener;
use super::network::in_build;
use super::{Event, push, send};
use dial2048_app::Msg;

#[derive(Default)]
pub struct Coach {
    worker: Option<(Worker, [EventListener; 2])>,
    is_ready: bool,
    /// A message posted before the worker's wasm runs would be lost, so it waits here.
    waiting: Option<Uint8Array>,
}

impl Coach {
    pub fn ask(&mut self, question: &[u8]) {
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
        let sent = self.worker.as_ref().is_some_and(|(worker, _)| {
            question.is_none_or(|question| worker.post_message(&question).is_ok())
        });
        if !sent {
            send(Msg::CoachFailed);
        }
    }
}

impl Drop for Coach {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.worker {
            worker.terminate();
        }
    }
}

fn start() -> Option<(Worker, [EventListener; 2])> {
    let worker = Worker::new(&in_build("coach.js")).ok()?;
    let listeners = [
        listener(&worker, "message", receive),
        listener(&worker, "error", |_| send(Msg::CoachFailed)),
    ];
    Some((worker, listeners))
}

fn receive(event: &web_sys::Event) {
    let bytes =
        event.unchecked_ref::<MessageEvent>().data().unchecked_into::<Uint8Array>().to_vec();
    push(match Answer::decode(&bytes) {
        Ok((id, answer)) => Event::App(Msg::Answer(id, answer)),
        Err(_) if bytes.is_empty() => Event::CoachReady,
        Err(_) => Event::App(Msg::CoachFailed),
    });
}
