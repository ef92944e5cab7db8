//! The one queue that every event goes through.
//!
//! Calls such as `focus()` run listeners before they return. The page is therefore taken out of
//! its cell while it handles an event: a listener that finds the cell empty leaves its event in
//! the queue, and nothing is ever borrowed across a call into the browser.

use std::cell::Cell;

use super::Page;
use crate::app::Msg;

pub enum Event {
    App(Msg),
    Frame(f64),
    /// The canvas's size, density or colours may have changed, or its pixels were lost.
    CanvasStale,
    CoachReady,
    PointerLifted,
}

thread_local! {
    static PAGE: Cell<Option<Box<Page>>> = const { Cell::new(None) };
    static WAITING: Cell<Vec<Event>> = const { Cell::new(Vec::new()) };
}

pub(super) fn start(page: Page) {
    PAGE.set(Some(Box::new(page)));
}

pub fn send(msg: Msg) {
    push(Event::App(msg));
}

pub fn push(event: Event) {
    let mut events = WAITING.take();
    events.push(event);
    let Some(mut page) = PAGE.take() else { return WAITING.set(events) };
    while !events.is_empty() {
        events.into_iter().for_each(|event| page.handle(event));
        events = WAITING.take();
    }
    PAGE.set(Some(page));
}
