//! A result has a title, one sentence and one filled button. The rest is under More.

use dial2048_app::{Button, Effect, Id, Msg, Page};
use dial2048_core::words::grouped;

use crate::contests::{daily, finish_daily, is_practice};
use crate::device::{Device, MINUTE};
use crate::players::players;
use crate::rivals::friend;
use crate::server::Server;
use crate::tab::{Tab, assert_says};

#[track_caller]
fn assert_result(tab: &Tab, title: &str, sentence: &str, filled: &str) {
    assert_eq!(["result-title", "result-line"].map(|id| tab.text(id)), [title, sentence]);
    assert_eq!(tab.filled(), [filled]);
}

fn short_of(medal: &str, score: u64, tab: &Tab) -> String {
    format!("{} short of {medal}.", grouped(score - tab.total()))
}

fn device(has_server: bool) -> Device {
    let device = Device::default();
    device.has_server.set(has_server);
    device
}

/// A finished Sprint with More open. One that is played out can be undone, and any other resumed.
fn under_more(is_played_out: bool) -> Tab {
    let mut tab = Tab::fresh("#rules=sprint&seed=1");
    tab.play(12);
    if is_played_out {
        tab.play_out();
    }
    tab.end_game();
    tab.wait_for_coach();
    tab.show(Page::More);
    assert_eq!((tab.page(), tab.name_field()), (Some(Page::More), Some("more-posting".into())));
    tab
}

#[test]
fn a_game_that_is_over_offers_another_and_keeps_the_name_and_post_under_more() {
    let mut tab = device(true).visit("#seed=1");
    tab.play_out();
    assert_result(&tab, "Game over", "Now try to beat it.", "new-game");
    assert_eq!((tab.text("new-game-text"), tab.name_field()), ("Play again".into(), None));
    tab.show(Page::More);
    assert!(tab.name_field().is_some() && tab.is_visible("post"));
    assert_eq!(tab.rows("result-legend"), ["Normal 100%"]);
    tab.press(Button::Close);
    tab.press(Button::NewGame);
    assert_eq!((tab.text("new-game-text"), tab.filled()), ("New".into(), vec![]));
}

#[test]
fn a_sprint_without_a_medal_says_how_far_it_was_from_one() {
    let mut tab = Tab::fresh("#rules=sprint&seed=1&level=100");
    tab.play_out();
    let sentence = "1,896 short of Bronze.";
    assert_eq!(tab.text("score"), "3,104");
    assert_result(&tab, "Board full", sentence, "new-game");
}

#[test]
fn a_daily_that_is_pressed_when_done_leads_back_to_the_game_under_way() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    tab.press(Button::NewGame);
    tab.play(30);
    tab.press(Button::Daily);
    assert!(tab.is_visible("result") && tab.is_visible("bring-back"));
    tab.press(Button::BringBack);
    assert_eq!(tab.moves(), 30);
}

#[test]
fn a_daily_has_its_medal_and_share_and_when_pressed_again_the_wait_for_the_next() {
    for has_server in [false, true] {
        let mut tab = daily(&device(has_server));
        tab.fill("difficulty", "100");
        tab.play_well_until(|tab| tab.total() >= 5000);
        tab.end_game();
        assert_result(&tab, "Bronze", &short_of("Silver", 10_000, &tab), "result-share");
        assert_eq!((tab.is_visible("medal"), tab.shown_streak()), (true, Some(1)));
        assert_eq!(tab.name_field().is_some(), has_server, "a name is needed only to post");

        tab.press(Button::NewGame);
        tab.device.wait(90 * MINUTE);
        tab.press(Button::Daily);
        assert_result(&tab, "Bronze", "Next in 10 h 30 min.", "result-share");
        assert_eq!(tab.week(), ["", "", "", "", "", "", "bronze"]);
    }
}

#[test]
fn a_named_contest_asks_for_the_name_first_and_with_a_server_for_the_post() {
    for (has_server, filled) in [(false, "result-share"), (true, "post")] {
        let mut tab = device(has_server).visit("#contest=office");
        tab.finish_after(8);
        assert_result(&tab, "Game over", &short_of("Bronze", 5000, &tab), filled);
        assert_eq!((tab.name_field(), tab.week()), (Some("result".into()), vec![]));
        tab.name("Ada");
        tab.press(Button::Post);
        Server::default().serve(&mut tab);
        assert_eq!((tab.filled(), tab.name_field().is_none()), (vec!["result-share"], has_server));
        assert_eq!(tab.is_visible("posting") && tab.is_visible("standing"), has_server);
    }
}

#[test]
fn a_challenge_ends_in_its_verdict_alone_and_send_back() {
    let mut tab = Tab::fresh(&friend("Ada", "#seed=5", 20).share());
    tab.press(Button::Challenge);
    tab.finish_after(30);
    assert_says(tab.text("verdict"), "You won by");
    assert_eq!(["race", "result-head"].map(|id| tab.is_visible(id)), [true, false]);
    assert_eq!(tab.filled(), ["result-share"]);
    assert_eq!(tab.text("result-share-text"), "Send back");
}

#[test]
fn more_closes_when_its_game_goes_and_a_name_typed_there_is_kept() {
    let ways: [fn(&mut Tab); 6] = [
        |tab| _ = tab.press(Button::Close),
        |tab| _ = tab.press(Button::RaceCoach),
        |tab| _ = tab.press(Button::WatchCoach),
        |tab| _ = tab.press(Button::Undo),
        |tab| tab.become_player("Bo"),
        |tab| {
            tab.device.open().press(Button::Reopen);
            tab.hear_of_storage();
        },
    ];
    for (nth, leave) in ways.into_iter().enumerate() {
        let mut tab = under_more(nth < 5);
        tab.fill("player", "Ada");
        leave(&mut tab);
        assert_eq!((tab.page(), tab.is_visible("result")), (None, nth == 0), "way {nth}");
        tab.reload();
        assert_eq!(players(&mut tab)[0], "Ada", "way {nth}");
    }
}

#[test]
fn more_does_not_open_over_a_game_in_play_whichever_page_is_under_it() {
    let mut tab = Tab::fresh("#seed=1&board=128,128,0,0,0,0,0,0,0");
    tab.press(Button::MoveLeft);
    tab.press(Button::Undo);
    tab.show(Page::Menu);
    tab.show(Page::More);
    assert_ne!(tab.page(), Some(Page::More));
}

/// A closing dialog would give it back to the button More, which has gone with the result.
#[test]
fn the_board_gets_the_focus_when_more_closes_with_its_game() {
    for button in [Button::RaceCoach, Button::WatchCoach, Button::Undo] {
        assert!(under_more(true).press(button).contains(&Effect::Focus(Id::Board)), "{button:?}");
    }
}

#[test]
fn back_leads_from_what_more_has_opened_to_more_and_then_to_the_result() {
    let mut tab = Tab::fresh("");
    finish_daily(&mut tab);
    tab.show(Page::More);
    assert!(!tab.is_visible("more-undo"), "an attempt has no undo");
    tab.press(Button::Share);
    for page in [Some(Page::Share), Some(Page::More), None] {
        assert_eq!(tab.page(), page);
        tab.send(Msg::Back);
    }
    assert!(tab.is_visible("result") && !is_practice(&tab));
}
