//! Who may make a room, host it, and play in it.

use dial2048_room::host::{Command, Opened};
use dial2048_room::lines::{SECRET_HEADER, Standing};
use dial2048_room::refused::Refused;

use super::clients::{Connection, Host, make_room, request};
use crate::harness::{Folder, Server, serve, token};

fn post(server: &Server, path: &str, secret: &str) -> String {
    let answer = request(server, "POST", path, secret);
    if answer.status == 200 { "200".into() } else { answer.gist() }
}

/// Each request comes from loopback, with a loopback `Host` and no forwarding header, as from a bare proxy.
#[test]
fn only_the_owners_secret_makes_lists_and_reopens_rooms() {
    for flags in [&[][..], &["--behind-proxy"]] {
        let server = Folder::new().serve(flags);
        let room = make_room(&server);
        let (owner, elsewhere) = (server.owner_secret(), serve().owner_secret());
        for secret in ["", &elsewhere, &room.key, &owner[1..], &owner] {
            let expected = if secret == owner { "200" } else { "403 not-owner" };
            assert_eq!(post(&server, "rooms", secret), expected);
            assert_eq!(post(&server, &format!("rooms/{}/keys", room.code), secret), expected);
            let list = request(&server, "GET", "rooms", secret).body;
            assert_eq!([list.contains(&room.code), list.contains("/data")], [secret == owner; 2]);
        }
        assert_eq!(post(&server, &format!("rooms/{}/pass", room.code), ""), "403 old-pass");
    }
}

#[test]
fn with_open_rooms_anyone_makes_a_room_but_cannot_list_or_reopen_one() {
    let flags = ["--open-rooms", "--behind-proxy", "--public-url", "https://school.example/2048"];
    let server = Folder::new().serve(&flags);
    let opened = serde_json::from_value(request(&server, "POST", "rooms", "").json()).unwrap();
    let host = Host::connect(&server, opened);
    assert_eq!(post(&server, &format!("rooms/{}/keys", host.opened.code), ""), "403 not-owner");
    let overview = request(&server, "GET", "rooms", "").body;
    assert_eq!(overview, r#"{"may_make":true,"rooms":[],"data_folder":null}"#);
    let addresses = host.get(&server, "addresses").body;
    assert_eq!(addresses, r#"{"all":["https://school.example/2048/"],"is_named":true}"#);
}

/// A browser lets such a page send the header only if the server allows that when it is asked.
#[test]
fn a_page_of_another_origin_can_ask_nothing_of_a_room() {
    let foreign = ("origin", "https://friend.example");
    let server = Folder::new().serve(&["--open-rooms", "--allow-origin", foreign.1]);
    let code = make_room(&server).code;
    for path in ["rooms".into(), format!("rooms/{code}/play"), format!("rooms/{code}/host")] {
        let plain = server.client.try_send("POST", &path, &[foreign], b"visit 1 0").unwrap();
        assert_eq!(plain.gist(), "403 foreign-page");
        let asks = [
            foreign,
            ("access-control-request-method", "POST"),
            ("access-control-request-headers", SECRET_HEADER),
        ];
        let preflight = server.client.try_send("OPTIONS", &path, &asks, b"").unwrap();
        assert_eq!((preflight.status, preflight.header("access-control-allow-origin")), (405, ""));
    }
}

#[test]
fn a_key_or_a_token_works_for_its_own_room_and_role_only() {
    let server = serve();
    let (mut host, other) = (Host::of_new_room(&server), Host::of_new_room(&server));
    let mut ada = host.player(&server, "Ada");
    let code = host.opened.code.clone();
    for secret in [&other.opened.key, &token("Ada")] {
        assert_eq!(Connection::new(&server, "host", &code, secret).refusal(), Refused::WrongKey);
        for what in ["totals.csv", "rounds/1", "addresses"] {
            let answer = request(&server, "GET", &format!("rooms/{code}/{what}"), secret);
            assert_eq!(answer.gist(), "403 wrong-key");
        }
    }

    let mut elsewhere = other.visitor(&server, "Ada");
    elsewhere.connection.send("moves 1 0 0 20l");
    assert_eq!(elsewhere.connection.refusal(), Refused::NoSeat);
    ada.connection.send(&serde_json::to_string(&Command::Delete).unwrap());
    assert_eq!(ada.connection.refusal(), Refused::Unreadable);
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
        request(&server, "POST", &format!("rooms/{code}/pass"), pass.as_ref().unwrap())
    };
    assert_eq!(redeem(&make_room(&server).code).gist(), "403 old-pass");
    let opened: Opened = serde_json::from_value(redeem(&host.opened.code).json()).unwrap();
    assert_eq!(redeem(&host.opened.code).gist(), "403 old-pass");
    host.until(|it| it.view.pass.is_none() && it.view.other_keys == 1);

    let mut phone = Host::connect(&server, opened);
    host.send(Command::RevokeOthers);
    assert_eq!(phone.connection.refusal(), Refused::WrongKey);
    assert_eq!(phone.get(&server, "totals.csv").gist(), "403 wrong-key");
    assert_eq!(host.get(&server, "totals.csv").status, 200);
}

#[test]
fn no_key_or_token_is_in_the_log_or_the_database() {
    let server = serve();
    let folder = server.folder.clone();
    let host = Host::of_new_room(&server);
    let _ada = host.player(&server, "Ada");
    let owner = server.owner_secret();
    let log = server.whole_log();
    let file = std::fs::read(folder.join("data/standings.sqlite")).unwrap();
    let kept = log + &String::from_utf8_lossy(&file);
    assert!(kept.contains("Ada"));
    assert!([host.opened.key, token("Ada"), owner].iter().all(|secret| !kept.contains(secret)));
}
