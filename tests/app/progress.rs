//! Reviews in the background, what Progress makes of them, and mistakes that come back.

use dial2048::rules::{Direction, Level, Tile};
use dial2048_app::{Button, Msg, Page, Timer};
use dial2048_coach::Coach;
use dial2048_coach::protocol::{Answer, Findings, Mistake};
use dial2048_core::puzzle::{Exercise, Goal, Puzzle};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::device::{DAY, Device, MINUTE};
use crate::puzzles::{miss, solve};
use crate::reviews::moment;
use crate::tab::{Tab, assert_says};

pub fn findings_of_a_puzzle() -> Findings {
    let board = ". . 4 64 / . . 16 8 / 4 . 32 64 / . 2 16 16".parse().unwrap();
    let goal = Goal::Make(Tile::new(128).unwrap());
    let exercise = Some(Exercise::Puzzle(Puzzle { board, goal, moves: 3, level: Level::MIN }));
    let mistakes = vec![Mistake { index: 0, cost: 100, exercise }];
    Findings { accuracy: Some(60), chart: vec![90, 0], mistakes, ..Findings::default() }
}

fn accuracy(percent: u8) -> Findings {
    Findings { accuracy: Some(percent), choices: 50, chart: vec![90, 0], ..Findings::default() }
}

/// Lets the pause before a review in the background run out, if one is running.
fn pause(tab: &mut Tab) {
    if tab.app.delay(Timer::Review).is_some() {
        tab.tick(Timer::Review);
    }
}

fn finish_game(tab: &mut Tab) {
    tab.device.wait(MINUTE);
    tab.press(Button::NewGame);
    tab.finish_after(8);
    pause(tab);
}

fn played(all: impl IntoIterator<Item = Findings>) -> Tab {
    let mut tab = Tab::fresh("");
    for findings in all {
        finish_game(&mut tab);
        tab.find(findings);
    }
    tab
}

fn progress(tab: &mut Tab, id: &str) -> String {
    tab.games();
    let text = tab.text(id);
    tab.press(Button::Close);
    text
}

fn has_retry(tab: &mut Tab) -> bool {
    tab.games();
    let is_visible = tab.is_visible("retry");
    tab.press(Button::Close);
    is_visible
}

/// Moves the clock on to the day on which a moment comes back, and opens it.
fn days_until_retry(tab: &mut Tab) -> Option<i64> {
    let days = (0..30).find(|_| has_retry(tab) || (tab.device.wait(DAY), false).1)?;
    tab.show(Page::Games);
    tab.press(Button::Retry);
    Some(days)
}

#[test]
fn a_finished_game_is_reviewed_unasked_and_its_figures_outlast_it() {
    let mut tab = Tab::fresh("#seed=41");
    tab.play_out();
    assert!(tab.review.is_none());
    pause(&mut tab);
    tab.consult(&mut Coach::new());
    tab.press(Button::Review);
    let figure = tab.text("accuracy");
    assert!(tab.review.is_none() && figure.ends_with('%'));

    tab.games();
    tab.press(Button::Delete);
    tab.reload();
    pause(&mut tab);
    assert_eq!((progress(&mut tab, "accuracy-now"), &tab.review), (figure, &None));
}

#[test]
fn only_a_finished_game_that_counts_is_reviewed() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(8);
    tab.follow("#seed=1");
    tab.finish_after(8);
    tab.press(Button::NewGame);
    tab.play(8);
    tab.insist(Button::Undo);
    tab.end_game();
    pause(&mut tab);
    assert!(tab.review.is_none());
    tab.press(Button::Review);
    tab.find(accuracy(50));
    assert!(tab.device.keys_with("review:").is_empty());
}

#[test]
fn a_hint_goes_before_the_rest_of_a_review() {
    let mut tab = Tab::fresh("");
    finish_game(&mut tab);
    tab.press(Button::NewGame);
    tab.press(Button::Hint);
    let (id, _) = tab.review.take().unwrap();
    tab.send(Msg::Answer(id, Answer::Reviewing(4)));
    assert!(tab.review.is_none());
    tab.advise(Direction::Up);
    tab.find(accuracy(50));
    assert_eq!(progress(&mut tab, "accuracy-now"), "50%");
}

#[test]
fn a_review_that_a_reload_or_a_lost_network_cuts_short_is_done_later_and_in_silence() {
    let mut tab = Tab::fresh("");
    finish_game(&mut tab);
    tab.device.is_out_of_sight.set(true);
    tab.reload();
    assert_eq!(tab.app.delay(Timer::Review), None);
    tab.device.is_out_of_sight.set(false);
    pause(&mut tab);
    assert!(tab.review.is_some());
    tab.send(Msg::CoachFailed);
    assert_eq!((tab.notice(), tab.app.delay(Timer::Review)), ("".into(), None));
    tab.send(Msg::Online);
    pause(&mut tab);
    tab.find(accuracy(50));
    assert_eq!(progress(&mut tab, "accuracy-now"), "50%");
}

#[test]
fn a_game_that_is_resumed_is_reviewed_again_and_counted_once() {
    let mut tab = played([accuracy(20)]);
    tab.press(Button::Reopen);
    tab.finish_after(8);
    pause(&mut tab);
    tab.find(accuracy(80));
    assert_eq!(progress(&mut tab, "accuracy-now"), "80%");
}

#[test]
fn a_review_says_what_the_player_usually_gets_in_their_other_games() {
    let label = |percents: &[u8]| {
        let mut tab = played(percents.iter().copied().map(accuracy));
        tab.press(Button::Review);
        tab
    };
    assert_eq!(label(&[60, 70, 10]).text("accuracy-label"), "Accuracy");
    let mut tab = label(&[60, 70, 80, 10]);
    assert_eq!(
        [tab.text("accuracy"), tab.text("accuracy-label")],
        ["10%", "Accuracy. You usually get 70%"]
    );

    let mut friend = Device::another().visit("#seed=9");
    friend.finish_after(8);
    tab.follow(&friend.share());
    tab.press(Button::Review);
    tab.find(accuracy(99));
    assert_eq!(tab.text("accuracy-label"), "Accuracy");
    assert_eq!(progress(&mut tab, "accuracy-now"), "55%");
}

#[test]
fn a_trend_is_claimed_only_when_the_games_bear_it_out() {
    let trend = |percents: Vec<u8>| {
        progress(&mut played(percents.into_iter().map(accuracy)), "accuracy-trend")
    };
    let zigzag = |game: u8| 50 + game + game % 2 * 6;
    assert_eq!(trend((0..20).map(zigzag).collect()), "up from 57%");
    assert_eq!(trend((0..20).rev().map(zigzag).collect()), "down from 67%");
    assert_eq!(trend(vec![10, 50, 90]), "");
    assert_eq!(trend([vec![60; 19], vec![100]].concat()), "");

    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let steady = (0..60).map(|_| trend((0..12).map(|_| random.random_range(40..80)).collect()));
    assert!(steady.filter(|claim| !claim.is_empty()).count() <= 2);
}

#[test]
fn the_commonest_mistake_is_named_with_whether_it_is_getting_rarer() {
    let commonest = |counts: Vec<u64>| {
        let mut tab =
            played(counts.into_iter().map(|it| Findings { topics: [it, 1, 0, 0], ..accuracy(50) }));
        ["topic", "topic-trend"].map(|id| progress(&mut tab, id))
    };
    assert_eq!(commonest(vec![2]), ["", ""]);
    assert_eq!(commonest(vec![0, 0, 0]), ["Splitting the largest tiles", ""]);
    assert_eq!(commonest(vec![5, 9, 4, 8, 6, 7, 5, 8]), ["Losing the corner", ""]);
    assert_eq!(
        commonest(vec![9, 8, 8, 7, 5, 6, 4, 3, 2, 1]),
        ["Losing the corner", "getting rarer"]
    );
}

#[test]
fn a_moment_comes_back_after_a_day_then_three_then_seven_until_a_first_try_solves_it() {
    let mut tab = played([findings_of_a_puzzle()]);
    for gap in [1, 3, 7, 7] {
        assert_eq!(days_until_retry(&mut tab), Some(gap));
        assert_eq!([tab.title(), tab.text("puzzle-goal")], ["Mistakes", "Make 128 in 3 moves"]);
        miss(&mut tab);
        solve(&mut tab);
        tab.press(Button::Redo);
        assert_eq!(tab.open_screen(), None);
    }
    assert_eq!(days_until_retry(&mut tab), Some(7));
    solve(&mut tab);
    assert_eq!(days_until_retry(&mut tab), None);
}

#[test]
fn a_moment_that_is_solved_in_the_review_comes_back_only_if_it_was_missed_first() {
    for (is_missed, days) in [(false, None), (true, Some(1))] {
        let mut tab = Tab::fresh("");
        tab.finish_after(8);
        tab.press(Button::Review);
        tab.find(findings_of_a_puzzle());
        if is_missed {
            miss(&mut tab);
            tab.reload();
            tab.press(Button::Review);
            tab.find(findings_of_a_puzzle());
        }
        solve(&mut tab);
        assert_eq!(days_until_retry(&mut tab), days);
    }
}

#[test]
fn a_second_tab_that_reviews_the_same_game_undoes_no_try() {
    let mut tab = Tab::fresh("");
    finish_game(&mut tab);
    let mut other = tab.device.open();
    pause(&mut other);
    tab.find(findings_of_a_puzzle());
    tab.press(Button::Review);
    solve(&mut tab);
    other.find(findings_of_a_puzzle());
    assert_eq!(days_until_retry(&mut other), None);
}

#[test]
fn figures_and_moments_belong_to_whoever_has_the_game() {
    let mut tab = played([findings_of_a_puzzle()]);
    tab.name("Ada");
    tab.device.wait(DAY);
    tab.give_to("Bo");
    assert_eq!((progress(&mut tab, "accuracy-now"), has_retry(&mut tab)), ("60%".into(), true));
    assert_ne!(tab.ladder()[0], "–");
    tab.become_player("Ada");
    assert_eq!((progress(&mut tab, "accuracy-now"), has_retry(&mut tab)), ("".into(), false));
    assert_eq!(tab.ladder()[0], "–");
}

#[test]
fn a_backup_carries_them_and_an_older_one_takes_nothing_back() {
    let mut tab = played([accuracy(80), findings_of_a_puzzle()]);
    let older = tab.export();
    let mut elsewhere = Device::another().open();
    elsewhere.import(&older);
    pause(&mut elsewhere);
    assert_eq!(
        (progress(&mut elsewhere, "accuracy-now"), &elsewhere.review),
        ("70%".into(), &None)
    );
    assert_eq!(days_until_retry(&mut elsewhere), Some(1));
    solve(&mut elsewhere);
    elsewhere.import(&older);
    assert_says(tab.import(elsewhere.export()), "Backup imported");
    assert_eq!([days_until_retry(&mut tab), days_until_retry(&mut elsewhere)], [None, None]);
}

#[test]
fn the_page_has_three_tabs_and_one_shows() {
    let mut tab = Tab::fresh("");
    tab.show(Page::Games);
    for (button, name) in
        [(Button::Dismiss, "progress"), (Button::GamesTab, "games"), (Button::TopTenTab, "top-ten")]
    {
        tab.press(button);
        for any in ["progress", "top-ten", "games"] {
            let is_selected =
                tab.attribute(&format!("{any}-tab"), "aria-selected").unwrap() == "true";
            assert_eq!([is_selected, tab.is_visible(&format!("{any}-panel"))], [any == name; 2]);
        }
    }
}

#[test]
fn games_of_another_size_or_with_no_accuracy_make_no_trend() {
    let slips = |count| Findings { topics: [count, 0, 0, 0], ..accuracy(50) };
    let mut tab = played((0..10).map(|_| slips(9)));
    for (size, findings) in
        [("4", Findings::default()), ("5", Findings { accuracy: Some(90), ..slips(1) })]
    {
        tab.fill("size", size);
        for _ in 0..10 {
            finish_game(&mut tab);
            tab.find(findings.clone());
        }
        assert_eq!(["accuracy-trend", "topic-trend"].map(|id| progress(&mut tab, id)), ["", ""]);
    }
    assert_eq!(["accuracy-size", "accuracy-now"].map(|id| progress(&mut tab, id)), ["5×5", "90%"]);
}

#[test]
fn each_player_has_their_earlier_games_reviewed_when_their_turn_comes() {
    let mut tab = Tab::fresh("");
    tab.become_player("Bo");
    tab.finish_after(8);
    tab.become_player("Ada");
    for _ in 0..51 {
        finish_game(&mut tab);
        tab.find(accuracy(50));
    }
    pause(&mut tab);
    tab.become_player("Bo");
    pause(&mut tab);
    tab.find(accuracy(90));
    assert_eq!(progress(&mut tab, "accuracy-now"), "90%");
}

#[test]
fn a_moment_whose_answer_explore_has_shown_comes_back() {
    let mut tab = played([findings_of_a_puzzle()]);
    tab.press(Button::Review);
    tab.press(Button::Explore);
    tab.send(Msg::Back);
    solve(&mut tab);
    assert_eq!(days_until_retry(&mut tab), Some(1));
}

#[test]
fn five_moments_are_retried_at_a_time_and_the_button_counts_them_all() {
    let mut tab = Tab::fresh("");
    for _ in 0..7 {
        finish_game(&mut tab);
        tab.find(Findings { mistakes: vec![moment(tab.game(), 7, 100)], ..accuracy(50) });
    }
    tab.device.wait(DAY);
    assert_eq!(progress(&mut tab, "retry"), "Retry 5 of your 7 mistakes");
    days_until_retry(&mut tab);
    assert_eq!(tab.title(), "Mistakes 1/5");
    for _ in 0..5 {
        tab.press(Button::Hint);
        tab.press(Button::Redo);
    }
    assert_eq!(
        (tab.open_screen(), progress(&mut tab, "retry")),
        (None, "Retry 2 of your mistakes".into())
    );
}
