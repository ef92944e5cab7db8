//! Starts the page, and saves the game if an exception stops it.

use dial2048_app::{App, Id, Msg, words::Words};
use dial2048_board::Canvas;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

use super::browser::{document, element, on, property, set_attribute, window};
use super::{APP, OUTPUT, Output, ask, send, send_later};
use super::{address, controls, host, journal, sound, storage};

/// Puts back the saves that a killed browser lost. Call it before [`mount`], which need not wait for
/// it for ever: a game that has started catches up.
pub fn recover(done: js_sys::Function) {
    send_later(async move {
        let is_late = journal::open().await.is_ok() && ask(|_| ()).is_some();
        done.call0(&JsValue::NULL).unwrap_throw();
        is_late.then_some(Msg::StorageChanged(None))
    });
}

/// Starts the game in a document that holds the elements of index.html. `words` is the file of
/// `language`, and `browser_language` is the one to use when the player has chosen none. `opening` is
/// the log of the opening, if that has run, and `scene_began` is when its last animation began.
pub fn mount(
    browser_language: String,
    language: &str,
    words: &str,
    opening: Option<String>,
    scene_began: Option<f64>,
) {
    let body = document().body().unwrap_throw();
    body.insert_adjacent_html("beforeend", include_str!("../../app.html")).unwrap_throw();

    let host = Box::new(host::Browser { language: browser_language });
    let storage = Box::new(storage::LocalStorage(window().local_storage().ok().flatten()));
    let canvas = Canvas::new(element(Id::Board));
    APP.set(Some(App::new(host, storage, Words::parse(language, words))));
    OUTPUT.set(Some(Box::new(Output::new(canvas.clone()))));
    if let Some(log) = opening {
        send(Msg::TakeIn(log));
        canvas.carry_on(scene_began);
    }

    controls::listen();
    sound::listen();
    on(&window(), "storage", on_storage);
    on(&window(), "online", |_| send(Msg::Online));
    on(&window(), "pagehide", on_visibility);
    on(&document(), "visibilitychange", on_visibility);
    on(&window(), "pageshow", |event| {
        // A page in the back/forward cache has heard nothing of what other tabs saved.
        if property(event, "persisted").is_truthy() {
            on_visibility(event);
        }
    });
    // This sends a message, and so brings a view, even where there is no link.
    address::listen();
    // Last, since boot.js reports whatever goes wrong before the game has started.
    on(&window(), "error", on_error);
}

fn on_storage(event: &Event) {
    let key = property(event, "key");
    if key.is_null() {
        // Storage has been cleared, and the journal has to follow.
        journal::flush();
    }
    if key != journal::MARK_KEY {
        send(Msg::StorageChanged(key.as_string()));
    }
}

fn on_visibility(_: &Event) {
    send(Msg::VisibilityChanged);
    // A hidden page's timers may never run.
    journal::flush();
}

/// An exception stops the game only if it cut a message short, which leaves the output absent for
/// good. Any other, such as one from an extension's script, does no harm.
fn on_error(_: &Event) {
    let check = Closure::once_into_js(|| match OUTPUT.take() {
        None => rescue(),
        output => OUTPUT.set(output),
    });
    // Not yet: an extension's listener may have thrown in the middle of a message, which goes on.
    window().queue_microtask(check.unchecked_ref());
}

/// Saves the game and says to reload, using nothing that the exception may have left half-done.
fn rescue() {
    APP.with(|app| {
        if let Ok(Some(app)) = app.try_borrow_mut().as_deref_mut() {
            app.update(Msg::VisibilityChanged);
        }
    });
    let apology = element::<Element>(Id::Fault).text_content();
    element::<Element>(Id::Notice).set_text_content(apology.as_deref());
    set_attribute(&element(Id::NoticeBar), "data-kind", Some("problem"));
    set_attribute(&element(Id::Status), "data-notice", Some("problem"));
}
