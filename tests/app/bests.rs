//! Bests by band, and how a result compares with them.

use dial2048_app::{Button, Page};

use crate::tab::{Tab, assert_says};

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
    assert_eq!(bests(&mut tab), [&total, &total, &in_hell, &in_hell, "–"]);
    assert_eq!(tab.text("best"), total);
}

#[test]
fn a_sprint_and_a_game_without_a_dial_have_one_best() {
    for rules in ["sprint", "classic"] {
        let mut tab = Tab::fresh(&format!("#rules={rules}&seed=1"));
        tab.play(20);
        tab.show(Page::Games);
        assert!(!tab.is_visible("bands"));
        assert_eq!(tab.rows("figure-rows"), [format!("Best {}", tab.text("score"))]);
    }
}

#[test]
fn a_result_compares_with_the_best_and_a_new_one_is_celebrated_once() {
    let mut tab = Tab::fresh("#seed=1");
    tab.finish_after(20);
    let first = tab.total();
    assert_eq!(tab.text("result-best"), "Your best so far");
    tab.follow("#seed=2");
    tab.finish_after(10);
    let share = tab.total() * 100 / first;
    assert_eq!(tab.text("result-best"), format!("{share}% of your best, {first}"));
    assert_eq!(tab.attribute("result", "data-celebrate"), None);

    tab.follow("#seed=3");
    tab.finish_after(40);
    assert!(tab.attribute("result", "data-celebrate").is_some());
    tab.reload();
    assert_eq!(tab.text("result-best"), format!("New best, by {}!", tab.total() - first));
    assert_eq!(tab.attribute("result", "data-celebrate"), None);
    tab.show(Page::Games);
    assert_says(tab.text("history-caption"), "Games: 3");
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
    assert_eq!(tab.text("result-best"), format!("New best, by {}!", tab.total() - best));
}
