//! The outbox, with the test standing in for the standings server.

use dial2048::game::Game;
use dial2048_app::{Button, Msg, Timer, parts::posting::Reply};

use crate::device::Device;
use crate::tab::{Tab, assert_says};

fn online(device: Device, link: &str) -> Tab {
    device.has_server.set(true);
    device.visit(link)
}

fn post(tab: &mut Tab, name: &str) {
    tab.finish_after(10);
    tab.fill("player", name);
    tab.press(Button::Post);
}

fn reply(tab: &mut Tab, answer: Reply) {
    tab.send(Msg::Replied(answer));
}

fn accept(tab: &mut Tab) {
    reply(tab, Reply::Accepted { rank: 3, of: 1200, table: "standings?contest=x".into() });
}

fn refuse(tab: &mut Tab, cause: &str) {
    reply(tab, Reply::Refused(cause.into()));
}

/// This field of every form that the tab has sent.
fn sent(tab: &Tab, field: &str) -> Vec<String> {
    let fields = tab.posts.iter().flatten().filter(|(name, _)| *name == field);
    fields.map(|(_, value)| value.clone()).collect()
}

#[test]
fn without_a_server_nothing_is_offered_or_sent() {
    let mut elsewhere = online(Device::another(), "");
    post(&mut elsewhere, "Ada");
    let mut tab = Tab::fresh("#seed=1");
    post(&mut tab, "Ada");
    tab.import(elsewhere.export());
    assert!(tab.posts.is_empty() && !tab.is_visible("post") && !tab.is_visible("standings-link"));
}

#[test]
fn a_named_result_is_sent_only_by_post_and_its_rank_is_kept() {
    let mut tab = online(Device::default(), "#contest=R%26D");
    tab.finish_after(10);
    tab.press(Button::Post);
    assert_eq!(tab.notice(), "Type a name first.");
    tab.fill("player", "Ada");
    assert!(tab.posts.is_empty());
    tab.press(Button::Post);
    assert_eq!([sent(&tab, "name"), sent(&tab, "contest")], [["Ada"], ["R&D"]]);
    assert_eq!(Game::decode(&sent(&tab, "replay")[0]).as_ref(), Ok(tab.game()));
    accept(&mut tab);
    tab.reload();
    assert_eq!(tab.text("standing-text"), "Rank 3 of 1,200 when posted");
    assert_says(tab.attribute("standing-link", "href").unwrap(), "/standings?contest=x&lang=en");
    assert!(tab.posts.is_empty() && !tab.is_visible("post"));
}

#[test]
fn only_a_finished_game_that_counts_can_be_posted() {
    for (link, takes_help) in
        [("#seed=1", true), ("#board=2,0,0,0,0,0,0,0,0", false), ("#contest=2020-01-01", false)]
    {
        let mut tab = online(Device::default(), link);
        assert!(!tab.is_visible("post"));
        if takes_help {
            tab.take_hint();
        }
        post(&mut tab, "Ada");
        assert!(!tab.is_visible("post") && tab.posts.is_empty(), "{link}");
    }
}

#[test]
fn a_posted_game_cannot_be_reopened_in_any_tab() {
    let mut tab = online(Device::default(), "#seed=1");
    tab.finish_after(10);
    let mut second = tab.device.open();
    post_again(&mut tab, "Ada");
    second.hear_of_storage();
    for tab in [&mut tab, &mut second] {
        assert!(!tab.is_visible("reopen"));
        tab.press(Button::Reopen);
        assert!(tab.game().state().is_finished());
    }
}

fn post_again(tab: &mut Tab, name: &str) {
    tab.fill("player", name);
    tab.press(Button::Post);
}

#[test]
fn a_post_that_fails_is_kept_and_tried_again_less_and_less_often() {
    let mut tab = online(Device::default(), "#seed=1");
    post(&mut tab, "Ada");
    let delays = [(); 9].map(|()| {
        reply(&mut tab, Reply::Failed);
        let delay = tab.app.delay(Timer::Repost).unwrap();
        tab.tick(Timer::Repost);
        delay / 1000
    });
    assert_eq!(delays, [5, 10, 20, 40, 60, 60, 60, 60, 60]);
    assert_says(tab.text("standing-text"), "It is kept");
    let form = tab.posts[0].clone();
    assert_eq!(tab.posts, vec![form; 10]);
    accept(&mut tab);
    assert_eq!(tab.app.delay(Timer::Repost), None);
}

#[test]
fn posts_that_wait_outlast_a_reload_and_their_games_and_go_in_order() {
    let mut tab = online(Device::default(), "#seed=1");
    post(&mut tab, "Ada");
    tab.press(Button::NewGame);
    post(&mut tab, "Bo");
    assert_eq!(sent(&tab, "name"), ["Ada"]);
    tab.games();
    tab.press_row(Button::Delete, 1);
    tab.reload();
    accept(&mut tab);
    accept(&mut tab);
    assert_eq!(sent(&tab, "name"), ["Ada", "Bo"]);
    assert_eq!(sent(&tab, "token")[0], sent(&tab, "token")[1]);
}

#[test]
fn a_refused_post_says_why_and_can_go_under_another_name() {
    let mut tab = online(Device::default(), "#seed=1");
    post(&mut tab, "Ada");
    refuse(&mut tab, "name-taken");
    tab.reload();
    assert_says(tab.text("standing-text"), "Somebody else has this name");
    assert!(tab.posts.is_empty() && tab.is_visible("post"));
    post_again(&mut tab, "Ada L");
    refuse(&mut tab, "a-cause-yet-unknown");
    assert_eq!(sent(&tab, "name"), ["Ada L"]);
    assert_eq!(tab.text("standing-text"), "The server refused this result.");
}

#[test]
fn the_refusal_of_an_earlier_game_is_told_in_a_notice() {
    let mut tab = online(Device::default(), "#seed=1");
    post(&mut tab, "Ada");
    tab.press(Button::NewGame);
    refuse(&mut tab, "closed");
    assert_says(tab.notice(), "An earlier post was refused. That contest has closed.");
}

#[test]
fn an_import_keeps_both_tokens_and_a_taken_name_is_tried_with_each() {
    let (mut old, mut tab) = (online(Device::another(), ""), online(Device::default(), ""));
    for (tab, name) in [(&mut old, "Ada"), (&mut tab, "Bo")] {
        post(tab, name);
        accept(tab);
    }
    tab.import(old.export());
    tab.become_player("Ada");
    tab.press(Button::NewGame);
    post(&mut tab, "Ada");
    refuse(&mut tab, "name-taken");
    assert_eq!(tab.text("standing-text"), "Posting…");
    refuse(&mut tab, "name-taken");
    let (own, other) = (&sent(&tab, "token")[0], &sent(&old, "token")[0]);
    assert_ne!(own, other);
    let tried = &sent(&tab, "token")[1..];
    assert!(tried.len() == 2 && tried.contains(own) && tried.contains(other));
    assert_says(tab.text("standing-text"), "Somebody else has this name");
}
