//! Each limit gives its sender a clear answer, and disturbs nobody else.

use dial2048_room::host::Command;
use dial2048_room::lines::{FromPhone, Standing};
use dial2048_room::refused::Refused;
use tungstenite::Message;

use super::clients::{Host, Socket};
use crate::harness::{Folder, serve, token};

#[test]
fn a_message_that_is_too_long_too_frequent_or_not_text_ends_only_its_own_socket() {
    let server = serve();
    let host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    let flood = vec![Message::text("done 1"); 2000];
    for (messages, why) in [
        (vec![Message::text("x".repeat(5000))], Refused::TooLarge),
        (vec![Message::text("x".repeat(50_000))], Refused::TooLarge),
        (vec![Message::binary(vec![1, 2])], Refused::Unreadable),
        (flood, Refused::TooFast),
    ] {
        let mut socket = host.visitor(&server, "b").socket;
        messages.into_iter().for_each(|message| socket.raw.write(message).unwrap());
        socket.raw.flush().unwrap();
        assert_eq!(socket.refusal(), why);
        assert_eq!(socket.lines(), None);
    }
    assert_eq!(ada.ask(FromPhone::Join("Ada L.".into())), Ok(Standing::Shown));
}

#[test]
fn a_hello_that_was_held_up_does_not_take_the_seat_from_a_newer_socket() {
    let server = serve();
    let host = Host::of_new_room(&server);
    let mut older = Socket::open(&server, "play", &[]).unwrap();
    let mut ada = host.player(&server, "Ada");
    older.send(&format!("hello {} {}", host.opened.code, token("Ada")));
    assert_eq!(older.refusal(), Refused::Replaced);
    assert_eq!(ada.ask(FromPhone::Join("Ada L.".into())), Ok(Standing::Shown));
}

#[test]
fn a_socket_that_never_says_hello_is_closed() {
    let server = Folder::new().serve(&["--send-seconds", "1"]);
    assert_eq!(Socket::open(&server, "play", &[]).unwrap().lines(), None);
}

#[test]
fn a_full_room_refuses_a_new_player_and_still_lets_its_own_back_in() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    for seated in (50..=500).step_by(50) {
        let mut phones = Vec::new();
        for number in seated - 50..seated {
            let mut socket = host.visitor(&server, &number.to_string()).socket;
            socket.send(&format!("join P{number}"));
            phones.push(socket);
        }
        host.until(|it| it.people.seats.len() == seated);
    }
    let mut late = host.visitor(&server, "late");
    assert_eq!(late.ask(FromPhone::Join("Late".into())), Err(Refused::Full));
    host.visitor(&server, "0").until(|it| it.standing() == Some(Standing::Shown));
    host.send(Command::Remove(1)).until(|it| !it.people.seats[0].admission.plays());
    assert_eq!(late.ask(FromPhone::Join("Late".into())), Ok(Standing::Shown));
}

#[test]
fn wrong_codes_from_one_address_stop_its_guessing_but_never_a_seated_player_or_the_host() {
    let server = serve();
    let host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    let guess = |code: &str| Socket::greeting(&server, "play", code, &token("b")).refusal();
    // No room's code has a letter twice in a row.
    let wrong = (0..1000).take_while(|_| guess("BBBBB") == Refused::NoRoom).count();
    assert!((300..1000).contains(&wrong), "{wrong}");
    assert_eq!(guess(&host.opened.code), Refused::TooManyTries);
    assert_eq!(ada.reload(&server).standing(), Some(Standing::Shown));
    assert_eq!(Host::connect(&server, host.opened.clone()).people.seats.len(), 1);
}

#[test]
fn one_address_makes_only_so_many_open_rooms() {
    let server = Folder::new().serve(&["--open-rooms", "--behind-proxy"]);
    let make =
        |address| server.try_send("POST", "rooms", &[("x-forwarded-for", address)], b"").unwrap();
    assert_eq!((0..1000).take_while(|_| make("192.0.2.1").status == 200).count(), 200);
    assert_eq!(make("192.0.2.1").gist(), "429 too-many-rooms");
    assert_eq!(make("192.0.2.2").status, 200);
}
