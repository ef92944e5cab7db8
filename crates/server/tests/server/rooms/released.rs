//! The rooms in each released database open whole, with the keys and tokens that browsers kept.

use dial2048_core::history::Wish;
use dial2048_room::host::{Admission, Command, Exposure, Opened};
use dial2048_room::lines::Standing;
use dial2048_room::phone::Phone;
use dial2048_room::round::Kind;

use super::clients::{Connection, Host};
use crate::browser::Browser;
use crate::harness::{Folder, Server};

fn serve_from(backup: &[u8]) -> Server {
    let folder = Folder::new();
    folder.write("data/standings.sqlite", backup);
    // Or it would be deleted as unused, a year after the file was made.
    let db = folder.database();
    db.execute("UPDATE rooms SET used = unixepoch() * 1000", []).unwrap();
    if db.table_exists(None, "histories").unwrap() {
        db.execute("UPDATE histories SET used = unixepoch() * 1000", []).unwrap();
    }
    // An hour after its last move an open round counts as abandoned, and closes.
    db.execute("UPDATE room_rounds SET last_move = last_move - 3600000", []).unwrap();
    folder.serve(&[])
}

fn seats(host: &Host) -> Vec<(&str, Admission, Exposure, u64)> {
    host.people.seats.iter().map(|it| (&*it.name, it.admission, it.exposure, it.total)).collect()
}

/// It is version 2's, upgraded, with a room that was left in its second round.
#[test]
fn a_version_3_database_keeps_its_room_with_its_keys_seats_and_games() {
    let server = serve_from(include_bytes!("../../fixtures/v3.sqlite"));
    assert_eq!(server.names("contest=class+3b"), ["张伟", "Ada"]);

    let mut host = Host::connect(
        &server,
        Opened { code: "KJZWD".into(), key: "ccb9537ef9ed9ad007f67133a916a83e".into() },
    );
    host.until(|it| it.view.closed_rounds == [1, 2]);
    assert_eq!(host.view.settings.title.as_deref(), Some("Class 3B"));
    assert!(host.view.settings.approves_names);
    assert_eq!(
        seats(&host),
        [
            ("Ada", Admission::In, Exposure::Shown, 1575),
            ("Rude", Admission::Removed, Exposure::Held, 63),
            ("张伟", Admission::In, Exposure::Held, 328)
        ]
    );
    assert_eq!(host.get(&server, "rounds/1").json().as_array().unwrap().len(), 3);
    host.visitor(&server, "Ada").until(|it| it.standing() == Some(Standing::Shown));
    host.visitor(&server, "claimer").until(|it| it.standing() == Some(Standing::Claiming));
}

/// The host's key and Ada's seat, as the pages of release 3 stored them.
fn from_browsers() -> (Opened, Phone) {
    let dump = include_str!("../../../../../tests/fixtures/v3/released-room-storage.tsv");
    let value = |key: &str| dump.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    let (_mark, saved) = value("dial2048-room:PGBMD\t").split_once(' ').unwrap();
    let opened = Opened { code: "PGBMD".into(), key: value("dial2048-host:PGBMD\t").into() };
    (opened, Phone::restored(saved, 0).unwrap())
}

#[test]
fn what_release_3_stored_opens_whole_and_its_doubtful_name_is_held() {
    let server = serve_from(include_bytes!("../../fixtures/v3-released.sqlite"));
    assert_eq!(server.names("rules=variable"), ["Ada", "•••"]);
    assert_eq!(server.names("contest=Bo%27s+class"), ["Ada"]);
    server.folder.run(&["approve-name", "Dickson"]).unwrap();
    assert_eq!(server.names("contest=Bo%E2%80%99s+class"), ["Dickson"]);

    let (opened, phone) = from_browsers();
    let mut host = Host::connect(&server, opened);
    assert_eq!(host.view.settings.title.as_deref(), Some("Class 3B 三班"));
    assert_eq!(
        seats(&host),
        [
            ("Ada", Admission::In, Exposure::Shown, 1014),
            ("张伟", Admission::In, Exposure::Shown, 872),
            ("Dickson", Admission::In, Exposure::Doubtful, 3198),
            ("Rex", Admission::Removed, Exposure::Held, 737),
            ("Sam", Admission::Removed, Exposure::Held, 116),
            ("Lea", Admission::In, Exposure::Shown, 214),
            ("Sammy", Admission::Asking, Exposure::Held, 0),
            ("Wanda", Admission::In, Exposure::Held, 137),
        ]
    );
    assert_eq!(host.people.claims.iter().map(|claim| claim.seat).collect::<Vec<_>>(), [2]);
    assert_eq!(host.view.last_choice, None, "last week's race is not offered again");
    let file = host.get(&server, "totals.csv").body;
    let rows = "1,Dickson,3198,3,3022,176,0\r\n2,Ada,1014,3,552,462,0\r\n3,张伟,872,3,322,550,0\r\n\
                4,Lea,214,1,214,,\r\n5,Wanda,137,2,,137,0\r\n";
    assert_eq!(file.split_once("\r\n").unwrap().1, rows);
    let lines = Connection::new(&server, "play", "PGBMD", &phone.token).lines();
    assert_eq!(lines[0], "seat shown 1 Ada");
    host.send(Command::Start { kind: Kind::Race, seconds: 60 })
        .until(|it| it.view.round.is_some_and(|it| it.number == 4));
}

/// It is release 3's, upgraded, after the host had ruled on three names and cleared the absent.
#[test]
fn a_version_4_database_keeps_what_the_host_decided() {
    let server = serve_from(include_bytes!("../../fixtures/v4.sqlite"));
    assert_eq!(server.names("rules=variable"), ["Ada", "Dickson"]);

    let (opened, phone) = from_browsers();
    assert_eq!(
        seats(&Host::connect(&server, opened)),
        [
            ("Ada", Admission::In, Exposure::Hidden, 1014),
            ("张伟", Admission::In, Exposure::Shown, 872),
            ("Dickson", Admission::In, Exposure::Shown, 3198),
            ("Rex", Admission::Removed, Exposure::Held, 737),
            ("Sam", Admission::Removed, Exposure::Held, 116),
            ("Léa", Admission::Cleared, Exposure::Shown, 214),
            ("Sammy", Admission::Asking, Exposure::Held, 0),
            ("Wanda", Admission::Cleared, Exposure::Held, 137),
        ]
    );
    let mut ada = Connection::new(&server, "play", "PGBMD", &phone.token);
    ada.send("join Ada L.");
    assert_eq!(ada.lines()[0], "refused name-decided");
}

/// Ada's browser has a history, posted a game, and played an experiment in a room.
#[test]
fn a_version_5_database_keeps_a_history_with_its_cookie_and_code_and_a_rounds_kind() {
    let server = serve_from(include_bytes!("../../fixtures/v5.sqlite"));
    assert_eq!(server.names("rules=variable&size=3"), ["Ada"]);

    let set_cookie = "dial2048-349a44a0=ecb21bbfe68471e738172565aee4a363".into();
    let copy = Browser { set_cookie, ..Browser::default() }.whole_copy(&server);
    assert_eq!(copy.iter().filter(|entry| entry.starts_with("v4:result:")).count(), 3);
    assert_eq!(
        copy[..2],
        ["theme=1798733166625 dark", "v4:game:11035263888423956540=deleted 1798733166361"]
    );
    let mut other = Browser { device: "other", ..Browser::default() };
    other.wish(&server, Wish::Join, "E83S-SGME-BRAM-G9BS");
    assert_eq!(other.whole_copy(&server), copy);

    let opened = Opened { code: "HRWTJ".into(), key: "4c92fd380081339d2f02091002b9fba9".into() };
    let host = Host::connect(&server, opened);
    assert_eq!(seats(&host), [("Ada", Admission::In, Exposure::Shown, 0)]);
    let totals = host.get(&server, "totals.csv").body;
    assert!(totals.ends_with(") not in the total\r\n,Ada,0,0,104\r\n"), "{totals}");
    assert!(host.get(&server, "games.csv").body.contains(",experiment,Ada,"));
}
