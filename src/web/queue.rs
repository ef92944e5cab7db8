//! The one queue that every event goes through.
//!
//! Calls such as `focus()` run listeners before they return. The page is therefore taken out of
//! its cell while it handles an event: a listener that finds the cell empty leaves its event in
//! the queue, and nothing is ever borrowed across a call into the browser.

use std::cell::{Cell, RefCell};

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
    static WAITING: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn start(page: Page) {
    PAGE.set(Some(Box::new(page)));
}

pub fn send(msg: Msg) {
    push(Event::App(msg));
}

pub fn push(event: Event) {
    WAITING.with_borrow_mut(|waiting| waiting.push(event));
    let Some(mut page) = PAGE.take() else { return };
    while let Some(event) =
        WAITING.with_borrow_mut(|waiting| (!waiting.is_empty()).then(|| waiting.remove(0)))
    {
        page.handle(event);
    }
    PAGE.set(Some(page));
}
