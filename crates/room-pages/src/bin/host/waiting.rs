//! What waits for the host: held names, and phones that say "This is me".

use dial2048_kit::View;
use dial2048_room::host::{Admission, Claim, Exposure, Person};
use dial2048_room_pages::words::WORDS;
use maud::{Markup, html};

use crate::{html, panel::button, room::Room};

fn held(room: &Room) -> impl Iterator<Item = &Person> {
    room.people.seats.iter().filter(|person| match person.admission {
        Admission::In => matches!(person.exposure, Exposure::Held | Exposure::Doubtful),
        Admission::Asking => true,
        Admission::Cleared | Admission::Removed => false,
    })
}

fn claims(room: &Room) -> impl Iterator<Item = (&Claim, &Person)> {
    room.people.claims.iter().filter_map(|claim| Some((claim, room.person(claim.seat)?)))
}

/// The names that can be revealed together. Any other is revealed by itself, so that the host can
/// approve a Dickson without showing the class an obscenity.
pub fn unread_names(room: &Room) -> Vec<String> {
    let unread = held(room).filter(|it| it.exposure == Exposure::Held && !room.can_read(it));
    unread.map(|person| person.name.clone()).collect()
}

/// Why a claim may not be true, if there is a reason.
fn doubt(room: &Room, claim: &Claim, person: &Person) -> Option<&'static str> {
    if person.is_connected {
        Some("host.seat-in-use")
    } else if room.people.claims.iter().filter(|other| other.seat == claim.seat).count() > 1 {
        Some("host.claimed-twice")
    } else {
        None
    }
}

/// The seats and the claims. It leaves out each that is unread or in doubt, for the host to judge singly.
pub fn approval_of_all(room: &Room) -> (Vec<(u32, String)>, Vec<u32>) {
    let seats = held(room).filter(|it| room.can_read(it) && it.exposure != Exposure::Doubtful);
    let claims = claims(room).filter(|(claim, person)| doubt(room, claim, person).is_none());
    (
        seats.map(|it| (it.number, it.name.clone())).collect(),
        claims.map(|(claim, _)| claim.number).collect(),
    )
}

fn name(room: &Room, person: &Person) -> Markup {
    html::name(person.number, Some(&*person.name).filter(|_| room.can_read(person)))
}

/// An initial lets the host pick Dickson from the held names. One Chinese character or emoji could
/// be the whole insult, so only a letter of an alphabet is given.
fn reveal_button(person: &Person) -> Markup {
    let initial = person.name.chars().next().filter(|it| it.is_lowercase() || it.is_uppercase());
    let label = match initial {
        Some(initial) => WORDS.fill("host.read-initial", &[("initial", &initial.to_string())]),
        None => WORDS.get("host.read").into(),
    };
    html! { button data-do="read-name" data-number=(person.number) { (label) } }
}

fn claim_row(room: &Room, claim: &Claim, person: &Person) -> Markup {
    html! {
        span {
            (name(room, person))
            small { (WORDS.count("host.claims", claim.number.into())) }
            @if let Some(doubt) = doubt(room, claim, person) { small.doubt { (WORDS.get(doubt)) } }
        }
        @if !room.can_read(person) { (reveal_button(person)) }
        (button("grant", claim.number, "host.approve"))
        (button("decline", claim.number, "host.decline"))
    }
}

fn held_row(room: &Room, person: &Person) -> Markup {
    let is_asking = person.admission == Admission::Asking;
    html! {
        span {
            (name(room, person))
            @if is_asking { small { (WORDS.get("host.asks-again")) } }
            @if person.exposure == Exposure::Doubtful { small { (WORDS.get("host.doubtful")) } }
        }
        @if room.can_read(person) {
            (button("approve", person.number, "host.approve"))
        } @else {
            (reveal_button(person))
        }
        @if is_asking {
            (button("remove", person.number, "host.decline"))
        } @else {
            (button("hide-name", person.number, "host.keep-hidden"))
        }
    }
}

pub fn show(view: &mut View, room: &Room) {
    let claims = claims(room)
        .map(|(claim, person)| (format!("claim-{}", claim.number), claim_row(room, claim, person)));
    let names = held(room).map(|person| (person.number.to_string(), held_row(room, person)));
    let rows: Vec<_> = claims.chain(names).collect();
    for id in ["waiting", "waiting-count"] {
        view.visible(id, !rows.is_empty());
    }
    view.text("waiting-count", &WORDS.count("host.waiting-count", rows.len() as u64));
    view.visible("read-names", unread_names(room).len() > 1);
    let (seats, claims) = approval_of_all(room);
    view.visible("approve-all", !seats.is_empty() || !claims.is_empty());
    html::list("waiting-rows", rows);
}
