//! The app takes in the log of the opening, which a first visit plays until the app arrives.

use dial2048::game::State;
use dial2048::rules::Direction;
use dial2048_app::{Button, Effect, Msg};

use crate::device::Device;
use crate::tab::Tab;

fn take_in(device: &Device, log: &str) -> Tab {
    let mut tab = device.open();
    tab.send(Msg::TakeIn(log.to_owned()));
    tab
}

/// The opening's log of the game in `tab`.
fn log_of(tab: &Tab) -> String {
    let turns = tab.game().turns().iter();
    let turns =
        turns.map(|it| format!("difficulty={} move-{} ", it.level.get(), it.direction.name()));
    format!("#seed={}&level=20 {}", tab.game().setup().seed(), turns.collect::<String>())
}

#[test]
fn the_game_is_as_if_it_had_been_played_in_the_app_and_it_counts() {
    let mut played = Tab::fresh("#seed=7");
    played.play(5);
    played.fill("difficulty", "85");
    played.play(20);

    let mut tab = take_in(&Device::default(), &format!("{}difficulty=40 ", log_of(&played)));
    assert_eq!((tab.game(), tab.value("difficulty")), (played.game(), "40".into()));
    assert_eq!((tab.text("badge"), tab.notice()), ("".into(), "".into()));
    assert!(!tab.is_visible("bring-back"));
    tab.hide();
    tab.reload();
    assert_eq!((tab.games().len(), tab.game()), (1, played.game()));
}

#[test]
fn a_game_that_was_finished_there_is_a_record_and_the_way_back() {
    let mut played = Tab::fresh("#seed=7");
    played.play_out();
    let mut tab = take_in(&Device::default(), &format!("{}#seed=8&level=55 ", log_of(&played)));
    assert_eq!((tab.records().len(), tab.game()), (1, Tab::fresh("#seed=8&level=55").game()));
    tab.press(Button::BringBack);
    assert_eq!((tab.game(), tab.game().state()), (played.game(), State::Over));
}

#[test]
fn play_goes_on_past_a_win() {
    let log =
        "#seed=1&board=1024,1024,0,0,0,0,0,0,0,0,0,0,0,0,0,0 move-left keep-going move-right ";
    let (won, gone_on) = (&log[..log.find("keep").unwrap()], log);
    assert_eq!(take_in(&Device::default(), won).game().state(), State::Won);
    assert_eq!(take_in(&Device::default(), gone_on).moves(), 2);
}

#[test]
fn it_makes_no_sound_says_nothing_and_leaves_the_focus_alone() {
    let mut played = Tab::fresh("#seed=7&level=20");
    played.play(30);
    let mut tab = Device::default().open();
    for setting in ["sound", "vibration"] {
        tab.fill(setting, "true");
    }
    let effects = tab.send(Msg::TakeIn(log_of(&played)));
    assert_eq!(tab.moves(), 30);
    assert!(effects.iter().all(|effect| matches!(effect, Effect::Draw(_))), "{effects:?}");
    assert_eq!(tab.text("speech"), "");
}

#[test]
fn a_game_that_another_tab_has_stored_meanwhile_gives_way_unless_the_player_did_nothing() {
    let device = Device::default();
    let mut other = device.visit("#contest=today");
    other.swipe(Direction::Left);
    other.play(9);
    other.hide();

    assert_eq!(take_in(&device, "#seed=7&level=20 ").game(), other.game());

    let mut played = Tab::fresh("#seed=7");
    played.play(3);
    let mut tab = take_in(&device, &log_of(&played));
    assert_eq!(tab.game(), played.game());
    tab.press(Button::BringBack);
    assert_eq!(tab.game(), other.game());
    assert!(tab.app.own_game().is_attempt());
}
