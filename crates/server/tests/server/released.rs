//! tests/fixtures/v1.sqlite is a `backup` from the first release of the server. It never changes:
//! every later release must open it and honour all that it holds.

use crate::games::{VARIABLE, attempt, endless};
use crate::harness::Folder;

#[test]
fn a_version_1_database_keeps_its_tables_owners_and_removals() {
    let folder = Folder::new();
    folder.write("data/standings.sqlite", include_bytes!("../fixtures/v1.sqlite"));
    let server = folder.serve(&[]);
    assert_eq!(server.names("contest=class+3b"), ["张伟", "Ada"]);
    assert_eq!(server.names(&format!("{VARIABLE}&band=normal")), ["Ada", "张伟"]);
    let replay =
        format!("./#replay={}&by=Ada&contest=office&rules=sprint", attempt("office", 30).encode());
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
}
