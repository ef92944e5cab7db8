//! The line under the board: a newcomer's three lines, and in a Sprint one advice about the dial.

use std::collections::BTreeSet;

use dial2048::rules::Direction::{self, Down, Left, Right, Up};
use dial2048_app::{Button, Timer};
use dial2048_coach::Coach;

use crate::contests::{daily, is_practice};
use crate::device::Device;
use crate::tab::{Tab, assert_says};

const HOW: &str = "Join equal tiles with the arrow keys.";
const GOAL: &str = "Make a 2048 tile to win.";
const DIAL: &str = "Higher dial: more bonus, harder game.";
const UP: &str = "Plenty of room: turn the dial up.";
const DOWN: &str = "Getting full: turn the dial down.";

fn empty_cells(tab: &Tab) -> usize {
    tab.cells().concat().iter().filter(|cell| *cell == "empty").count()
}

fn make_first_legal_move(tab: &mut Tab) {
    let board = tab.game().position().board();
    let is_legal = |&way: &Direction| !board.slide(way).is_blocked();
    tab.swipe([Left, Down, Right, Up].into_iter().find(is_legal).unwrap());
}

/// Plays the game out, and returns each tip that is given. `between` runs after every move.
fn tips_of_a_game(tab: &mut Tab, between: fn(&mut Tab)) -> Vec<String> {
    let mut tips = Vec::new();
    while !tab.game().state().is_finished() {
        if tab.attribute("message", "data-line").is_some_and(|kind| kind != "moment") {
            tips.push(tab.line());
        }
        make_first_legal_move(tab);
        between(tab);
    }
    tips.dedup();
    tips
}

/// What a hint says aloud of the dial. That is its own, whereas the line may be a tip's.
fn hinted(tab: &mut Tab, ask: impl FnOnce(&mut Tab)) -> Option<&'static str> {
    ask(tab);
    while tab.app.delay(Timer::Speech).is_some() {
        tab.tick(Timer::Speech);
    }
    let speech = tab.text("speech");
    assert_says(&speech, "Hint: move");
    [UP, DOWN].into_iter().find(|advice| speech.contains(advice))
}

#[test]
fn the_first_line_says_how_to_move_on_this_device() {
    let phone = Device::default();
    phone.is_phone.set(true);
    assert_eq!([phone.open().line(), Tab::fresh("").line()], ["Swipe to join equal tiles.", HOW]);
}

#[test]
fn a_newcomer_who_takes_help_is_still_told_what_the_dial_does() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(2);
    tab.press(Button::Undo);
    assert_eq!(tips_of_a_game(&mut tab, |_| {}), [HOW, DIAL]);
}

#[test]
fn each_player_gets_three_lines_in_order_and_once_however_often_the_page_is_reloaded() {
    for between in [|_: &mut Tab| {}, Tab::reload] {
        let mut tab = Tab::fresh("#seed=1");
        assert_eq!(tips_of_a_game(&mut tab, between), [HOW, GOAL, DIAL]);
        tab.press(Button::NewGame);
        assert_eq!(tab.device.open().line(), "");
        assert_eq!(tips_of_a_game(&mut tab, between), [""; 0]);
        tab.become_player("Bo");
        assert_eq!(tips_of_a_game(&mut tab, between), [HOW, GOAL, DIAL]);
    }
}

#[test]
fn the_lines_name_this_games_goal_and_no_dial_that_is_not_there() {
    assert_eq!(tips_of_a_game(&mut Tab::fresh("#seed=1&rules=classic"), |_| {}), [HOW, GOAL]);
    assert_says(&tips_of_a_game(&mut Tab::fresh("#seed=1&size=3"), |_| {})[1], "Make a 256 tile");
}

#[test]
fn a_moment_outranks_a_tip_which_then_comes_back() {
    let mut tab = Tab::fresh("#seed=1&board=256,256,0,0,0,0,0,0,0");
    assert_eq!(tab.line(), HOW);
    tab.swipe(Left);
    assert_eq!(tab.line(), "You made 512!");
    tab.press(Button::Undo);
    assert_eq!(tab.line(), HOW);
}

#[test]
fn a_first_daily_gets_each_advice_once_without_the_coach_and_still_counts() {
    let mut tab = daily(&Device::default());
    tab.play(8);
    assert_eq!([tab.line(), tab.attribute("message", "data-line").unwrap()], [UP, "dial"]);
    tab.fill("difficulty", "100");
    assert_eq!(tab.line(), "", "it has been followed");
    while tab.line().is_empty() {
        tab.play(1);
    }
    assert_eq!((tab.line(), empty_cells(&tab)), (DOWN.into(), 4));
    tab.fill("difficulty", "20");
    assert!(tab.question.is_none() && !is_practice(&tab) && !tab.game().is_assisted());
    assert_eq!(tips_of_a_game(&mut tab, Tab::reload), [""; 0]);
}

#[test]
fn no_advice_is_to_turn_a_dial_that_is_at_that_end() {
    for (level, advice) in [(0, UP), (100, DOWN)] {
        let mut tab = Tab::fresh(&format!("#rules=sprint&seed=1&level={level}"));
        assert_eq!(tips_of_a_game(&mut tab, |_| {}), [HOW, advice]);
    }
}

#[test]
fn a_warning_outranks_advice_which_is_then_not_spent() {
    let mut tab = daily(&Device::default());
    tab.follow("#size=9");
    tab.play(9);
    assert_eq!(tab.line(), "");
    tab.press(Button::Dismiss);
    assert_eq!(tab.line(), UP);
}

/// Here the coach itself would turn the dial up to 100.
#[test]
fn the_tip_and_the_real_coachs_hint_agree_on_a_crowded_board() {
    let mut tab = Tab::fresh("#rules=sprint&level=60&seed=44");
    (0..54).for_each(|_| make_first_legal_move(&mut tab));
    assert_eq!(tab.line(), DOWN);
    let hint = hinted(&mut tab, |tab| {
        tab.press(Button::Hint);
        tab.consult(&mut Coach::new());
    });
    assert_eq!((hint, tab.line()), (Some(DOWN), DOWN.into()));
}

#[test]
fn a_tip_and_a_hint_never_disagree_and_only_a_sprint_has_either() {
    for rules in ["sprint", "variable", "twin"] {
        let mut heard = BTreeSet::new();
        for seed in 0..12 {
            let mut tab = Tab::fresh(&format!("#rules={rules}&seed={seed}&level={}", seed * 9));
            while !tab.game().state().is_finished() {
                let tip = [UP, DOWN].into_iter().find(|advice| tab.line() == *advice);
                let hint = hinted(&mut tab, Tab::take_hint);
                assert!(tip.is_none() || hint.is_none() || tip == hint, "seed {seed}");
                heard.insert((tip, hint));
                make_first_legal_move(&mut tab);
            }
        }
        if rules == "sprint" {
            assert!([UP, DOWN].map(Some).iter().all(|&both| heard.contains(&(both, both))));
        } else {
            assert_eq!(Vec::from_iter(heard), [(None, None)], "{rules}");
        }
    }
}

#[test]
fn an_attempt_has_no_tools_and_its_way_back_stays_in_view() {
    for (link, words) in [("#contest=today", "Your Daily"), ("#contest=3B", "Your contest")] {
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
fn a_new_climb_after_a_contest_begins_where_the_last_one_did() {
    let mut tab = Tab::fresh("#seed=1&level=45");
    tab.play(8);
    tab.press(Button::Daily);
    tab.fill("difficulty", "100");
    tab.play_out();
    tab.press(Button::NewGame);
    assert_eq!([tab.title(), tab.value("difficulty")], ["2048 Dial", "45"]);
}
