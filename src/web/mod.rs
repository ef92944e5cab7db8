//! The browser, and only the browser.
//!
//! This file is the loop of the Elm architecture. A listener [`send`]s a message, the [`App`] updates
//! itself, the document is brought in line with its view, and its effects are carried out. Each of
//! the other files listens to one thing, or does one kind of effect.

mod address;
mod clipboard;
mod controls;
mod database;
mod dom;
mod files;
mod host;
mod journal;
mod keyboard;
mod modules;
mod names;
mod network;
mod sharing;
mod sound;
mod start;
mod storage;
mod timers;
mod worker;

use std::cell::{Cell, RefCell};

use dial2048_app::{App, Effect, Msg, Timer, view::View, words::Words};
use dial2048_board::Canvas;
use dial2048_kit::{Dom, browser, translate};
use dial2048_store::Theme;
use strum::VariantArray;
use wasm_bindgen::UnwrapThrowExt;

pub use start::{mount, recover};

thread_local! {
    // The app has a cell of its own, so that an exception in the output leaves the game within reach.
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    /// Absent while an event is being handled, and for good after an exception.
    static OUTPUT: Cell<Option<Box<Output>>> = const { Cell::new(None) };
    static WAITING: Cell<Vec<Event>> = const { Cell::new(Vec::new()) };
}

enum Event {
    App(Msg),
    CoachReady,
    /// The player has done something that may let sound start.
    Tapped,
}

fn send(msg: Msg) {
    push(Event::App(msg));
}

/// Sends the message that `task` comes to, if any.
fn send_later(task: impl Future<Output = Option<Msg>> + 'static) {
    wasm_bindgen_futures::spawn_local(async { task.await.into_iter().for_each(send) });
}

/// Calls such as `focus()` run listeners before they return. An event that arrives while another is
/// being handled therefore waits for its turn.
fn push(event: Event) {
    let mut events = WAITING.take();
    events.push(event);
    let Some(mut output) = OUTPUT.take() else { return WAITING.set(events) };
    while !events.is_empty() {
        for event in events {
            output.handle(event);
        }
        events = WAITING.take();
    }
    OUTPUT.set(Some(output));
}

/// Asks the app something. There is no answer once an exception has cut an update short.
fn ask<T>(question: impl FnOnce(&App) -> T) -> Option<T> {
    APP.with(|app| app.try_borrow().ok()?.as_ref().map(question))
}

/// What the app wants of the page. It is a copy, so the app is not borrowed while the browser is called.
struct Wanted {
    view: View,
    /// Only when they are not the ones that the page has.
    words: Option<Words>,
    theme: Theme,
    has_sound: bool,
    address: address::Wanted,
    delays: Vec<Option<u32>>,
}

/// Everything through which the page answers the app.
struct Output {
    dom: Dom,
    canvas: Canvas,
    coach: worker::Coach,
    sound: sound::Sound,
    timers: timers::Timers,
    language: Option<String>,
    theme: Option<Theme>,
}

impl Output {
    fn new(canvas: Canvas) -> Self {
        Self {
            dom: Dom::default(),
            canvas,
            coach: worker::Coach::default(),
            sound: sound::Sound::default(),
            timers: timers::Timers::default(),
            language: None,
            theme: None,
        }
    }

    fn handle(&mut self, event: Event) {
        let msg = match event {
            Event::App(msg) => msg,
            Event::Tapped => return self.sound.wake(),
            Event::CoachReady => return self.coach.ready(),
        };
        if let Msg::Tick(timer) = msg {
            self.timers.follow(timer, None);
        }
        let effects = APP.with_borrow_mut(|app| app.as_mut().unwrap_throw().update(msg));
        // The view comes before the effects: an element cannot take the focus until it is shown.
        self.show(ask(|app| self.wanted_by(app)).unwrap_throw());
        for effect in effects {
            self.carry_out(effect);
        }
    }

    fn wanted_by(&self, app: &App) -> Wanted {
        let is_translated = self.language.as_deref() == Some(app.words().language());
        Wanted {
            view: app.view(),
            words: if is_translated { None } else { Some(app.words().clone()) },
            theme: app.settings().theme,
            has_sound: app.settings().sound,
            address: address::Wanted { screens: app.open_screens() as u32, link: app.open_link() },
            delays: Timer::VARIANTS.iter().map(|&timer| app.delay(timer)).collect(),
        }
    }

    fn show(&mut self, wanted: Wanted) {
        for (&timer, delay) in Timer::VARIANTS.iter().zip(wanted.delays) {
            self.timers.follow(timer, delay);
        }
        if let Some(words) = wanted.words {
            translate(&words);
            // The rows of lists are made anew, from the translated templates.
            self.dom = Dom::default();
            self.language = Some(words.language().to_owned());
        }
        let focused = browser::focused();
        self.dom.show(wanted.view);
        dom::follow_view(focused);
        address::show(wanted.address);
        self.sound.turn(wanted.has_sound);
        if self.theme.replace(wanted.theme) != Some(wanted.theme) {
            self.canvas.redraw();
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Draw(scene) => self.canvas.show(scene),
            Effect::Tone(merged) => self.sound.play(merged),
            Effect::Fanfare(notes) => self.sound.fanfare(notes),
            Effect::Thud => self.sound.thud(),
            Effect::Click(band) => self.sound.click(band),
            Effect::Vibrate => sound::vibrate(),
            Effect::Focus(id) => dom::focus(id),
            Effect::RewindDialog => dom::dialog().set_scroll_top(0),
            Effect::Share(line, link) => sharing::share(&line, &link),
            Effect::Copy(text) => clipboard::copy(&text),
            Effect::Paste => clipboard::paste(),
            Effect::Download(backup) => files::download(&backup),
            Effect::Ask(id, query) => self.coach.ask(&query.encode(id)),
            Effect::DropCoach => self.coach = worker::Coach::default(),
            Effect::LoadSolver => modules::load_solver(),
            Effect::ImportEarlier(backup) => modules::import_earlier(backup),
            Effect::LoadWords(language) => network::load_words(language),
            Effect::ReadTable(address) => network::read_table(&address),
            Effect::Post(address, form) => network::post(&address, &form),
            Effect::AskServer(address, question) => network::ask_server(&address, &question),
        }
    }
}
