//! Which games count: practice, help and attempts.

use dial2048::rules::Direction;
use dial2048_app::{Button, Msg, Page, Timer};
use dial2048_coach::Coach;
use dial2048_core::contest::Contest;

use crate::contests::{daily, daily_state, finish_daily, is_practice, streak};
use crate::device::{DAY, Device, HOUR};
use crate::rivals::friend;
use crate::tab::{Tab, assert_says};

pub fn seed_link(contest: &str) -> String {
    format!("#seed={}", Contest::new(contest).unwrap().seed())
}

#[test]
fn tiles_that_a_player_has_played_are_practice_under_any_rules_and_on_any_device() {
    let mut tab = Tab::fresh("#seed=7");
    tab.follow("#seed=7");
    assert!(!is_practice(&tab), "a look at the board is no game");
    tab.play(10);
    tab.games();
    tab.press(Button::Delete);

    let mut elsewhere = Device::another().open();
    elsewhere.import(tab.export());
    for (tab, link) in [(&mut tab, "#seed=7"), (&mut elsewhere, "#seed=7&rules=classic")] {
        tab.follow(link);
        assert_says(tab.notice(), "practice");
        tab.finish_after(30);
        assert!(is_practice(tab) && !tab.records().contains(&"30".into()));
        tab.become_player("Bo");
        tab.follow(link);
        assert!(!is_practice(tab));
    }
}

#[test]
fn the_first_move_decides_and_nothing_later_changes_it() {
    let mut tab = Tab::fresh("#seed=7");
    let mut other = tab.device.visit("#seed=7&level=90");
    let mut waiting = tab.device.visit("#seed=7&level=50");
    tab.play(10);
    other.play(8);
    tab.take_hint();
    for tab in [&mut other, &mut waiting] {
        tab.hear_of_storage();
        tab.finish_after(20);
        tab.reload();
    }
    assert_eq!([other.text("badge"), waiting.text("badge")], ["", "Practice"]);
}

#[test]
fn review_explore_and_the_editor_change_nothing_about_any_game() {
    let link = friend("Bo", "#seed=5", 12).share();
    let mut tab = Tab::fresh("#seed=1");
    tab.finish_after(10);
    tab.hide();
    tab.tick(Timer::Review);
    tab.consult(&mut Coach::new());
    let stored = tab.device.dump();
    for replay in ["", &link] {
        tab.follow(replay);
        tab.press(Button::Review);
        tab.consult(&mut Coach::new());
        tab.press(Button::Explore);
        tab.play(2);
        tab.press(Button::SetUp);
        tab.press(Button::AskCoach);
        (0..3).for_each(|_| _ = tab.send(Msg::Back));
        assert_eq!(tab.device.dump(), stored);
    }
    tab.press(Button::Challenge);
    tab.finish_after(8);
    assert_eq!(tab.text("badge"), "");
    tab.press(Button::BringBack);
    tab.games();
    tab.press_row(Button::Resume, 1);
    assert!(tab.is_visible("reopen"));
}

#[test]
fn help_asks_first_only_in_a_game_that_is_beating_an_earlier_best() {
    for button in [Button::Undo, Button::Hint, Button::Autoplay] {
        for (earlier, moves, asks) in [(0, 30, false), (30, 10, false), (10, 30, true)] {
            let mut tab = Tab::fresh("#seed=1");
            tab.play(earlier);
            tab.follow("#seed=2");
            tab.play(moves);
            let total = tab.total();
            tab.press(button);
            assert_eq!(tab.asks().is_some(), asks);
            if asks {
                tab.press(Button::DialogBack);
                assert_eq!(
                    (tab.moves(), tab.question, tab.text("badge")),
                    (moves, None, "".into())
                );
                tab.insist(button);
            }
            if button != Button::Undo {
                tab.advise(Direction::Up);
            }
            assert_eq!(tab.text("badge"), "Assisted");
            assert_says(tab.notice(), &format!("only your first {total} points count."));
            tab.press(Button::Undo);
            assert_eq!(tab.asks(), None, "it asks once");
        }
    }
}

#[test]
fn watching_a_contest_instead_asks_and_then_spends_the_attempt() {
    let link = friend("Bo", "#contest=today", 20).share();
    let mut tab = Tab::fresh(&link);
    tab.press(Button::Unveil);
    assert_says(tab.asks().unwrap(), "spends your one attempt at Daily Jan 15, 2027");
    tab.press(Button::DialogBack);
    assert_eq!((tab.moves(), daily_state(&tab)), (0, "unplayed".into()));

    tab.insist(Button::Unveil);
    assert_eq!((tab.moves(), daily_state(&tab)), (20, "given-up".into()));
    tab.reload();
    tab.follow(&link);
    assert_eq!(tab.moves(), 20);
    tab.press(Button::Challenge);
    tab.finish_after(30);
    assert_eq!((is_practice(&tab), tab.records(), streak(&mut tab)), (true, vec![], "0".into()));
    tab.games();
    assert_eq!(tab.tally(), "Played 0");
}

#[test]
fn an_unfinished_attempt_hides_a_rivals_moves_and_a_finished_one_does_not() {
    let link = friend("Bo", "#contest=today", 20).share();
    let mut waiting = Tab::fresh(&link);
    waiting.press(Button::Unveil);
    let mut tab = daily(&waiting.device);
    tab.play(8);
    waiting.press(Button::Confirm);
    assert_eq!(waiting.moves(), 0, "another tab has begun the attempt meanwhile");

    tab.follow(&link);
    assert_eq!((tab.moves(), tab.is_visible("unveil")), (0, false));
    tab.press(Button::Challenge);
    assert_eq!(
        (tab.moves(), tab.text("badge"), tab.text("rival-name")),
        (8, "".into(), "Bo".into())
    );
    tab.end_game();
    tab.follow(&link);
    assert_eq!(tab.moves(), 20);
}

#[test]
fn a_closed_contest_hides_nothing_and_has_no_attempt() {
    let closed = friend("Bo", "#contest=office", 20).share().replace("&id", "&closed=1&id");
    for link in [closed, friend("Bo", "#contest=2027-01-01", 20).share()] {
        let device = Device::default();
        device.has_server.set(true);
        let mut tab = device.visit(&link);
        assert_eq!(tab.moves(), 20);
        tab.press(Button::Challenge);
        assert!(tab.is_enabled("hint"));
        tab.finish_after(8);
        assert_eq!((tab.text("badge"), tab.is_visible("post")), ("".into(), false));
        assert_eq!(Device::numbered(2).visit(&tab.share()).moves(), 8);
    }
}

#[test]
fn a_daily_is_open_from_when_its_date_begins_anywhere() {
    for (hour, is_attempt) in [(9, false), (10, true)] {
        let device = Device::default();
        device.set_time("2027-01-15", hour * HOUR);
        assert_eq!(device.visit("#contest=2027-01-16").is_enabled("hint"), !is_attempt);
    }
}

#[test]
fn a_daily_that_was_open_as_it_was_dealt_is_judged_at_the_first_move() {
    let mut tab = daily(&Device::default());
    tab.device.wait(2 * DAY);
    tab.play(1);
    assert!(tab.is_enabled("hint"));
}

#[test]
fn playing_a_dailys_tiles_beforehand_leaves_no_attempt_on_the_day() {
    for link in ["#contest=2027-01-22", &seed_link("2027-01-22")] {
        let mut tab = Tab::fresh(link);
        tab.finish_after(8);
        tab.device.wait(7 * DAY);
        tab.press(Button::Daily);
        assert_eq!([daily_state(&tab), streak(&mut tab)], ["given-up", "0"]);
        assert!(is_practice(&tab) || tab.moves() == 8);
    }
}

#[test]
fn an_attempt_cannot_be_wound_back_by_deleting_it_and_importing_a_backup() {
    let mut tab = daily(&Device::default());
    tab.play(8);
    let backup = tab.export();
    tab.play(8);
    tab.games();
    tab.press(Button::Delete);
    assert_says(tab.notice(), "cannot be deleted");

    tab.end_game();
    tab.games();
    tab.press(Button::Delete);
    tab.import(backup);
    assert_says(&tab.games()[0], "Practice");
    tab.press(Button::Daily);
    tab.play(20);
    assert_eq!(
        (is_practice(&tab), streak(&mut tab), tab.records()),
        (true, "1".into(), vec!["16".into()])
    );
}

#[test]
fn of_two_attempts_that_two_tabs_begin_unheard_the_earlier_counts() {
    let device = Device::default();
    let (mut first, mut second) = (daily(&device), daily(&device));
    first.play(10);
    device.wait(1000);
    second.fill("difficulty", "100");
    second.finish_after(30);
    for tab in [&mut first, &mut second] {
        tab.hear_of_storage();
    }
    assert_eq!([first.text("badge"), second.text("badge")], ["", "Practice"]);
    assert_eq!((second.records(), daily_state(&second)), (vec!["10".into()], "begun".into()));
}

#[test]
fn a_finished_daily_keeps_its_day_whatever_is_played_on_its_tiles_afterwards() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    tab.press(Button::PractiseContest);
    tab.take_hint();
    tab.finish_after(20);
    tab.press(Button::Daily);
    assert_eq!((tab.moves(), tab.text("badge"), streak(&mut tab)), (8, "".into(), "1".into()));
}

#[test]
fn a_double_tap_on_daily_leaves_its_line() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play_out();
    tab.press(Button::Daily);
    tab.press(Button::Daily);
    assert_eq!(tab.line(), "The same tiles for everyone.");
}

#[test]
fn a_contests_name_is_made_plain_in_the_field_and_left_alone_in_a_link() {
    let typed = |name: &str| {
        let mut tab = Device::default().open();
        tab.show(Page::Contests);
        tab.fill("contest-name", name);
        tab.press(Button::PlayContest);
        tab.game().clone()
    };
    assert_eq!(typed("Ada’s （３）"), typed("Ada's (3)"));
    assert_ne!(Tab::fresh("#contest=Ada’s （３）").game(), &typed("Ada's (3)"));
}
