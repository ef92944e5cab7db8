//! One server for each data folder, its owner's secret, its log, and how it stops.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::games::{VARIABLE, endless};
use crate::harness::{Folder, PROGRAM, SERVE, serve};
use crate::storage::complaint;

#[test]
fn a_second_server_on_one_folder_says_where_the_first_is_until_that_has_died() {
    let first = serve();
    let folder = first.folder.clone();
    let refusal = complaint(folder.command(PROGRAM).args(SERVE));
    assert!(refusal.contains(&format!("is using data, at http://{}/", first.address)), "{refusal}");
    assert!(!refusal.contains(&first.owner_secret()));

    first.post("a", "Ada", "", &endless(1, 20));
    for command in [&["list"][..], &["check"], &["backup", "copy"], &["approve-name", "Ada"]] {
        folder.run(command).unwrap();
    }
    first.signal("KILL");
    first.wait();
    assert_eq!(folder.serve(&[]).names(VARIABLE), ["Ada"]);
}

#[test]
fn the_owners_secret_is_private_and_stays_until_its_file_is_deleted() {
    let folder = Folder::new();
    let file = folder.join("data/owner.secret");
    let secret = folder.serve(&[]).owner_secret();
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(folder.serve(&[]).owner_secret(), secret);

    // An empty one would make everyone the owner.
    fs::write(&file, "").unwrap();
    assert!(complaint(folder.command(PROGRAM).args(SERVE)).contains("owner.secret is damaged"));
    fs::remove_file(&file).unwrap();
    let server = folder.serve(&["--public-url", "https://example.org/2048"]);
    assert_ne!(server.owner_secret(), secret);
    let public_link = format!("https://example.org/2048/host#owner={}\n", server.owner_secret());
    assert!(server.banner.contains(&public_link));
}

#[test]
fn closing_its_terminal_is_a_clean_stop() {
    let server = serve();
    let folder = server.folder.clone();
    server.post("a", "Ada", "", &endless(1, 20));
    server.signal("HUP");
    assert!(server.wait().success());
    assert!(!folder.join("data/standings.sqlite-wal").exists());
}

#[test]
fn under_nohup_it_outlives_its_terminal() {
    let folder = Folder::new();
    let server = folder.serve_with(folder.command("nohup").arg(PROGRAM).args(SERVE));
    server.signal("HUP");
    for seed in 1..=20 {
        assert_eq!(server.post("a", "Ada", "", &endless(seed, 20)).status, 201);
    }
}

#[test]
fn a_log_that_nobody_reads_holds_up_no_request() {
    let folder = Folder::new();
    let mut command = folder.command(PROGRAM);
    command.args(SERVE).args(["--posts-per-minute", "0"]);
    let server = folder.serve_logging_to(&mut command, Stdio::piped());
    // Each is a line of about 70 bytes, and a pipe holds 64 KB.
    for _ in 0..1500 {
        assert_eq!(server.post_body(&[], "").status, 400);
    }
    server.signal("TERM");
    assert!(server.wait().success());
}
