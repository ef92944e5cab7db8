//! Tabs that share a device, when one of them is behind or storage is full.

use dial2048_app::Button;
use dial2048_store::{MAX_GAMES, StorageError};

use crate::device::Device;
use crate::tab::Tab;

fn while_full(tab: &mut Tab, act: impl FnOnce(&mut Tab)) {
    tab.device.refusal.set(Some(StorageError::Full));
    act(tab);
    tab.hide();
    tab.device.refusal.set(None);
}

#[test]
fn a_name_and_the_dial_are_stored_after_another_tab_has_touched_the_same_game() {
    let mut first = Tab::fresh("#seed=1");
    first.finish_after(10);
    let mut second = first.device.open();
    second.press(Button::NewGame);
    first.hear_of_storage();
    for typed in ["A", "Ad", "Ada"] {
        first.fill("player", typed);
        first.hide();
    }
    first.fill("difficulty", "77");
    first.reload();
    assert_eq!([first.value("player"), first.text("level")], ["Ada", "77"]);
}

#[test]
fn a_stale_tab_that_reaches_the_same_ending_with_help_does_not_change_the_finished_game() {
    let mut first = Tab::fresh("#seed=1");
    first.play(10);
    let mut second = first.device.open();
    first.end_game();
    second.take_hint();
    second.end_game();
    let games = first.device.open().games();
    assert!(games.len() == 2 && !games[1].contains("Assisted"), "{games:?}");
}

#[test]
fn a_record_that_waited_for_room_does_not_overwrite_another_tabs() {
    let mut first = Tab::fresh("#seed=1");
    let mut second = first.device.visit("#seed=2");
    while_full(&mut first, |tab| tab.play(10));
    second.finish_after(20);
    first.play(1);
    first.press(Button::Undo);
    while_full(&mut first, |_| {});
    first.hide();
    assert_eq!(first.device.open().records(), ["20", "11"]);

    while_full(&mut first, |tab| tab.fill("sound", "true"));
    second.fill("theme", "dark");
    first.fill("vibration", "true");
    first.reload();
    assert_eq!(["sound", "theme", "vibration"].map(|id| first.value(id)), ["true", "dark", "true"]);
}

#[test]
fn no_game_is_dropped_for_one_that_storage_has_refused() {
    let mut tab = Device::default().open();
    for _ in 0..MAX_GAMES {
        tab.play(1);
        tab.press(Button::NewGame);
    }
    while_full(&mut tab, |tab| tab.play(9));
    assert_eq!(tab.device.open().lengths(), [1; MAX_GAMES]);
}

#[test]
fn a_game_imported_with_no_room_for_its_record_earns_it_again() {
    let mut elsewhere = Device::another().open();
    elsewhere.play(20);
    let backup = elsewhere.export();
    for room in (0..600).step_by(10) {
        let mut tab = Tab::fresh("#seed=1");
        tab.play(1);
        tab.hide();
        tab.device.fill_up(room);
        tab.import(&backup);
        tab.device.quota.set(None);
        let mut later = tab.device.open();
        if let Some(row) = later.lengths().iter().position(|&moves| moves == 20) {
            later.press_row(Button::Resume, row);
            assert_eq!(later.records(), ["20"], "with room for {room}");
        }
    }
}

#[test]
fn dropping_a_blank_game_that_waited_for_room_spares_another_tabs_moves_in_it() {
    let device = Device::default();
    let mut first = device.open();
    first.hide();
    let mut second = device.open();
    while_full(&mut first, |tab| tab.fill("difficulty", "90"));
    second.play(10);
    first.press(Button::NewGame);
    assert_eq!(device.open().lengths(), [10]);
}
