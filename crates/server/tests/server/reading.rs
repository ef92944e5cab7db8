use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Level, RuleSet, Size};

use crate::games::{VARIABLE, attempt, date, endless, play_on, score};
use crate::harness::{Folder, PROGRAM, SERVE, Server, serve};

/// P1 to P40, in that order.
fn class_of_40() -> Server {
    let server = serve();
    for rank in 1..=40 {
        server.post("a", &format!("P{rank}"), "c", &attempt("c", 60 - rank));
    }
    server
}

/// Each piece of `text` between `start` and the next quotation mark.
fn quoted(text: &str, start: &str) -> Vec<String> {
    let value = |rest: &str| rest.split('"').next().unwrap().replace("&amp;", "&");
    text.split(start).skip(1).map(value).collect()
}

fn ranks_on(page: &str) -> Vec<u64> {
    quoted(page, "data-rank=\"").iter().map(|rank| rank.parse().unwrap()).collect()
}

#[test]
fn the_api_pages_by_offset_or_around_a_name() {
    let server = class_of_40();
    assert_eq!(server.names("contest=c&offset=38&limit=5"), ["P39", "P40"]);
    assert_eq!(server.rows("contest=c&offset=38")[0]["rank"], 39);
    assert_eq!(server.rows("contest=c&offset=4000000000").len(), 0);
    assert_eq!(server.names("contest=c&name=p20&limit=3"), ["P19", "P20", "P21"]);
    assert_eq!(server.names("contest=c&name=p40&limit=3"), ["P38", "P39", "P40"]);
    assert_eq!(server.get("api/standings?contest=c&name=nobody").gist(), "404 not-found");
}

#[test]
fn a_players_own_link_shows_the_leaders_and_their_row_among_its_neighbours() {
    let server = class_of_40();
    let answer = server.post("a", "P35", "c", &attempt("c", 25)).json();
    let page = server.get(answer["table"].as_str().unwrap()).body;
    assert_eq!(ranks_on(&page), [1, 2, 3, 32, 33, 34, 35, 36, 37, 38]);
    assert_eq!(ranks_on(page.split("aria-current=\"true").nth(1).unwrap())[0], 35);
}

#[test]
fn next_leads_through_every_row_once() {
    let server = class_of_40();
    let mut ranks = Vec::new();
    let mut next = Some("standings?contest=c".to_owned());
    while let Some(address) = next {
        let page = server.get(&address).body;
        ranks.extend(ranks_on(&page));
        next = quoted(&page, "rel=\"next\" href=\"").pop();
    }
    assert_eq!(ranks, (1..=40).collect::<Vec<_>>());
}

#[test]
fn with_no_query_the_page_is_todays_daily_and_all_its_links_are_relative_and_work() {
    let folder = Folder::new();
    let server = folder.serve_with(folder.command(PROGRAM).args(SERVE).env("TZ", "UTC"));
    server.post("a", "Ada", "c", &attempt("c", 20));
    let before = date(0);
    let page = server.get("standings").body;
    let after = date(0);
    assert!([before, after].iter().any(|today| page.contains(&format!("<h1><bdi>{today}<"))));

    let page = page + &server.get(&format!("standings?{VARIABLE}")).body;
    let links = quoted(&page, " href=\"");
    for wanted in [&format!("contest={}", date(-1)), "contest=c", "rules=twin&size=4"] {
        assert!(links.contains(&format!("standings?{wanted}")), "{wanted}");
    }
    let join = format!("http://{}/#contest=", server.address);
    for link in links.iter().filter(|link| !link.starts_with(&join) && !link.contains("icon")) {
        assert!(!link.starts_with('/') && !link.contains("//"), "{link}");
        let path = link.trim_start_matches("./").split('#').next().unwrap();
        assert_eq!(server.get(path).status, 200, "{link}");
    }
}

#[test]
fn a_contests_page_invites_to_the_public_address_and_refreshes_until_paused() {
    let server = Folder::new().serve(&["--public-url", "https://example.org/game"]);
    let page = server.get("standings?contest=%E4%B8%89%E7%8F%AD").body;
    let join = "https://example.org/game/#contest=%E4%B8%89%E7%8F%AD&rules=sprint";
    assert_eq!(quoted(&page, "id=\"join\" href=\""), [join]);
    assert!(page.contains("<svg") && page.contains("http-equiv=\"refresh\""));
    assert!(!server.get("standings?refresh=off").body.contains("http-equiv"));
}

#[test]
fn the_page_is_in_the_language_of_the_link_or_else_of_the_browser() {
    let server = serve();
    let language = |(query, accepted)| {
        let page = server.get_with(&format!("standings?{query}"), &[("accept-language", accepted)]);
        quoted(&page.body, "<html lang=\"").remove(0)
    };
    let cases =
        [("", "xx, en;q=0.5, zh-TW;q=0.8"), ("", "xx"), ("lang=en", "zh"), ("lang=zh", "en")];
    assert_eq!(cases.map(language), ["zh-CN", "en", "en", "zh-CN"]);
}

#[test]
fn csv_is_marked_as_utf_8_and_no_name_becomes_a_formula_or_a_number() {
    let server = serve();
    let names = [
        ("张伟", "张伟"),
        ("=1+1", "'=1+1"),
        ("\u{200b}＠sum", "'\u{200b}＠sum"),
        ("007", "'007"),
        ("a, \"b\"", "\"a, \"\"b\"\"\""),
    ];
    let mut expected = "\u{feff}rank,name,score,tile,moves,replay\r\n".to_owned();
    for (rank, (name, cell)) in (1..).zip(names) {
        let game = attempt("c", 60 - 10 * rank);
        server.post("a", name, "c", &game);
        let tile = game.position().board().highest().unwrap().value();
        expected += &format!("{rank},{cell},{},{tile},{},\r\n", score(&game), game.moves());
    }
    let file = server.get("api/standings?contest=c&format=csv");
    assert_eq!(file.body, expected);
    assert_eq!(file.header("content-type"), "text/csv; charset=utf-8");
    let part = server.get("api/standings?contest=c&format=csv&offset=1&limit=1").body;
    assert_eq!(part.lines().skip(1).collect::<Vec<_>>(), [expected.lines().nth(2).unwrap()]);
}

#[test]
fn a_long_game_has_a_short_address_that_leads_to_its_replay() {
    let server = serve();
    let mut game = Game::new(Setup::new(RuleSet::Variable, Size::ALL[3], Level::default(), 1));
    for index in 0..1500 {
        game = play_on(game, index as u8 % 2, 1);
    }
    game.end();
    server.post("a", "Ada", "", &game);
    server.post("a", "Ada", "", &endless(1, 20));
    assert_eq!(server.rows("size=6")[0]["replay"], "./replay?result=1");
    let onward = quoted(&server.get("replay?result=1").body, "url=");
    assert_eq!(onward, [format!("./#replay={}&by=Ada&rules=variable", game.encode())]);
}
