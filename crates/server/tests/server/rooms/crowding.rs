//! A script fills a room, and the host empties it again.

use std::ops::Range;

use dial2048_room::host::{Admission, Command, Switch};
use dial2048_room::lines::{FromPhone, SECRET_HEADER, Standing};
use dial2048_room::refused::Refused;

use super::clients::Host;
use super::keeping::after_kill;
use crate::harness::{Server, read_to_end, serve, token};

/// Each asks to join with one request, and is never heard from again.
fn ask_by_script(server: &Server, host: &Host, numbers: Range<usize>) -> Vec<String> {
    rlimit::increase_nofile_limit(4096).unwrap();
    let join = |number: usize| {
        let body = format!("visit 1 0\njoin Bot {number}");
        server.begin(&format!(
            "POST /rooms/{}/play HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\
             {SECRET_HEADER}: {}\r\ncontent-length: {}\r\n\r\n{body}",
            host.opened.code,
            token(&number.to_string()),
            body.len()
        ))
    };
    numbers.map(join).collect::<Vec<_>>().into_iter().map(read_to_end).collect()
}

fn join_by_script(server: &Server, host: &Host, numbers: Range<usize>) {
    for answer in ask_by_script(server, host, numbers) {
        assert!(answer.contains("\nseat ") && !answer.contains("\nrefused "), "{answer}");
    }
}

fn join(name: &str) -> FromPhone {
    FromPhone::Join(name.into())
}

#[test]
fn a_full_room_refuses_a_new_player_and_still_lets_its_own_back_in() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    join_by_script(&server, &host, 0..500);
    let mut late = host.visitor(&server, "late");
    assert_eq!(late.ask(join("Late")), Err(Refused::Full));
    host.visitor(&server, "0").until(|it| it.standing() == Some(Standing::Shown));
    host.send(Command::Remove(1));
    assert_eq!(late.ask(join("Late")), Ok(Standing::Shown));
}

#[test]
fn a_crowd_with_no_seats_keeps_out_only_more_of_its_kind() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.send(Command::Set(Switch::Lock, true));
    let is_turned_away = |wave: usize| {
        let answers = ask_by_script(&server, &host, 600 * wave..600 * (wave + 1));
        answers.iter().any(|answer| answer.ends_with("turned-away busy"))
    };
    assert!((0..10).any(is_turned_away));
    assert_eq!(ada.reload(&server).standing(), Some(Standing::Shown));
}

#[test]
fn removing_all_who_have_not_played_frees_their_places_and_names_as_often_as_it_takes() {
    let mut server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(300, &mut [&mut ada]);
    let score = ada.play(9).until_stored().score();
    for wave in 0..5 {
        join_by_script(&server, &host, 499 * wave..499 * (wave + 1));
        host.until(|it| it.people.seats.len() == 500);
        host.send(Command::ForgetIdle);
        server = after_kill(server);
        host = Host::connect(&server, host.opened);
        assert_eq!(host.people.seats.len(), 1);
    }
    ada.reload(&server);
    let mut bo = host.visitor(&server, "0");
    assert_eq!(bo.ask(join("Bot 7")), Ok(Standing::Shown));
    host.end(&mut [&mut ada, &mut bo]);

    let server = after_kill(server);
    let file = Host::connect(&server, host.opened).get(&server, "totals.csv").body;
    assert_eq!(
        file.split_once("\r\n").unwrap().1,
        format!("1,Ada,{score},1,{score}\r\n,Bot 7,0,1,0\r\n")
    );
}

#[test]
fn a_player_who_was_removed_as_not_connected_gets_back_in_with_their_points_even_if_it_is_full() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(300, &mut [&mut ada]);
    let score = ada.play(9).until_stored().score();
    host.end(&mut [&mut ada]);
    join_by_script(&server, &host, 0..499);
    host.until(|it| it.people.seats.len() == 500);
    host.until(|it| it.people.seats.iter().all(|person| !person.is_connected));
    host.send(Command::ClearAbsent).until(|it| it.people.seats.len() == 1);
    assert_eq!(host.people.seats[0].admission, Admission::Cleared);
    let file = host.get(&server, "totals.csv").body;
    assert_eq!(file.split_once("\r\n").unwrap().1, format!("1,Ada,{score},1,{score}\r\n"));

    let server = after_kill(server);
    let mut host = Host::connect(&server, host.opened);
    let mut newcomer = host.visitor(&server, "new");
    assert_eq!(newcomer.ask(join("Ada")), Err(Refused::NameTaken));
    assert_eq!(newcomer.ask(join("Bo")), Ok(Standing::Shown));
    join_by_script(&server, &host, 1000..1499);
    assert_eq!(host.visitor(&server, "late").ask(join("Late")), Err(Refused::Full));
    host.visitor(&server, "7").until(|it| it.standing() == Some(Standing::Shown));
    assert_eq!(ada.reload(&server).standing(), Some(Standing::Shown));
    host.until(|it| it.people.seats[0].admission.plays());
    assert_eq!(host.people.seats[0].total, score);
}
