//! A newcomer is told of the dial once, when it applies, and is led to the Daily.

use dial2048::rules::Direction;
use dial2048_app::Button;

use crate::contests::{daily, finish_daily, is_practice};
use crate::device::{DAY, Device};
use crate::tab::{Tab, assert_says};

fn empty_cells(tab: &Tab) -> usize {
    tab.cells().concat().iter().filter(|cell| *cell == "empty").count()
}

/// Plays carelessly, and returns each tip that is given, with the empty cells at that moment.
fn tips_of_a_game(tab: &mut Tab) -> Vec<(String, usize)> {
    let mut tips: Vec<(String, usize)> = Vec::new();
    for direction in Direction::ALL.into_iter().cycle() {
        let tip = tab.text("tip");
        if !tip.is_empty() && tips.last().is_none_or(|(last, _)| *last != tip) {
            tips.push((tip, empty_cells(tab)));
        }
        if tab.game().state().is_finished() {
            break;
        }
        tab.swipe(direction);
    }
    tips
}

fn main_button(tab: &Tab) -> Vec<&'static str> {
    let all = ["keep-going", "new-attempt", "result-share", "result-daily", "play-again"];
    let mut main = Vec::from_iter(all.into_iter().filter(|id| tab.is_visible(id)));
    main.extend(tab.attribute("post", "class").filter(|_| tab.is_visible("post")).map(|_| "post"));
    main
}

#[test]
fn the_first_tip_says_how_to_move_on_this_device_and_stays_until_a_move() {
    for (is_phone, how) in [(true, "Swipe"), (false, "arrow keys")] {
        let device = Device::default();
        device.is_phone.set(is_phone);
        let mut tab = device.open();
        tab.fill("difficulty", "60");
        tab.reload();
        assert_says(tab.text("tip"), how);
        assert_says(tab.text("tip"), "Pick a difficulty");
        tab.play(1);
        tab.press(Button::NewGame);
        assert_eq!((tab.text("tip"), device.open().text("tip")), ("".into(), "".into()));
    }
}

#[test]
fn an_endless_game_says_once_to_turn_down_and_never_to_turn_up() {
    let mut tab = Tab::fresh("#seed=1&level=50");
    let tips = tips_of_a_game(&mut tab);
    assert_eq!(tips.len(), 2, "{tips:?}");
    assert!(tips[1].0.contains("turn the dial down") && tips[1].1 <= 4, "{tips:?}");
    assert_says(&tips[1].0, "stay for the Hard record");
    tab.reload();
    tab.press(Button::NewGame);
    assert_eq!(tips_of_a_game(&mut tab), []);
}

#[test]
fn a_first_daily_gets_both_tips_without_the_coach_and_still_counts() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play_out();
    tab.press(Button::Daily);
    tab.play(1);
    assert_says(tab.text("tip"), "turn the dial up");
    assert_eq!(tab.attribute("slider", "data-advised").as_deref(), Some("up"));
    tab.fill("difficulty", "100");
    assert_eq!(tab.text("tip"), "", "it has been followed");
    while tab.text("tip").is_empty() {
        tab.play(1);
    }
    assert!(tab.text("tip").contains("turn the dial down") && empty_cells(&tab) <= 4);
    tab.fill("difficulty", "0");
    tab.play_well_until(|tab| !tab.text("tip").is_empty());
    assert!(tab.text("tip").contains("Room again: turn the dial up") && empty_cells(&tab) > 4);
    assert!(tab.question.is_none() && !is_practice(&tab) && !tab.game().is_assisted());
}

#[test]
fn no_tip_names_a_dial_that_is_not_there_or_cannot_go_lower() {
    for link in ["#seed=1&rules=classic", "#seed=1&level=0"] {
        assert_eq!(tips_of_a_game(&mut Tab::fresh(link)).len(), 1, "{link}");
    }
    assert!(!Tab::fresh("#rules=classic").text("tip").contains("difficulty"));
}

#[test]
fn a_warning_outranks_a_tip_which_is_then_not_spent() {
    let mut tab = daily(&Device::default());
    tab.follow("#size=9");
    assert_eq!(tab.text("tip"), "");
    tab.play(2);
    assert_eq!(tab.text("tip"), "");
    tab.press(Button::Dismiss);
    assert_says(tab.text("tip"), "turn the dial up");
}

#[test]
fn a_second_player_is_a_newcomer_too() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play_out();
    tab.become_player("Bo");
    assert_says(tab.text("tip"), "Pick a difficulty");
    tab.play_out();
    assert_eq!(main_button(&tab), ["result-daily"]);
}

#[test]
fn only_the_first_result_offers_the_daily_and_a_reload_keeps_the_offer() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play_out();
    tab.reload();
    assert_eq!(main_button(&tab), ["result-daily"]);
    assert_says(tab.text("next-daily"), "Start a streak");
    tab.press(Button::NewGame);
    tab.play_out();
    assert_eq!((main_button(&tab), tab.text("next-daily")), (vec!["play-again"], "".into()));
}

#[test]
fn a_return_on_a_new_day_offers_the_daily_with_the_streak() {
    for plays_on in [false, true] {
        let device = Device::default();
        let mut tab = device.open();
        finish_daily(&mut tab);
        assert_eq!(main_button(&tab), ["result-share"]);
        if plays_on {
            tab.press(Button::NewGame);
            tab.play_out();
            assert_eq!(main_button(&tab), ["play-again"]);
        }
        device.wait(DAY);
        tab.hide();
        assert_eq!(main_button(&tab), ["result-daily"]);
        assert_says(tab.text("next-daily"), "Streak 1");
        tab.press(Button::Daily);
        assert_says(tab.notice(), "Day 2 of your streak");
    }
}

#[test]
fn an_attempt_has_no_tools_and_its_way_back_stays_in_view() {
    for (link, words) in
        [("#contest=today", "Back to the Daily"), ("#contest=3B", "Back to the contest")]
    {
        let mut tab = Tab::fresh(link);
        tab.play(12);
        assert_eq!(["undo", "redo", "hint", "autoplay"].map(|id| tab.is_visible(id)), [false; 4]);
        tab.press(Button::NewGame);
        tab.play(30);
        tab.reload();
        assert_eq!(tab.text("bring-back-text"), words);
        tab.press(Button::BringBack);
        assert_eq!((tab.moves(), is_practice(&tab)), (12, false));

        tab.become_player("Bo");
        tab.press(Button::NewGame);
        tab.play(30);
        assert!(!tab.is_visible("bring-back"), "the attempt is another player's");
    }
}

#[test]
fn a_sprint_that_locks_with_the_dial_up_points_to_the_safer_end_and_says_so_afterwards() {
    for (level, is_told) in [(100, true), (0, false)] {
        let mut tab = Tab::fresh(&format!("#rules=sprint&seed=1&level={level}"));
        assert_eq!(tab.attribute("dial-low", "data-danger"), None);
        tab.play_out();
        assert_eq!(tab.attribute("dial-low", "data-danger").is_some(), is_told);
        assert_eq!(tab.text("result-advice").contains("turn the dial down"), is_told);
        assert_says(tab.text("result-title"), &format!("unused: {}", 500 - tab.moves()));
    }
}

#[test]
fn a_new_climb_after_a_contest_begins_where_the_last_one_did() {
    let mut tab = Tab::fresh("#seed=1&level=45");
    tab.play(8);
    tab.press(Button::Daily);
    tab.fill("difficulty", "100");
    tab.play_out();
    tab.press(Button::NewGame);
    assert_eq!([tab.text("mode"), tab.value("difficulty")], ["Variable 4×4", "45"]);
}
