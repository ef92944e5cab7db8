//! A deleted room leaves nothing.

use std::fs;

use dial2048_room::host::Command;
use dial2048_room::refused::Refused;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice};

use super::clients::{Connection, Host, make_room};
use super::keeping::after_kill;
use crate::harness::{Folder, serve, token};

const TABLES: [&str; 6] =
    ["rooms", "room_keys", "room_seats", "room_claims", "room_rounds", "room_games"];

fn rows(folder: &Folder) -> [u32; 6] {
    let db = folder.database();
    TABLES.map(|table| {
        db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    })
}

fn is_on_disk(folder: &Folder, text: &str) -> bool {
    let mut files = fs::read_dir(folder.join("data")).unwrap().map(|entry| entry.unwrap().path());
    files.any(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text))
}

#[test]
fn once_a_deletion_is_answered_no_file_holds_the_room_and_everyone_in_it_is_told() {
    let server = serve();
    let _other_room = make_room(&server);
    let mut host = Host::of_new_room(&server);
    let mut player = host.player(&server, "Wilhelmina");
    host.send(Command::Title("Year 7 maths".into())).start(60, &mut [&mut player]);
    player.play(5).until_stored();
    let are_on_disk = || ["Wilhelmina", "Year 7 maths"].map(|it| is_on_disk(&server.folder, it));
    assert_eq!(are_on_disk(), [true; 2]);

    assert_eq!(host.send(Command::Delete).connection.refusal(), Refused::Deleted);
    assert_eq!(are_on_disk(), [false; 2]);
    assert_eq!(player.connection.refusal(), Refused::Deleted);
    assert_eq!(host.visitor(&server, "Wilhelmina").connection.refusal(), Refused::NoRoom);
    assert_eq!(rows(&server.folder), [1, 1, 0, 0, 0, 0]);
}

/// As rooms grow side by side, SQLite moves their rows between pages, and leaves copies behind.
#[test]
fn no_name_stays_behind_among_those_of_other_rooms() {
    let server = serve();
    let rooms: Vec<_> = (0..24).map(|_| make_room(&server)).collect();
    let mut dice = Dice::seed_from_u64(0);
    let mut db = server.folder.database();
    db.pragma_update(None, "secure_delete", true).unwrap();
    let seats = db.transaction().unwrap();
    for number in 1..=3000 {
        let room = dice.random_range(0..rooms.len());
        let name = format!("Pupil of {room}/{number}");
        let sql =
            "INSERT INTO room_seats VALUES (?, ?, ?, zeroblob(32), 'in', 'typed', 0, 0, NULL)";
        seats.execute(sql, (room + 1, number, name)).unwrap();
    }
    seats.commit().unwrap();
    drop(db);

    for (room, opened) in rooms.into_iter().enumerate().step_by(2) {
        Host::connect(&server, opened).send(Command::Delete);
        let are_on_disk =
            [room, room + 1].map(|it| is_on_disk(&server.folder, &format!("of {it}/")));
        assert_eq!(are_on_disk, [false, true], "room {room}");
    }
    assert_eq!(rows(&server.folder)[..2], [12, 12]);
    server.folder.run(&["check"]).unwrap();
}

#[test]
fn a_deletion_is_not_answered_while_a_backup_still_reads_the_room() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    host.player(&server, "Wilhelmina");
    let reader = server.folder.database();
    reader.execute_batch("BEGIN; CREATE TEMP TABLE copy AS SELECT * FROM room_seats").unwrap();
    host.send(Command::Delete).until(|it| it.view.cannot_store);
    drop(reader);
    assert!(matches!(host.connection.refusal(), Refused::Deleted | Refused::NoRoom));
    assert!(!is_on_disk(&server.folder, "Wilhelmina"));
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
    assert_eq!(Connection::new(&server, "play", &old.code, &token("a")).refusal(), Refused::NoRoom);
    assert_eq!(Host::connect(&server, recent).view.closed_rounds.len(), 0);
    assert!(!is_on_disk(&server.folder, &old.code));
}
