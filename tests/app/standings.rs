//! What the page says of the server is true now, or says when it was.

use dial2048_app::{Button, Timer};
use dial2048_store::StorageError;

use crate::device::Device;
use crate::server::Server;
use crate::tab::{Tab, assert_says};

fn online(number: u64, link: &str) -> Tab {
    let device = Device::numbered(number);
    device.has_server.set(true);
    device.visit(link)
}

/// A player on a device of their own, who has posted in the contest `office`.
fn posted(server: &mut Server, name: &str, moves: usize) -> Tab {
    let mut tab = online(moves as u64, "#contest=office");
    tab.finish_after(moves);
    tab.name(name);
    tab.press(Button::Post);
    server.serve(&mut tab);
    tab
}

fn refreshed(server: &mut Server, tab: &mut Tab) -> String {
    assert!(tab.app.delay(Timer::Rank).is_some());
    tab.tick(Timer::Rank);
    server.serve(tab);
    tab.text("standing-text")
}

#[test]
fn the_rank_is_the_rank_now_or_says_that_it_is_not() {
    let mut server = Server::default();
    let mut tab = posted(&mut server, "Ada", 10);
    assert_eq!(tab.text("standing-text"), "Rank 1 of 1");
    posted(&mut server, "Bo", 30);
    assert_eq!(refreshed(&mut server, &mut tab), "Rank 2 of 2");
    server.is_down = true;
    assert_eq!(refreshed(&mut server, &mut tab), "Rank 1 of 1 when posted");
    server.is_down = false;
    tab.reload();
    server.serve(&mut tab);
    assert_eq!(tab.text("standing-text"), "Rank 2 of 2");
}

#[test]
fn the_server_is_asked_only_while_a_rank_is_in_view() {
    let mut tab = posted(&mut Server::default(), "Ada", 10);
    tab.device.is_out_of_sight.set(true);
    tab.hide();
    assert_eq!((tab.app.delay(Timer::Rank), &tab.reading), (None, &None));
    tab.device.is_out_of_sight.set(false);
    tab.press(Button::NewGame);
    assert_eq!((tab.app.delay(Timer::Rank), &tab.reading), (None, &None));
}

#[test]
fn a_corrected_name_renames_the_row_whether_the_post_was_sent_waits_or_is_on_its_way() {
    for moment in ["sent", "waits", "on its way"] {
        let mut server = Server::default();
        server.is_down = moment == "waits";
        let mut tab = online(0, "#contest=office");
        tab.finish_after(10);
        tab.name("Adq");
        tab.press(Button::Post);
        if moment != "on its way" {
            server.serve(&mut tab);
        }
        server.is_down = false;
        tab.name("Ada");
        server.serve(&mut tab);
        assert_eq!(
            (server.names(), tab.text("standing-text")),
            (vec!["Ada"], "Rank 1 of 1".into())
        );
    }
}

#[test]
fn a_rename_that_is_refused_says_which_name_the_table_keeps() {
    let mut server = Server::default();
    posted(&mut server, "Bo", 30);
    let mut tab = posted(&mut server, "Ada", 10);
    tab.name("Bo");
    server.serve(&mut tab);
    assert_eq!(
        tab.text("standing-text"),
        "Somebody else has this name. Try another. (Posted as Ada.)"
    );
}

#[test]
fn a_result_that_the_table_has_lost_says_so_and_can_be_posted_again() {
    let mut server = Server::default();
    let backup = server.clone();
    let mut tab = posted(&mut server, "Ada", 10);
    server = backup;
    assert_says(refreshed(&mut server, &mut tab), "gone from the table");
    assert!(tab.is_visible("post") && server.rows.is_empty());
    tab.press(Button::Post);
    server.serve(&mut tab);
    assert_eq!(tab.text("standing-text"), "Rank 1 of 1");
}

#[test]
fn a_post_that_waits_is_tried_on_return_and_on_request_and_says_that_the_page_must_be_open() {
    let retries: [fn(&mut Tab); 2] = [Tab::hide, |tab| _ = tab.press(Button::Post)];
    for retry in retries {
        let mut server = Server::default();
        server.is_down = true;
        let mut tab = posted(&mut server, "Ada", 10);
        assert_says(tab.text("standing-text"), "while this page is open");
        assert!(tab.is_visible("post"));
        server.is_down = false;
        retry(&mut tab);
        server.serve(&mut tab);
        assert_eq!(server.names(), ["Ada"]);
    }
}

#[test]
fn a_closed_contest_says_so_as_it_opens_and_on_its_result() {
    let mut server = Server::default();
    server.closed.push("contest=office".into());
    let mut tab = online(0, "#contest=Office");
    server.serve(&mut tab);
    assert_says(tab.notice(), "table is closed");
    tab.finish_after(10);
    server.serve(&mut tab);
    assert_says(tab.text("standing-text"), "table is closed");
    assert!(!tab.is_visible("post"));
}

#[test]
fn the_answer_to_a_challenge_is_not_posted_to_an_all_time_table() {
    let mut ada = online(1, "#seed=5");
    ada.finish_after(20);
    let mut bo = online(2, &ada.share());
    bo.press(Button::Challenge);
    bo.finish_after(10);
    bo.name("Bo");
    bo.press(Button::Post);
    assert!(bo.posts.is_empty() && !bo.is_visible("post") && ada.is_visible("post"));
    assert_says(bo.text("standing-text"), "your rival’s");
}

#[test]
fn the_menus_standings_are_those_of_the_contest_in_the_theme_on_show() {
    let mut tab = online(0, "#contest=Class 3B");
    tab.fill("theme", "dark");
    let address = tab.attribute("standings-link", "href").unwrap();
    assert!(address.ends_with("/standings?contest=Class%203B&lang=en&theme=dark"), "{address}");
}

#[test]
fn a_result_that_the_host_removed_gives_a_new_attempt() {
    let mut server = Server::default();
    let mut tab = posted(&mut server, "Ada", 10);
    server.remove_result(0);
    refreshed(&mut server, &mut tab);
    tab.press(Button::Post);
    server.serve(&mut tab);
    assert_says(tab.text("standing-text"), "The host has removed");
    let backup = tab.export();
    tab.press(Button::NewAttempt);
    tab.play(1);
    tab.import(backup);
    assert_eq!((tab.moves(), tab.text("badge")), (1, "".into()));
    tab.finish_after(19);
    tab.press(Button::Post);
    server.serve(&mut tab);
    assert_eq!((server.names(), tab.records()), (vec!["Ada"], vec!["Ada: 20".into()]));
}

#[test]
fn while_nothing_is_saved_a_mark_stays_and_a_result_is_posted_all_the_same() {
    for error in [StorageError::Blocked, StorageError::Full] {
        let (device, mut server) = (Device::default(), Server::default());
        device.has_server.set(true);
        device.refusal.set(Some(error));
        let mut tab = device.visit("#contest=office");
        tab.finish_after(10);
        tab.fill("player", "Ada");
        tab.press(Button::Post);
        server.serve(&mut tab);
        assert_eq!(
            (server.names(), tab.text("standing-text")),
            (vec!["Ada"], "Rank 1 of 1".into())
        );
        assert!(tab.is_visible("not-saved"));

        device.refusal.set(None);
        tab.hide();
        assert!(!tab.is_visible("not-saved"));
    }
}
