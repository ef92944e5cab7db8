//! Files and links as they really arrive, after mail, chat and trackers have had them.

use std::fs;

use dial2048::game::Game;
use dial2048_app::{Button, Effect, Msg, Page};
use dial2048_core::link;
use dial2048_store::MAX_BACKUP_BYTES;

use crate::device::{ADDRESS, Device, Dump};
use crate::formats::text;
use crate::released::BACKUP;
use crate::sealing::{leb128, seal, unseal};
use crate::tab::{Tab, assert_says};

fn imported(file: impl AsRef<[u8]>) -> (String, Dump) {
    let mut tab = Device::another().open();
    (tab.import(file), tab.device.dump())
}

fn assert_imports_whole(name: &str) {
    let (notice, dump) = imported(fs::read(format!("tests/fixtures/mangled/{name}")).unwrap());
    assert_eq!(notice, "Backup imported. Games added or updated: 4.");
    assert_eq!(dump, imported(BACKUP).1);
}

fn backup_of(codes: &str) -> String {
    format!("2048 Dial backup\n{codes}\nend\n")
}

/// Returns the notice, and fails unless storage is as it was.
fn refused(file: String) -> String {
    let mut tab = Tab::fresh("#seed=1");
    tab.hide();
    let before = tab.device.dump();
    let notice = tab.import(file);
    assert!(tab.device.dump() == before, "{notice}");
    notice
}

#[test]
fn a_backup_with_wrapped_lines_imports_whole() {
    assert_imports_whole("backup-wrapped.txt");
}

#[test]
fn a_backup_inside_a_message_imports_whole() {
    assert_imports_whole("backup-in-a-message.txt");
}

#[test]
fn a_backup_with_two_codes_on_a_line_imports_whole() {
    assert_imports_whole("backup-two-on-a-line.txt");
}

#[test]
fn a_backup_in_a_quoted_reply_imports_whatever_follows_its_name_in_the_subject() {
    let quoted = BACKUP.replace('\n', "\n> ");
    for after in ["", "attached", "as promised", "and so on", "amazing score"] {
        let mail = format!("Subject: 2048 Dial backup {after}\n\n> {quoted}\n2048-dial-backup.txt");
        assert_eq!(imported(mail), imported(BACKUP), "{after}");
    }
}

#[test]
fn a_backup_can_be_copied_and_pasted_as_text() {
    let mut source = Tab::fresh("#seed=1");
    source.play(12);
    source.games();
    let Some(Effect::Copy(text)) = source.press(Button::CopyBackup).pop() else { panic!() };
    let mut tab = Device::another().open();
    tab.games();
    tab.fill("backup-text", &text);
    tab.press(Button::ImportText);
    assert_eq!(tab.game(), source.game());
}

#[test]
fn a_file_beyond_the_limit_is_refused_with_that_limit() {
    assert_says(refused(BACKUP.to_owned() + &" ".repeat(MAX_BACKUP_BYTES)), "over 12 MB");
}

/// Release 1's tally of Variable 4×4, with these ids as played.
fn tally(ids: impl Iterator<Item = u64>) -> String {
    let ids: Vec<Vec<u8>> = ids.map(leb128).collect();
    seal(1, 2, &[vec![0, 4, 0], leb128(ids.len() as u64), ids.concat(), vec![0]].concat())
}

#[test]
fn a_tally_of_150_000_ids_imports_and_counts_each_once() {
    let mut tab = Device::default().open();
    tab.import(backup_of(&[tally(0..90_000), tally((60_000..150_000).rev())].join("\n")));
    tab.games();
    assert_eq!(tab.tally(), "Played 150,000 · Won 0");
}

#[test]
fn tallies_too_large_to_be_stored_as_one_are_refused_and_cost_no_record() {
    let half = |first: u64| tally((first..first + 130_000).map(|id| u64::MAX - id));
    let mut tab = Tab::fresh("#seed=1");
    tab.finish_after(10);
    assert_says(tab.import(backup_of(&[half(0), half(130_000)].join("\n"))), "too long");
    tab.reload();
    assert_eq!((tab.notice(), tab.records()), ("".into(), vec!["10".into()]));
}

#[test]
fn a_name_in_a_backup_is_held_to_the_fields_limits() {
    let (kind, payload) = unseal(BACKUP.lines().nth(8).unwrap());
    let name = text("<b>张伟</b>");
    let at = payload.windows(name.len()).position(|bytes| bytes == name).unwrap();
    for (given, shown) in [("x".repeat(100_000), "x".repeat(24)), ("   ".into(), "".into())] {
        let renamed = [&payload[..at], &text(&given), &payload[at + name.len()..]].concat();
        let mut tab = Device::default().open();
        tab.import(backup_of(&seal(1, kind, &renamed)));
        tab.games();
        tab.fill("table-size", "3");
        assert_eq!(tab.column("game-rows", "player"), [&*shown]);
        let in_table = if shown.is_empty() { "Player 1" } else { &shown };
        assert_eq!(tab.column("record-rows", "player"), [in_table]);
    }
}

#[test]
fn a_link_with_escaped_ampersands_opens_the_game_meant() {
    let tab = Tab::fresh("#rules=twin&amp;size=5&amp;level=70&amp;seed=42");
    assert_eq!(tab.game(), Tab::fresh("#rules=twin&size=5&level=70&seed=42").game());
    assert_eq!(Tab::fresh("#contest=R%26D&amp;rules=sprint").title(), "R&D");
}

#[test]
fn a_link_with_a_tracker_or_in_the_query_opens_the_game_meant() {
    assert_eq!(Tab::fresh("#seed=42?fbclid=x").game(), Tab::fresh("#seed=42").game());
    assert_eq!(Tab::fresh("#contest=Go!?fbclid=x").title(), "Go!");
    let mut author = Tab::fresh("#seed=42");
    author.play(12);
    let replay = author.share().split_off(1);
    for query in [format!("?{replay}"), format!("?x=1%23{replay}"), format!("?{replay}&fbclid=x")] {
        assert_eq!(Tab::fresh(link::in_query(&query).unwrap()).game(), author.game(), "{query}");
    }
    assert_eq!(link::in_query("?fbclid=x&utm_source=y&size=large"), None);
}

#[test]
fn a_link_that_is_passed_on_has_lost_its_trackers() {
    let mut author = Tab::fresh("#seed=42");
    author.play(12);
    let link = author.share();
    let mut tab = Device::another().visit(&format!("{link}?fbclid=x&utm_source=y"));
    tab.press(Button::Share);
    assert_eq!(tab.value("share-link"), format!("{ADDRESS}{link}"));
}

#[test]
fn a_replays_link_stays_in_the_address_while_it_is_open_and_no_other_link_does() {
    let mut tab = Tab::fresh("#seed=42");
    assert_eq!(tab.open_screen(), None);
    tab.play(12);
    let link = tab.share();
    tab.follow(&link);
    tab.show(Page::Menu);
    for screen in [Some(&*link), Some(&*link), None] {
        assert_eq!(tab.open_screen().as_deref(), screen);
        tab.send(Msg::Back);
    }
}

#[test]
fn an_embedded_game_resumes_at_the_next_visit() {
    let device = Device::default();
    device.is_framed.set(true);
    device.visit("#seed=1").play(12);
    assert_eq!((device.visit("#seed=1").moves(), device.visit("#seed=2").moves()), (12, 0));
}

/// A replay link, and a place in the middle of its code.
fn shared_game() -> (Game, String, usize) {
    let mut author = Tab::fresh("#seed=1&level=45");
    author.play(40);
    let link = author.share();
    let within_code = link.find('&').unwrap() - 20;
    (author.game().clone(), link, within_code)
}

#[test]
fn a_mangled_link_that_is_all_there_gives_the_same_game() {
    let (game, link, at) = shared_game();
    for whole in [
        format!("{link})."),
        format!("{link}。好玩"),
        format!("{}%0D%0A%3E%20{}", &link[..at], &link[at..]),
        link.to_uppercase(),
    ] {
        assert_eq!(Device::another().visit(&whole).game(), &game, "{whole}");
    }
}

#[test]
fn a_link_that_has_lost_a_part_says_so_and_leaves_the_game() {
    let (_, link, at) = shared_game();
    for broken in [
        link[..link.find('&').unwrap() - 1].into(),
        format!("{}…", &link[..at]),
        format!("{}{}", &link[..at], &link[at + 8..]),
        "#replay".into(),
    ] {
        let mut tab = Device::another().visit("#size=3&seed=2");
        let own = tab.game().clone();
        tab.follow(&broken);
        assert_says(tab.notice(), "cut short");
        assert_eq!(tab.game(), &own, "{broken}");
    }
}

#[test]
fn a_link_from_a_newer_release_says_so() {
    // A sound envelope, with a payload that means nothing to this release.
    let tab = Tab::fresh("#replay=aiaqmztvor2xeznhtgwb4");
    assert_says(tab.notice(), "link is from a newer version");
}
