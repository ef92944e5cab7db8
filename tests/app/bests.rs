//! Bests by band, and how a result compares with them.

use dial2048_app::{Button, Page};

use crate::device::Device;
use crate::tab::{Tab, assert_says, at_the_same_instant};

fn bests(tab: &mut Tab) -> Vec<String> {
    tab.show(Page::Games);
    let bests = tab.column("band-rows", "total");
    tab.press(Button::Close);
    bests
}

#[test]
fn a_score_counts_for_the_lowest_band_that_it_was_played_in_and_for_those_below() {
    let mut tab = Tab::fresh("#seed=1&level=70");
    tab.play(20);
    let in_hell = tab.text("score");
    tab.fill("difficulty", "25");
    tab.play(1);
    tab.fill("difficulty", "100");
    tab.reload();
    tab.play(10);
    let total = tab.text("score");
    assert_eq!(bests(&mut tab), [&total, &total, &in_hell, &in_hell, ""]);
    assert_eq!(tab.text("best"), total);
}

#[test]
fn a_daily_sets_tile_records_and_a_game_without_a_dial_has_none() {
    for (link, has_bands) in [("#contest=today", true), ("#rules=classic&seed=1", false)] {
        let mut tab = Tab::fresh(link);
        tab.fill("difficulty", "70");
        tab.play(20);
        tab.show(Page::Games);
        assert_eq!(tab.is_visible("bands"), has_bands);
        let highest = tab.game().position().board().highest().unwrap().value().to_string();
        assert_eq!(tab.column("band-rows", "highest")[3] == highest, has_bands);
        assert_eq!(tab.rows("figure-rows")[0], format!("Best {}", tab.text("score")));
    }
}

#[test]
fn every_figure_counts_the_same_games_each_as_far_as_it_had_no_help() {
    let mut tab = Tab::fresh("#size=3&seed=4&level=0");
    tab.play_well_until(|_| false);
    tab.press(Button::KeepGoing);
    let won_with = tab.text("score");
    tab.take_hint();
    tab.play(1);
    for _slip in 0..3 {
        tab.press(Button::NewGame);
        tab.play(2);
    }
    tab.press(Button::NewGame);
    tab.finish_after(10);

    tab.show(Page::Games);
    assert_eq!(tab.tally(), "Played 2 · Won 1");
    assert_eq!(tab.column("band-rows", "highest")[0], "256");
    assert_eq!(tab.column("record-rows", "total"), [won_with, tab.text("score")]);
}

#[test]
fn two_windows_that_end_or_close_their_games_at_the_same_instant_keep_both_records() {
    for end in [Tab::end_game, Tab::hide] {
        let device = Device::default();
        let [mut one, mut other] = ["#seed=1", "#seed=2"].map(|link| device.visit(link));
        let mut moves = [30, 10].into_iter();
        at_the_same_instant([&mut one, &mut other], |tab| {
            tab.play(moves.next().unwrap());
            end(tab);
        });
        let mut later = device.open();
        assert_eq!(later.records(), ["30", "10"]);
        assert_eq!(
            [later.text("best"), later.tally()],
            [one.text("score"), "Played 2 · Won 0".into()]
        );
    }
}

#[test]
fn a_result_compares_with_the_best_and_a_new_one_is_celebrated_once() {
    let mut tab = Tab::fresh("#seed=1");
    tab.finish_after(20);
    let first = tab.total();
    assert_eq!(tab.text("result-line"), "Now try to beat it.");
    tab.follow("#seed=2");
    tab.finish_after(10);
    let share = tab.total() * 100 / first;
    assert_eq!(tab.text("result-line"), format!("{share}% of the best score."));
    assert_eq!(tab.attribute("result", "data-celebrate"), None);

    tab.follow("#seed=3");
    tab.finish_after(40);
    assert!(tab.attribute("result", "data-celebrate").is_some());
    tab.reload();
    assert_eq!(tab.text("result-line"), format!("New best, by {}!", tab.total() - first));
    assert_eq!(tab.attribute("result", "data-celebrate"), None);
    tab.show(Page::Games);
    assert_says(tab.tally(), "Played 3");
}

#[test]
fn a_resumed_game_is_compared_with_a_best_that_was_set_meanwhile() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(10);
    tab.follow("#seed=2");
    tab.finish_after(30);
    let best = tab.total();
    tab.games();
    tab.press_row(Button::Resume, 1);
    tab.finish_after(40);
    assert_eq!(tab.text("result-line"), format!("New best, by {}!", tab.total() - best));
}
