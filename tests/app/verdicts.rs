//! A result says what it is: on screen, in the line, in the link and in the verdict.

use dial2048_app::Button;

use crate::contests::finish_daily;
use crate::device::Device;
use crate::rivals::{friend, verdict};
use crate::tab::{Tab, assert_says};

/// The line and the link that Share gives.
fn shared(tab: &mut Tab) -> (String, String) {
    tab.press(Button::Share);
    (tab.text("share-line"), tab.shared_link())
}

/// The line for a chat that has the score.
fn facts(lines: &str) -> &str {
    lines.lines().nth(1).unwrap()
}

#[test]
fn a_game_taken_over_is_practice_and_no_challenge() {
    let mut ada = friend("Ada", "#seed=5", 30);
    let link = ada.share();
    let mut tab = Tab::fresh(&link);
    tab.fill("scrub", "25");
    tab.press(Button::TakeOver);
    tab.finish_after(20);
    let (line, answer) = shared(&mut tab);
    assert!(facts(&line).ends_with(" · practice"), "{line}");

    tab.reload();
    tab.follow(&link);
    assert_eq!((verdict(&tab).1, tab.text("challenge")), (None, "Rematch".into()));
    ada.follow(&answer);
    assert_says(ada.text("rival-score"), "practice");
    assert_says(ada.text("verdict"), "(practice)");
}

#[test]
fn a_challenge_ends_in_one_verdict_which_says_if_either_game_had_help() {
    for helps_ada in [false, true] {
        let mut ada = Device::another().visit("#seed=5");
        ada.play(10);
        if helps_ada {
            ada.press(Button::Undo);
        }
        ada.end_game();
        let link = ada.share();
        let mut bo = Tab::fresh(&link);
        bo.press(Button::Challenge);
        bo.play(5);
        if !helps_ada {
            bo.press(Button::Undo);
        }
        bo.finish_after(30);

        let margin = bo.total() - ada.total();
        assert_eq!(verdict(&bo).0, format!("You won by {margin} (assisted)"));
        ada.follow(&bo.share());
        assert_eq!(verdict(&ada).0, format!("You lost by {margin} (assisted)"));
        bo.follow(&link);
        assert_eq!(verdict(&bo).0, format!("You won by {margin} (assisted)"));
    }
}

#[test]
fn the_verdict_is_against_the_game_that_was_sent_whatever_has_become_of_it() {
    let afterwards: [fn(&mut Tab); 3] = [
        |ada| ada.finish_after(40),
        |ada| {
            (0..20).for_each(|_| _ = ada.press(Button::Undo));
            ada.fill("difficulty", "100");
            ada.finish_after(30);
        },
        |ada| {
            ada.games();
            ada.press(Button::Delete);
        },
    ];
    for change in afterwards {
        let mut ada = friend("Ada", "#seed=5", 40);
        let (link, sent) = (ada.share(), ada.total());
        ada.press(Button::Reopen);
        change(&mut ada);

        let mut bo = Tab::fresh(&link);
        bo.press(Button::Challenge);
        bo.finish_after(50);
        let margin = bo.total() - sent;
        assert_eq!(verdict(&bo).0, format!("You won by {margin}"));
        ada.follow(&bo.share());
        assert_eq!(verdict(&ada).0, format!("You lost by {margin}"));
        assert!(!ada.is_visible("send-back"), "that would be another game");
    }
}

#[test]
fn a_game_says_the_same_from_its_result_the_list_and_the_top_ten() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    tab.name("Ada");
    let direct = shared(&mut tab);
    assert_says(&direct.0, "streak 1");
    tab.games();
    tab.press(Button::Watch);
    assert_eq!(shared(&mut tab), direct);
    for deletes in [Button::Close, Button::Delete] {
        tab.games();
        tab.press(deletes);
        tab.games();
        tab.press(Button::Record);
        tab.press(Button::WatchRecord);
        assert_eq!(shared(&mut tab), direct);
    }
}

#[test]
fn a_game_shared_unfinished_says_so_and_both_are_compared_at_that_move() {
    for start in ["#seed=5", "#contest=today"] {
        let mut ada = Device::another().visit(start);
        ada.fill("difficulty", "100");
        ada.play(10);
        let (line, link) = shared(&mut ada);
        assert!(facts(&line).ends_with(" · unfinished"), "{line}");
        let mut bo = Tab::fresh(&link);
        assert_says(bo.caption(), ", unfinished");
        bo.press(Button::Challenge);
        bo.fill("difficulty", "0");
        bo.finish_after(40);
        assert!(bo.total() > ada.total());
        let margin = ada.total() - bo.game().totals()[10];
        assert_eq!(bo.text("verdict"), format!("You lost by {margin} at move 10"));

        let answer = bo.share();
        for _ in 0..2 {
            let mut tab = ada.device.visit(&answer);
            assert_eq!(verdict(&tab).0, format!("You won by {margin} at move 10"));
            tab.hide();
            ada.play(3);
        }
        let mut cy = Device::numbered(2).visit(start);
        cy.finish_after(12);
        let margin = bo.total() - cy.total();
        cy.follow(&answer);
        assert_eq!(
            verdict(&cy).0,
            format!("You lost by {margin}"),
            "a third player meets the whole game"
        );
    }
}

#[test]
fn a_practice_run_says_practice_however_it_is_shared() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    tab.press(Button::PractiseContest);
    tab.finish_after(30);
    let direct = shared(&mut tab);
    tab.games();
    tab.press(Button::Watch);
    for (line, link) in [direct, shared(&mut tab)] {
        assert!(facts(&line).ends_with(" · practice"), "{line}");
        let mut other = Device::another().visit(&link);
        assert_says(other.caption(), ", practice");
        assert!(facts(&shared(&mut other).0).ends_with(" · practice"));
        other.press(Button::Challenge);
        other.reload();
        assert_says(other.text("rival-score"), "practice");
    }
}

#[test]
fn an_assisted_result_says_which_record_stands_and_compares_nothing() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(20);
    let record = tab.text("score");
    tab.take_hint();
    tab.finish_after(40);
    for _ in 0..2 {
        let sentence = format!("With help, only {record} points count.");
        assert_eq!(["badge", "result-line"].map(|id| tab.text(id)), ["Assisted", &sentence]);
        tab.reload();
    }
}

#[test]
fn a_lost_challenge_offers_a_rematch_that_is_practice() {
    let mark = "practice";
    for start in ["#seed=5", "#contest=today"] {
        let link = friend("Ada", start, 20).share();
        let mut tab = Tab::fresh(&link);
        tab.press(Button::Challenge);
        tab.finish_after(8);
        tab.follow(&link);
        assert_eq!(
            (verdict(&tab).1.unwrap(), tab.text("challenge")),
            ("lost".into(), "Rematch".into())
        );
        tab.press(Button::Challenge);
        tab.finish_after(40);
        tab.reload();
        assert!(tab.text("verdict").ends_with(&format!("({mark})")));
        let (line, answer) = shared(&mut tab);
        assert!(facts(&line).ends_with(mark) && answer.contains(&format!("as={mark}")), "{line}");
    }
}

#[test]
fn a_link_opened_in_mid_race_resumes_the_race() {
    let link = friend("Ada", "#seed=5", 20).share();
    let mut tab = Tab::fresh(&link);
    tab.press(Button::Challenge);
    tab.play(12);
    tab.follow(&link);
    tab.press(Button::Challenge);
    assert_eq!((tab.moves(), tab.text("rival-name"), tab.games().len()), (12, "Ada".into(), 1));
}

#[test]
fn two_nameless_players_can_tie_and_ones_own_link_is_known_after_naming_it() {
    let link = friend("", "#seed=5", 20).share();
    let mut tab = Tab::fresh("#seed=5");
    tab.finish_after(20);
    let own = tab.share();
    tab.name("Bo");
    tab.follow(&link);
    assert_eq!(verdict(&tab).0, "A tie");
    tab.follow(&own);
    assert_eq!(verdict(&tab).1, None);
    assert_says(tab.caption(), "You scored");
}

#[test]
fn a_lost_game_in_chinese_says_that_it_is_over() {
    let mut tab = Tab::fresh("#size=3&seed=1&lang=zh");
    tab.play_out();
    assert_says(tab.text("result-title"), "游戏结束");
}
