//! The browser, and only the browser. Listeners turn events into messages for the [`App`], and
//! what it answers is carried out here.

mod address;
mod binding;
mod browser;
mod controls;
mod dom;
mod files;
mod host;
mod keyboard;
mod lists;
mod network;
mod output;
mod pointer;
mod queue;
mod sharing;
mod shield;
mod sound;
mod storage;
mod timers;
mod worker;

use std::cell::{Cell, RefCell};

use web_sys::Element;

use browser::{document, element, on, property, set_attribute, window};
use dial2048_app::{App, Msg, parts::posting, view::Id, words::Words};
use output::Output;
use queue::{Event, send};

thread_local! {
    // Two cells, so that an exception while showing or drawing leaves the game itself within reach.
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static OUTPUT: Cell<Option<Box<Output>>> = const { Cell::new(None) };
}

/// Starts the game in a document that holds the elements of index.html. `words` is the file of
/// `language`, and `browser_language` is the one to use when the player has chosen none.
pub fn mount(browser_language: String, language: &str, words: &str) {
    let (host, storage) =
        (host::Browser { language: browser_language }, storage::LocalStorage::open());
    APP.set(Some(App::new(Box::new(host), Box::new(storage), Words::parse(language, words))));
    OUTPUT.set(Some(Box::new(Output::new())));
    queue::start(handle);

    keyboard::listen(pointer::listen());
    controls::listen();
    on(&window(), "storage", |_| send(Msg::StorageChanged));
    on(&window(), "online", |_| send(Msg::Posting(posting::Msg::Retry)));
    on(&window(), "pagehide", |_| send(Msg::VisibilityChanged));
    on(&document(), "visibilitychange", |_| send(Msg::VisibilityChanged));
    address::listen();
    // Last, since boot.js reports whatever goes wrong before the game has started.
    on(&window(), "error", |event| {
        // Extensions and chat apps put scripts of their own into the page. What those throw has not
        // passed through the game, and does it no harm.
        let stack = property(&property(event, "error"), "stack").as_string().unwrap_or_default();
        if queue::is_cut_off() || stack.contains("wasm-function") {
            rescue();
        }
    });
}

fn handle(event: Event) {
    let Some(mut output) = OUTPUT.take() else { return };
    match event {
        Event::App(msg) => {
            output.before(&msg);
            let effects = APP.with_borrow_mut(|app| app.as_mut().map(|app| app.update(msg)));
            let next = APP.with_borrow(|app| app.as_ref().map(|app| output.describe(app)));
            if let (Some(effects), Some(next)) = (effects, next) {
                output.show(next, effects);
            }
        }
        Event::Tapped => output.sound.wake(),
        Event::CoachReady => output.coach.ready(),
    }
    OUTPUT.set(Some(output));
}

/// The one place where an exception ends up, whatever threw it. It saves the game and says to reload,
/// using nothing that the exception may have left half-done.
fn rescue() {
    APP.with(|app| {
        if let Ok(Some(app)) = app.try_borrow_mut().as_deref_mut() {
            app.update(Msg::VisibilityChanged);
        }
    });
    queue::stop();
    element::<Element>(Id::Notice)
        .set_text_content(element::<Element>(Id::Fault).text_content().as_deref());
    set_attribute(&element(Id::NoticeBar), "data-kind", Some("problem"));
    set_attribute(&element(Id::Status), "data-notice", Some(""));
}
