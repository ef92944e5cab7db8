//! What outlasts a crash and a failing disk.

use dial2048_room::host::{Command, Switch};
use dial2048_room::lines::FromPhone;

use super::clients::Host;
use crate::harness::{Server, serve};

pub fn after_kill(server: Server) -> Server {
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
    host.until(|it| it.view.cannot_store && it.table.rows.iter().any(|row| row.score == score));
    host.send(Command::Rename(1, "Ada L.".into()));
    assert!(ada.until(|it| it.phone.seat().unwrap().name == "Ada L.").phone.has_unstored_moves());

    db.execute_batch("DROP TRIGGER failure").unwrap();
    ada.until_stored();
    host.until(|it| !it.view.cannot_store);
    let server = after_kill(server);
    let row = &Host::connect(&server, host.opened).table.rows[0];
    assert_eq!((row.name.as_deref(), row.score), (Some("Ada L."), score));
}

/// Ada has played a round on a disk that filled up after its start.
#[cfg(target_os = "linux")]
fn on_a_full_disk() -> (Server, Host, u64) {
    use crate::harness::{Folder, SERVE};
    use crate::storage::{limit_files, with_file_limit};

    let folder = Folder::new();
    // A log in a file would be as full as the disk.
    let mut command = with_file_limit(&folder, "unlimited");
    let server = folder.serve_logging_to(command.args(SERVE), std::process::Stdio::piped());
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(300, &mut [&mut ada]);
    limit_files(&server, 0);
    let score = ada.play(20).score();
    ada.flush();
    host.end(&mut [&mut ada]);
    assert!(host.view.cannot_store && score > 0);
    (server, host, score)
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_the_csv_has_what_the_panel_shows_and_a_stop_says_what_it_loses() {
    let (mut server, host, score) = on_a_full_disk();
    assert_eq!(host.people.seats[0].total, score);
    let file = host.get(&server, "totals.csv").body;
    assert!(file.ends_with(&format!("\r\n1,Ada,{score},1,{score}\r\n")), "{file}");
    assert_eq!(host.get(&server, "rounds/1").gist(), "500 storage");

    server.signal("INT");
    let log = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    assert!(log.ends_with(&format!("in these rooms are lost: {}\n", host.opened.code)), "{log}");
    assert_eq!(server.wait().code(), Some(1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_stop_stores_a_round_as_soon_as_the_disk_has_room_again() {
    let (server, host, score) = on_a_full_disk();
    let folder = server.folder.clone();
    crate::storage::limit_files(&server, rlimit::INFINITY);
    server.signal("INT");
    assert!(server.wait().success());
    assert_eq!(Host::connect(&folder.serve(&[]), host.opened).people.seats[0].total, score);
}

#[test]
fn a_round_without_a_move_leaves_no_trace_even_across_a_crash() {
    let server = serve();
    let mut host = Host::of_new_room(&server);
    let mut ada = host.player(&server, "Ada");
    host.start(300, &mut [&mut ada]);
    ada.play(9).until_stored();
    host.end(&mut [&mut ada]);
    let before = (host.view.clone(), host.table.clone(), host.get(&server, "totals.csv").body);

    host.start(60, &mut [&mut ada]);
    let mut server = after_kill(server);
    let mut host = Host::connect(&server, host.opened);
    host.end(&mut [ada.reload(&server)]);
    for _ in 0..2 {
        let csv = host.get(&server, "totals.csv").body;
        assert_eq!((host.view.clone(), host.table.clone(), csv), before);
        server = after_kill(server);
        host = Host::connect(&server, host.opened);
    }
    assert_eq!(ada.reload(&server).phone.game().moves(), 9);
}
