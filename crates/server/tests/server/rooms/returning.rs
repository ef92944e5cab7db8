//! A seat follows its browser's history.

use dial2048_room::host::Command;
use dial2048_room::lines::{FromPhone, Standing};

use super::clients::{Host, Player};
use super::keeping::after_kill;
use crate::browser::Browser;
use crate::harness::{Folder, Server, serve};

/// A page with a new token, in the browser that has this cookie.
fn with_cookie(host: &Host, server: &Server, device: &str, cookie: &str) -> Player {
    let mut player = host.visitor(server, device);
    player.connection.cookie = cookie.into();
    player.until(|it| it.connection.now > 0);
    player
}

fn name(player: &Player) -> &str {
    &player.phone.seat().unwrap().name
}

#[test]
fn an_erased_phone_has_its_seat_and_its_game_again_even_after_a_restart() {
    let mut server = serve();
    let mut host = Host::of_new_room(&server);
    assert_eq!(with_cookie(&host, &server, "looks", "").connection.cookie, "");
    let mut ada = host.player(&server, "Ada");
    host.start(300, &mut [&mut ada]);
    for device in ["second", "third"] {
        let game = ada.play(7).until_stored().phone.game().clone();
        if device == "third" {
            server = after_kill(server);
        }
        ada = with_cookie(&host, &server, device, &ada.connection.cookie);
        assert_eq!(ada.until(|it| it.stage().is_some()).phone.game(), &game);
    }
}

#[test]
fn another_device_of_the_history_gets_the_seat_only_once_it_is_left() {
    let server = serve();
    let host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    let mut phone = Browser { set_cookie: ada.connection.cookie.clone(), ..Browser::default() };
    let [laptop, tablet] = ["b", "c"].map(|device| phone.invite(&server, device));

    ada.reload(&server);
    let mut bo = with_cookie(&host, &server, "b", laptop.cookie());
    assert!(bo.ask(FromPhone::Join("Bo".into())).unwrap().plays());
    assert_eq!([name(&ada), name(&bo)], ["Ada", "Bo"]);
    let server = after_kill(server);
    assert!(with_cookie(&host, &server, "c", tablet.cookie()).standing().unwrap().plays());
}

#[test]
fn a_seat_that_the_host_has_given_away_or_deleted_does_not_come_back() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let cookie = host.player(&server, "Ada").connection.cookie;
    let mut other = host.visitor(&server, "b");
    other.ask(FromPhone::Claim("Ada".into())).unwrap();
    let claim = host.until(|host| !host.people.claims.is_empty()).people.claims[0].number;
    host.send(Command::Grant(vec![claim]));
    other.until(|it| it.standing().is_some_and(Standing::plays));
    assert!(!with_cookie(&host, &server, "c", &cookie).standing().unwrap().plays());

    host.send(Command::Delete);
    let sql = "SELECT count(*) FROM room_seats";
    assert_eq!(server.folder.database().query_row(sql, [], |row| row.get(0)), Ok(0));
}

#[test]
fn where_the_host_keeps_no_copies_a_seat_brings_no_cookie() {
    let server = Folder::new().serve(&["--history-megabytes", "0"]);
    assert_eq!(Host::of_new_room(&server).player(&server, "Ada").connection.cookie, "");
}
