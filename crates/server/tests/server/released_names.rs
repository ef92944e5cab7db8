//! `release-name`, for a player whose browser has lost its token.

use crate::games::{VARIABLE, attempt, endless};
use crate::harness::{Server, serve};

/// Ada has posted from the browser `old`, and the host has released her name.
fn ada_released() -> Server {
    let server = serve();
    server.post("old", "Ada", "c", &attempt("c", 20));
    server.post("old", "Ada", "", &endless(1, 80));
    server.post("b", "Bo", "", &endless(2, 50));
    assert!(server.folder.run(&["release-name", "ADA"]).unwrap().contains("results: 2"));
    server
}

fn is_released(server: &Server) -> bool {
    server.folder.run(&["names"]).unwrap().contains("Ada  (released)\n")
}

#[test]
fn the_next_poster_takes_a_released_name_with_its_results() {
    let server = ada_released();
    assert!(is_released(&server));
    assert_eq!(server.names(VARIABLE), ["Ada", "Bo"]);
    assert_eq!(server.post("new", "Ada", "", &endless(3, 20)).gist(), "201 rank 1 of 2");
    assert!(!is_released(&server));

    for (device, name, contest, game, expected) in [
        ("old", "Ada", "", endless(4, 20), "409 name-taken"),
        ("old", "Eve", "", endless(1, 80), "409 game-taken"),
        ("new", "Ada", "c", attempt("c", 60), "409 attempt-taken"),
        ("new", "Ada", "c", attempt("c", 20), "200 rank 1 of 1"),
        ("new", "Ada L", "", endless(1, 80), "200 rank 1 of 3"),
    ] {
        assert_eq!(server.post(device, name, contest, &game).gist(), expected, "{device} {name}");
    }
    assert_eq!(server.names(VARIABLE), ["Ada L", "Bo", "Ada"]);
}

#[test]
fn posting_one_of_its_games_again_takes_a_released_name() {
    for (device, spelling) in [("new", "Ada"), ("new", "ada"), ("old", "Ada")] {
        let server = ada_released();
        assert_eq!(server.post(device, spelling, "c", &attempt("c", 20)).gist(), "200 rank 1 of 1");
        assert_eq!(server.post("z", "Ada", "", &endless(3, 20)).gist(), "409 name-taken");
        assert_eq!(server.post(device, "Ada", "", &endless(3, 20)).gist(), "201 rank 1 of 2");
    }
}

#[test]
fn a_refused_post_takes_neither_a_released_name_nor_its_games() {
    let server = ada_released();
    assert_eq!(server.post("new", "Ada", "c", &attempt("c", 60)).gist(), "409 attempt-taken");
    assert_eq!(server.post("new", "Ada", "", &endless(2, 50)).gist(), "409 game-taken");
    assert_eq!(server.post("b", "Bo", "", &endless(1, 80)).gist(), "409 game-taken");
    assert!(is_released(&server));
}

#[test]
fn releasing_lifts_a_bar_and_a_bar_ends_a_release() {
    let server = ada_released();
    server.folder.run(&["remove-name", "Ada"]).unwrap();
    assert_eq!(server.post("new", "Ada", "", &endless(3, 20)).gist(), "403 name-barred");
    assert!(server.folder.run(&["release-name", "Ada"]).unwrap().contains("no longer barred"));
    assert!(server.folder.run(&["names"]).unwrap().contains("      0  ada  (released)\n"));
    assert_eq!(server.post("new", "Ada", "", &endless(3, 20)).gist(), "201 rank 2 of 2");
}

#[test]
fn a_name_that_nobody_has_cannot_be_released() {
    let complaint = serve().folder.run(&["release-name", "-Nobody"]).unwrap_err();
    assert!(complaint.contains("nobody has posted as \"-Nobody\""), "{complaint}");
}
