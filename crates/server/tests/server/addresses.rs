//! Where links lead when the game is on another host than the server.

use crate::games::{VARIABLE, endless, with_a_long_code};
use crate::harness::{Folder, Server, quoted};

const GAME: &str = "https://static.example/game/";

/// Expects every link to the game to begin with `game`. Returns the CSV's link to a replay.
fn check_links(server: &Server, game: &str) -> String {
    let contest = server.get("standings?contest=C&view=host").body;
    for id in ["join", "play"] {
        let link = quoted(&contest, &format!("id=\"{id}\" href=\""));
        assert_eq!(link, [format!("{game}#contest=C&rules=sprint")]);
    }
    assert_eq!(quoted(&contest, "\"brand\" href=\""), [game]);

    server.post("a", "Ada", "", &endless(1, 20));
    let replay = replay_at(game);
    assert_eq!(server.rows(VARIABLE)[0]["replay"], replay);
    assert!(
        quoted(&server.get(&format!("standings?{VARIABLE}")).body, "href=\"").contains(&replay)
    );
    assert_eq!(quoted(&server.get("replay?result=1").body, "url="), [replay]);
    assert!(server.banner.contains(&format!("Play:      {game}\n")), "{}", server.banner);
    csv_link(server, VARIABLE)
}

fn replay_at(game: &str) -> String {
    format!("{game}#replay={}&by=Ada&rules=variable", endless(1, 20).encode())
}

fn csv_link(server: &Server, query: &str) -> String {
    let file = server.get(&format!("api/standings?{query}&format=csv")).body;
    file.trim_end().rsplit(',').next().unwrap().into()
}

#[test]
fn the_game_and_the_server_each_have_their_own_address() {
    let game = "https://static.example/games/2048.html";
    let flags = ["--game-url", game, "--public-url", "https://example.org/2048"];
    let server = Folder::new().serve(&flags);
    assert_eq!(check_links(&server, game), "https://example.org/2048/replay?result=1");
    assert!(server.banner.contains("Standings: https://example.org/2048/standings\n"));
    assert!(server.banner.contains("Projector: https://example.org/2048/standings?view=host\n"));
}

#[test]
fn the_game_at_its_own_address_may_post() {
    let server = Folder::new().serve(&["--game-url", "https://Static.example:443/game/"]);
    let answer = server.get_with("api/standings", &[("origin", "https://static.example")]);
    assert_eq!(answer.header("access-control-allow-origin"), "https://static.example");
}

#[test]
fn a_public_url_is_the_servers_address_whichever_origins_are_allowed() {
    for origin in ["https://static.example", "https://example.org"] {
        let flags = ["--public-url", "https://example.org/", "--allow-origin", origin];
        let server = Folder::new().serve(&flags);
        server.post("a", "Ada", "", &endless(1, 20));
        assert_eq!(server.rows(VARIABLE)[0]["replay"], replay_at("./"));
        assert_eq!(csv_link(&server, VARIABLE), "https://example.org/replay?result=1");
    }
}

#[test]
fn with_only_the_games_address_a_csv_goes_by_the_server_for_long_games_alone() {
    let server = Folder::new().serve(&["--game-url", GAME]);
    assert_eq!(check_links(&server, GAME), replay_at(GAME));

    let game = with_a_long_code();
    server.post("a", "Ada", "", &game);
    assert_eq!(csv_link(&server, "size=6"), format!("http://{}/replay?result=2", server.address));
}
