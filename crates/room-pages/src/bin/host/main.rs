//! `/host`: the projector's page. The server says how the room is, and this shows it.
//!
//! `start` lists the rooms and opens one. `wall`, `demonstration`, `leader`, `debrief`, `panel`, `waiting`
//! and `dialogs` show it, `sound` plays along, `actions` has what the buttons do, and `requests`
//! what is asked apart from the room's own connection.

mod actions;
mod controls;
mod debrief;
mod demonstration;
mod dialogs;
mod html;
mod leader;
mod panel;
mod requests;
mod room;
mod sound;
mod start;
mod waiting;
mod wall;

use std::cell::RefCell;

use demonstration::Demonstration;
use dial2048_board::Canvas;
use dial2048_kit::{Dom, View, browser::element};
use dial2048_room::host::Opened;
use dial2048_room::refused::Refused;
use dial2048_room_pages::words;
use gloo_timers::callback::Interval;
use room::Room;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

const TICK_MS: u32 = 100;
const ADDRESSES_MS: u32 = 5000;

thread_local! {
    static ROOM: RefCell<Option<Room>> = const { RefCell::new(None) };
    static DOM: RefCell<Dom> = RefCell::default();
    static CANVAS: Canvas = Canvas::new(element("board"));
}

/// static/boot.js calls this.
#[wasm_bindgen]
pub fn start() {
    actions::listen();
    Interval::new(TICK_MS, tick).forget();
    Interval::new(ADDRESSES_MS, || spawn_local(look_up_addresses())).forget();
    let mut demonstration = Demonstration::new();
    Interval::new(demonstration::MOVE_MS, move || {
        if ROOM.with_borrow(|room| room.as_ref().is_some_and(Room::is_in_lobby)) {
            demonstration.step();
        }
    })
    .forget();
    spawn_local(async { enter(start::follow_address().await).await });
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This is the wasm of a room's page. Run `scripts/host live` to see it.");
}

/// Shows this room, or else the list of rooms, with the reason if there is one.
async fn enter(opened: Result<Opened, Option<String>>) {
    match opened {
        Ok(opened) => {
            start::remember(&opened);
            // Before the code shows, so that it never stands beside an address that is wrong.
            let addresses = requests::get_from(&opened, "addresses").await.unwrap_or_default();
            ROOM.set(Some(Room::new(opened, addresses, || update(Room::hear))));
            tick();
        }
        Err(problem) => {
            ROOM.set(None);
            start::show_rooms(problem).await;
        }
    }
}

/// Every event in a room comes through here.
fn update(change: impl FnOnce(&mut Room)) {
    ROOM.with_borrow_mut(|room| {
        let Some(room) = room else { return };
        change(room);
        room.send();
        let stage = room.stage();
        sound::follow(std::mem::replace(&mut room.sounded, stage), stage);
        let mut view = View::default();
        if room.is_known {
            wall::show(&mut view, room);
            panel::show(&mut view, room);
            dialogs::show(&mut view, room);
        }
        view.text("notice", &room.notice().unwrap_or_default());
        show(view);
        html::fit_names("room-table");
        html::fit_names("leader");
    });
}

fn show(view: View) {
    DOM.with_borrow_mut(|dom| dom.show(view));
}

fn opened() -> Option<Opened> {
    ROOM.with_borrow(|room| Some(room.as_ref()?.opened.clone()))
}

fn tick() {
    let dismissal = ROOM.with_borrow(|room| room.as_ref()?.connection.dismissal());
    if let Some(why) = dismissal
        && let Some(mut room) = ROOM.take()
    {
        dialogs::close(&mut room);
        return spawn_local(leave(room.opened.code, why));
    }
    if ROOM.with_borrow_mut(|room| room.as_mut().is_some_and(Room::tick)) {
        update(|_| {});
    }
}

async fn leave(code: String, why: Refused) {
    start::forget(&code);
    let opened = match why {
        Refused::WrongKey => start::open_as_owner(&code).await.ok(),
        _ => None,
    };
    enter(opened.ok_or(Some(words::why(why)))).await;
}

async fn look_up_addresses() {
    if let Some(opened) = opened()
        && let Ok(addresses) = requests::get_from(&opened, "addresses").await
    {
        update(|room| room.addresses = addresses);
    }
}
