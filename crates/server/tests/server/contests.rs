use dial2048_core::contest::Contest;
use dial2048_core::game::{Game, Setup};
use dial2048_core::link::encoded;
use dial2048_core::rules::{Level, RuleSet, Size};
use serde_json::json;

use crate::games::{attempt, date, ended, play_on, score};
use crate::harness::{form, quoted, serve, token};

#[test]
fn a_contest_ranks_the_scores_that_replaying_gives() {
    let server = serve();
    let short = attempt("Class 3B", 20);
    let long = attempt("Class 3B", 60);
    assert_eq!(server.post("a", "Ada", "Class 3B", &short).gist(), "201 rank 1 of 1");
    let table = "standings?contest=class%203b&name=Bo";
    assert_eq!(
        server.post("b", "Bo", " class  3b", &long).json(),
        json!({ "score": score(&long), "rank": 1, "of": 2, "table": table })
    );
    let row = |rank: u64, name: &str, game: &Game| {
        let tile = game.position().board().highest().unwrap().value();
        json!({ "rank": rank, "name": name, "score": score(game), "tile": tile,
                "moves": game.moves(), "replay": null })
    };
    assert_eq!(
        server.get("api/standings?contest=CLASS+3b").json(),
        json!({ "total": 2, "closed": false, "rows": [row(1, "Bo", &long), row(2, "Ada", &short)] })
    );
}

#[test]
fn a_game_that_ran_out_of_moves_to_make_is_finished() {
    let lost = play_on(Game::new(Contest::new("c").unwrap().setup()), 100, 500);
    assert_eq!(serve().post("a", "Ada", "c", &lost).gist(), "201 rank 1 of 1");
}

#[test]
fn only_a_names_first_attempt_counts() {
    let server = serve();
    server.post("a", "Ada", "c", &attempt("c", 20));
    assert_eq!(server.post("a", "ADA", "c", &attempt("c", 60)).gist(), "409 attempt-taken");
    assert_eq!(server.rows("contest=c")[0]["moves"], 20);
    assert_eq!(server.post("a", "Ada", "d", &attempt("d", 60)).gist(), "201 rank 1 of 1");
}

#[test]
fn only_its_own_token_withdraws_a_game_and_only_while_its_contest_is_open() {
    let server = serve();
    let withdraw = |device: &str, moves: usize| {
        let body = form(&token(device), "Ada", "c", &attempt("c", moves).encode());
        server.client.try_send("POST", "api/withdrawals", &[], body.as_bytes()).unwrap()
    };
    server.post("a", "Ada", "c", &attempt("c", 20));
    server.post("b", "Bo", "c", &attempt("c", 10));
    assert_eq!(withdraw("b", 20).gist(), "409 game-taken");
    for _ in 0..2 {
        assert_eq!(withdraw("a", 20).json(), json!({ "withdrawn": true }));
        assert_eq!(server.names("contest=c"), ["Bo"]);
    }

    assert_eq!(server.post("a", "Ada", "c", &attempt("c", 60)).gist(), "201 rank 1 of 2");
    server.folder.run(&["close", "c"]).unwrap();
    assert_eq!(withdraw("a", 60).gist(), "403 closed");
}

#[test]
fn a_rename_cannot_give_a_name_a_second_attempt() {
    let server = serve();
    server.post("a", "Ada", "c", &attempt("c", 20));
    server.post("a", "Bo", "c", &attempt("c", 60));
    assert_eq!(server.post("a", "Ada", "c", &attempt("c", 60)).gist(), "409 attempt-taken");
    assert_eq!(server.names("contest=c"), ["Bo", "Ada"]);
}

#[test]
fn equal_scores_rank_by_who_posted_first_even_after_a_rename() {
    let server = serve();
    let setup = Contest::new("c").unwrap().setup();
    let first = ended(setup, 1, 1);
    let second = ended(setup, 2, 1);
    assert_eq!(score(&first), score(&second));
    server.post("z", "Zoe", "c", &first);
    assert_eq!(server.post("a", "Ada", "c", &second).gist(), "201 rank 2 of 2");
    assert_eq!(server.post("z", "Zed", "c", &first).gist(), "200 rank 1 of 2");
    assert_eq!(server.names("contest=c"), ["Zed", "Ada"]);
}

#[test]
fn a_game_must_have_the_contests_whole_set_up() {
    let server = serve();
    let (seed, size, level) =
        (Contest::new("c").unwrap().seed(), Size::default(), Level::default());
    for setup in [
        Setup::new(RuleSet::Sprint, size, level, seed + 1),
        Setup::new(RuleSet::Variable, size, level, seed),
        Setup::new(RuleSet::Sprint, Size::ALL[3], level, seed),
        Setup::new(RuleSet::Sprint, size, Level::MAX, seed),
    ] {
        assert_eq!(server.post("a", "Ada", "c", &ended(setup, 20, 20)).gist(), "422 wrong-tiles");
    }
    assert_eq!(server.stored(), 0);
}

#[test]
fn a_daily_takes_results_only_around_its_date() {
    let server = serve();
    let post = |days| server.post("a", "Ada", &date(days), &attempt(&date(days), 20)).gist();
    assert_eq!([-3, 0, 3].map(post), ["403 closed", "201 rank 1 of 1", "403 not-open"]);
}

#[test]
fn replays_are_withheld_on_every_route_until_the_host_closes_the_contest() {
    let server = serve();
    let game = attempt("R&D", 30);
    server.post("a", "A & B", "R&D", &game);
    let code = game.encode();
    let shown = || {
        [
            server.get("api/standings?contest=r%26d").body.contains(&code),
            server.get("standings?contest=r%26d").body.contains(&code),
            server.get("api/standings?contest=r%26d&format=csv").body.contains("replay?result=1"),
            server.get("replay?result=1").body.contains(&code),
        ]
    };
    assert_eq!(shown(), [false; 4]);
    server.folder.run(&["close", "R&D"]).unwrap();
    assert_eq!(shown(), [true; 4]);
}

#[test]
fn every_link_into_a_contest_that_the_host_has_closed_says_so() {
    let server = serve();
    let game = attempt("R&D", 30);
    server.post("a", "A & B", "R&D", &game);
    server.folder.run(&["close", "R&D"]).unwrap();
    let fragment =
        format!("replay={}&closed=1&by=A%20%26%20B&contest=R%26D&rules=sprint", game.encode());
    assert_eq!(server.rows("contest=r%26d")[0]["replay"], format!("./#{fragment}"));
    for page in ["standings?contest=r%26d", "replay?result=1"] {
        let links = quoted(&server.get(page).body, "href=\"");
        let into_game = links.iter().filter_map(|link| Some(link.split_once('#')?.1));
        assert_eq!(into_game.collect::<Vec<_>>(), [&fragment], "{page}");
    }
}

#[test]
fn a_dailys_replays_appear_once_its_time_has_passed() {
    let server = serve();
    let today = date(0);
    server.post("a", "Ada", &today, &attempt(&today, 20));
    assert!(server.rows(&format!("contest={today}"))[0]["replay"].is_null());
    // The server's clock cannot be moved on, so the contest is moved back.
    let moving_back = "UPDATE tables SET contest = '2020-01-01', title = '2020-01-01'";
    server.folder.database().execute(moving_back, []).unwrap();
    let code = attempt(&today, 20).encode();
    assert_eq!(
        server.rows("contest=2020-01-01")[0]["replay"],
        format!("./#replay={code}&by=Ada&contest=2020-01-01&rules=sprint")
    );
}

#[test]
fn a_closed_contest_answers_a_repeat_and_takes_nothing_else() {
    let server = serve();
    server.post("a", "Ada", "c", &attempt("c", 20));
    server.folder.run(&["close", "c"]).unwrap();
    assert_eq!(server.post("a", "Ada", "c", &attempt("c", 20)).gist(), "200 rank 1 of 1");
    assert_eq!(server.post("a", "Eve", "c", &attempt("c", 20)).gist(), "403 closed");
    assert_eq!(server.post("b", "Bo", "c", &attempt("c", 30)).gist(), "403 closed");
}

#[test]
fn a_table_says_whether_it_is_closed_even_if_nobody_has_posted_in_it() {
    let server = serve();
    server.post("a", "Ada", "over", &attempt("over", 20));
    server.folder.run(&["close", "over"]).unwrap();
    let daily = |days| format!("contest={}", date(days));
    for (query, closed) in [
        ("contest=over&name=Ada&limit=1".into(), true),
        ("contest=new".into(), false),
        (daily(-3), true),
        (daily(0), false),
        (daily(3), false),
        ("rules=twin&size=4".into(), false),
    ] {
        let answer = server.get(&format!("api/standings?{query}")).json();
        assert_eq!(answer["closed"], closed, "{query}");
    }
}

#[test]
fn a_contests_title_is_as_in_the_query_until_the_first_post_settles_it() {
    let server = serve();
    let shows = |query: &str, title: &str| {
        let page = server.get(&format!("standings?contest={query}&view=host")).body;
        assert!(page.contains(&format!("<h1 translate=\"no\"><bdi>{title}<")), "{query}");
        let contest = format!("contest={}", title.replace(' ', "%20"));
        for link in ["id=\"join\" href=\"", "id=\"play\" href=\"", "\"pause\" href=\""] {
            assert!(quoted(&page, link)[0].contains(&contest), "{link} of {query}");
        }
    };
    shows("CLASS+3b", "CLASS 3b");
    server.post("a", "Ada", " Class  3B", &attempt("class 3b", 20));
    server.post("b", "Bo", "class 3b", &attempt("class 3b", 30));
    shows("CLASS+3b", "Class 3B");

    assert!(server.get("standings").body.contains("<bdi>Class 3B<"));
    assert_eq!(server.folder.run(&["list"]).unwrap().matches("Class 3B").count(), 2);
    server.folder.run(&["close", "class 3b"]).unwrap();
    assert!(server.get("replay?result=2").body.contains("contest=Class%203B"));
    let file = server.get("api/standings?contest=class+3b&format=csv");
    assert!(file.header("content-disposition").ends_with("Class%203B.csv"));
}

#[test]
fn curly_quotes_and_full_width_characters_find_the_contest_that_the_players_are_in() {
    let (plain, curly) = ("Bo's (3)", "Bo’s （３）");
    for (played, typed) in [(plain, curly), (curly, plain), (curly, "BO‘s (3)")] {
        let server = serve();
        server.post("a", "Ada", played, &attempt(played, 20));
        assert_eq!(server.names(&format!("contest={}", encoded(typed))), ["Ada"]);
        assert!(server.folder.run(&["list", "--contest", typed]).unwrap().contains("Ada"));
        assert!(server.folder.run(&["close", typed]).unwrap().contains(played));
        assert_eq!(server.post("b", "Bo", played, &attempt(played, 30)).gist(), "403 closed");
    }
}

#[test]
fn an_empty_contests_code_leads_where_typing_its_name_does_and_two_spellings_with_players_stay_two()
{
    let server = serve();
    let page = server.get(&format!("standings?contest={}", encoded("Bo’s"))).body;
    assert_eq!(quoted(&page, "id=\"play\" href=\""), ["./#contest=Bo%27s&rules=sprint"]);
    for (name, contest) in [("Ada", "Bo's"), ("Cy", "Bo’s")] {
        server.post(name, name, contest, &attempt(contest, 20));
        assert_eq!(server.names(&format!("contest={}", encoded(contest))), [name]);
    }
}
