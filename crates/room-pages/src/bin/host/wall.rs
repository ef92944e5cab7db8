//! What the whole room sees: the code and the lobby, the round, and the podium.

use dial2048_core::rules::Level;
use dial2048_core::words::grouped;
use dial2048_kit::View;
use dial2048_kit::browser::{by_id, document};
use dial2048_room::host::{Break, Row};
use dial2048_room::round::{HURRY_SECONDS, Round, Stage, clock_face};
use dial2048_room_pages::words::WORDS;
use maud::{Markup, html};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlSelectElement, Url};

use crate::phrase::Phrase;
use crate::room::{Room, is_loopback};
use crate::{html, leader};

pub fn show(view: &mut View, room: &Room) {
    let round = room.view.round;
    let in_break = room.view.in_break;
    let stage = match room.stage() {
        Some(Stage::Countdown(_)) => "countdown",
        Some(Stage::Playing(_) | Stage::Collecting) => "playing",
        _ if in_break == Break::Lobby => "lobby",
        _ if in_break == Break::Winner && room.table.leader.is_some() => "winner",
        _ => "podium",
    };
    view.visible("start", false);
    view.visible("wall", true);
    view.attribute("wall", "data-stage", stage);
    show_invitation(view, room);
    show_players(view, room);
    show_table(view, room);
    if let Some(round) = round {
        show_clock(view, room, &round);
        leader::show(view, room, &round);
    }
    show_controls(view, room);
    show_title(view, room, in_break);
}

/// Between rounds, buttons lead to the other things that the wall can show.
fn show_title(view: &mut View, room: &Room, in_break: Break) {
    let round = room.view.round;
    let is_break = round.is_none_or(|round| round.is_closed);
    let title = match in_break {
        _ if !is_break => Phrase::Round,
        Break::Totals => Phrase::Totals,
        Break::Winner => Phrase::Winner,
        Break::Podium | Break::Lobby => Phrase::RoundResult,
    };
    view.text("round-title", &WORDS.count(title, round.map_or(0, |round| round.number.into())));
    view.visible("show-podium", is_break && in_break != Break::Podium && round.is_some());
    view.visible(
        "show-totals",
        is_break && in_break != Break::Totals && room.view.closed_rounds > 1,
    );
    let has_winner = !room.table.rows.is_empty();
    view.visible("show-winner", is_break && in_break == Break::Podium && has_winner);
    view.visible("show-lobby", is_break && in_break != Break::Lobby);
}

fn show_invitation(view: &mut View, room: &Room) {
    let address = room.address();
    let link = format!("{address}join?room={}", room.opened.code);
    view.text("room-code", &room.opened.code);
    view.text("room-title", room.view.settings.title.as_deref().unwrap_or("2048 Dial"));
    view.attribute("room-link", "href", &link);
    view.attribute("play-too", "href", &format!("join?room={}", room.opened.code));
    view.text("room-link", &format!("{}join", address.trim_start_matches("http://")));
    html::show_qr_code("qr", &link);
    view.visible("locked", room.view.settings.is_locked);

    let host = Url::new(&address).map(|address| address.hostname()).unwrap_or_default();
    view.visible("local-only", is_loopback(&host));
    view.visible("other-addresses", room.address_choices().len() > 1);
    let options = html! {
        @for choice in room.address_choices() { option selected[*choice == address] { (choice) } }
    };
    html::fill("address", &options);
    view.flag("trouble", "open", room.has_waited_in_vain());
}

fn show_players(view: &mut View, room: &Room) {
    let seats = room.people.seats.iter();
    let players: Vec<_> = seats.filter(|it| it.admission.plays() && it.is_present).collect();
    let connected = players.iter().filter(|person| person.is_connected).count();
    let key = match connected {
        0 => Phrase::NobodyYet,
        1 => Phrase::OnePlayer,
        _ => Phrase::Players,
    };
    view.text("player-count", &WORDS.count(key, connected as u64));
    // About 16 short names, and about 40. Bytes make a Chinese character count for more, as it should.
    let crowd = match players.iter().map(|person| person.name.len() + 3).sum::<usize>() {
        0..=144 => "few",
        145..=360 => "class",
        _ => "hall",
    };
    view.attribute("room-players", "data-crowd", crowd);
    // The newest comes first, so that each player sees their own name arrive.
    let chips = players.iter().rev().map(|person| {
        let chip = html! {
            button data-do="edit" data-number=(person.number) data-away[!person.is_connected] {
                (html::name_of(person))
            }
        };
        (person.number.to_string(), chip)
    });
    html::list("room-players", chips);
}

fn show_table(view: &mut View, room: &Room) {
    let table = &room.table;
    html::list("room-table", table.rows.iter().map(|it| (it.seat.to_string(), row(it))));
    let others = (table.players - table.rows.len()) as u64;
    let note = if table.players == 0 {
        WORDS.get(Phrase::NobodyInRound).into()
    } else if table.awaited > 0 {
        WORDS.count(Phrase::Awaited, table.awaited as u64)
    } else if table.rows.is_empty() {
        let is_open = room.view.round.is_some_and(|round| !round.is_closed);
        let is_hidden = is_open && room.view.settings.hides_table;
        WORDS.count(if is_hidden { Phrase::TableHidden } else { Phrase::NoPoints }, others)
    } else if others > 0 {
        WORDS.count(Phrase::Others, others)
    } else {
        String::new()
    };
    view.text("table-note", &note);
    view.attribute("places", "data-rows", &table.rows.len().to_string());
}

fn row(row: &Row) -> Markup {
    let band = row.level.and_then(Level::new).map(|level| level.band().name());
    html! {
        div data-rank=(row.rank) data-do="edit" data-number=(row.seat) {
            span.rank { (row.rank) } " "
            (html::name(row.seat, row.name.as_deref())) " "
            span.band data-band=[band] { (band.map(|it| WORDS.named("band", it)).unwrap_or_default()) }
            " " b.score { (grouped(row.score)) }
        }
    }
}

fn show_clock(view: &mut View, room: &Room, round: &Round) {
    let stage = round.stage(room.connection.now());
    let (clock, note) = match stage {
        Stage::Countdown(left) => return view.text("countdown-number", &left.to_string()),
        Stage::Playing(Some(left)) => (clock_face(left), ""),
        Stage::Playing(None) => {
            let finished = format!("{}/{}", room.table.finished, room.table.players);
            (finished, WORDS.get(Phrase::Finished))
        }
        Stage::Collecting | Stage::Closed => (clock_face(0), WORDS.get(Phrase::Collecting)),
    };
    view.text("clock", &clock);
    view.text("clock-note", note);
    view.flag("clock", "data-hurry", matches!(stage, Stage::Playing(Some(..=HURRY_SECONDS))));
}

fn show_controls(view: &mut View, room: &Room) {
    let is_open = room.view.round.is_some_and(|round| !round.is_closed);
    view.visible("round-end", is_open);
    view.visible("hide-table", is_open);
    view.visible("round-start", !is_open);
    view.visible("round-length", !is_open);
    for id in ["round-start", "round-end"] {
        view.enabled(id, room.connection.is_connected());
    }
    let is_first = room.view.round.is_none();
    view.text("round-start", WORDS.get(if is_first { Phrase::Start } else { Phrase::NextRound }));
    let is_hidden = room.view.settings.hides_table;
    view.text(
        "hide-table",
        WORDS.get(if is_hidden { Phrase::ShowTable } else { Phrase::HideTable }),
    );
    view.visible("full-screen", document().fullscreen_enabled());
    if let Some(seconds) = room.view.last_length.map(|seconds| seconds.to_string()) {
        let lengths: HtmlSelectElement = by_id("round-length").unchecked_into();
        html::on_change(&lengths, &seconds, || lengths.set_value(&seconds));
    }
}
