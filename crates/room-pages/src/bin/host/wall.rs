//! What the whole room sees: the code and the lobby, the round, and the podium.

use dial2048_core::rules::Level;
use dial2048_core::words::grouped;
use dial2048_kit::View;
use dial2048_room::host::{Break, Row};
use dial2048_room::qr::is_loopback;
use dial2048_room::round::{HURRY_SECONDS, Kind, Round, Stage, clock_face};
use dial2048_room_pages::words::WORDS;
use maud::{Markup, html};

use crate::{controls, debrief, html, leader, room::Room};

pub fn show(view: &mut View, room: &Room) {
    let stage = match (room.stage(), room.view.in_break) {
        (Some(Stage::Countdown(_)), _) => "countdown",
        (Some(Stage::Playing(_) | Stage::Paused(_) | Stage::Collecting), _) => "playing",
        (_, Break::Lobby) => "lobby",
        (_, Break::Dots) => "dots",
        (_, Break::OnePlayer | Break::Class) => "tiles",
        (_, Break::Winner(..)) => "winner",
        (_, Break::Podium | Break::Today | Break::Totals) => "podium",
    };
    view.visible("start", false);
    view.visible("wall", true);
    view.attribute("wall", "data-stage", stage);
    show_invitation(view, room);
    show_players(view, room);
    show_table(view, room);
    show_title(view, room);
    if let Some(round) = room.view.round {
        show_clock(view, room, &round);
    }
    leader::show(view, room);
    debrief::show(view, room);
    controls::show(view, room);
}

fn show_title(view: &mut View, room: &Room) {
    let round = room.view.round.unwrap_or_default();
    let (title, number) = match room.view.in_break {
        Break::Dots => ("host.dial-and-score", 0),
        Break::OnePlayer => ("host.ones-tiles", room.debrief.one.count()),
        Break::Class => {
            // With one seed for all, more players make no larger sample.
            let is_shared = round.kind != Kind::Experiment;
            let title = if is_shared { "host.shared-tiles" } else { "host.class-tiles" };
            (title, room.debrief.groups.iter().map(|it| it.1.count()).sum())
        }
        Break::Winner(..) => ("host.winner", 0),
        Break::Today => ("host.today", 0),
        Break::Totals => ("host.totals", 0),
        _ if round.is_closed => ("host.round-result", round.number.into()),
        _ if round.paused.is_some() => ("host.paused", 0),
        _ => ("host.round", round.number.into()),
    };
    view.text("round-title", &WORDS.count(title, number));
    let rule = match round.kind {
        Kind::Match => "host.match-is",
        Kind::Race => "host.race-is",
        Kind::Experiment => "host.experiment-is",
    };
    view.text("how-to-win", &WORDS.count(rule, round.kind.moves() as u64));
}

fn show_invitation(view: &mut View, room: &Room) {
    let address = room.address();
    let link = format!("{address}join?room={}", room.opened.code);
    view.text("room-code", &room.opened.code);
    view.text("room-title", room.view.settings.title.as_deref().unwrap_or("2048 Dial"));
    view.attribute("room-link", "href", &link);
    view.flag("room-link", "inert", !room.is_in_lobby());
    view.attribute("play-too", "href", &format!("join?room={}", room.opened.code));
    view.text("room-link", &format!("{}join", address.trim_start_matches("http://")));
    html::show_qr_code("qr", &link);
    view.visible("locked", room.view.settings.is_locked);

    view.visible("local-only", is_loopback(&address));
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
        0 => "host.nobody-yet",
        1 => "host.one-player",
        _ => "host.players",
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
        WORDS.get("host.nobody-in-round").into()
    } else if table.awaited > 0 {
        WORDS.count("host.awaited", table.awaited as u64)
    } else if table.rows.is_empty() {
        let is_open = room.view.round.is_some_and(|round| !round.is_closed);
        let is_hidden = is_open && room.view.settings.hides_table;
        WORDS.count(if is_hidden { "host.table-hidden" } else { "host.no-points" }, others)
    } else if others > 0 {
        WORDS.count("host.others", others)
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
            // Or whoever is merely furthest on would seem to be winning.
            @if let Some(left) = row.moves_left {
                small { (WORDS.count(if left == 0 { "host.done" } else { "host.moves-left" }, left as u64)) } " "
            }
            span.band data-band=[band] { (band.map(|it| WORDS.named("band", it)).unwrap_or_default()) }
            " " b.score { (grouped(row.score)) }
        }
    }
}

fn show_clock(view: &mut View, room: &Room, round: &Round) {
    let stage = round.stage(room.connection.now());
    let finished = format!("{}/{}", room.table.finished, room.table.players);
    let have_finished = WORDS.get("host.finished");
    let (clock, note) = match stage {
        Stage::Countdown(left) => {
            view.attribute("countdown-number", "data-tile", &(128 >> left.min(3)).to_string());
            return view.text("countdown-number", &left.to_string());
        }
        Stage::Playing(None) | Stage::Paused(None) => (finished, have_finished.into()),
        Stage::Playing(Some(left)) | Stage::Paused(Some(left)) => {
            let note = (round.kind != Kind::Race).then(|| format!("{finished} {have_finished}"));
            (clock_face(left), note.unwrap_or_default())
        }
        Stage::Collecting | Stage::Closed => (clock_face(0), WORDS.get("host.collecting").into()),
    };
    view.text("clock", &clock);
    view.text("clock-note", &note);
    view.flag("clock", "data-hurry", matches!(stage, Stage::Playing(Some(..=HURRY_SECONDS))));
}
