//! `live`, and the two pages as the server sends them.

use std::os::unix::fs::PermissionsExt;
use std::{env, fs, process::Command, thread};

use crate::harness::{Folder, PROGRAM, Server, quoted};
use crate::storage::complaint;

const BUILD: &str = r#"<meta content=build-7/ id=build-address name=build>"#;

/// `live`, with a browser that only writes down what it is to open.
fn live(folder: &Folder, listen: &str) -> Command {
    folder.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" >opening && mv opening opened\n");
    fs::set_permissions(folder.join("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = folder.command(PROGRAM);
    command.env("PATH", format!("{}:{}", folder.join("bin").display(), env::var("PATH").unwrap()));
    command.args(["live", "--site", "site", "--data", "data", "--listen", listen]);
    command
}

fn opened(folder: &Folder) -> String {
    let start = std::time::Instant::now();
    while !folder.join("opened").exists() {
        assert!(start.elapsed().as_secs() < 60, "no browser was started");
        thread::yield_now();
    }
    fs::read_to_string(folder.join("opened")).unwrap()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it would open the real browser")]
fn live_opens_the_owners_link_and_so_does_a_second_start_but_only_on_the_same_folder() {
    let folder = Folder::new();
    assert!(folder.run(&["live", "--help"]).unwrap().contains("[default: 0.0.0.0:8048]"));
    let server = folder.serve_with(&mut live(&folder, "127.0.0.1:0"));
    let link = format!("http://{}/host#owner={}\n", server.address, server.owner_secret());
    assert_eq!(opened(&folder), link);
    assert!(server.banner.contains(&format!("Rooms:     {link}")));

    fs::remove_file(folder.join("opened")).unwrap();
    assert!(complaint(&mut live(&folder, &server.address)).contains("another server is using"));
    assert_eq!(opened(&folder), link);
    assert!(complaint(&mut live(&Folder::new(), &server.address)).contains("the port is taken"));
}

fn serve_pages() -> Server {
    let folder = Folder::new();
    folder.write("site/index.html", BUILD);
    for file in ["join.css", "join.js", "host.css", "host.js", "copies.js", "boot.js"] {
        folder.write(&format!("site/build-7/rooms/{file}"), "/* < */");
    }
    folder.serve(&[])
}

#[test]
fn a_page_has_its_words_its_code_and_nothing_of_the_address_as_markup() {
    let server = serve_pages();
    let page = server.get_with("join?room=+bd+ghk", &[("accept-language", "zh-TW")]);
    assert_eq!(quoted(&page.body, "data-code=\""), ["BDGHK"]);
    assert!(
        page.body.contains("join.join = 加入\n") && page.body.contains("?room=BDGHK&amp;lang=en")
    );
    assert!(page.body.contains("\"build-7/rooms/join_bg.wasm\""));
    assert_eq!(page.body.matches("/* < */").count(), 4, "it holds its four files as they are");
    let nonce = &quoted(&page.body, "nonce=\"")[0];
    assert!(page.header("content-security-policy").contains(nonce));
    assert!(server.get("join?room=BDGHK&amp;lang=zh").body.contains("lang=\"zh-CN\""));

    let page = server.get("join?room=%22%3E%3Cb%3E");
    assert!(page.body.contains("value=\"&quot;&gt;&lt;b&gt;\""));
    assert!(!page.body.contains(nonce));
    assert!(
        server.get("host").header("content-security-policy").ends_with("frame-ancestors 'none'")
    );
    assert_eq!(server.get("join/?room=B").header("location"), "../join?room=B");
}

#[test]
fn the_styles_name_the_fonts_of_the_build_and_those_of_the_standings_move_with_it() {
    let old = serve_pages();
    let address = |server: &Server| quoted(&server.get("standings").body, "stylesheet\" href=\"");
    assert!(old.get(&address(&old)[0]).body.contains("url(\"build-7/fonts/figtree.woff2\")"));

    let folder = Folder::new();
    folder.write("site/index.html", BUILD.replace('7', "8"));
    for file in ["join.css", "join.js", "copies.js", "boot.js"] {
        folder.write(&format!("site/build-8/rooms/{file}"), "url(fonts/figtree.woff2)");
    }
    let new = folder.serve(&[]);
    assert_ne!(address(&new), address(&old));
    let page = new.get("join").body;
    assert!(page.contains("url(build-8/fonts/figtree.woff2)</style>"));
}

#[test]
fn a_site_from_before_rooms_is_still_served_and_the_pages_say_what_is_missing() {
    let server = Folder::new().serve(&[]);
    assert_eq!(server.get("").status, 200);
    let answer = server.get("host");
    assert!(answer.status == 404 && answer.body.contains("no pages for live rooms"));
}
