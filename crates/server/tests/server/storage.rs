//! A database that cannot store: empty, read-only or out of room.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::games::{VARIABLE, endless};
use crate::harness::{Folder, PROGRAM, SERVE, serve};

const DATABASE: &str = "data/standings.sqlite";
const LOCK: &str = "data/server.lock";
const SECRET: &str = "data/owner.secret";
const CHECK: [&str; 3] = ["check", "--data", "data"];
const NOBODY: u32 = 65534;

/// Why the command fails. One that prints anything has gone ahead, and might serve for ever.
pub fn complaint(command: &mut Command) -> String {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let printed = BufReader::new(child.stdout.take().unwrap()).lines().next();
    if printed.is_some() {
        child.kill().unwrap();
    }
    let output = child.wait_with_output().unwrap();
    assert!(printed.is_none() && !output.status.success(), "{command:?} printed {printed:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// Leaves a database with one result, and no server.
fn fill(folder: &Folder) {
    let server = folder.serve(&[]);
    server.post("a", "Ada", "", &endless(1, 20));
    server.signal("TERM");
    server.wait();
}

/// A limit on the size of files fails writes as a full disk does, and needs no privilege.
pub fn with_file_limit(folder: &Folder, blocks: &str) -> Command {
    let script = format!("trap '' XFSZ; ulimit -S -f {blocks}; exec \"$0\" \"$@\"");
    let mut command = folder.command("sh");
    command.args(["-c", &script, PROGRAM]);
    command
}

/// For a server that was started [`with_file_limit`].
#[cfg(target_os = "linux")]
pub fn limit_files(server: &crate::harness::Server, bytes: u64) {
    let limits = Some((bytes, rlimit::INFINITY));
    rlimit::prlimit(server.child.id() as i32, rlimit::Resource::FSIZE, limits, None).unwrap();
}

#[test]
fn an_empty_file_is_refused_and_its_log_is_left_for_a_rescue() {
    // SQLite takes a file of one byte for an empty one too.
    for contents in ["", "\n"] {
        let folder = Folder::new();
        folder.write(DATABASE, contents);
        folder.write("data/standings.sqlite-wal", "the last results");
        for arguments in [&SERVE[..], &CHECK, &["backup", "copy", "--data", "data"]] {
            let complaint = complaint(folder.command(PROGRAM).args(arguments));
            assert!(complaint.contains("standings.sqlite: the file is empty"), "{complaint}");
        }
        assert_eq!(fs::read_to_string(folder.join(DATABASE)).unwrap(), contents);
        assert!(folder.join("data/standings.sqlite-wal").exists());
    }
}

#[test]
fn a_read_only_database_is_refused_until_it_can_be_written() {
    // Root may write anything, so under root another user runs a copy that it can reach.
    let folder = Folder::within(std::env::temp_dir());
    assert!(folder.command("cp").args([PROGRAM, "program"]).status().unwrap().success());
    fill(&folder);
    let is_root = fs::metadata(folder.join(DATABASE)).unwrap().uid() == 0;
    if is_root {
        for path in ["", "site", "site/index.html", "program", "data", DATABASE, LOCK, SECRET] {
            chown(folder.join(path), Some(NOBODY), None).unwrap();
        }
    }
    let run = |arguments: &[&str]| {
        let mut command = folder.command(folder.join("program"));
        command.args(arguments);
        if is_root {
            command.uid(NOBODY);
        }
        command
    };

    for path in [DATABASE, "data"] {
        let writable = fs::metadata(folder.join(path)).unwrap().permissions();
        fs::set_permissions(folder.join(path), Permissions::from_mode(0o555)).unwrap();
        for arguments in [&SERVE[..], &CHECK, &["remove-result", "1", "--data", "data"]] {
            let complaint = complaint(&mut run(arguments));
            assert!(complaint.contains(DATABASE), "{complaint}");
            assert!(complaint.contains("Permission denied"), "{complaint}");
        }
        fs::set_permissions(folder.join(path), writable).unwrap();
    }
    let server = folder.serve_with(&mut run(&SERVE));
    assert_eq!(server.post("b", "Bo", "", &endless(2, 80)).gist(), "201 rank 1 of 2");
}

#[test]
fn a_full_disk_is_refused_with_the_systems_own_cause() {
    let folder = Folder::new();
    let refuses = |blocks, arguments: &[&str]| {
        let complaint = complaint(with_file_limit(&folder, blocks).args(arguments));
        assert!(complaint.contains(DATABASE), "{complaint}");
        assert!(complaint.contains("File too large"), "{complaint}");
    };
    // A first start that fails must leave no empty file in the way of the next.
    refuses("0", &SERVE);
    fill(&folder);
    refuses("0", &["list", "--data", "data"]);
    // The second is room to open the database, but not to store in it.
    for blocks in ["0", "64"] {
        refuses(blocks, &SERVE);
        refuses(blocks, &CHECK);
    }
    assert_eq!(folder.serve(&[]).names(VARIABLE), ["Ada"]);
}

#[test]
#[cfg(target_os = "linux")]
fn when_the_disk_fills_posts_and_health_fail_and_tables_show_until_there_is_room() {
    let folder = Folder::new();
    let server = folder.serve_with(with_file_limit(&folder, "unlimited").args(SERVE));
    let allow_bytes = |bytes| limit_files(&server, bytes);
    server.post("a", "Ada", "", &endless(1, 40));

    allow_bytes(0);
    assert_eq!(server.get("healthz").status, 500);
    assert_eq!(server.post("b", "Bo", "", &endless(2, 20)).gist(), "500 storage");
    assert_eq!(server.names(VARIABLE), ["Ada"]);
    allow_bytes(rlimit::INFINITY);
    assert_eq!(server.get("healthz").status, 200);
    assert_eq!(server.post("b", "Bo", "", &endless(2, 20)).gist(), "201 rank 2 of 2");

    // As the room runs out, health fails no later than posts do.
    allow_bytes(fs::metadata(folder.join("data/standings.sqlite-wal")).unwrap().len() + 300_000);
    for seed in 3.. {
        let health = server.get("healthz").status;
        if server.post("c", &format!("P{seed}"), "", &endless(seed, 20)).status != 201 {
            assert!(seed > 3 && health == 500, "health was {health} before post {seed}");
            break;
        }
    }
    folder.run(&["check"]).unwrap();
}

#[test]
fn asking_for_health_stores_nothing_and_uses_up_no_room() {
    let server = serve();
    let sizes = || {
        assert_eq!(server.get("healthz").status, 200);
        let size =
            |end| fs::metadata(server.folder.join(&format!("{DATABASE}{end}"))).unwrap().len();
        ["", "-wal"].map(size)
    };
    let db = server.folder.database();
    let version = || db.pragma_query_value(None, "data_version", |row| row.get::<_, i64>(0));
    let before = (sizes(), version());
    assert_eq!((sizes(), version()), before);
}
