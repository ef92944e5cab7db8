//! The Daily over time: dates, midnight, time zones and the streak.

use dial2048_app::{Button, Page, Timer};

use crate::contests::{daily, daily_state, finish_daily, is_practice, streak};
use crate::device::{DAY, Device, HOUR, MINUTE};
use crate::tab::{Tab, assert_says};

#[test]
fn a_daily_is_open_until_the_end_of_the_next_day() {
    for (day, counts) in [(13, false), (14, true), (15, true), (16, true)] {
        let mut tab = Tab::fresh(&format!("#contest=2027-01-{day}"));
        assert_eq!(tab.notice().contains("is over"), !counts);
        assert_eq!(tab.text("attempt-note") == "One attempt, no undo", counts);
        tab.finish_after(8);
        assert_eq!(
            (!is_practice(&tab), streak(&mut tab) == "1"),
            (true, counts && day < 16),
            "{day}"
        );
    }
}

#[test]
fn a_past_day_opens_from_the_calendar() {
    let mut tab = Device::default().open();
    tab.show(Page::Games);
    assert!(!tab.is_enabled("next-week"));
    assert_eq!(tab.rows("day-rows"), ["9", "10", "11", "12", "13", "14", "15"]);
    (0..4).for_each(|_| _ = tab.press(Button::PreviousWeek));
    tab.press(Button::NextWeek);
    assert_eq!(tab.text("streak"), "Dec 19, 2026 – Dec 25, 2026");
    tab.press_row(Button::Day, 6);
    assert_eq!((tab.title(), tab.is_enabled("hint")), ("Daily Dec 25, 2026".into(), true));
}

#[test]
fn an_open_page_turns_over_at_midnight_and_a_daily_counts_for_the_day_it_began() {
    let device = Device::default();
    device.zone.set(-8 * HOUR);
    device.set_time("2027-01-15", DAY - 3 * MINUTE);
    let mut tab = daily(&device);
    tab.play(8);
    device.wait(tab.app.delay(Timer::Calendar).unwrap().into());
    tab.tick(Timer::Calendar);
    assert_eq!([daily_state(&tab), tab.title()], ["unplayed", "Daily Jan 15"]);
    tab.finish_after(2);
    assert_eq!((tab.shown_streak(), tab.is_visible("daily")), (Some(1), true));
    finish_daily(&mut tab);
    assert_eq!([tab.title(), streak(&mut tab)], ["Daily Jan 16", "2"]);
}

#[test]
fn the_date_is_read_again_when_the_page_is_shown_and_an_unfinished_daily_stays() {
    let mut tab = daily(&Device::default());
    tab.play(8);
    tab.device.wait(3 * DAY);
    tab.hide();
    assert_eq!(daily_state(&tab), "unplayed");
    tab.press(Button::Daily);
    assert_says(&tab.games()[0], "Daily Jan 15, 2027");
    tab.press(Button::Resume);
    assert_eq!((tab.moves(), is_practice(&tab)), (8, false));
}

#[test]
fn a_flight_or_a_short_day_costs_no_streak() {
    let device = Device::default();
    device.zone.set(-10 * HOUR);
    device.set_time("2027-03-12", 23 * HOUR);
    let mut tab = device.open();
    finish_daily(&mut tab);
    device.wait(4 * HOUR);
    device.zone.set(13 * HOUR);
    tab.follow("#contest=2027-03-13");
    tab.finish_after(8);
    finish_daily(&mut tab);
    assert_eq!([tab.title(), streak(&mut tab)], ["Daily Mar 14", "3"]);

    // The clocks go forward, so the next day begins 23 hours after this one did.
    device.set_time("2027-03-14", 23 * HOUR + MINUTE);
    device.zone.set(14 * HOUR);
    finish_daily(&mut tab);
    assert_eq!(streak(&mut tab), "4");
}

#[test]
fn a_clock_set_back_gives_no_second_attempt_and_loses_no_streak() {
    let mut tab = Device::default().open();
    for _ in 0..3 {
        tab.device.wait(DAY);
        finish_daily(&mut tab);
    }
    tab.device.wait(-2 * DAY);
    tab.press(Button::Daily);
    assert_eq!((tab.title(), tab.moves()), ("Daily Jan 16".into(), 8));
    tab.device.wait(2 * DAY);
    assert_eq!(streak(&mut tab), "3");
}

#[test]
fn a_week_of_dailies_keeps_its_streak_through_export_and_import() {
    let mut tab = Device::default().open();
    for _ in 0..7 {
        finish_daily(&mut tab);
        tab.device.wait(DAY);
        tab.reload();
    }
    let mut elsewhere = Device::another().open();
    elsewhere.device.wait(7 * DAY);
    elsewhere.import(tab.export());
    assert_eq!([streak(&mut tab), streak(&mut elsewhere)], ["7", "7"]);
    elsewhere.device.wait(DAY);
    assert_eq!(streak(&mut elsewhere), "0");
}
