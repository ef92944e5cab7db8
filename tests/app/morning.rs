//! The card that greets a player who comes back to an earlier day's result.

use dial2048_app::{Button, Timer};

use crate::contests::finish_daily;
use crate::device::{DAY, Device, MINUTE};
use crate::rivals::friend;
use crate::tab::Tab;

fn is_morning(tab: &Tab) -> bool {
    tab.attribute("status", "data-morning").is_some()
}

/// The Daily of Friday, January 15 is finished.
fn friday() -> Tab {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    tab
}

#[test]
fn the_next_day_opens_with_the_week_the_streak_and_the_daily() {
    for plays_on in [false, true] {
        let mut tab = friday();
        if plays_on {
            tab.press(Button::NewGame);
            tab.play_out();
        }
        tab.reload();
        assert!(!is_morning(&tab));
        tab.device.wait(DAY);
        tab.reload();
        assert_eq!(["result-title", "result-line"].map(|id| tab.text(id)), ["Saturday", ""]);
        assert_eq!((tab.filled(), tab.shown_streak()), (vec!["result-daily"], Some(1)));
        assert_eq!(tab.week(), ["", "", "", "", "", "none", ""]);
        assert!(is_morning(&tab) && tab.name_field().is_none());
        finish_daily(&mut tab);
        assert_eq!((is_morning(&tab), tab.shown_streak()), (false, Some(2)));
    }
}

#[test]
fn an_open_tab_turns_to_it_at_midnight_unless_a_game_is_under_way() {
    for (link, ends) in [("#contest=today", true), ("#seed=1", true), ("#seed=1", false)] {
        let device = Device::default();
        device.set_time("2027-01-15", DAY - 25 * MINUTE);
        let mut tab = device.visit(link);
        tab.play(8);
        if ends {
            tab.end_game();
        }
        let midnight = device.clock.get() + 25 * MINUTE;
        while device.clock.get() < midnight {
            assert!(!is_morning(&tab));
            device.wait(tab.app.delay(Timer::Calendar).map_or(DAY, i64::from));
            tab.tick(Timer::Calendar);
        }
        assert_eq!(is_morning(&tab), ends, "{link}");
        assert!(!ends || device.clock.get() < midnight + 1000, "{link}");
    }
}

#[test]
fn an_old_result_that_is_opened_on_purpose_shows_as_it_is() {
    let ways: [fn(&mut Tab); 2] = [
        |tab| tab.follow("#contest=2027-01-15"),
        |tab| {
            tab.games();
            tab.press(Button::Resume);
        },
    ];
    for open in ways {
        let mut tab = friday();
        tab.device.wait(DAY);
        tab.reload();
        open(&mut tab);
        assert_eq!((is_morning(&tab), tab.text("result-title")), (false, "Game over".into()));
        tab.device.wait(DAY);
        tab.hide();
        assert_eq!((is_morning(&tab), tab.text("result-title")), (true, "Sunday".into()));
    }
}

#[test]
fn each_player_has_their_own_week_and_streak() {
    let mut tab = friday();
    tab.name("Ada");
    tab.device.wait(DAY);
    finish_daily(&mut tab);
    tab.become_player("Bo");
    tab.finish_after(8);
    tab.device.wait(DAY);
    for (name, streak, friday) in [("Bo", 1, ""), ("Ada", 2, "none")] {
        tab.become_player(name);
        tab.follow("#contest=2027-01-16");
        tab.reload();
        assert_eq!((is_morning(&tab), tab.shown_streak()), (true, Some(streak)), "{name}");
        assert_eq!(tab.week(), ["", "", "", "", friday, "none", ""], "{name}");
    }
}

#[test]
fn it_hides_no_verdict_no_contest_that_is_still_to_post_and_no_way_to_resume() {
    let challenge = friend("Ada", "#seed=5", 20).share();
    for (link, needed) in [("#contest=office", "post"), (&challenge, "race"), ("#seed=1", "reopen")]
    {
        let device = Device::default();
        device.has_server.set(true);
        let mut tab = device.visit(link);
        tab.press(Button::Challenge);
        tab.finish_after(8);
        device.wait(DAY);
        tab.reload();
        assert!(tab.is_visible(needed), "{needed}");
        assert_eq!(is_morning(&tab), needed == "reopen");
        assert_eq!(tab.name_field().is_some(), needed == "post");
    }
}
