//! The highest tile of each band, and the moments that a move can bring.

use dial2048::rules::Direction;
use dial2048_app::{Button, Effect, Msg, Page, Timer};
use dial2048_board::Key;

use crate::device::Device;
use crate::rivals::friend;
use crate::tab::{Tab, assert_says};

fn ladder(tab: &Tab) -> Vec<String> {
    tab.column("ladder", "highest")
}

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
    let expected = ["256", "128", "128", "", ""];
    assert_eq!(ladder(&tab), expected);
    let mut elsewhere = Device::another().open();
    elsewhere.import(tab.export());
    assert_eq!(ladder(&elsewhere), expected);
    tab.show(Page::Games);
    assert_eq!(tab.column("band-rows", "highest"), ["256", "128", "128", "–", "–"]);
}

#[test]
fn the_highest_tile_is_on_the_lowest_band_played_until_it_was_made() {
    let mut tab = Tab::fresh("#seed=7&level=70");
    climb_to(&mut tab, 128);
    tab.fill("difficulty", "10");
    tab.finish_after(3);
    tab.reload();
    assert_eq!(["summit-tile", "summit-text"].map(|id| tab.text(id)), ["128", "on Hell"]);
    tab.press(Button::Share);
    assert_says(tab.text("share-line"), "128 on Hell");
}

#[test]
fn the_line_says_what_the_game_counts_for_before_a_move_changes_that() {
    let mut tab = climber();
    tab.press(Button::NewGame);
    tab.fill("difficulty", "50");
    assert_eq!(tab.text("target-text"), "Tile record on Hard: 128. Go for 256!");
    tab.play(1);
    tab.fill("difficulty", "0");
    assert_says(tab.text("tip"), "count for Easy, not Hard");
    tab.fill("difficulty", "100");
    assert_says(tab.text("target-text"), "already moved on Hard");
}

#[test]
fn neither_a_rival_nor_a_notice_hides_the_warning_of_a_drop() {
    let mut tab = Tab::fresh(&friend("Ada", "#seed=5&level=50", 10).share());
    tab.press(Button::Challenge);
    tab.play(2);
    tab.follow("#size=9");
    tab.fill("difficulty", "0");
    assert_says(tab.text("tip"), "count for Easy, not Hard");
}

#[test]
fn only_a_tile_that_its_band_has_never_seen_is_a_new_record() {
    let mut tab = climber();
    assert_eq!(tab.rows("moment"), ["256 on Easy: a new record!"]);
    tab.follow("#seed=2&level=50");
    assert!(tab.rows("moment").is_empty());
    climb_to(&mut tab, 128);
    assert_eq!(tab.rows("moment"), ["You made 128!"]);
    climb_to(&mut tab, 256);
    assert_eq!(tab.rows("moment"), ["256 on Hard: a new record!"]);
    let made_at = tab.moves();
    tab.play_well_until(|tab| tab.moves() == made_at + 30);
    assert!(tab.rows("moment").is_empty());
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
        tab.play(1);
    }
    assert_eq!(ladder(&tab), [""; 5]);
    tab.follow("#seed=4");
    assert_eq!(ladder(&tab), ["64", "", "", "", ""]);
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
    assert_eq!([ladder(&easy), ladder(&chaos)], [["256", "64", "64", "64", "64"]; 2]);
}

#[test]
fn the_games_of_earlier_releases_fill_the_ladder() {
    let storage = include_str!("../fixtures/v1/storage.tsv");
    let mut imported = Device::default().open();
    imported.import(include_str!("../fixtures/v1/backup.txt"));
    for mut tab in [Device::holding(storage).open(), imported] {
        tab.follow("#size=3");
        assert_eq!(ladder(&tab), ["512", "", "", "", ""]);
    }
}

#[test]
fn each_new_tile_is_seen_and_heard_to_pay_its_exact_bonus() {
    let mut tab = Tab::fresh("#seed=1&level=83&rules=twin&size=6");
    let opening = tab.game().position().score().bonus();
    let mut hundredths = 0;
    for direction in Direction::ALL.into_iter().cycle().take(12) {
        tab.swipe(direction);
        tab.tick(Timer::Speech);
        let paid = tab.rows("landings");
        assert_eq!(paid.len(), 2);
        for coin in paid {
            assert_says(tab.text("speech"), &format!("It pays {}.", &coin[1..]));
            hundredths += (coin.parse::<f64>().unwrap() * 100.0).round() as u64;
        }
    }
    let earned = tab.game().position().score().bonus() - opening;
    assert!(earned.abs_diff(hundredths / 100) <= 1, "{earned} against {hundredths}");

    let mut tab = Tab::fresh("#seed=1&level=0");
    tab.play(1);
    assert_eq!(tab.rows("landings"), [""]);
}

#[test]
fn the_goal_tile_has_the_longest_fanfare_and_can_be_shared_at_once() {
    let notes = |board: &str| {
        let mut tab = Tab::fresh(&format!("#seed=1&board={board},0,0,0,0,0,0,0,0,0,0,0,0,0,0"));
        tab.fill("sound", "true");
        let effects = tab.send(Msg::Key(Key::Move(Direction::Left)));
        let notes =
            effects.iter().find_map(|it| if let Effect::Fanfare(n) = it { Some(*n) } else { None });
        (notes, tab.is_visible("share-aside"))
    };
    let [small, high, goal] = ["4,4", "256,256", "1024,1024"].map(notes);
    assert!(small.0.is_none() && small < high && high.0 < goal.0);
    assert_eq!([high.1, goal.1], [false, true]);
}

#[test]
fn progress_has_the_averages_and_how_often_each_tile_was_reached() {
    let mut tab = Tab::fresh("");
    let mut totals = Vec::new();
    for (seed, tile) in [(1, 64), (2, 128), (3, 128)] {
        tab.follow(&format!("#seed={seed}"));
        climb_to(&mut tab, tile);
        tab.end_game();
        totals.push(tab.total());
    }
    tab.follow("#seed=4");
    tab.play(3);
    tab.press(Button::Undo);
    climb_to(&mut tab, 256);
    tab.end_game();
    tab.show(Page::Games);
    assert_eq!(tab.rows("figure-rows")[1], format!("Average {}", totals.iter().sum::<u64>() / 3));
    assert_eq!(tab.rows("tile-rows")[..2], ["128 2 / 3", "64 3 / 3"]);
}
