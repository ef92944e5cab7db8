use std::{fs, thread};

use crate::games::{VARIABLE, attempt, endless, payload, sealed};
use crate::harness::{form, serve, token};

#[test]
fn a_name_belongs_to_its_first_token_however_it_is_written() {
    let server = serve();
    server.post("a", "Zoë Strauß", "", &endless(1, 20));
    for spelling in
        ["ZOË STRAUSS", " zoëstrauß ", "Ｚｏë\u{3000}𝐒trauß", "Zoe\u{200b}\u{308} St\u{ad}rauß"]
    {
        let answer = server.post("b", spelling, "c", &attempt("c", 20));
        assert_eq!(answer.gist(), "409 name-taken", "{spelling}");
    }
    assert_eq!(server.post("b", "Zoe Strauß", "c", &attempt("c", 20)).gist(), "201 rank 1 of 1");
}

/// tests/e2e/ranks.test.mjs holds the page to the same pairs.
#[test]
fn two_names_are_one_exactly_where_the_cases_say_so() {
    let cases = include_str!("../../../../tests/cases/same-names.json");
    let pairs: Vec<(String, String, bool)> = serde_json::from_str(cases).unwrap();
    let server = serve();
    for (seed, (first, second, are_same)) in (0..).step_by(2).zip(pairs) {
        assert_eq!(server.post("a", &first, "", &endless(seed, 2)).status, 201);
        let status = server.post("b", &second, "", &endless(seed + 1, 2)).status;
        assert_eq!(status, if are_same { 409 } else { 201 }, "{first}");
    }
}

#[test]
fn of_those_who_claim_a_name_at_once_only_one_gets_it() {
    let server = &serve();
    let mut statuses = thread::scope(|scope| {
        let claim = |n: u64| server.post(&n.to_string(), "Ada", "", &endless(n, 20)).status;
        let claims = [1, 2, 3, 4, 5, 6].map(|n| scope.spawn(move || claim(n)));
        claims.map(|claim| claim.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [201, 409, 409, 409, 409, 409]);
}

#[test]
fn a_token_may_hold_several_names() {
    let server = serve();
    server.post("a", "Ada", "c", &attempt("c", 40));
    assert_eq!(server.post("a", "张伟", "c", &attempt("c", 20)).gist(), "201 rank 2 of 2");
}

#[test]
fn the_same_moves_are_one_game_in_any_of_their_codes() {
    let server = serve();
    let game = endless(1, 20);
    server.post("a", "Ada", "", &game);
    let stored = server.stored();
    let mut win_seen = payload(&game);
    win_seen[4] |= 0b10; // The flags follow rule set, size, seed and level.
    for code in [game.encode(), game.encode().to_uppercase() + "\n", sealed(1, win_seen)] {
        let post = |device, name| server.post_body(&[], form(&token(device), name, "", &code));
        assert_eq!(post("a", "Ada").gist(), "200 rank 1 of 1");
        assert_eq!(post("b", "Bo").gist(), "409 game-taken");
    }
    assert_eq!(server.stored(), stored);
}

#[test]
fn the_same_moves_under_a_new_name_rename_the_row() {
    let server = serve();
    server.post("a", "Ada", "", &endless(1, 20));
    server.post("a", "Ada", "", &endless(2, 80));
    server.post("b", "Bo", "", &endless(3, 50));
    assert_eq!(server.post("a", "bo", "", &endless(2, 80)).gist(), "409 name-taken");
    assert_eq!(server.post("a", "eve", "", &endless(2, 80)).gist(), "200 rank 1 of 3");
    assert_eq!(server.post("a", "Eve", "", &endless(2, 80)).gist(), "200 rank 1 of 3");
    assert_eq!(server.names(VARIABLE), ["Eve", "Bo", "Ada"]);
}

#[test]
fn names_stay_text_in_the_page_the_database_and_the_log() {
    let server = serve();
    let names = ["<script>alert(1)<", "\" onclick=\"x", "'); DROP TABLE names;--", "%41 &amp; +"];
    for (index, name) in names.into_iter().enumerate() {
        let answer = server.post("a", name, "<i>", &attempt("<i>", 80 - 20 * index));
        let page = server.get(answer.json()["table"].as_str().unwrap()).body;
        assert!(page.contains(&format!("Rank {} of", index + 1)), "{name}");
    }
    assert_eq!(server.names("contest=%3Ci%3E"), names);
    server.folder.run(&["close", "<i>"]).unwrap();
    // Paused, the page has no script of its own.
    let page = server.get("standings?contest=%3Ci%3E&name=%22%3E%3Ci%3E&refresh=off").body;
    assert!(page.contains("&lt;script&gt;alert(1)&lt;") && page.contains("%41 &amp;amp; +"));
    assert!(!["<script", "<i>", "\" onclick"].iter().any(|markup| page.contains(markup)));
    let log = server.whole_log();
    assert!(names.iter().all(|name| log.contains(&format!("{name:?}"))), "{log}");
}

#[test]
fn a_token_appears_in_no_answer_no_log_and_no_file() {
    let server = serve();
    let secret = token("a");
    let mut seen = vec![
        server.post("a", "Ada", "", &endless(1, 20)).body,
        server.post("a", "Ada", "", &endless(1, 30)).body,
        server.post("a!", "Ada", "", &endless(1, 30)).body,
        server.post_body(&[], format!("token={secret}&token={secret}")).body,
        server.get(&format!("api/standings?{VARIABLE}")).body,
    ];
    for file in fs::read_dir(server.folder.join("data")).unwrap() {
        seen.push(String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into());
    }
    seen.push(server.whole_log());
    assert_eq!(seen.iter().position(|text| text.contains(&secret)), None);
}

#[test]
fn a_doubtful_name_counts_and_is_masked_everywhere_until_the_host_approves_it() {
    let server = serve();
    assert_eq!(server.post("a", "Dickson", "", &endless(1, 40)).gist(), "201 rank 1 of 1");
    server.post("b", "Ada", "", &endless(2, 20));
    let page = format!("standings?{VARIABLE}");
    let json = format!("api/{page}");
    let paths = [&page, &json, &format!("{json}&format=csv"), "replay?result=1"];
    let shown = || paths.map(|path| server.get(path).body.contains("Dickson"));
    assert_eq!((shown(), server.names(VARIABLE)), ([false; 4], vec!["•••".into(), "Ada".into()]));
    assert!(server.get(&format!("{page}&name=Dickson")).body.contains("Your result counts."));
    let listed = || server.folder.run(&["names"]).unwrap();
    assert_eq!(listed(), "results  name\n      1  Ada\n      1  Dickson  (held)\n");

    assert!(
        server.folder.run(&["approve-name", "Nobody"]).unwrap_err().contains("nobody has posted")
    );
    server.folder.run(&["approve-name", "dickson"]).unwrap();
    assert_eq!(shown(), [true; 4]);
    assert!(!listed().contains("held"));
}

#[test]
fn a_contest_with_a_doubtful_name_is_not_listed_on_other_tables() {
    let server = serve();
    for contest in ["Class 3B", "fuck 3B"] {
        assert_eq!(server.post("a", "Ada", contest, &attempt(contest, 20)).status, 201);
    }
    let page = server.get("standings").body;
    assert!(page.contains("Class 3B") && !page.contains("fuck"));
}
