use crate::games::{VARIABLE, attempt, date, endless, score, with_a_long_code};
use crate::harness::{Folder, PROGRAM, SERVE, Server, quoted, serve};

/// P1 to P40, in that order.
fn class_of_40() -> Server {
    let server = serve();
    for rank in 1..=40 {
        server.post("a", &format!("P{rank}"), "c", &attempt("c", 60 - rank));
    }
    server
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
fn a_players_rank_is_the_current_one_and_no_browser_may_keep_it() {
    let server = serve();
    let ask = || {
        let answer = server.get("api/standings?contest=c&name=Ada&limit=1");
        assert_eq!(answer.header("cache-control"), "no-store");
        answer
    };
    assert_eq!(ask().gist(), "404 not-found");
    for (name, moves) in [("Ada", 40), ("Bo", 60), ("Cy", 20)] {
        server.post("a", name, "c", &attempt("c", moves));
    }
    let table = ask().json();
    let row = &table["rows"][0];
    assert_eq!([&row["rank"], &row["score"], &table["total"]], [2, score(&attempt("c", 40)), 3]);
    server.folder.run(&["remove-result", "1"]).unwrap();
    assert_eq!(ask().gist(), "404 not-found");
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
    assert!(
        [before, after]
            .iter()
            .any(|today| page.contains(&format!("<h1 translate=\"no\"><bdi>{today}<")))
    );

    let page = page + &server.get(&format!("standings?{VARIABLE}")).body;
    let page = page + &server.get("standings?view=host").body;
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
    let page = server.get("standings?contest=%E4%B8%89%E7%8F%AD&view=host").body;
    let join = "https://example.org/game/#contest=%E4%B8%89%E7%8F%AD&rules=sprint";
    assert_eq!(quoted(&page, "id=\"join\" href=\""), [join]);
    assert!(page.contains("<svg") && page.contains("http-equiv=\"refresh\""));
    assert!(!server.get("standings?refresh=off").body.contains("http-equiv"));
}

#[test]
fn only_the_hosts_view_has_the_qr_code_the_address_the_csv_and_the_flag() {
    let server = class_of_40();
    let for_host = ["<svg", "id=\"join\"", "format=csv", "--listen"];
    let has = |query: &str| {
        let page = server.get(&format!("standings?{query}")).body;
        for_host.map(|part| page.contains(part))
    };
    for table in ["contest=c", "contest=empty", "contest=c&name=P35"] {
        for rest in ["", "&view=other"] {
            assert_eq!(has(&format!("{table}{rest}")), [false; 4], "{table}{rest}");
        }
        for rest in ["&view=host", "&VIEW=Host", "&address=127.0.0.1"] {
            assert_eq!(has(&format!("{table}{rest}")), [true; 4], "{table}{rest}");
        }
    }
    assert_eq!(has(&format!("{VARIABLE}&view=host")), [false, false, true, false]);

    let links = quoted(&server.get("standings?contest=c&view=host").body, " href=\"standings?");
    assert!(!links.is_empty() && links.iter().all(|link| link.contains("view=host")), "{links:?}");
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
fn a_long_game_has_a_short_address_that_leads_to_its_replay() {
    let server = serve();
    let game = with_a_long_code();
    server.post("a", "Ada", "", &game);
    server.post("a", "Ada", "", &endless(1, 20));
    assert_eq!(server.rows("size=6")[0]["replay"], "./replay?result=1");
    let onward = quoted(&server.get("replay?result=1").body, "url=");
    assert_eq!(onward, [format!("./#replay={}&by=Ada&rules=variable", game.encode())]);
}

#[test]
fn a_theme_is_kept_by_every_link_and_an_unknown_one_is_ignored() {
    let server = class_of_40();
    let root =
        |page: &str| page.split("<html").nth(1).unwrap().split('>').next().unwrap().to_owned();
    for (theme, attributes) in [
        ("light", r#" lang="en" data-theme="light""#),
        ("dark", r#" lang="en" data-theme="dark" data-dark"#),
        ("traditional", r#" lang="en" data-theme="traditional""#),
        ("system", r#" lang="en" data-theme="system""#),
    ] {
        for query in ["contest=c", VARIABLE, "size=7"] {
            let page = server.get(&format!("standings?{query}&theme={theme}")).body;
            assert_eq!(root(&page), attributes, "{query}");
            let links = quoted(&page, " href=\"standings?");
            let keeps_theme = |link: &String| link.contains(&format!("theme={theme}"));
            assert!(!links.is_empty() && links.iter().all(keeps_theme), "{links:?}");
        }
    }
    let plain = server.get("standings?contest=c").body;
    assert_eq!(server.get("standings?contest=c&theme=neon").body, plain);
}

#[test]
fn a_slash_after_standings_leads_to_the_table_under_any_sub_path() {
    let server = serve();
    for query in ["", "?contest=Class%203B&theme=dark"] {
        let answer = server.get(&format!("standings/{query}"));
        assert_eq!(answer.status, 308);
        assert_eq!(answer.header("location"), format!("../standings{query}"));
    }
}

#[test]
fn an_address_that_is_copied_in_capitals_leads_to_its_page() {
    let server = serve();
    for (typed, meant) in [
        ("Join", "./join"),
        ("JOIN/?ROOM=BDGHK", "../join?ROOM=BDGHK"),
        ("Host", "./host"),
        ("Standings?Contest=C", "./standings?Contest=C"),
    ] {
        assert_eq!(server.get(typed).header("location"), meant);
    }
    server.post("a", "Ada", "c", &attempt("c", 20));
    assert_eq!(server.names("Contest=C"), ["Ada"]);
    assert_eq!(server.get("standings?RULES=TWIN").status, 200);
}

#[test]
fn a_translator_is_kept_from_names_and_a_chat_gets_a_preview() {
    let server = serve();
    server.post("a", "Rose", "Class 3B", &attempt("Class 3B", 20));
    let page = server.get("standings?contest=class+3b").body;
    assert!(page.contains(r#"<bdi translate="no">Rose<"#));
    let preview = |key| quoted(&page, &format!("\"og:{key}\" content=\""));
    assert_eq!(preview("title"), ["Contest Class 3B"]);
    assert_eq!(preview("image"), [format!("http://{}/card.png", server.address)]);
}
