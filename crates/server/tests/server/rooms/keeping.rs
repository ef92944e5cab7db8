//! What outlasts a crash, a failing disk and a release, and what is deleted.

use std::fs;

use dial2048_room::host::{Admission, Command, Opened, Switch};
use dial2048_room::lines::{FromPhone, Standing};
use dial2048_room::refused::Refused;

use super::clients::{Host, Socket, make_room};
use crate::harness::{Folder, Server, serve, token};

const TABLES: [&str; 6] =
    ["rooms", "room_keys", "room_seats", "room_claims", "room_rounds", "room_games"];

fn rows(folder: &Folder) -> [u32; 6] {
    let db = folder.database();
    TABLES.map(|table| {
        db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    })
}

fn after_kill(server: Server) -> Server {
    let folder = server.folder.clone();
    server.signal("KILL");
    server.wait();
    folder.serve(&[])
}

#[test]
fn after_kill_9_the_room_and_its_round_carry_on_with_every_acknowledged_move() {
    let mut server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.visitor(&server, "b").ask(FromPhone::Claim("Ada".into())).unwrap();
    host.send(Command::Set(Switch::Lock, true)).start(300, &mut [&mut ada]);
    for _ in 0..3 {
        let game = ada.play(7).until_stored().phone.game().clone();
        server = after_kill(server);
        // A phone with no moves of its own has only the server's.
        ada = host.visitor(&server, "Ada");
        assert_eq!(ada.until(|it| it.stage().is_some()).phone.game(), &game);
    }

    let (round, claims) = (host.view.round, host.people.claims.clone());
    let mut host = Host::connect(&server, host.opened);
    assert_eq!((host.view.round, &host.people.claims), (round, &claims));
    assert!(host.view.settings.is_locked && claims.len() == 1);
    host.end(&mut [&mut ada]);
    let server = after_kill(server);
    assert_eq!(Host::connect(&server, host.opened).people.seats[0].total, ada.score());
    server.folder.run(&["check"]).unwrap();
}

#[test]
fn while_it_cannot_store_the_round_goes_on_unacknowledged_and_the_host_is_told() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(300, &mut [&mut ada]);
    let db = server.folder.database();
    let failure = "CREATE TRIGGER failure BEFORE UPDATE ON room_games
        BEGIN SELECT raise(ROLLBACK, 'as a full disk does'); END";
    db.execute_batch(failure).unwrap();

    let score = ada.play(20).score();
    ada.flush();
    host.until(|it| it.view.cannot_store && it.table.rows[0].score == score);
    host.send(Command::Rename(1, "Ada L.".into()));
    assert!(ada.until(|it| it.phone.seat().unwrap().name == "Ada L.").phone.has_unstored_moves());

    db.execute_batch("DROP TRIGGER failure").unwrap();
    ada.until_stored();
    host.until(|it| !it.view.cannot_store);
    let server = after_kill(server);
    let row = &Host::connect(&server, host.opened).table.rows[0];
    assert_eq!((row.name.as_deref(), row.score), (Some("Ada L."), score));
}

#[test]
fn a_deleted_room_leaves_nothing_and_everyone_in_it_is_told() {
    let server = serve();
    let folder = server.folder.clone();
    let _other_room = make_room(&server);
    let mut host = Host::of_new_room(&server);
    let mut player = host.player(&server, "Wilhelmina");
    host.start(60, &mut [&mut player]);
    player.play(5).until_stored();
    host.send(Command::Delete);
    assert_eq!([host.socket.refusal(), player.socket.refusal()], [Refused::Deleted; 2]);
    assert_eq!(host.visitor(&server, "Wilhelmina").socket.refusal(), Refused::NoRoom);
    assert_eq!(rows(&folder), [1, 1, 0, 0, 0, 0]);

    server.signal("TERM");
    server.wait();
    let file = fs::read(folder.join("data/standings.sqlite")).unwrap();
    assert!(!String::from_utf8_lossy(&file).contains("Wilhelmina"));
}

#[test]
fn a_room_that_is_unused_for_a_year_is_deleted() {
    let server = serve();
    let [old, recent] = [366, 364].map(|days| {
        let room = make_room(&server);
        let sql = "UPDATE rooms SET used = used - ? * 86400000 WHERE code = ?";
        server.folder.database().execute(sql, (days, &room.code)).unwrap();
        room
    });
    let server = after_kill(server);
    // The writer takes its jobs in order, so the deletion at the start is done after this.
    make_room(&server);
    assert_eq!(
        Socket::greeting(&server, "play", &old.code, &token("a")).refusal(),
        Refused::NoRoom
    );
    assert_eq!(Host::connect(&server, recent).view.closed_rounds, 0);
}

/// It is version 2's, upgraded, with a room that was left in its second round.
#[test]
fn a_version_3_database_keeps_its_room_with_its_keys_seats_and_games() {
    let folder = Folder::new();
    folder.write("data/standings.sqlite", include_bytes!("../../fixtures/v3.sqlite"));
    // Or it would be deleted as unused, a year after the file was made.
    let db = folder.database();
    db.execute("UPDATE rooms SET used = unixepoch() * 1000", []).unwrap();
    // An hour after its last move the open round counts as abandoned, and closes.
    db.execute("UPDATE room_rounds SET last_move = last_move - 3600000", []).unwrap();
    let server = folder.serve(&[]);
    assert_eq!(server.names("contest=class+3b"), ["张伟", "Ada"]);

    let mut host = Host::connect(
        &server,
        Opened { code: "KJZWD".into(), key: "ccb9537ef9ed9ad007f67133a916a83e".into() },
    );
    host.until(|it| it.view.closed_rounds == 2);
    assert_eq!(host.view.settings.title.as_deref(), Some("Class 3B"));
    assert!(host.view.settings.approves_names);
    let seats: Vec<_> =
        host.people.seats.iter().map(|it| (&*it.name, it.admission, it.total)).collect();
    assert_eq!(
        seats,
        [
            ("Ada", Admission::Shown, 1575),
            ("Rude", Admission::Removed, 63),
            ("张伟", Admission::Unapproved, 328)
        ]
    );
    assert_eq!(host.get(&server, "rounds/1").json().as_array().unwrap().len(), 3);
    host.visitor(&server, "Ada").until(|it| it.standing() == Some(Standing::Shown));
    host.visitor(&server, "claimer").until(|it| it.standing() == Some(Standing::Claiming));
}
