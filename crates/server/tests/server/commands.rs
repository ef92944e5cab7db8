use std::fs;

use crate::games::{VARIABLE, attempt, date, endless, score};
use crate::harness::{Folder, PROGRAM, SERVE, serve};

#[test]
fn list_shows_results_newest_first_and_can_be_narrowed() {
    let server = serve();
    server.post("a", "Ada", "c", &attempt("c", 20));
    server.post("b", "Bo", "", &endless(1, 20));
    // Each line without its date and time.
    let list = |arguments: &[&str]| -> Vec<String> {
        let printed = server.folder.run(arguments).unwrap();
        let lines = printed.lines().skip(1).map(|line| line.split_whitespace().collect::<Vec<_>>());
        lines.map(|words| [&words[..1], &words[3..]].concat().join(" ")).collect()
    };
    let ada = &*format!("1 {} c Ada", score(&attempt("c", 20)));
    let bo = &*format!("2 {} (variable 4) Bo", score(&endless(1, 20)));
    assert_eq!(list(&["list"]), [bo, ada]);
    assert_eq!(list(&["list", "--contest", "C"]), [ada]);
    assert_eq!(list(&["list", "--name", "BO"]), [bo]);
}

#[test]
fn a_command_takes_today_for_the_daily_of_the_servers_date() {
    let server = serve();
    // One of these is today, in any time zone. A Daily that is not open refuses its post.
    for day in [-1, 0, 1].map(date) {
        server.post("a", "Ada", &day, &attempt(&day, 20));
    }
    let listed = server.folder.run(&["list", "--contest", "Today"]).unwrap();
    assert_eq!(listed.lines().filter(|line| line.ends_with("Ada")).count(), 1, "{listed}");
    assert!(server.folder.run(&["close", "today"]).unwrap_err().contains("by the clock"));
}

#[test]
fn a_removed_result_stays_out_and_the_names_next_best_takes_its_place() {
    let server = serve();
    server.post("a", "Ada", "", &endless(1, 80));
    server.post("a", "Ada", "", &endless(2, 20));
    server.post("b", "Bo", "", &endless(3, 50));
    server.folder.run(&["remove-result", "1"]).unwrap();
    assert_eq!(server.post("a", "Ada", "", &endless(1, 80)).gist(), "409 game-taken");
    assert_eq!(server.names(VARIABLE), ["Bo", "Ada"]);
}

#[test]
fn game_taken_says_so_if_it_was_the_host_who_removed_the_game() {
    let server = serve();
    server.post("a", "Ada", "", &endless(1, 20));
    let copied = server.post("b", "Bo", "", &endless(1, 20));
    assert_eq!((&*copied.gist(), copied.json().get("removed")), ("409 game-taken", None));
    server.folder.run(&["remove-result", "1"]).unwrap();
    let removed = server.post("a", "Ada", "", &endless(1, 20));
    assert_eq!(removed.gist(), "409 game-taken");
    assert_eq!(removed.json()["removed"], true);
}

#[test]
fn removing_a_contest_result_gives_the_name_another_attempt() {
    let server = serve();
    server.post("a", "Ada", "c", &attempt("c", 2));
    server.folder.run(&["remove-result", "1"]).unwrap();
    assert_eq!(server.post("a", "Ada", "c", &attempt("c", 50)).gist(), "201 rank 1 of 1");
}

#[test]
fn a_removed_name_leaves_every_table_and_stays_barred() {
    let server = serve();
    server.post("a", "-Rude", "c", &attempt("c", 20));
    server.post("a", "-Rude", "", &endless(1, 20));
    assert!(server.folder.run(&["remove-name", "-RUDE"]).unwrap().contains("removed: 2"));
    assert_eq!(server.get("api/standings?contest=c").json()["total"], 0);
    assert_eq!(server.rows(VARIABLE).len(), 0);
    assert_eq!(server.post("a", "-Rude", "c", &attempt("c", 20)).gist(), "403 name-barred");
    assert_eq!(server.post("b", "-r u d e", "", &endless(2, 20)).gist(), "403 name-barred");
    assert_eq!(server.post("a", "Kind", "c", &attempt("c", 20)).gist(), "201 rank 1 of 1");
    let names = server.folder.run(&["names"]).unwrap();
    assert_eq!(names, "results  name\n barred  -rude\n      1  Kind\n");
}

#[test]
fn a_backup_taken_while_serving_restores_results_and_their_owners() {
    let server = serve();
    server.post("a", "Ada", "", &endless(1, 20));
    server.folder.run(&["backup", "copy.sqlite"]).unwrap();
    server.post("b", "Bo", "", &endless(2, 20));
    assert!(server.folder.run(&["backup", "copy.sqlite"]).unwrap_err().contains("exists"));

    let elsewhere = Folder::new();
    elsewhere.write("data/standings.sqlite", fs::read(server.folder.join("copy.sqlite")).unwrap());
    let restored = elsewhere.serve(&[]);
    assert_eq!(restored.names(VARIABLE), ["Ada"]);
    assert_eq!(restored.post("b", "Ada", "", &endless(2, 20)).gist(), "409 name-taken");
}

#[test]
fn a_command_that_cannot_work_says_why() {
    let empty = Folder::new();
    assert!(empty.run(&["list"]).unwrap_err().contains("holds no standings"));
    assert!(!empty.join("data").exists());

    let server = serve();
    let serve_with = |flags: &[&'static str]| [&SERVE[..], flags].concat();
    for (arguments, cause) in [
        (vec!["remove-result", "7"], "no result 7"),
        (vec!["remove-name", "Nobody"], "nobody has posted as"),
        (vec!["close", "typo"], "nobody has posted in"),
        (vec!["close", &date(0)], "by the clock"),
        (vec!["backup", "missing/copy"], "cannot write"),
        ([&SERVE[..], &["--data", "other", "--listen", &server.address]].concat(), "cannot listen"),
        (serve_with(&["--site", "missing"]), "no index.html"),
        (serve_with(&["--data", "site/data"]), "anyone could download"),
        (serve_with(&["--public-url", "example.org"]), "must start with http"),
        (serve_with(&["--allow-origin", "https://example.org/game"]), "no path"),
    ] {
        let complaint = server.folder.run(&arguments).unwrap_err();
        assert!(complaint.contains(cause), "{arguments:?}: {complaint}");
    }
}

#[test]
fn unpacked_beside_its_site_it_serves_from_any_folder_with_no_command() {
    let folder = Folder::new();
    let unpacked = folder.join("dial2048-server");
    fs::hard_link(PROGRAM, &unpacked).unwrap();
    let mut command = folder.command(unpacked);
    let server = folder.serve_with(command.current_dir("/").args(["--listen", "127.0.0.1:0"]));
    assert_eq!(server.get("").status, 200);
    assert!(server.banner.contains(&format!("http://{}/standings", server.address)));
    assert!(folder.join("data/standings.sqlite").is_file());
}
