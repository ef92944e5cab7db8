//! `/join`: the players' page. [`Phone`] has its logic. This file joins that to the server, to
//! storage and to the clock; `input` has the listeners, and `view` describes the result.

mod input;
mod review;
mod seat_store;
mod view;

use std::cell::RefCell;

use dial2048_board::{Canvas, Scene};
use dial2048_core::rules::{Board, Direction};
use dial2048_kit::Dom;
use dial2048_kit::browser::{by_id, element, field, focus, set_attribute};
use dial2048_room::lines::{FromPhone, ToPhone};
use dial2048_room::phone::Phone;
use dial2048_room::refused::Refused;
use dial2048_room::round::Stage;
use dial2048_room_pages::connection::{Connection, random};
use dial2048_room_pages::words;
use gloo_timers::callback::Interval;
use seat_store::SeatStore;
use wasm_bindgen::prelude::*;

const TICK_MS: u32 = 100;

/// Chosen before the name is typed, so that Enter cannot give one player's points to another.
#[derive(Clone, Copy, PartialEq)]
enum NameChange {
    Correction,
    NewPlayer,
}

struct Page {
    phone: Phone,
    connection: Connection,
    store: SeatStore,
    canvas: Canvas,
    dom: Dom,
    name_change: Option<NameChange>,
    /// A newer tab has the seat, so this one has stopped.
    is_replaced: bool,
    /// What is on the screen, so that a tick which changes nothing costs nothing.
    shown: Option<(Option<Stage>, bool, bool)>,
    drawn: Option<Board>,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// static/boot.js calls this.
#[wasm_bindgen]
pub fn start() {
    let code = by_id("status").get_attribute("data-code").unwrap_or_default();
    if code.is_empty() {
        return ask_for_code(Refused::NoRoom);
    }
    let (store, saved) = SeatStore::open(&code);
    let restored = saved.and_then(|saved| Phone::restored(&saved, random()));
    let phone = restored
        .unwrap_or_else(|| Phone::new(format!("{:020}{:020}", random(), random()), random()));
    let on_answer = || update(Page::hear);
    PAGE.set(Some(Page {
        connection: Connection::new(format!("rooms/{code}/play"), phone.token.clone(), on_answer),
        canvas: Canvas::new(element("board")),
        dom: Dom::default(),
        phone,
        store,
        name_change: None,
        is_replaced: false,
        shown: None,
        drawn: None,
    }));
    input::listen();
    tick();
    Interval::new(TICK_MS, tick).forget();
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This is the wasm of a room's page. Run `scripts/host live` to see it.");
}

/// Leaves only the form for a code, and says why, if a code was given.
fn ask_for_code(why: Refused) {
    set_attribute(&by_id("status"), "data-code", Some(""));
    if !field("code").value().is_empty() {
        by_id("notice").set_text_content(Some(&words::why(why)));
    }
    focus("code");
    field("code").select();
}

fn with_page(act: impl FnOnce(&mut Page)) {
    PAGE.with_borrow_mut(|page| {
        let Some(page) = page else { return };
        if !page.is_replaced && page.store.has_newer_tab() {
            page.is_replaced = true;
            page.connection.hang_up();
            page.show();
        }
        if !page.is_replaced && page.connection.dismissal().is_none() {
            act(page);
        }
    });
}

/// Every event comes through here. A move is stored before it is shown, so a reload is no undo, and
/// the token is stored before the server can give it a seat.
fn update(change: impl FnOnce(&mut Page)) {
    with_page(|page| {
        change(page);
        page.store.keep(&page.phone);
        page.send();
        page.show();
    });
}

fn tick() {
    with_page(|page| {
        page.send();
        if page.shown != Some(page.what_time_changes()) {
            page.show();
        }
    });
}

impl Page {
    fn stage(&self) -> Option<Stage> {
        self.phone.stage(self.connection.now())
    }

    fn has_seat(&self) -> bool {
        self.phone.seat().is_some_and(|seat| seat.standing.plays())
    }

    fn what_time_changes(&self) -> (Option<Stage>, bool, bool) {
        (self.stage(), self.connection.is_lost(), self.phone.plays_on(self.connection.now()))
    }

    fn hear(&mut self) {
        for line in self.connection.receive().split('\n').filter_map(ToPhone::read) {
            if matches!(&line, ToPhone::Seat(seat) if Some(seat) != self.phone.seat()) {
                self.name_change = None;
            }
            self.phone.hear(line);
        }
    }

    fn send(&mut self) {
        if !self.connection.is_due() {
            return;
        }
        if self.connection.begins_a_visit() {
            self.phone.connect();
        }
        let messages = self.phone.outgoing(self.connection.now());
        self.connection.send(&messages.iter().map(FromPhone::write).collect::<Vec<_>>());
    }

    fn play(&mut self, direction: Direction) {
        if let Some(step) = self.phone.play(direction, self.connection.now()) {
            let game = self.phone.board(self.connection.now());
            self.canvas.show(Scene::moved(game, step));
            self.drawn = Some(*game.position().board());
            by_id("speech").set_text_content(Some(&view::spoken(&step)));
        }
    }

    fn show(&mut self) {
        let is_playing = |stage| matches!(stage, Some(Stage::Playing(_)));
        let before = self.shown.replace(self.what_time_changes());
        if let Some(why) = self.connection.dismissal() {
            return ask_for_code(why);
        }
        let asks_name = || !by_id("name-form").has_attribute("hidden");
        let asked_name = asks_name();
        self.dom.show(view::of(self));
        // The field must not keep the keys, or a phone's keyboard, once it is gone.
        if asked_name && !asks_name() {
            focus("board");
        }
        if is_playing(self.stage()) && !before.is_some_and(|(stage, ..)| is_playing(stage)) {
            self.name_change = None;
            focus("board");
        }
        // Or the player would miss the next round.
        if self.phone.replay().is_none() {
            review::close();
        }

        let game = self.phone.board(self.connection.now());
        let board = *game.position().board();
        match self.drawn.replace(board) {
            Some(drawn) if drawn != board => self.canvas.show(Scene::dealt(game)),
            Some(_) => {}
            None => self.canvas.show(Scene::still(game)),
        }
    }
}
