//! The one queue that every event goes through.
//!
//! Calls such as `focus()` run listeners before they return. An event that arrives while another is
//! being handled therefore waits here for its turn.

use std::cell::Cell;

use dial2048_app::Msg;

pub enum Event {
    App(Msg),
    CoachReady,
    /// A finger or the mouse button has lifted, which is when a browser lets sound start.
    Tapped,
}

thread_local! {
    /// Absent while it is running.
    static HANDLER: Cell<Option<fn(Event)>> = const { Cell::new(None) };
    static WAITING: Cell<Vec<Event>> = const { Cell::new(Vec::new()) };
}

pub fn start(handler: fn(Event)) {
    HANDLER.set(Some(handler));
}

pub fn stop() {
    HANDLER.set(None);
}

/// Asked after an exception: whether it ended the handler half-way.
pub fn is_cut_off() -> bool {
    HANDLER.get().is_none()
}

pub fn send(msg: Msg) {
    push(Event::App(msg));
}

/// Sends the message that `task` comes to, if any.
pub fn send_later(task: impl Future<Output = Option<Msg>> + 'static) {
    wasm_bindgen_futures::spawn_local(async { task.await.into_iter().for_each(send) });
}

pub fn push(event: Event) {
    let mut events = WAITING.take();
    events.push(event);
    let Some(handler) = HANDLER.take() else { return WAITING.set(events) };
    while !events.is_empty() {
        events.into_iter().for_each(handler);
        events = WAITING.take();
    }
    HANDLER.set(Some(handler));
}
