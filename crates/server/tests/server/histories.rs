//! Players' histories: who can reach one, what it keeps, and its limits.

use std::{fs, sync::mpsc, thread};

use dial2048_core::history::{HEADER, Question, ROUTE, Status, Wish};

use crate::browser::Browser;
use crate::games::endless;
use crate::harness::{Folder, PROGRAM, SERVE, Server, form, serve, token};

fn is_on_disk(server: &Server, text: &str) -> bool {
    let files = fs::read_dir(server.folder.join("data")).unwrap();
    let contents = files.map(|file| fs::read(file.unwrap().path()).unwrap());
    contents.into_iter().any(|bytes| bytes.windows(text.len()).any(|it| it == text.as_bytes()))
}

fn count(server: &Server, table: &str) -> u64 {
    let sql = format!("SELECT count(*) FROM {table}");
    server.folder.database().query_row(&sql, [], |row| row.get(0)).unwrap()
}

#[test]
fn only_a_browser_that_asks_gets_a_cookie_and_no_script_can_read_it() {
    let server = serve();
    let mut stranger = Browser::default();
    assert_eq!(stranger.send(&server, &[("a", "1")]).status, Status::Stranger);
    assert_eq!((&*stranger.set_cookie, server.get("").header("set-cookie")), ("", ""));
    assert_eq!(count(&server, "histories"), 0);

    let browser = Browser::begin(&server, "a");
    let (_, attributes) = browser.set_cookie.split_once("; ").unwrap();
    assert_eq!(attributes, "HttpOnly; SameSite=Lax; Path=/; Max-Age=34560000");
    assert!(Browser::begin(&serve(), "a").cookie()[..17] != browser.cookie()[..17]);

    let server = Folder::new().serve(&["--public-url", "https://example.org/2048"]);
    let body = Question { may_begin: true, ..Question::default() }.encode();
    let headers = [(HEADER, "1"), ("origin", "https://example.org")];
    let answer = server.client.try_send("POST", ROUTE, &headers, &body).unwrap();
    assert!(answer.header("set-cookie").contains("; Secure; Path=/2048/;"), "{answer:?}");
}

#[test]
fn a_copy_is_only_its_own_browsers_and_no_secret_is_stored() {
    let server = serve();
    let (mut ada, mut bo) = (Browser::begin(&server, "a"), Browser::begin(&server, "b"));
    ada.send(&server, &[("game", "Ada’s")]);
    bo.since = ada.since;
    assert_eq!(bo.send(&server, &[("game", "Bo’s")]).entries, []);
    assert_eq!(ada.whole_copy(&server), ["game=Ada’s"]);

    let (code, (name, secret)) = (ada.code(&server), ada.cookie().split_once('=').unwrap());
    for secret in [secret, &code, &code.replace('-', ""), &token("a")] {
        assert!(!is_on_disk(&server, secret));
    }
    let mut forged = Browser { set_cookie: format!("{name}={code}"), ..Browser::default() };
    assert_eq!(forged.send(&server, &[]).status, Status::Stranger);
}

#[test]
fn the_cookie_counts_for_nothing_in_a_request_that_another_origin_could_send() {
    let server = Folder::new().serve(&["--allow-origin", "https://game.example.org"]);
    let ada = Browser::begin(&server, "a");
    ada.post(&server, "Ada", &endless(1, 20));
    let cookie = [("cookie", ada.cookie())];
    let erase = Question { wish: Wish::TurnOff, ..Question::default() }.encode();
    let answer = server.client.try_send("POST", ROUTE, &cookie, &erase).unwrap();
    assert_eq!(answer.gist(), "400 bad-request");
    let post = form(&token("b"), "Ada", "", &endless(2, 20).encode());
    assert_eq!(server.post_body(&cookie, post).gist(), "409 name-taken");

    for (origin, allowed) in [("https://game.example.org", true), ("https://example.org", false)] {
        let headers = [("origin", origin), ("access-control-request-method", "POST")];
        let answer = server.client.try_send("OPTIONS", ROUTE, &headers, b"").unwrap();
        assert_eq!(answer.header("access-control-allow-origin") == origin, allowed);
    }
}

#[test]
fn a_page_gets_only_what_has_changed_and_writes_over_nothing_that_it_has_not_seen() {
    let server = serve();
    let mut phone = Browser::begin(&server, "a");
    phone.send(&server, &[("a", "1"), ("b", "1")]);
    let mut laptop = phone.invite(&server, "b");
    phone.send(&server, &[("a", "2")]);
    let unseen = laptop.send(&server, &[("a", "3"), ("c", "3")]).entries;
    assert_eq!(unseen, [("a".into(), "2".into())]);

    phone.send(&server, &[("b", "4")]);
    let entries = vec![("c".to_owned(), "5".to_owned())];
    laptop.clone().ask(&server, Question { entries, needs_latest: true, ..Question::default() });
    assert_eq!(phone.whole_copy(&server), ["a=2", "b=4"]);
    assert_eq!(laptop.send(&server, &[("c", "5")]).entries.len(), 2);
    assert_eq!(phone.whole_copy(&server), ["a=2", "b=4", "c=5"]);
}

#[test]
fn a_code_reads_the_same_however_it_is_typed_or_pasted() {
    let server = serve();
    let mut phone = Browser::begin(&server, "a");
    let invitation = phone.wish(&server, Wish::Invite, "https://example.org/").invitation.unwrap();
    let (code, link) = (invitation.code, invitation.link);
    assert_eq!(link, format!("https://example.org/#device={code}"));
    assert_eq!(phone.wish(&server, Wish::Join, &code).status, Status::OwnCode);
    let wide = code.chars().map(|it| char::from_u32(it as u32 + 0xfee0).unwrap()).collect();
    for typed in [
        code.to_lowercase().replace('-', " "),
        code.replace('0', "O").replace('1', "l").replace('-', "–"),
        wide,
        format!(" <{link}>.\n"),
        format!("{link}&utm_source=chat"),
    ] {
        let status = Browser::default().wish(&server, Wish::Join, &typed).status;
        assert_eq!(status, Status::Welcomed, "{typed}");
    }
    for (typed, status) in
        [(&code[1..], Status::BadCode), ("0000000000000000", Status::UnknownCode)]
    {
        assert_eq!(Browser::default().wish(&server, Wish::Join, typed).status, status);
    }
}

#[test]
fn names_follow_the_history_until_a_device_is_signed_out_or_the_host_steps_in() {
    let server = serve();
    // From before the browser had a history.
    server.post("a", "Ada", "", &endless(1, 20));
    let mut phone = Browser::begin(&server, "a");
    phone.send(&server, &[("post", "")]);
    let mut laptop = phone.invite(&server, "b");
    assert_eq!(laptop.post(&server, "Ada", &endless(2, 30)), "201 rank 1 of 1");
    assert_eq!(laptop.post(&server, "Ada L", &endless(1, 20)), "200 rank 2 of 2");
    assert_eq!(phone.post(&server, "Ada L", &endless(3, 10)), "201 rank 2 of 2");

    let old_codes = [phone.code(&server), laptop.code(&server)];
    let new = phone.wish(&server, Wish::SignOutOthers, "https://example.org/").invitation.unwrap();
    assert_eq!(laptop.send(&server, &[]).status, Status::Stranger);
    assert_eq!(laptop.post(&server, "Ada", &endless(4, 30)), "409 name-taken");
    for code in old_codes {
        assert_eq!(laptop.wish(&server, Wish::Join, &code).status, Status::UnknownCode);
    }
    laptop.wish(&server, Wish::Join, &new.code);
    assert!(laptop.post(&server, "Ada", &endless(4, 30)).starts_with("201"));

    server.folder.run(&["release-name", "Ada"]).unwrap();
    server.post("c", "Ada", "", &endless(5, 20));
    assert_eq!(laptop.post(&server, "Ada", &endless(6, 30)), "409 name-taken");
    server.folder.run(&["remove-name", "Ada L"]).unwrap();
    assert_eq!(phone.post(&server, "Ada L", &endless(6, 30)), "403 name-barred");
}

#[test]
fn a_browser_brings_its_names_along_and_leaves_no_copy_behind_unless_it_lacks_some() {
    for (has_it_all, histories) in [(true, 1), (false, 2)] {
        let server = serve();
        let (mut phone, mut laptop) = (Browser::begin(&server, "a"), Browser::begin(&server, "b"));
        laptop.post(&server, "Bo", &endless(1, 20));
        laptop.send(&server, &[("game", "1")]);
        laptop.since *= u64::from(has_it_all);
        laptop.wish(&server, Wish::Join, &phone.code(&server));
        assert_eq!(count(&server, "histories"), histories);
        assert!(phone.post(&server, "Bo", &endless(2, 20)).starts_with("201"));
        server.folder.run(&["check"]).unwrap();
    }
}

#[test]
fn a_guest_who_moves_on_takes_no_name_along() {
    let server = serve();
    let (mut ada, mut bo) = (Browser::begin(&server, "a"), Browser::begin(&server, "b"));
    ada.post(&server, "Ada", &endless(1, 20));
    ada.invite(&server, "c").wish(&server, Wish::Join, &bo.code(&server));
    assert_eq!(bo.post(&server, "Ada", &endless(2, 20)), "409 name-taken");
}

#[test]
fn turning_it_off_erases_the_copy_for_all_devices_and_keeps_the_names() {
    let server = serve();
    let mut phone = Browser::begin(&server, "a");
    let mut laptop = phone.invite(&server, "b");
    phone.post(&server, "Ada", &endless(1, 20));
    phone.send(&server, &[("player:Grace", "her games")]);
    assert!(is_on_disk(&server, "Grace"));
    assert_eq!(laptop.wish(&server, Wish::TurnOff, "").status, Status::Off);
    assert_eq!(phone.send(&server, &[("player:Grace", "more")]).status, Status::Off);
    assert!(!is_on_disk(&server, "Grace"));
    let joining = Browser::default().wish(&server, Wish::Join, &phone.code(&server));
    assert_eq!(joining.status, Status::UnknownCode);
    assert!(laptop.post(&server, "Ada", &endless(2, 20)).starts_with("201"));

    laptop.wish(&server, Wish::TurnOn, "");
    let answer = phone.send(&server, &[]);
    assert_eq!((answer.status, answer.since, answer.entries), (Status::Kept, 0, vec![]));
    server.folder.run(&["check"]).unwrap();
}

#[test]
fn a_full_copy_or_server_takes_only_what_makes_room_and_can_still_be_read() {
    let value = "x".repeat(900_000);
    for (flags, fitting, status) in
        [(&[][..], 11, Status::CopyFull), (&["--history-megabytes", "2"], 2, Status::ServerFull)]
    {
        let server = Folder::new().serve(flags);
        let mut browser = Browser::begin(&server, "a");
        for key in 0..fitting {
            assert_eq!(browser.send(&server, &[(&key.to_string(), &value)]).status, Status::Kept);
        }
        assert_eq!(browser.send(&server, &[("more", &value), ("0", "gone")]).status, status);
        assert_eq!(browser.whole_copy(&server).len(), fitting);
        assert_eq!(browser.send(&server, &[("more", &value)]).status, Status::Kept);
        assert_eq!(server.post("a", "Ada", "", &endless(1, 20)).status, 201);
        server.folder.run(&["check"]).unwrap();
    }
}

#[test]
fn one_address_begins_1000_histories_a_day_and_those_go_on() {
    let server = Folder::new().serve(&["--posts-per-minute", "0"]);
    let mut first = Browser::begin(&server, "a");
    let begin = || {
        Browser::default().ask(&server, Question { may_begin: true, ..Question::default() }).status
    };
    thread::scope(|scope| {
        for _ in 0..9 {
            scope.spawn(|| (0..111).for_each(|_| assert_eq!(begin(), Status::Welcomed)));
        }
    });
    assert_eq!(begin(), Status::TooMany);
    assert_eq!(first.send(&server, &[("a", "1")]).status, Status::Kept);
}

#[test]
fn a_host_can_keep_no_copies() {
    let server = Folder::new().serve(&["--history-megabytes", "0"]);
    let mut browser = Browser::default();
    let answer = browser.ask(&server, Question { may_begin: true, ..Question::default() });
    assert_eq!((answer.status, &*browser.set_cookie), (Status::Unavailable, ""));
}

#[test]
fn a_page_on_another_site_begins_no_history() {
    let body = Question { may_begin: true, ..Question::default() }.encode();
    let (server, headers) = (serve(), [(HEADER, "1"), ("sec-fetch-site", "cross-site")]);
    server.client.try_send("POST", ROUTE, &headers, &body).unwrap();
    assert_eq!(count(&server, "histories"), 0);
}

#[test]
fn a_history_that_is_unused_for_400_days_is_erased() {
    let folder = Folder::new();
    let on_day = |day: u64| {
        let ahead = (day * 24 * 60 * 60 * 1000).to_string();
        folder.serve_with(folder.command(PROGRAM).args(SERVE).env("DIAL2048_AHEAD_MS", ahead))
    };
    let server = on_day(0);
    let mut browsers = ["a", "b"].map(|device| Browser::begin(&server, device));
    browsers.iter_mut().for_each(|it| _ = it.send(&server, &[("game", "1")]));
    drop(server);
    let [regular, absent] = &mut browsers;
    assert_eq!(regular.whole_copy(&on_day(399)), ["game=1"]);
    let server = on_day(401);
    while count(&server, "histories") > 1 {
        thread::yield_now();
    }
    assert_eq!(regular.whole_copy(&server), ["game=1"]);
    assert_eq!(absent.send(&server, &[]).status, Status::Stranger);
    server.folder.run(&["check"]).unwrap();
}

#[test]
fn a_backup_has_the_copies_and_a_page_that_is_ahead_of_it_is_told() {
    let server = serve();
    let mut browser = Browser::begin(&server, "a");
    browser.send(&server, &[("a", "1")]);
    server.folder.run(&["backup", "copy.sqlite"]).unwrap();
    browser.send(&server, &[("b", "2")]);

    let restored = Folder::new();
    restored.write("data/standings.sqlite", fs::read(server.folder.join("copy.sqlite")).unwrap());
    let answer = browser.send(&restored.serve(&[]), &[("a", "3")]);
    assert_eq!((answer.since, answer.entries), (0, vec![("a".into(), "1".into())]));
    restored.run(&["check"]).unwrap();
    restored.database().execute("DELETE FROM history_entries", []).unwrap();
    assert!(restored.run(&["check"]).unwrap_err().contains("histories have the wrong size"));
}

#[test]
fn a_server_that_is_killed_while_it_writes_has_each_exchange_whole_or_not_at_all() {
    let folder = Folder::new();
    let mut browser = Browser::begin(&folder.serve(&[]), "a");
    for _ in 0..3 {
        let server = &folder.serve(&["--posts-per-minute", "0"]);
        let (acknowledge, numbers) = mpsc::channel();
        let mut sender = browser.clone();
        sender.whole_copy(server);
        let mut last = 0;
        thread::scope(|scope| {
            scope.spawn(move || {
                for number in 1.. {
                    let entries = (0..200).map(|key| (key.to_string(), format!("{number:0200}")));
                    let question = Question { entries: entries.collect(), ..Question::default() };
                    let Some(_) = sender.try_ask(server, question) else { break };
                    acknowledge.send(number).unwrap();
                }
            });
            last = numbers.iter().nth(5).unwrap();
            server.signal("KILL");
        });
        last = numbers.iter().last().unwrap_or(last);
        let copy = browser.whole_copy(&folder.serve(&[]));
        let mut stored = Vec::from_iter(copy.iter().map(|it| it.split_once('=').unwrap().1));
        stored.dedup();
        assert!(stored.len() == 1 && stored[0].parse::<u32>().unwrap() >= last);
        folder.run(&["check"]).unwrap();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_a_copy_can_be_read_and_takes_what_waited_once_there_is_room() {
    use crate::storage::{limit_files, with_file_limit};
    let folder = Folder::new();
    let server = folder.serve_with(with_file_limit(&folder, "unlimited").args(SERVE));
    let mut browser = Browser::begin(&server, "a");
    browser.send(&server, &[("a", "1")]);
    limit_files(&server, 0);
    assert_eq!(browser.send(&server, &[("b", "2")]).status, Status::ServerFull);
    assert_eq!(browser.whole_copy(&server), ["a=1"]);
    let begin = Question { may_begin: true, ..Question::default() };
    assert_eq!(Browser::default().ask(&server, begin).status, Status::ServerFull);
    limit_files(&server, rlimit::INFINITY);
    browser.send(&server, &[("b", "2")]);
    assert_eq!(browser.whole_copy(&server), ["a=1", "b=2"]);
    server.folder.run(&["check"]).unwrap();
}
