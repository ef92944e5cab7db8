//! Each limit gives its sender a clear answer, and disturbs nobody else.

use dial2048_room::lines::{FromPhone, SECRET_HEADER, Standing};
use dial2048_room::refused::Refused;

use super::clients::{Connection, Host};
use crate::harness::{Folder, read_to_end, serve, token};

#[test]
fn a_request_that_is_too_long_or_unreadable_is_refused_whole() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    let stranger = host.visitor(&server, "b").connection;
    let joining = "visit 1 0\njoin Bo";
    for (body, status, why) in [
        (format!("{joining}\n{}", "x".repeat(5000)).into_bytes(), 413, "too-large"),
        (format!("{joining}{}", "\ndone 1".repeat(20)).into_bytes(), 413, "too-large"),
        ([joining.as_bytes(), b"\xff"].concat(), 400, "unreadable"),
        (b"join Bo".to_vec(), 400, "unreadable"),
        (b"visit 1 5\njoin Bo".to_vec(), 409, "lost-visit"),
    ] {
        let answer = stranger.post(body);
        assert_eq!((answer.status, answer.body), (status, format!("turned-away {why}")));
    }
    assert_eq!(ada.ask(FromPhone::Join("Ada L.".into())), Ok(Standing::Shown));
    assert_eq!(
        host.until(|it| it.people.seats.iter().any(|it| it.name == "Ada L.")).people.seats.len(),
        1
    );
}

#[test]
fn a_request_whose_body_never_comes_is_ended() {
    let server = Folder::new().serve(&["--send-seconds", "1"]);
    let (code, token) = (Host::of_new_room(&server).opened.code, token("a"));
    let head = format!(
        "POST /rooms/{code}/play HTTP/1.1\r\nhost: test\r\n{SECRET_HEADER}: {token}\r\ncontent-length: 9\r\n\r\n"
    );
    assert!(read_to_end(server.begin(&head)).ends_with("turned-away lost-visit"));
}

#[test]
fn a_refusal_that_comes_before_the_body_says_that_the_connection_closes() {
    let server = serve();
    let head = format!(
        "POST /rooms/BBBBB/play HTTP/1.1\r\nhost: test\r\n{SECRET_HEADER}: {}\r\ncontent-length: 9\r\n\r\n",
        token("a")
    );
    let answer = read_to_end(server.begin(&head));
    assert!(answer.contains("connection: close") && answer.ends_with("no-room"), "{answer}");
}

#[test]
fn wrong_codes_from_one_address_stop_its_guessing_but_never_a_seated_player_or_the_host() {
    let server = serve();
    let host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    let guess = |code: &str| Connection::new(&server, "play", code, &token("b")).refusal();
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
    let make = |address| {
        let headers = [("x-forwarded-for", address), (SECRET_HEADER, "")];
        server.client.try_send("POST", "rooms", &headers, b"").unwrap()
    };
    assert_eq!((0..1000).take_while(|_| make("192.0.2.1").status == 200).count(), 200);
    assert_eq!(make("192.0.2.1").gist(), "429 too-many-rooms");
    assert_eq!(make("192.0.2.2").status, 200);
}
