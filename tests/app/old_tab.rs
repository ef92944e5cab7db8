//! A tab of an earlier release that stays open beside a new one. Each fixture is what the real
//! release wrote, step by step.

use dial2048_app::Button;
use dial2048_store::Storage;

use crate::contests::streak;
use crate::device::{Device, rows};
use crate::players::players;
use crate::rivals::friend;
use crate::tab::{Tab, assert_says};

const STEPS: &str = include_str!("../fixtures/v1/old-tab.tsv");
const STEPS_2: &str = include_str!("../fixtures/v2/old-tab.tsv");

/// Makes an old tab's writes, from the first of step `from` up to step `until` or its last.
fn old_tab(device: &Device, from: &str, until: &str, mut after_write: impl FnMut()) {
    let steps = if rows(STEPS).any(|row| row.0 == from) { STEPS } else { STEPS_2 };
    let writes = rows(steps).skip_while(|row| row.0 != from).take_while(|row| row.0 != until);
    for (_, write) in writes {
        match write.split_once('\t').unwrap() {
            (key, "") => device.remove(key),
            (key, value) => device.set(key, value).unwrap(),
        }
        after_write();
    }
}

fn beside(tab: &mut Tab, from: &str, until: &str) {
    old_tab(&tab.device.clone(), from, until, || tab.hear_of_storage());
}

fn sorted(mut lengths: Vec<usize>) -> Vec<usize> {
    lengths.sort_unstable();
    lengths
}

#[test]
fn an_old_tab_beside_a_new_one_loses_nothing_that_either_stored() {
    let mut tab = Tab::fresh("#rules=sprint&seed=1");
    tab.fill("sound", "true");
    tab.finish_after(50);
    tab.follow("#seed=2");
    tab.play(60);
    beside(&mut tab, "play 30 moves", "the end");
    assert_eq!((tab.moves(), tab.notice()), (60, "".into()));
    tab.reload();
    // The 39 is the game as it stood after its undo, with the move that could still be redone.
    assert_eq!(sorted(tab.lengths()), [vec![1; 21], vec![25, 39, 41, 50, 60]].concat());
    assert_eq!(tab.records(), ["60", "40", "Olga: 25"]);
    assert_eq!([tab.value("theme"), tab.value("sound")], ["dark", "true"]);
    assert_eq!(tab.text("tally"), "Played 3 · won 0");
}

#[test]
fn a_game_that_both_tabs_play_on_is_kept_both_ways() {
    let device = Device::default();
    old_tab(&device, "play 30 moves", "play 10 more", || {});
    let mut tab = device.open();
    assert_eq!((tab.moves(), tab.text("level")), (30, "45".into()));
    tab.fill("difficulty", "0");
    tab.play(5);
    beside(&mut tab, "play 10 more", "undo");
    tab.play(1);
    assert_eq!(
        (sorted(tab.lengths()), tab.text("tally")),
        (vec![36, 40], "Played 1 · won 0".into())
    );
}

#[test]
fn the_old_tabs_keys_are_left_for_it_and_a_deleted_game_is_not_copied_again() {
    let device = Device::default();
    old_tab(&device, "play 30 moves", "short game 1", || {});
    let before = device.dump();
    let mut tab = device.open();
    assert_eq!(tab.lengths(), [25, 41]);
    tab.press_row(Button::Delete, 1);
    tab.fill("player", "Bo");
    tab.reload();
    assert!(before.iter().all(|(key, value)| device.get(key).as_ref() == Some(value)));
    beside(&mut tab, "short game 1", "short game 2");
    assert_eq!(sorted(tab.lengths()), [1, 25]);
}

#[test]
fn games_that_there_was_no_room_to_copy_are_played_from_memory_and_copied_later() {
    let device = Device::default();
    old_tab(&device, "play 30 moves", "short game 1", || {});
    device.fill_up(0);
    assert_eq!(device.open().lengths(), [25, 41]);
    device.quota.set(None);
    device.open();
    device.keys_with("dial2048:game:").iter().for_each(|key| device.remove(key));
    assert_eq!(device.open().lengths(), [25, 41]);
}

#[test]
fn the_games_of_release_2_go_to_the_right_players() {
    let device = Device::default();
    old_tab(&device, "yesterday as Ada", "Cy as a guest", || {});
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

#[test]
fn a_tab_of_release_2_adds_a_guest_and_finishes_an_attempt_beside_a_new_one() {
    let device = Device::default();
    old_tab(&device, "yesterday as Ada", "Cy as a guest", || {});
    let mut tab = device.open();
    beside(&mut tab, "Cy as a guest", "the end");
    assert_eq!((tab.moves(), tab.text("badge"), tab.notice()), (20, "".into(), "".into()));
    assert_eq!(sorted(tab.lengths()), [10, 11, 12, 13, 16, 20, 40]);
    tab.press(Button::NewGame);
    tab.become_player("Cy");
    tab.press(Button::Daily);
    assert_eq!((tab.moves(), tab.text("badge")), (16, "".into()));
}

#[test]
fn players_contests_help_and_challenges_are_stored_as_release_2_can_read_them() {
    let mut tab = Tab::fresh("#contest=today");
    tab.finish_after(10);
    tab.become_player("Bo");
    tab.finish_after(12);
    tab.press(Button::PractiseContest);
    tab.take_hint();
    tab.play(3);
    tab.follow(&friend("Cy", "#seed=5", 20).share());
    tab.press(Button::Challenge);
    tab.finish_after(9);
    // In base32, these are the codes whose first byte is 2.
    let is_version_2 = |code: &String| ["ai", "aj", "ak", "al"].contains(&&code[..2]);
    assert!(tab.device.dump().values().all(is_version_2));
}
