use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use crate::games::endless;
use crate::harness::{Folder, PAGE, SERVE, form, token};

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

#[test]
fn the_page_is_told_of_the_server_however_its_tag_was_minified() {
    let minified = "<title>Game</title><meta content id=standings-address name=standings><p>Play";
    for (page, path) in [(PAGE, ""), (minified, "index.html")] {
        let folder = Folder::new();
        folder.write("site/index.html", page);
        let told = PAGE.replace(r#"content="""#, r#"content="./""#);
        assert_eq!(folder.serve(&[]).get(path).body, told);
    }
}

#[test]
fn the_preview_card_is_given_the_servers_whole_address() {
    let folder = Folder::new();
    folder.write("site/index.html", "<meta content=card.png id=card-address property=og:image>");
    let server = folder.serve(&["--public-url", "https://example.org/class"]);
    assert_eq!(
        server.get_with("", &[("host", "elsewhere.example")]).body,
        r#"<meta id="card-address" property="og:image" content="https://example.org/class/card.png">"#
    );
}

#[test]
fn a_page_without_the_tag_is_served_with_a_warning() {
    let folder = Folder::new();
    folder.write("site/index.html", "<p>Old");
    let server = folder.serve(&[]);
    assert_eq!(server.get("").body, "<p>Old");
    assert!(server.whole_log().contains("no standings-address tag"));
}

#[test]
fn only_hashed_files_that_exist_are_cached_for_good() {
    let folder = Folder::new();
    folder.write("site/build-1/page.wasm", "0".repeat(5000));
    folder.write("site/sw.js", "// worker");
    let server = folder.serve(&[]);
    let plain = server.get_with("build-1/page.wasm", &[("accept-encoding", "br, gzip;q=0")]);
    assert_eq!(plain.body, "0".repeat(5000));
    let wasm = server.get_with("build-1/page.wasm", &[("accept-encoding", "br, gzip")]);
    assert_eq!(
        ["content-type", "content-encoding", "cache-control"].map(|name| wasm.header(name)),
        ["application/wasm", "gzip", "max-age=31536000, immutable"]
    );
    for path in ["", "sw.js", "build-2/page.wasm", "standings"] {
        let answer = server.get(path);
        assert_eq!(answer.header("cache-control"), "no-cache", "{path}");
        assert_eq!(answer.header("content-security-policy"), POLICY);
    }
    assert_eq!(server.get("api/standings").header("content-security-policy"), POLICY);
}

#[test]
fn a_file_is_sent_again_only_once_its_contents_have_changed() {
    let folder = Folder::new();
    folder.write("site/sw.js", "// one");
    let etag = folder.serve(&[]).get("sw.js").header("etag").to_owned();
    let ask_again = || folder.serve(&[]).get_with("sw.js", &[("if-none-match", &etag)]);
    assert_eq!(ask_again().status, 304);
    folder.write("site/sw.js", "// two");
    assert_eq!(ask_again().body, "// two");
}

/// A site as scripts/compress leaves it. The server never looks inside a Brotli copy.
fn site_with_copies() -> Folder {
    let folder = Folder::new();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(b"// built").unwrap();
    folder.write("site/build-1/page.js", "// built");
    folder.write("site/build-1/page.js.gz", gzip.finish().unwrap());
    folder.write("site/build-1/page.js.br", "in Brotli");
    folder
}

#[test]
fn each_browser_gets_the_best_copy_that_it_accepts() {
    let server = site_with_copies().serve(&[]);
    let get = |accepted| server.get_with("build-1/page.js", &[("accept-encoding", accepted)]);
    for (accepted, encoding) in [("gzip, br", "br"), ("gzip", "gzip"), ("identity", "")] {
        let answer = get(accepted);
        assert_eq!(
            ["content-encoding", "content-type", "cache-control", "vary"]
                .map(|name| answer.header(name)),
            [encoding, "text/javascript", "max-age=31536000, immutable", "accept-encoding"]
        );
    }
    assert_eq!([get("br").body, get("identity").body], ["in Brotli", "// built"]);
}

#[test]
fn a_file_that_the_host_edited_is_served_rather_than_its_old_copy() {
    let folder = site_with_copies();
    folder.write("site/build-1/page.js", "// edited");
    let server = folder.serve(&[]);
    let answer = server.get_with("build-1/page.js", &[("accept-encoding", "gzip, br")]);
    assert_eq!(answer.body, "// edited");
    assert!(server.whole_log().contains("page.js differs from its compressed copy"));
}

#[test]
fn the_page_is_compressed_and_follows_a_new_build_at_the_next_start() {
    let folder = Folder::new();
    let page = folder.serve(&[]).get_with("", &[("accept-encoding", "gzip, br")]);
    assert_eq!(page.header("content-encoding"), "gzip");
    let ask_again = || folder.serve(&[]).get_with("", &[("if-none-match", page.header("etag"))]);
    assert_eq!(ask_again().status, 304);
    folder.write("site/index.html", format!("{PAGE} again"));
    assert!(ask_again().body.ends_with(r#"content="./"><p>Play again"#));
}

#[test]
fn a_file_has_one_address_and_a_folder_has_none() {
    let folder = site_with_copies();
    folder.write("site/build-1/.secret", "private");
    let server = folder.serve(&[]);
    for path in [
        "build-1",
        "build-1/",
        "build-1/page.js/",
        "build-1/page.js/more",
        "build-1//page.js",
        "build-1/%2esecret",
        "build-1%2f.secret",
        "/index.html",
    ] {
        let answer = server.get(path);
        assert_eq!((answer.status, answer.header("cache-control")), (404, "no-cache"), "{path}");
    }
}

#[test]
fn a_folder_far_larger_than_the_game_is_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.join("site/film")).unwrap().set_len(101 << 20).unwrap();
    assert!(folder.run(&SERVE).unwrap_err().contains("more than 100 MB"));
}

#[test]
fn nothing_hidden_or_outside_the_site_is_served() {
    let folder = Folder::new();
    folder.write("site/.git/config", "private");
    let server = folder.serve(&[]);
    let too_long = "x".repeat(5000);
    for path in
        ["../data/standings.sqlite", "%2e%2e/log", "..%2flog", "a%00b", ".git/config", &too_long]
    {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn an_allowed_origin_can_read_answers_and_refusals_and_no_other_can() {
    let flags = ["--allow-origin", "https://Example.org/", "--posts-per-minute", "2"];
    let server = Folder::new().serve(&flags);
    let origin = [("origin", "https://example.org")];
    let body = form(&token("a"), "Ada", "", &endless(1, 20).encode());
    let preflight = [origin[0], ("access-control-request-method", "POST")];
    for (answer, status) in [
        (server.client.try_send("OPTIONS", "api/results", &preflight, b"").unwrap(), 200),
        (server.post_body(&origin, &body), 201),
        (server.post_body(&origin, ""), 400),
        (server.post_body(&origin, &body), 429),
        (server.get_with("api/standings", &origin), 200),
    ] {
        assert_eq!(
            (answer.status, answer.header("access-control-allow-origin")),
            (status, origin[0].1)
        );
    }
    let stranger = server.get_with("api/standings", &[("origin", "https://example.com")]);
    assert_eq!(stranger.header("access-control-allow-origin"), "");
}
