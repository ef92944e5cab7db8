//! The host's own tools, and all that is not for the wall: waiting names and everyone's totals.

use std::cmp::Reverse;

use dial2048_board::browser::{by_id, root};
use dial2048_core::words::grouped;
use dial2048_room::host::{self, Admission, Claim, Command, Person, Played};
use dial2048_room_pages::dom::{self, attribute, flag, text, visible};
use dial2048_room_pages::words;
use maud::{Markup, html};
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

use crate::{html, room::Room};

pub fn is_open() -> bool {
    !by_id("panel").has_attribute("hidden")
}

pub fn set_open(is_open: bool) {
    visible("panel", is_open);
    attribute("open-panel", "aria-expanded", &is_open.to_string());
}

pub fn dialog(id: &str) -> HtmlDialogElement {
    by_id(id).unchecked_into()
}

pub fn show(room: &mut Room) {
    // On a phone it is as wide as the page, and stands under the wall.
    let covers_wall = || by_id("panel").client_width() < root().client_width() * 2 / 3;
    if std::mem::take(&mut room.needs_the_wall) && covers_wall() {
        set_open(false);
    }
    show_waiting(room);
    show_totals(room);
    show_settings(room);
    show_keys(room);
    show_renaming(room);
    let rounds = room.view.closed_rounds;
    visible("replays", rounds > 0);
    let options = html! {
        @for number in (1..=rounds).rev() {
            option value=(number) { (words::count("host.round", number.into())) }
        }
    };
    let choice = by_id("replay-round");
    html::on_change(&choice, &options.0, || {
        choice.set_inner_html(&options.0);
        // Its list is of an earlier round. It is fetched again when it is next opened.
        flag("replays", "open", false);
    });
}

fn button(action: &str, number: u32, key: &str) -> Markup {
    html! { button data-do=(action) data-number=(number) { (words::get(key)) } }
}

fn name(person: &Person) -> Markup {
    html::name(person.number, Some(&person.name))
}

fn is_waiting(person: &&Person) -> bool {
    matches!(person.admission, Admission::Unapproved | Admission::Asking)
}

/// Why a claim may not be true, if there is a reason.
fn doubt(room: &Room, claim: &Claim) -> Option<&'static str> {
    if room.person(claim.seat).is_some_and(|person| person.is_connected) {
        Some("host.seat-in-use")
    } else if room.people.claims.iter().filter(|other| other.seat == claim.seat).count() > 1 {
        Some("host.claimed-twice")
    } else {
        None
    }
}

/// It leaves out each claim that is in doubt, for the host to judge singly.
pub fn approval_of_all(room: &Room) -> (Vec<u32>, Vec<u32>) {
    let seats = room.people.seats.iter().filter(is_waiting).map(|person| person.number);
    let claims = room.people.claims.iter().filter(|claim| doubt(room, claim).is_none());
    (seats.collect(), claims.map(|claim| claim.number).collect())
}

fn show_waiting(room: &Room) {
    let mut rows = Vec::new();
    for claim in &room.people.claims {
        let Some(person) = room.person(claim.seat) else { continue };
        let row = html! {
            span {
                (name(person))
                small { (words::count("host.claims", claim.number.into())) }
                @if let Some(doubt) = doubt(room, claim) { small.doubt { (words::get(doubt)) } }
            }
            (button("grant", claim.number, "host.approve"))
            (button("decline", claim.number, "host.decline"))
        };
        rows.push((format!("claim-{}", claim.number), row));
    }
    for person in room.people.seats.iter().filter(is_waiting) {
        let is_asking = person.admission == Admission::Asking;
        let why = if is_asking { "host.asks-again" } else { "host.shown-as" };
        let row = html! {
            span { (name(person)) small { (words::count(why, person.number.into())) } }
            (button("approve", person.number, "host.approve"))
            (button("remove", person.number, "host.remove"))
        };
        rows.push((person.number.to_string(), row));
    }
    visible("waiting", !rows.is_empty());
    visible("waiting-count", !rows.is_empty());
    visible("see-waiting", !rows.is_empty());
    text("see-waiting", &words::count("host.see-waiting", rows.len() as u64));
    text("waiting-count", &words::count("host.waiting-count", rows.len() as u64));
    let (seats, claims) = approval_of_all(room);
    flag("approve-all", "disabled", seats.is_empty() && claims.is_empty());
    html::list("waiting-rows", rows);
}

fn show_totals(room: &Room) {
    let mut players: Vec<_> = room.people.seats.iter().filter(|it| it.admission.plays()).collect();
    players.sort_by_key(|person| Reverse(person.total));
    let ranks = host::ranks(players.iter().map(|person| person.total));
    let totals = players.iter().zip(ranks).map(|(person, rank)| {
        let row = html! {
            span.rank { @if person.total > 0 { (rank) } } " " (name(person)) " " b { (grouped(person.total)) } " "
            (button("edit", person.number, "host.rename"))
            (button("remove", person.number, "host.remove"))
        };
        (person.number.to_string(), row)
    });
    html::list("room-totals", totals);

    let removed = room.people.seats.iter().filter(|it| it.admission == Admission::Removed);
    let rows = removed.map(|person| {
        let row = html! { (name(person)) (button("approve", person.number, "host.let-back")) };
        (person.number.to_string(), row)
    });
    let rows: Vec<_> = rows.collect();
    visible("removed", !rows.is_empty());
    html::list("removed-rows", rows);
}

fn show_settings(room: &Room) {
    let settings = &room.view.settings;
    for (id, is_on) in [("lock", settings.is_locked), ("approve-names", settings.approves_names)] {
        let switch = dom::input(id);
        // After a break it is set afresh, or it could show a change that the server never got.
        let is_connected = room.socket.is_connected();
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

pub fn begin_renaming(room: &mut Room, seat: u32) {
    let Some(person) = room.person(seat) else { return };
    // A name that waits is shown only in the panel, and the dialog is over the wall.
    let is_shown = person.admission == Admission::Shown || is_open();
    let field = dom::input("new-name");
    field.set_value(if is_shown { &person.name } else { "" });
    room.editing = Some((seat, None));
    dialog("player-dialog").show_modal().unwrap_throw();
    field.select();
}

pub fn rename(room: &mut Room) {
    let Some((seat, asked)) = &mut room.editing else { return };
    let name = dial2048_core::name::single_spaced(&dom::input("new-name").value());
    *asked = Some(name.clone());
    let command = Command::Rename(*seat, name);
    room.command(&command);
}

/// The dialog stays until the name has changed, so that a refusal is seen beside what was typed.
fn show_renaming(room: &mut Room) {
    let Some((seat, asked)) = &room.editing else { return };
    text("rename-problem", room.problem().filter(|_| asked.is_some()).unwrap_or_default());
    if room.person(*seat).map(|person| &person.name) == asked.as_ref() {
        room.editing = None;
        dialog("player-dialog").close();
    }
}

pub fn show_games(games: &[Played]) {
    let row = |game: &Played| {
        html! {
            span.rank { @if let Some(rank) = game.rank { (rank) } } " "
            span {
                bdi.name translate="no" { (game.name) }
                @if game.rank.is_none() { small { (words::get("host.other-game")) } }
            }
            " " b { (grouped(game.score)) } " "
            a.button href=(game.replay) target="_blank" { (words::get("host.watch")) }
        }
    };
    html::list("replay-rows", games.iter().enumerate().map(|(at, it)| (at.to_string(), row(it))));
}
