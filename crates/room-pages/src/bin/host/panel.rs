//! The host's own tools, and all that is not for the wall, such as everyone's totals.

use std::cmp::Reverse;

use dial2048_core::words::grouped;
use dial2048_kit::View;
use dial2048_kit::browser::{by_id, document, field, root, set_attribute};
use dial2048_room::host::{self, Admission, Person, Played, Switch};
use dial2048_room_pages::words::WORDS;
use maud::{Markup, html};

use crate::{html, room::Room, waiting};

pub const SWITCHES: [(&str, Switch); 3] = [
    ("lock", Switch::Lock),
    ("approve-names", Switch::ApproveNames),
    ("hide-table", Switch::HideTable),
];

pub fn is_open() -> bool {
    !by_id("panel").has_attribute("hidden")
}

pub fn set_open(is_open: bool) {
    set_attribute(&by_id("panel"), "hidden", (!is_open).then_some(""));
    set_attribute(&by_id("open-panel"), "aria-expanded", Some(&is_open.to_string()));
    // It is opened on the projector, so it shows nobody's points until the host asks again.
    for id in ["everyone", "replays"] {
        set_attribute(&by_id(id), "open", None);
    }
}

pub fn show(view: &mut View, room: &mut Room) {
    // On a phone it is as wide as the page, and stands under the wall.
    let covers_wall = || by_id("panel").client_width() < root().client_width() * 2 / 3;
    if std::mem::take(&mut room.needs_the_wall) && covers_wall() {
        set_open(false);
    }
    if !is_open() && room.editing.is_none() {
        room.read_names.clear();
    }
    waiting::show(view, room);
    show_totals(view, room);
    show_removed(view, room);
    show_settings(room);
    show_keys(view, room);
    view.visible("full-screen", document().fullscreen_enabled());
    let rounds = &room.view.closed_rounds;
    let is_break = room.view.round.is_none_or(|round| round.is_closed);
    view.visible("wall-choices", is_break && !rounds.is_empty());
    view.visible("show-podium", room.view.round.is_some());
    view.visible("show-today", room.people.seats.iter().any(|person| person.today > 0));
    view.visible("show-totals", room.people.seats.iter().any(|person| person.total > 0));
    view.visible("replays", !rounds.is_empty());
    let options = html! {
        @for &number in rounds.iter().rev() {
            option value=(number) { (WORDS.count("host.round", number.into())) }
        }
    };
    html::fill("replay-round", &options);
    // The list is fetched again when it is next opened, since a round or a name in it may be out of date.
    let seats = room.people.seats.iter().filter(|person| person.has_played);
    let names: String = seats.map(|person| html::name_of(person).0).collect();
    html::on_change(&by_id("replays"), &format!("{rounds:?} {names}"), || {
        set_attribute(&by_id("replays"), "open", None);
        show_games(room, &[]);
    });
}

pub fn button(action: &str, number: u32, key: &str) -> Markup {
    html! { button data-do=(action) data-number=(number) { (WORDS.get(key)) } }
}

fn show_totals(view: &mut View, room: &Room) {
    let is_listed = |it: &&Person| matches!(it.admission, Admission::In | Admission::Cleared);
    let mut players: Vec<_> = room.people.seats.iter().filter(is_listed).collect();
    players.sort_by_key(|person| Reverse(person.total));
    let ranks = host::ranks(players.iter().map(|person| person.total));
    let has_earlier_days = players.iter().any(|person| person.today < person.total);
    let totals = players.iter().zip(ranks).map(|(person, rank)| {
        let row = html! {
            span.rank { @if let Some(rank) = rank { (rank) } } " "
            (html::name_of(person)) " "
            @if has_earlier_days { small { (WORDS.count("host.points-today", person.today)) } " " }
            b { (grouped(person.total)) } " "
            (button("edit", person.number, "host.edit"))
        };
        (person.number.to_string(), row)
    });
    html::list("room-totals", totals);

    let host::People { absent, idle, .. } = room.people;
    view.visible("remove-many", absent + idle > 0);
    for (id, key, count) in
        [("clear-absent", "host.clear-absent", absent), ("forget-idle", "host.forget-idle", idle)]
    {
        view.visible(id, count > 0);
        view.text(id, &WORDS.count(key, count as u64));
    }
}

fn show_removed(view: &mut View, room: &Room) {
    let is_out = |it: &&Person| it.admission == Admission::Removed;
    let row = |person: &Person| {
        let row =
            html! { (html::name_of(person)) (button("let-back", person.number, "host.let-back")) };
        (person.number.to_string(), row)
    };
    let rows: Vec<_> = room.people.seats.iter().filter(is_out).map(row).collect();
    view.visible("removed", !rows.is_empty());
    html::list("removed-rows", rows);
}

fn show_settings(room: &Room) {
    let settings = &room.view.settings;
    let states = [settings.is_locked, settings.approves_names, settings.hides_table];
    for ((id, _), is_on) in SWITCHES.into_iter().zip(states) {
        let switch = field(id);
        // After a break it is set afresh, or it could show a change that the server never got.
        let is_connected = room.connection.is_connected();
        html::on_change(&switch, &format!("{is_on} {is_connected}"), || {
            switch.set_checked(is_on);
            switch.set_disabled(!is_connected);
        });
    }
    let (typed, title) = (field("title"), settings.title.as_deref().unwrap_or_default());
    html::on_change(&typed, title, || typed.set_value(title));
}

fn show_keys(view: &mut View, room: &Room) {
    let pass = room.view.pass.as_ref();
    let link =
        pass.map(|pass| format!("{}host?room={}#pass={pass}", room.address(), room.opened.code));
    view.visible("pass-link", link.is_some());
    view.attribute("pass-link", "href", link.as_deref().unwrap_or("host"));
    html::show_qr_code("pass-link", link.as_deref().unwrap_or_default());
    let toggle = if link.is_some() { "host.hide-pass" } else { "host.show-pass" };
    view.text("toggle-pass", WORDS.get(toggle));
    view.visible("revoke", room.view.other_keys > 0);
    view.text("revoke", &WORDS.count("host.revoke", room.view.other_keys as u64));
}

pub fn show_games(room: &Room, games: &[Played]) {
    let row = |game: &Played| {
        html! {
            span.rank { @if let Some(rank) = game.rank { (rank) } } " "
            span {
                @if let Some(person) = room.person(game.seat) { (html::name_of(person)) }
                @if game.rank.is_none() && game.score > 0 { small { (WORDS.get("host.other-game")) } }
            }
            " " b { (grouped(game.score)) } " "
            a.button href=(game.replay) target="_blank" { (WORDS.get("host.watch")) }
        }
    };
    html::list("replay-rows", games.iter().enumerate().map(|(at, it)| (at.to_string(), row(it))));
}
