//! `/join`: the players' page. [`Phone`] has its logic. This file joins that to the socket, to
//! storage and to the clock; `input` has the listeners, and `view` shows the result.

// A `main` would bring along the standard library's start-up code, which a page has no use for.
#![cfg_attr(target_arch = "wasm32", no_main)]

mod input;
mod seat_store;
mod view;

use std::cell::RefCell;

use dial2048_board::browser::{by_id, window};
use dial2048_board::{Canvas, Scene};
use dial2048_core::rules::{Band, Board, Direction};
use dial2048_room::lines::{BATCH_MS, Hello, ToPhone};
use dial2048_room::phone::Phone;
use dial2048_room::refused::Refused;
use dial2048_room::round::Stage;
use dial2048_room_pages::dom;
use dial2048_room_pages::socket::Socket;
use gloo_timers::callback::Interval;
use seat_store::SeatStore;
use wasm_bindgen::prelude::*;
use web_sys::Window;

const TICK_MS: u32 = 100;

struct Page {
    phone: Phone,
    socket: Socket,
    store: SeatStore,
    canvas: Canvas,
    /// The player has pressed "Change player", to join under another name.
    is_changing_seats: bool,
    /// The tab that shows the last round's replay.
    replay_tab: Option<Window>,
    /// What is on the screen, so that a tick which changes nothing costs nothing.
    shown: Option<(Option<Stage>, bool)>,
    drawn: Option<(Board, Band)>,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// static/boot.js calls this.
#[wasm_bindgen]
pub fn start() {
    let code = by_id("status").get_attribute("data-code").unwrap_or_default();
    if code.is_empty() {
        return view::ask_for_code(Refused::NoRoom);
    }
    let (store, saved) = SeatStore::open(&code, random());
    let restored = saved.and_then(|saved| Phone::restored(&saved, random()));
    let phone = restored
        .unwrap_or_else(|| Phone::new(format!("{:020}{:020}", random(), random()), random()));
    let hello = Hello { code, secret: phone.token.clone() };
    PAGE.set(Some(Page {
        socket: Socket::new("rooms/play", &hello, |message| update(&mut |page| page.hear(message))),
        canvas: Canvas::new(by_id("board").unchecked_into()),
        phone,
        store,
        is_changing_seats: false,
        replay_tab: None,
        shown: None,
        drawn: None,
    }));
    input::listen();
    tick();
    Interval::new(TICK_MS, tick).forget();
    Interval::new(BATCH_MS as u32, || with_page(&mut Page::send)).forget();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is the wasm of a room's page. Run `scripts/host live` to see it.");
}

fn random() -> u64 {
    let mut bytes = [0; 8];
    window().crypto().unwrap_throw().get_random_values_with_u8_array(&mut bytes).unwrap_throw();
    u64::from_le_bytes(bytes)
}

fn with_page(act: &mut dyn FnMut(&mut Page)) {
    PAGE.with_borrow_mut(|page| {
        let Some(page) = page else { return };
        // The server tells an older tab too, but that one may be offline.
        if page.socket.dismissal().is_none() && page.store.has_newer_tab() {
            page.socket.dismiss(Refused::Replaced);
            page.show();
        }
        if page.socket.dismissal().is_none() {
            act(page);
        }
    });
}

/// Every event comes through here. A move is stored before it is shown, so a reload is no undo.
fn update(change: &mut dyn FnMut(&mut Page)) {
    with_page(&mut |page| {
        change(page);
        page.store.keep(&page.phone);
        page.show();
    });
}

fn tick() {
    with_page(&mut |page| {
        if page.socket.keep_up() {
            page.phone.connect();
        }
        if page.shown != Some(page.what_time_changes()) {
            page.show();
        }
    });
}

impl Page {
    fn stage(&self) -> Option<Stage> {
        self.phone.stage(self.socket.now())
    }

    fn what_time_changes(&self) -> (Option<Stage>, bool) {
        (self.stage(), self.socket.is_lost())
    }

    fn hear(&mut self, message: &str) {
        self.socket.read(message, &mut |line| {
            let Some(line) = ToPhone::read(line) else { return };
            if matches!(&line, ToPhone::Seat(seat) if Some(seat) != self.phone.seat()) {
                self.is_changing_seats = false;
            }
            self.phone.hear(line);
        });
    }

    fn send(&mut self) {
        if self.socket.is_connected() {
            for message in self.phone.outgoing(self.socket.now()) {
                self.socket.send(&message.write());
            }
        }
    }

    fn play(&mut self, direction: Direction) {
        if let Some(step) = self.phone.play(direction, self.socket.now()) {
            let game = self.phone.game();
            self.canvas.show(Scene::moved(game, step));
            self.drawn = Some((*game.position().board(), self.phone.level.band()));
            view::announce(&step);
        }
    }

    fn show(&mut self) {
        let is_playing = |stage| matches!(stage, Some(Stage::Playing(_)));
        let before = self.shown.replace(self.what_time_changes());
        view::show(self);
        if is_playing(self.stage()) && !before.is_some_and(|(stage, _)| is_playing(stage)) {
            self.is_changing_seats = false;
            dom::focus("board");
        }
        // Or the player would miss the next round. The main page saves as it closes.
        let is_in_round = matches!(self.stage(), Some(Stage::Countdown(_) | Stage::Playing(_)));
        if let Some(tab) = self.replay_tab.take_if(|_| is_in_round) {
            let _ = tab.close();
        }

        let game = self.phone.game();
        let (board, band) = (*game.position().board(), self.phone.level.band());
        match self.drawn.replace((board, band)) {
            Some((drawn, _)) if drawn != board => self.canvas.show(Scene::dealt(game)),
            // The board's frame has the band's colour.
            Some((_, drawn)) if drawn != band => self.canvas.redraw(),
            Some(_) => {}
            None => self.canvas.show(Scene::still(game)),
        }
    }
}
