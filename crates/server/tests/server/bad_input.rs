use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::RuleSet;

use crate::games::{attempt, ended, endless, payload, play_on, sealed, setup};
use crate::harness::{form, serve, token};

#[test]
fn a_bad_field_is_refused_by_name_and_stores_nothing() {
    let server = serve();
    let code = endless(1, 20).encode();
    let token = token("a");
    for (body, expected) in [
        (String::new(), "400 bad-request"),
        (format!(r#"{{"replay":"{code}"}}"#), "400 bad-request"),
        (form(&token, "Ada", "", &code) + "&name=Bo", "400 bad-request"),
        (form(&token, " \u{200b}", "", &code), "400 bad-name"),
        (form(&token, &"张".repeat(25), "", &code), "400 bad-name"),
        (form(&token, "A\nB", "", &code), "400 bad-name"),
        (form(&token, "A\0B", "", &code), "400 bad-name"),
        (form(&"a".repeat(15), "Ada", "", &code), "400 bad-token"),
        (form(&"a".repeat(65), "Ada", "", &code), "400 bad-token"),
        (form(&"é".repeat(16), "Ada", "", &code), "400 bad-token"),
        (form(&token, "Ada", " ", &code), "400 bad-contest"),
        (form(&token, "Ada", &"c".repeat(41), &code), "400 bad-contest"),
        (form(&token, "Ada", "Today", &attempt("today", 20).encode()), "400 bad-contest"),
    ] {
        assert_eq!(server.post_body(&[], &body).gist(), expected, "{body}");
    }
    assert_eq!(server.stored(), 0);
    let at_the_limits = form(&"a".repeat(64), &"张".repeat(24), "", &code);
    assert_eq!(server.post_body(&[], at_the_limits).status, 201);
}

#[test]
fn a_game_that_does_not_count_is_refused_with_its_cause_and_stores_nothing() {
    let server = serve();
    let code = endless(1, 20).encode();
    let mut undone = play_on(Game::new(setup(1)), 20, 20);
    undone.undo();
    undone.end();
    let board = "2 2 . / . . . / . . .".parse().unwrap();
    let other_letter = if &code[12..13] == "a" { "b" } else { "a" };
    // Rule set, size, seed, level and flags, and then a count of 2,097,151 moves.
    let too_long = [&payload(&endless(1, 20))[..5], &[0xff, 0xff, 0x7f, 0]].concat();
    for (code, expected) in [
        (String::new(), "400 cut-short"),
        (code[..code.len() - 5].into(), "400 cut-short"),
        ([&code[..12], other_letter, &code[13..]].concat(), "400 damaged"),
        (sealed(7, payload(&endless(1, 20))), "400 newer"),
        (sealed(1, too_long), "400 too-long"),
        (play_on(Game::new(setup(1)), 20, 20).encode(), "422 unfinished"),
        (undone.encode(), "422 assisted"),
        (ended(Setup::practice(RuleSet::Variable, board, 1), 20, 5).encode(), "422 practice"),
    ] {
        let answer = server.post_body(&[], form(&token("a"), "Ada", "", &code));
        assert_eq!(answer.gist(), expected, "{code}");
    }
    assert_eq!(server.stored(), 0);
}

#[test]
fn a_move_after_the_board_locked_is_named() {
    let lost = (1..).map(|seed| play_on(Game::new(setup(seed)), 100, 127));
    let lost = { lost }.find(|game| game.moves() < 127 && game.moves() % 4 == 1).unwrap();
    // One more move in the count and in the only run of levels. Its two bits are there already.
    let mut forged = payload(&lost);
    forged[5] += 1;
    *forged.last_mut().unwrap() += 1;
    let answer = serve().post_body(&[], form(&token("a"), "Ada", "", &sealed(1, forged)));
    assert_eq!(answer.gist(), "422 illegal-move");
    assert!(answer.body.contains(&format!("move {}", lost.moves() + 1)), "{}", answer.body);
}

#[test]
fn a_claimed_score_is_ignored() {
    let game = endless(1, 20);
    let body = form(&token("a"), "Ada", "", &game.encode()) + "&score=999999";
    assert_eq!(serve().post_body(&[], body).json()["score"], game.position().score().total());
}

#[test]
fn a_bad_query_is_refused_with_the_key_at_fault() {
    let server = serve();
    for query in [
        "rules=chess",
        "size=7",
        "band=x",
        "limit=0",
        "limit=1001",
        "offset=-1",
        "offset=99999999999999999999",
        "contest=",
        "contest=c&size=4",
    ] {
        let key = query.split('=').next().unwrap();
        let api = format!("api/standings?{query}");
        let page = format!("standings?{query}");
        for answer in [server.get(&api), server.get(&page)] {
            assert!(answer.status == 400 && answer.body.contains(key), "{query}: {answer:?}");
        }
    }
    assert_eq!(server.get("api/standings?format=xml").gist(), "400 bad-request");
    assert_eq!(server.get("api/results").gist(), "405 bad-request");
    assert_eq!(server.get("api/other").gist(), "404 not-found");
    assert_eq!(["replay", "replay?result=9"].map(|path| server.get(path).status), [400, 404]);
}
