use std::net::TcpStream;
use std::{sync::mpsc, thread};

use dial2048_core::contest::Contest;

use crate::games::{ended, endless};
use crate::harness::{Folder, form, post_head, read_to_end, serve, token};

const MEGABYTE: usize = 1024 * 1024;

fn assert_refused(answer: &str, status: u16, word: &str) {
    let is_right = answer.starts_with(&format!("HTTP/1.1 {status}")) && answer.contains(word);
    assert!(is_right, "{answer}");
}

/// Whichever connection is answered first.
fn first_answer(streams: Vec<TcpStream>) -> (String, mpsc::IntoIter<String>) {
    let (sender, answers) = mpsc::channel();
    for stream in streams {
        let sender = sender.clone();
        thread::spawn(move || sender.send(read_to_end(stream)));
    }
    (answers.recv().unwrap(), answers.into_iter())
}

#[test]
fn a_body_may_be_one_megabyte_and_no_more() {
    let server = serve();
    let form = form(&token("a"), "Ada", "", &endless(1, 20).encode()) + "&padding=";
    let padded = |length: usize| form.clone() + &"x".repeat(length - form.len());
    assert_eq!(server.post_body(&[], padded(MEGABYTE + 1)).gist(), "413 too-large");
    assert_eq!(server.post_body(&[], padded(16 * MEGABYTE)).gist(), "413 too-large");
    let chunked = [("transfer-encoding", "chunked")];
    assert_eq!(server.post_body(&chunked, padded(MEGABYTE + 1)).gist(), "413 too-large");
    assert_refused(&read_to_end(server.begin(&post_head(usize::MAX / 4))), 413, "too-large");
    assert_eq!(server.stored(), 0);
    assert_eq!(server.post_body(&[], padded(MEGABYTE)).gist(), "201 rank 1 of 1");
}

#[test]
fn a_slow_sender_is_told_so_and_a_silent_one_is_dropped() {
    let server = Folder::new().serve(&["--send-seconds", "1"]);
    let [body, head, silent] =
        [&(post_head(100) + "name=A"), "POST /api/results HTTP/1.1\r\nho", ""]
            .map(|start| server.begin(start));
    assert_refused(&read_to_end(body), 408, "too-slow");
    assert_refused(&read_to_end(head), 408, "too-slow");
    assert_eq!(read_to_end(silent), "");
}

#[test]
fn a_forwarded_address_is_believed_only_behind_a_proxy() {
    let statuses = |flags: &[&str]| {
        let server = Folder::new().serve(&[&["--posts-per-minute", "1"], flags].concat());
        ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"]
            .map(|sender| server.post_body(&[("x-forwarded-for", sender)], "").status)
    };
    assert_eq!(statuses(&[]), [400, 429, 429]);
    assert_eq!(statuses(&["--behind-proxy"]), [400, 400, 429]);
    assert_eq!(statuses(&["--posts-per-minute", "0"]), [400, 400, 400]);
}

#[test]
fn too_many_posts_are_told_when_to_come_back_and_can_still_read() {
    let server = Folder::new().serve(&["--posts-per-minute", "1"]);
    server.post("a", "Ada", "", &endless(1, 20));
    let refused = server.post("b", "Bo", "", &endless(2, 20));
    assert_eq!(refused.gist(), "429 too-many");
    assert!((1..=61).contains(&refused.header("retry-after").parse::<u8>().unwrap()));
    assert_eq!(server.names("rules=variable"), ["Ada"]);
}

#[test]
fn a_class_of_300_behind_one_router_all_get_their_rank_at_once() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = serve();
    let setup = Contest::new("c").unwrap().setup();
    let post = |pupil: usize| {
        let code = ended(setup, (pupil % 100) as u8, 10 + pupil / 100).encode();
        let body = form(&token(&pupil.to_string()), &format!("P{pupil}"), "c", &code);
        server.begin(&(post_head(body.len()) + &body))
    };
    for stream in (0..300).map(post).collect::<Vec<_>>() {
        let answer = read_to_end(stream);
        assert!(answer.starts_with("HTTP/1.1 201") && answer.contains("\"rank\""), "{answer}");
    }
    assert_eq!(server.rows("contest=c&limit=1000").len(), 300);
}

#[test]
fn overload_gets_503_and_every_post_that_was_let_in_is_stored() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = serve();
    let database = server.folder.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    let post = |seed: u64| {
        let body = form(&token("a"), &format!("P{seed}"), "", &endless(seed, 2).encode());
        server.begin(&(post_head(body.len()) + &body))
    };
    let (first, rest) = first_answer((0..700).map(post).collect());
    assert_refused(&first, 503, "retry-after: 2");
    assert_eq!(server.get("api/standings").status, 200);

    database.execute_batch("ROLLBACK").unwrap();
    let (stored, refused): (Vec<_>, Vec<_>) = rest.partition(|it| it.starts_with("HTTP/1.1 201"));
    refused.iter().for_each(|answer| assert_refused(answer, 503, "busy"));
    assert!(!stored.is_empty());
    assert_eq!(server.get("api/standings?rules=variable").json()["total"], stored.len());
}

#[test]
fn health_fails_while_another_program_keeps_the_database_locked() {
    let server = serve();
    let database = server.folder.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(server.get("healthz").gist(), "503 busy");
    database.execute_batch("ROLLBACK").unwrap();
    assert_eq!(server.get("healthz").status, 200);
}

#[test]
fn large_posts_take_turns_and_leave_room_for_small_ones() {
    let server = Folder::new().serve(&["--send-seconds", "60"]);
    let stalled = (0..5).map(|_| server.begin(&(post_head(MEGABYTE) + &"x".repeat(10_000))));
    assert_refused(&first_answer(stalled.collect()).0, 503, "busy");
    assert_eq!(server.post("a", "Ada", "", &endless(1, 20)).gist(), "201 rank 1 of 1");
}
