//! Storage of an earlier release is moved in once. Each fixture is what the real release wrote, step by step.

use dial2048_app::Button;
use dial2048_store::Storage;

use crate::contests::streak;
use crate::device::{Device, rows};
use crate::players::players;
use crate::released::STORAGE_2;
use crate::tab::assert_says;

const STORAGE_3: &str = include_str!("../fixtures/v3/released-storage.tsv");
const STEPS: &str = include_str!("../fixtures/v1/old-tab.tsv");
const STEPS_2: &str = include_str!("../fixtures/v2/old-tab.tsv");

/// Makes an earlier release's writes, from the first of step `from` up to step `until` or its last.
fn earlier_release(device: &Device, from: &str, until: &str) {
    let steps = if rows(STEPS).any(|row| row.0 == from) { STEPS } else { STEPS_2 };
    let writes = rows(steps).skip_while(|row| row.0 != from).take_while(|row| row.0 != until);
    for (_, write) in writes {
        match write.split_once('\t').unwrap() {
            (key, "") => device.remove(key),
            (key, value) => device.set(key, value).unwrap(),
        }
    }
}

fn sorted(mut lengths: Vec<usize>) -> Vec<usize> {
    lengths.sort_unstable();
    lengths
}

#[test]
fn old_keys_are_moved_once_and_an_older_tab_finds_its_settings_newer() {
    let device = Device::holding(STORAGE_2);
    let mut tab = device.open();
    assert_eq!(device.keys_with(":v2:"), ["dial2048:v2:settings"]);
    // In base32, a code whose first byte is 4. Releases 2 and 3 then say to reload.
    assert!(device.get("dial2048:v2:settings").unwrap().starts_with("aq"));

    tab.games();
    tab.press_row(Button::Delete, 1);
    tab.hide();
    let stored = device.dump();
    tab.reload();
    assert_eq!((tab.games().len(), tab.notice(), device.dump()), (5, "".into(), stored));
}

#[test]
fn what_an_older_tab_saved_before_it_was_reloaded_is_moved_in_too() {
    let device = Device::default();
    earlier_release(&device, "play 30 moves", "play 10 more");
    let mut tab = device.open();
    assert_eq!((tab.moves(), tab.text("level")), (30, "45".into()));
    tab.fill("difficulty", "0");
    tab.play(5);
    earlier_release(&device, "play 10 more", "undo");
    tab.reload();
    assert_eq!((sorted(tab.lengths()), tab.tally()), (vec![35, 40], "Played 1 · Won 0".into()));
}

#[test]
fn with_any_room_or_none_no_game_is_lost_and_the_move_is_finished_later() {
    let mut whole = Device::holding(STORAGE_2).open();
    let expected = (whole.games(), whole.records(), streak(&mut whole));
    for room in (0..4000).step_by(100) {
        let device = Device::holding(STORAGE_2);
        device.fill_up(room);
        assert_eq!(device.open().games(), expected.0, "with room for {room}");
        device.quota.set(None);
        let mut tab = device.open();
        assert_eq!(
            (tab.games(), tab.records(), streak(&mut tab)),
            expected,
            "with room for {room}"
        );
        assert_eq!(device.keys_with(":v2:").len(), 1);
    }
}

#[test]
fn games_are_moved_one_by_one_where_there_is_no_room_for_two_of_each() {
    let roomy = Device::holding(STORAGE_3);
    let games = roomy.open().games();
    let sizes = |of_games: bool| {
        let dump = roomy.dump().into_iter().filter(move |it| it.0.contains(":game:") == of_games);
        dump.map(|(key, value)| key.len() + value.len())
    };
    let room = sizes(false).sum::<usize>() + sizes(true).sum::<usize>() / 4;

    let device = Device::holding(STORAGE_3);
    device.fill_up(room);
    let mut tab = device.open();
    assert_eq!((tab.games(), tab.notice()), (games, "".into()));
    assert_eq!(device.keys_with("dial2048:v2:"), ["dial2048:v2:settings"]);
}

#[test]
fn a_game_that_is_deleted_before_the_move_is_finished_makes_room_and_stays_deleted() {
    let device = Device::holding(STORAGE_3);
    device.fill_up(8000);
    let mut tab = device.open();
    assert_says(tab.notice(), "Storage is full");
    while tab.games().len() > 10 {
        tab.press_row(Button::Delete, 9);
    }
    tab.press(Button::Close);
    tab.play(1);
    tab.reload();
    assert_eq!((tab.games().len(), tab.moves(), tab.notice()), (10, 28, "".into()));
}

#[test]
fn a_game_of_release_1_that_was_deleted_since_stays_deleted() {
    let device = Device::holding(STORAGE_3);
    device.remove("dial2048:v2:game:8943691148132274197");
    assert_eq!(device.open().games().len(), 23);
}

#[test]
fn the_games_of_release_2_go_to_the_right_players() {
    let device = Device::default();
    earlier_release(&device, "yesterday as Ada", "Cy as a guest");
    let mut tab = device.open();
    assert_eq!(players(&mut tab), ["Ada L", "Tom", "Bo"]);
    assert_eq!(
        (tab.text("who-name"), tab.moves(), streak(&mut tab)),
        ("Ada L".into(), 15, "2".into())
    );
    assert!(!tab.is_enabled("hint"), "the attempt that was resumed still counts");
    let second_go = tab.games().into_iter().find(|game| game.contains("moves 40")).unwrap();
    assert_says(second_go, "Practice");

    for (name, moves, days) in [("TOM", 12, "1"), ("Bo", 13, "0")] {
        let mut tab = device.open();
        tab.press(Button::NewGame);
        tab.become_player(name);
        if name == "TOM" {
            tab.press(Button::Daily);
        }
        assert_eq!((tab.moves(), streak(&mut tab)), (moves, days.into()));
    }
}
