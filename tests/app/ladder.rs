//! The highest tile of each band.

use dial2048_app::{Button, Page, Timer};

use crate::device::Device;
use crate::tab::{Tab, assert_says};

fn climb_to(tab: &mut Tab, tile: u64) {
    tab.play_well_until(|tab| tab.game().position().board().highest().unwrap().value() >= tile);
}

/// A device that has made 128 on Hard, and in the same game 256 on Easy.
fn climber() -> Tab {
    let mut tab = Tab::fresh("#seed=1&level=50");
    climb_to(&mut tab, 128);
    tab.fill("difficulty", "0");
    climb_to(&mut tab, 256);
    tab
}

#[test]
fn a_tile_counts_for_the_lowest_band_played_before_it_was_made() {
    let mut tab = climber();
    tab.fill("difficulty", "100");
    tab.reload();
    let expected = ["256", "128", "128", "–", "–"];
    assert_eq!(tab.ladder(), expected);
    let mut elsewhere = Device::another().open();
    elsewhere.import(tab.export());
    assert_eq!(elsewhere.ladder(), expected);
}

#[test]
fn the_highest_tile_is_on_the_lowest_band_played_until_it_was_made() {
    let mut tab = Tab::fresh("#seed=7&level=70");
    climb_to(&mut tab, 128);
    tab.fill("difficulty", "10");
    tab.finish_after(3);
    tab.reload();
    assert_eq!(tab.text("summit"), "128");
    tab.show(Page::More);
    assert_says(tab.text("result-facts"), "128 on Hell");
    tab.press(Button::Share);
    assert_says(tab.text("share-line"), "128 on Hell");
}

#[test]
fn only_a_tile_that_its_band_has_never_seen_is_a_new_record() {
    let mut tab = climber();
    assert_eq!(tab.line(), "256 on Easy, a record!");
    tab.follow("#seed=2&level=50");
    assert_eq!(tab.line(), "");
    climb_to(&mut tab, 128);
    assert_eq!(tab.line(), "");
    climb_to(&mut tab, 256);
    assert_eq!(tab.line(), "256 on Hard, a record!");
    let made_at = tab.moves();
    tab.play_well_until(|tab| tab.moves() == made_at + 30);
    assert_eq!(tab.line(), "");
}

#[test]
fn help_practice_and_a_sprint_climb_nothing() {
    let mut tab = Tab::fresh("#seed=1&level=0");
    climb_to(&mut tab, 64);
    tab.press(Button::Undo);
    climb_to(&mut tab, 256);
    for link in ["#seed=2&board=512,512,0,0,0,0,0,0,0,0,0,0,0,0,0,0", "#seed=3&rules=sprint"] {
        tab.follow(link);
        climb_to(&mut tab, 512);
        assert!(!tab.line().contains("record"));
        tab.play(1);
    }
    tab.follow("#seed=4");
    assert_eq!(tab.ladder(), ["64", "–", "–", "–", "–"]);
}

#[test]
fn two_tabs_share_one_ladder() {
    let device = Device::default();
    let [mut easy, mut chaos] =
        ["#seed=1&level=0", "#seed=2&level=90"].map(|link| device.visit(link));
    climb_to(&mut easy, 256);
    climb_to(&mut chaos, 64);
    easy.tick(Timer::Save);
    chaos.tick(Timer::Save);
    easy.hear_of_storage();
    chaos.hear_of_storage();
    assert_eq!([easy.ladder(), chaos.ladder()], [["256", "64", "64", "64", "64"]; 2]);
}

#[test]
fn the_games_of_earlier_releases_fill_the_ladder() {
    let storage = include_str!("../fixtures/v1/storage.tsv");
    let mut imported = Device::default().open();
    imported.import(include_str!("../fixtures/v1/backup.txt"));
    for mut tab in [Device::holding(storage).open(), imported] {
        tab.follow("#size=3");
        assert_eq!(tab.ladder(), ["512", "–", "–", "–", "–"]);
    }
}
