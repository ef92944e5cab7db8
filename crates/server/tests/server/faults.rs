use std::io::{Read, Write};
use std::net::TcpStream;
use std::{fs, sync::mpsc, thread};

use crate::games::{VARIABLE, endless};
use crate::harness::{Folder, SERVE, form, post_head, read_to_end, serve, token};

#[test]
fn sigterm_finishes_the_post_under_way_and_leaves_the_database_in_one_file() {
    let server = serve();
    let folder = server.folder.clone();
    let _idle = server.begin("");
    let body = form(&token("a"), "Ada", "", &endless(1, 20).encode());
    let head = post_head(body.len()).replace("connection: close", "expect: 100-continue");
    let mut under_way = server.begin(&head);
    under_way.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    server.signal("TERM");
    while TcpStream::connect(&server.address).is_ok() {
        thread::yield_now();
    }
    under_way.write_all(body.as_bytes()).unwrap();
    assert!(read_to_end(under_way).starts_with("HTTP/1.1 201"));
    assert!(server.wait().success());
    let mut files: Vec<_> =
        fs::read_dir(folder.join("data")).unwrap().map(|file| file.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["owner.secret", "server.lock", "standings.sqlite"]);
    assert_eq!(folder.serve(&[]).names(VARIABLE), ["Ada"]);
}

#[test]
fn an_acknowledged_result_survives_kill_9() {
    let folder = Folder::new();
    let mut acknowledged = Vec::new();
    for round in 0..3 {
        let server = &folder.serve(&["--posts-per-minute", "0"]);
        let (acknowledge, names) = mpsc::channel();
        thread::scope(|scope| {
            for client in 0..4 {
                let acknowledge = acknowledge.clone();
                scope.spawn(move || {
                    for seed in ((round << 32) + client..).step_by(4) {
                        let name = format!("P{seed}");
                        let body = form(&token("a"), &name, "", &endless(seed, 10).encode());
                        let sent =
                            server.client.try_send("POST", "api/results", &[], body.as_bytes());
                        let Ok(answer) = sent else { break };
                        assert_eq!(answer.status, 201);
                        acknowledge.send(name).unwrap();
                    }
                });
            }
            drop(acknowledge);
            acknowledged.extend(names.iter().take(20));
            server.signal("KILL");
        });
        acknowledged.extend(names);
    }
    let server = folder.serve(&[]);
    for name in acknowledged {
        assert_eq!(server.names(&format!("{VARIABLE}&name={name}&limit=1")), [name]);
    }
    assert_eq!(folder.run(&["check"]).unwrap(), "The database is sound.\n");
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    for signal in ["TERM", "KILL"] {
        let server = serve();
        let folder = server.folder.clone();
        server.post("a", "Ada", "", &endless(1, 20));
        folder.database().pragma_update(None, "user_version", 99).unwrap();
        server.signal(signal);
        server.wait();

        let files = || ["", "-wal"].map(|end| format!("data/standings.sqlite{end}"));
        let contents = || files().map(|file| fs::read(folder.join(&file)).ok());
        let before = contents();
        for command in [&SERVE[..], &["remove-name", "Ada"]] {
            assert!(folder.run(command).unwrap_err().contains("a newer release wrote it"));
        }
        assert!(contents() == before, "after {signal}");
    }
}

#[test]
fn a_file_that_is_no_database_is_refused_untouched() {
    let folder = Folder::new();
    folder.write("data/standings.sqlite", "my notes, which are precious");
    assert!(folder.run(&SERVE).unwrap_err().contains("standings.sqlite: file is not a database"));
    let contents = fs::read_to_string(folder.join("data/standings.sqlite")).unwrap();
    assert_eq!(contents, "my notes, which are precious");
}

#[test]
fn health_fails_when_the_database_does_not_answer() {
    let server = serve();
    assert_eq!(server.get("healthz").status, 200);
    server.folder.database().execute_batch("DROP TABLE results").unwrap();
    assert_eq!(server.get("healthz").gist(), "500 storage");
}
