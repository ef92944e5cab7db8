//! The host's own tools, and all that is not for the wall, such as everyone's totals.

use std::cmp::Reverse;

use dial2048_board::browser::{by_id, root};
use dial2048_core::words::grouped;
use dial2048_room::host::{self, Admission, Person, Played};
use dial2048_room_pages::dom::{self, attribute, flag, text, visible};
use dial2048_room_pages::words;
use maud::{Markup, html};

use crate::{html, room::Room, waiting};

pub fn is_open() -> bool {
    !by_id("panel").has_attribute("hidden")
}

pub fn set_open(is_open: bool) {
    visible("panel", is_open);
    attribute("open-panel", "aria-expanded", &is_open.to_string());
}

pub fn show(room: &mut Room) {
    // On a phone it is as wide as the page, and stands under the wall.
    let covers_wall = || by_id("panel").client_width() < root().client_width() * 2 / 3;
    if std::mem::take(&mut room.needs_the_wall) && covers_wall() {
        set_open(false);
    }
    if !is_open() && room.editing.is_none() {
        room.read_names.clear();
    }
    waiting::show(room);
    show_totals(room);
    show_removed(room);
    show_settings(room);
    show_keys(room);
    let rounds = room.view.closed_rounds;
    visible("replays", rounds > 0);
    let options = html! {
        @for number in (1..=rounds).rev() {
            option value=(number) { (words::count("host.round", number.into())) }
        }
    };
    html::fill("replay-round", &options);
    // The list is fetched again when it is next opened, since a round or a name in it may be out of date.
    let seats = room.people.seats.iter().filter(|person| person.has_played);
    let names: String = seats.map(|person| html::name_of(person).0).collect();
    html::on_change(&by_id("replays"), &format!("{rounds} {names}"), || {
        flag("replays", "open", false);
        show_games(room, &[]);
    });
}

pub fn button(action: &str, number: u32, key: &str) -> Markup {
    html! { button data-do=(action) data-number=(number) { (words::get(key)) } }
}

fn show_totals(room: &Room) {
    let is_listed = |it: &&Person| matches!(it.admission, Admission::In | Admission::Cleared);
    let mut players: Vec<_> = room.people.seats.iter().filter(is_listed).collect();
    players.sort_by_key(|person| Reverse(person.total));
    let ranks = host::ranks(players.iter().map(|person| person.total));
    let totals = players.iter().zip(ranks).map(|(person, rank)| {
        let row = html! {
            span.rank { @if let Some(rank) = rank { (rank) } } " "
            (html::name_of(person)) " " b { (grouped(person.total)) } " "
            (button("edit", person.number, "host.edit"))
        };
        (person.number.to_string(), row)
    });
    html::list("room-totals", totals);

    let host::People { absent, idle, .. } = room.people;
    visible("remove-many", absent + idle > 0);
    for (id, key, count) in
        [("clear-absent", "host.clear-absent", absent), ("forget-idle", "host.forget-idle", idle)]
    {
        visible(id, count > 0);
        text(id, &words::count(key, count as u64));
    }
}

fn show_removed(room: &Room) {
    let is_out = |it: &&Person| it.admission == Admission::Removed;
    let row = |person: &Person| {
        let row =
            html! { (html::name_of(person)) (button("let-back", person.number, "host.let-back")) };
        (person.number.to_string(), row)
    };
    let rows: Vec<_> = room.people.seats.iter().filter(is_out).map(row).collect();
    visible("removed", !rows.is_empty());
    html::list("removed-rows", rows);
}

fn show_settings(room: &Room) {
    let settings = &room.view.settings;
    for (id, is_on) in [("lock", settings.is_locked), ("approve-names", settings.approves_names)] {
        let switch = dom::input(id);
        // After a break it is set afresh, or it could show a change that the server never got.
        let is_connected = room.connection.is_connected();
        html::on_change(&switch, &format!("{is_on} {is_connected}"), || {
            switch.set_checked(is_on);
            switch.set_disabled(!is_connected);
        });
    }
    let (field, title) = (dom::input("title"), settings.title.as_deref().unwrap_or_default());
    html::on_change(&field, title, || field.set_value(title));
}

fn show_keys(room: &Room) {
    let pass = room.view.pass.as_ref();
    let link =
        pass.map(|pass| format!("{}host?room={}#pass={pass}", room.address(), room.opened.code));
    visible("pass-link", link.is_some());
    attribute("pass-link", "href", link.as_deref().unwrap_or("host"));
    html::show_qr_code("pass-link", link.as_deref().unwrap_or_default());
    text(
        "toggle-pass",
        &words::get(if link.is_some() { "host.hide-pass" } else { "host.show-pass" }),
    );
    visible("revoke", room.view.other_keys > 0);
    text("revoke", &words::count("host.revoke", room.view.other_keys as u64));
}

pub fn show_games(room: &Room, games: &[Played]) {
    let row = |game: &Played| {
        html! {
            span.rank { @if let Some(rank) = game.rank { (rank) } } " "
            span {
                @if let Some(person) = room.person(game.seat) { (html::name_of(person)) }
                @if game.rank.is_none() && game.score > 0 { small { (words::get("host.other-game")) } }
            }
            " " b { (grouped(game.score)) } " "
            a.button href=(game.replay) target="_blank" { (words::get("host.watch")) }
        }
    };
    html::list("replay-rows", games.iter().enumerate().map(|(at, it)| (at.to_string(), row(it))));
}
