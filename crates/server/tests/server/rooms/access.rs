//! Who may make a room, host it, and play in it.

use dial2048_room::host::{Command, Opened};
use dial2048_room::lines::Standing;
use dial2048_room::refused::Refused;

use super::clients::{Host, Socket, make_room, request};
use crate::harness::{Folder, Server, serve, token};

fn post(server: &Server, path: &str, headers: &[(&str, &str)]) -> String {
    let answer = server.try_send("POST", path, headers, b"").unwrap();
    if answer.status == 200 { "200".into() } else { answer.gist() }
}

#[test]
fn only_the_servers_own_computer_makes_lists_and_reopens_rooms() {
    let server = Folder::new().serve(&["--allow-origin", "https://friend.example"]);
    let keys = format!("rooms/{}/keys", make_room(&server).code);
    let own_origin = format!("http://{}", server.address);
    for (headers, expected) in [
        (&[][..], "200"),
        (&[("origin", &*own_origin)], "200"),
        (&[("host", "localhost:1"), ("origin", "http://localhost:1")], "200"),
        (&[("host", "[::1]:1")], "200"),
        (&[("origin", "https://friend.example")], "403 foreign-page"),
        (&[("origin", "http://127.0.0.1:1")], "403 foreign-page"),
        (&[("origin", "null")], "403 foreign-page"),
        (&[("host", "other.example"), ("origin", "http://other.example")], "403 not-own-computer"),
        (&[("host", "localhost.other.example")], "403 not-own-computer"),
        (&[("x-forwarded-for", "127.0.0.1")], "403 not-own-computer"),
        (&[("x-forwarded-host", "localhost")], "403 not-own-computer"),
        (&[("forwarded", "for=127.0.0.1")], "403 not-own-computer"),
        (&[("x-real-ip", "127.0.0.1")], "403 not-own-computer"),
    ] {
        assert_eq!(post(&server, "rooms", headers), expected, "{headers:?}");
        assert_eq!(post(&server, &keys, headers), expected, "{headers:?}");
        let list = server.get_with("rooms", headers);
        assert_eq!(list.body.contains("\"code\""), expected == "200", "{headers:?}");
        assert_eq!(list.header("access-control-allow-origin"), "");
    }
    assert_eq!(
        post(&Folder::new().serve(&["--behind-proxy"]), "rooms", &[]),
        "403 not-own-computer"
    );
}

#[test]
fn with_open_rooms_anyone_makes_a_room_but_cannot_list_or_reopen_one() {
    let flags = ["--open-rooms", "--behind-proxy", "--public-url", "https://school.example/2048"];
    let server = Folder::new().serve(&flags);
    assert_eq!(post(&server, "rooms", &[("origin", "https://school.example")]), "200");
    assert_eq!(post(&server, "rooms", &[("origin", "https://other.example")]), "403 foreign-page");
    let host = Host::of_new_room(&server);
    let keys = format!("rooms/{}/keys", host.opened.code);
    assert_eq!(post(&server, &keys, &[]), "403 not-own-computer");
    assert_eq!(server.get("rooms").body, r#"{"may_make":true,"rooms":[],"data_folder":null}"#);
    assert_eq!(host.get(&server, "addresses").body, r#"["https://school.example/2048/"]"#);
}

#[test]
fn a_page_of_another_origin_gets_no_socket_and_no_results_even_with_the_key() {
    let server = Folder::new().serve(&["--allow-origin", "https://friend.example"]);
    let room = make_room(&server);
    let foreign = ("origin", "https://friend.example");
    for route in ["host", "play"] {
        assert_eq!(Socket::open(&server, route, &[foreign]).err(), Some(403));
    }
    let headers = [foreign, ("authorization", &format!("Bearer {}", room.key))];
    let answer = server.get_with(&format!("rooms/{}/totals.csv", room.code), &headers);
    assert_eq!(answer.gist(), "403 foreign-page");
}

#[test]
fn a_key_or_a_token_works_for_its_own_room_and_role_only() {
    let server = serve();
    let (mut host, other) = (Host::of_new_room(&server), Host::of_new_room(&server));
    let mut ada = host.player(&server, "Ada");
    let code = host.opened.code.clone();
    for secret in [&other.opened.key, &token("Ada")] {
        assert_eq!(Socket::greeting(&server, "host", &code, secret).refusal(), Refused::WrongKey);
        for what in ["totals.csv", "rounds/1", "addresses"] {
            let answer = request(&server, "GET", &format!("rooms/{code}/{what}"), secret);
            assert_eq!(answer.gist(), "403 wrong-key");
        }
    }

    let mut elsewhere = other.visitor(&server, "Ada");
    elsewhere.socket.send("moves 1 0 0 20l");
    assert_eq!(elsewhere.socket.refusal(), Refused::NoSeat);
    ada.socket.send(&serde_json::to_string(&Command::Delete).unwrap());
    assert_eq!(ada.socket.refusal(), Refused::Unreadable);
    assert_eq!(
        other.player(&server, "ada").standing(),
        Some(Standing::Shown),
        "names are a room's"
    );
    host.send(Command::Title("Still here".into())).until(|it| it.view.settings.title.is_some());
}

#[test]
fn a_pass_gives_one_more_key_which_the_host_can_revoke() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let pass = host.send(Command::Pass(true)).until(|it| it.view.pass.is_some()).view.pass.clone();
    let redeem = |code: &str| {
        request(&server, "POST", &format!("rooms/{code}/keys"), pass.as_ref().unwrap())
    };
    assert_eq!(redeem(&make_room(&server).code).gist(), "403 old-pass");
    let opened: Opened = serde_json::from_value(redeem(&host.opened.code).json()).unwrap();
    assert_eq!(redeem(&host.opened.code).gist(), "403 old-pass");
    host.until(|it| it.view.pass.is_none() && it.view.other_keys == 1);

    let mut phone = Host::connect(&server, opened);
    host.send(Command::RevokeOthers);
    assert_eq!(phone.socket.refusal(), Refused::WrongKey);
    assert_eq!(phone.get(&server, "totals.csv").gist(), "403 wrong-key");
    assert_eq!(host.get(&server, "totals.csv").status, 200);
}

#[test]
fn no_key_or_token_is_in_the_log_or_the_database() {
    let server = serve();
    let folder = server.folder.clone();
    let host = Host::of_new_room(&server);
    let _ada = host.player(&server, "Ada");
    server.signal("TERM");
    assert!(server.wait().success());
    let file = std::fs::read(folder.join("data/standings.sqlite")).unwrap();
    let kept = folder.log() + &String::from_utf8_lossy(&file);
    assert!(kept.contains("Ada"));
    assert!(!kept.contains(&host.opened.key) && !kept.contains(&token("Ada")));
}
