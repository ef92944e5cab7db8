//! Each file in tests/fixtures is a `backup` from a release of the server. It never changes: every
//! later release must open it and honour all that it holds.

use crate::games::{VARIABLE, attempt, endless};
use crate::harness::{Folder, Server};

fn serve_from(backup: &[u8]) -> Server {
    let folder = Folder::new();
    folder.write("data/standings.sqlite", backup);
    folder.serve(&[])
}

#[test]
fn a_version_1_database_keeps_its_tables_owners_and_removals() {
    let server = serve_from(include_bytes!("../fixtures/v1.sqlite"));
    check_what_version_1_held(&server);
    // It kept no titles.
    assert!(
        server
            .get("standings?contest=Class+3B")
            .body
            .contains("<h1 translate=\"no\"><bdi>Class 3B<")
    );
}

/// This is version 1's, upgraded, with one more contest and a released name.
#[test]
fn a_version_2_database_also_keeps_its_titles_and_released_names() {
    let server = serve_from(include_bytes!("../fixtures/v2.sqlite"));
    check_what_version_1_held(&server);
    assert!(
        server
            .get("standings?contest=year+7+final")
            .body
            .contains("<h1 translate=\"no\"><bdi>Year 7 Final<")
    );
    let game = attempt("year 7 final", 30);
    assert_eq!(server.post("y", "Dee", "year 7 final", &game).gist(), "200 rank 1 of 1");
}

fn check_what_version_1_held(server: &Server) {
    assert_eq!(server.names("contest=class+3b"), ["张伟", "Ada"]);
    assert_eq!(server.names(&format!("{VARIABLE}&band=normal")), ["Ada", "张伟"]);
    let replay = format!(
        "./#replay={}&closed=1&by=Ada&contest=office&rules=sprint",
        attempt("office", 30).encode()
    );
    assert_eq!(server.rows("contest=office")[0]["replay"], replay);

    for (device, name, contest, game, expected) in [
        ("a", "Ada", "", endless(1, 80), "200 rank 1 of 2"),
        ("z", "ADA", "", endless(9, 20), "409 name-taken"),
        ("z", "Zoe", "", endless(1, 20), "409 seed-taken"),
        ("b", "张伟", "", endless(3, 90), "409 game-taken"),
        ("c", "Rude", "", endless(9, 20), "403 name-barred"),
        ("z", "Zoe", "office", attempt("office", 20), "403 closed"),
        ("z", "Zoe", "class 3b", attempt("class 3b", 50), "201 rank 2 of 3"),
    ] {
        assert_eq!(server.post(device, name, contest, &game).gist(), expected);
    }
    server.folder.run(&["check"]).unwrap();
}
