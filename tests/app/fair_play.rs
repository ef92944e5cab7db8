//! An attempt that counts never sees help, however a player comes at its tiles.

use dial2048::rules::Direction;
use dial2048_app::{Button, Msg, Page};
use dial2048_core::contest::Contest;

use crate::contests::{daily, daily_state, finish_daily, is_practice, streak};
use crate::device::{DAY, Device, HOUR};
use crate::rivals::friend;
use crate::tab::{Tab, assert_says};

pub fn seed_link(contest: &str) -> String {
    format!("#seed={}", Contest::new(contest).unwrap().seed())
}

fn daily_is_practice(tab: &mut Tab) -> bool {
    tab.press(Button::Daily);
    is_practice(tab)
}

/// Opens the ended Daily again, in this tab and after a reload, and presses Resume.
fn assert_cannot_resume(tab: &mut Tab, moves: usize) {
    for _ in 0..2 {
        tab.press(Button::Close);
        tab.press(Button::Daily);
        assert!(!tab.is_visible("reopen"));
        tab.press(Button::Reopen);
        assert_eq!((tab.moves(), tab.game().state().is_finished()), (moves, true));
        assert_eq!(tab.text("badge"), "", "the result as it was ended still counts");
        tab.reload();
    }
}

#[test]
fn an_ended_attempt_cannot_be_resumed_after_a_review_or_any_other_look_at_its_tiles() {
    let looks: [fn(&mut Tab); 5] = [
        |tab| _ = tab.press(Button::Review),
        |tab| {
            tab.press(Button::PractiseContest);
            tab.take_hint();
        },
        |tab| {
            tab.press(Button::PractiseContest);
            tab.play(1);
        },
        |tab| {
            tab.games();
            tab.press(Button::Watch);
            tab.press(Button::Review);
        },
        |tab| {
            tab.follow(&friend("Bo", "#contest=today", 20).share());
            tab.press(Button::Unveil);
        },
    ];
    for look in looks {
        let mut tab = Device::default().open();
        finish_daily(&mut tab);
        assert!(tab.is_visible("reopen"));
        look(&mut tab);
        assert_cannot_resume(&mut tab, 8);
    }
}

#[test]
fn a_tab_that_has_not_heard_of_the_review_cannot_resume_either() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    let mut deaf = tab.device.open();
    tab.press(Button::Review);
    deaf.press(Button::Reopen);
    assert!(deaf.game().state().is_finished());
}

#[test]
fn a_rivals_bare_score_is_no_help() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    tab.follow(&friend("Bo", "#contest=today", 20).share());
    assert_eq!((tab.attribute("verdict", "data-outcome"), tab.moves()), (Some("lost".into()), 0));
    tab.press(Button::Daily);
    tab.press(Button::Reopen);
    tab.play(1);
    assert_eq!(tab.text("badge"), "");
}

#[test]
fn unveiling_a_friends_contest_warns_and_then_gives_the_attempt_up() {
    let link = friend("Bo", "#contest=today", 20).share();
    let unlabelled = link.split("&by").next().unwrap();
    for link in [&link, unlabelled] {
        let mut tab = Tab::fresh(link);
        tab.press(Button::Unveil);
        assert_says(tab.warning().unwrap(), "give up your attempt");
        tab.press(Button::DialogBack);
        assert_eq!(tab.moves(), 0);
        assert!(!daily_is_practice(&mut tab.device.open()), "Cancel costs nothing");

        tab.press(Button::Unveil);
        tab.press(Button::Consent);
        assert_eq!(tab.moves(), 20);
        tab.press(Button::Challenge);
        tab.finish_after(30);
        assert_eq!(
            (is_practice(&tab), tab.records(), streak(&mut tab)),
            (true, vec![], "0".into())
        );
    }
}

#[test]
fn the_dailys_tiles_by_a_seed_link_warn_before_a_hint_autoplay_or_a_move() {
    for button in [Button::Hint, Button::Autoplay, Button::MoveUp] {
        let mut tab = Tab::fresh(&seed_link("2027-01-15"));
        tab.press(button);
        assert_says(tab.warning().unwrap(), "Daily Jan 15, 2027");
        assert_eq!((tab.question, tab.moves()), (None, 0));
        tab.press(Button::Consent);
        assert_eq!(tab.question.is_some(), button != Button::MoveUp);
        assert!(daily_is_practice(&mut tab.device.open()));
    }
}

#[test]
fn tiles_seen_before_a_contests_name_was_known_make_it_practice() {
    let link = friend("Bo", "#contest=office", 20).share();
    for look in [&seed_link("office"), link.split("&by").next().unwrap()] {
        let mut tab = Tab::fresh(look);
        tab.follow("#contest=office");
        assert!(is_practice(&tab));
        assert_says(tab.notice(), "seen these tiles");
    }
}

#[test]
fn while_an_attempt_is_unfinished_the_coach_refuses_its_seed_and_its_board() {
    let mut attempt = daily(&Device::default());
    attempt.play(30);
    let cells = attempt.cells();
    let value = |cell: &String| cell.replace("empty", "0");
    let board: Vec<String> = cells.iter().flatten().map(value).collect();
    let turned: Vec<String> = (0..16).map(|at| value(&cells[3 - at % 4][at / 4])).collect();
    let doubled = board.iter().map(|tile| (2 * tile.parse::<u64>().unwrap()).to_string()).collect();
    let mut with_one_more = board.clone();
    *with_one_more.iter_mut().find(|tile| *tile == "0").unwrap() = "2".into();
    let boards =
        [board, turned, doubled, with_one_more].map(|board| format!("#board={}", board.join(",")));
    for link in boards.iter().chain([&seed_link("2027-01-15")]) {
        let mut tab = attempt.device.visit(link);
        for button in [Button::Hint, Button::Autoplay] {
            tab.press(button);
            assert_says(tab.notice(), "First finish your attempt at Daily Jan 15, 2027");
        }
        if link.contains("board") {
            tab.finish_after(1);
            tab.press(Button::Review);
        }
        assert_eq!(tab.question, None, "{link}");
    }
    attempt.device.visit("#board=2,4,8,16,0,0,0,0,0,0,0,0,0,0,0,2").take_hint();
    attempt.hear_of_storage();
    attempt.finish_after(1);
    assert_eq!(attempt.text("badge"), "");
}

#[test]
fn an_unfinished_attempts_tiles_can_be_neither_scouted_nor_watched() {
    let mut tab = daily(&Device::default());
    tab.play(8);
    tab.follow(&seed_link("2027-01-15"));
    Direction::ALL.into_iter().for_each(|direction| tab.swipe(direction));
    assert_eq!(tab.moves(), 0);
    tab.follow(&friend("Bo", "#contest=today", 20).share());
    tab.press(Button::Unveil);
    assert_eq!((tab.moves(), tab.warning()), (0, None));
    tab.press(Button::Challenge);
    assert_eq!(
        (tab.moves(), tab.text("badge"), tab.text("rival-name")),
        (8, "".into(), "Bo".into())
    );
}

#[test]
fn after_help_on_any_seed_later_play_on_it_is_practice() {
    let mut tab = Tab::fresh("#seed=7");
    tab.play(10);
    let mut other = tab.device.visit("#seed=7&level=90");
    other.play(8);
    tab.take_hint();
    other.finish_after(30);
    assert!(is_practice(&other));
    tab.follow("#seed=7&rules=classic");
    tab.finish_after(30);
    assert_eq!((is_practice(&tab), tab.text("best"), tab.records()), (true, "0".into(), vec![]));
    assert_eq!(other.records(), ["10"]);

    let mut elsewhere = Device::another().open();
    elsewhere.import(tab.export());
    elsewhere.follow("#seed=7");
    assert!(is_practice(&elsewhere));
}

#[test]
fn a_daily_counts_from_when_its_date_begins_anywhere() {
    for (hour, counts) in [(9, false), (10, true)] {
        let device = Device::default();
        device.set_time("2027-01-15", hour * HOUR);
        let tab = device.visit("#contest=2027-01-16");
        assert_eq!((!is_practice(&tab), !tab.is_enabled("hint")), (counts, counts));
    }
}

#[test]
fn playing_a_later_daily_warns_and_gives_up_that_days_attempt() {
    for plays in [false, true] {
        let mut tab = Tab::fresh("#contest=2027-01-22");
        assert_says(tab.notice(), "gives up its attempt");
        tab.swipe(Direction::Up);
        assert_says(tab.warning().unwrap(), "Daily Jan 22, 2027");
        tab.press(if plays { Button::Consent } else { Button::Close });
        assert_eq!(tab.moves(), 0);
        tab.device.wait(7 * DAY);
        tab.hide();
        assert_eq!(daily_is_practice(&mut tab), plays);
        assert_eq!(daily_state(&tab), if plays { "given-up" } else { "unplayed" });
    }
}

#[test]
fn a_daily_that_is_ended_and_resumed_is_begun_and_makes_no_streak() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    let backup = tab.export();
    tab.press(Button::Reopen);
    tab.press(Button::NewGame);
    tab.reload();
    assert_eq!([daily_state(&tab), streak(&mut tab)], ["begun", "0"]);
    tab.press(Button::Daily);
    tab.play(1);
    tab.import(backup);
    assert_eq!([daily_state(&tab), streak(&mut tab)], ["begun", "0"]);
}

#[test]
fn an_attempt_cannot_be_wound_back_by_deleting_it_and_importing_a_backup() {
    let mut tab = daily(&Device::default());
    tab.play(8);
    let backup = tab.export();
    tab.play(8);
    tab.games();
    tab.press(Button::Delete);
    assert_says(tab.notice(), "cannot be deleted");
    tab.press(Button::EndGame);
    tab.games();
    tab.press(Button::Delete);
    tab.import(backup);
    assert_says(&tab.games()[0], "Practice");
    assert!(daily_is_practice(&mut tab));
}

#[test]
fn an_ended_attempt_comes_back_from_a_backup_or_a_stale_tab_only_as_it_last_ended() {
    for is_from_backup in [true, false] {
        let mut tab = Device::default().open();
        finish_daily(&mut tab);
        let (backup, mut stale) = (tab.export(), tab.device.open());
        tab.press(Button::Reopen);
        tab.finish_after(20);
        tab.games();
        tab.press(Button::Delete);
        if is_from_backup {
            tab.import(backup);
            tab.games();
            tab.press(Button::Resume);
        }
        let tab = if is_from_backup { &mut tab } else { &mut stale };
        tab.press(Button::Reopen);
        assert_eq!((tab.moves(), is_practice(tab)), (8, true));
    }
}

#[test]
fn a_posted_attempt_stays_posted_when_it_comes_back_from_an_earlier_backup() {
    let device = Device::default();
    device.has_server.set(true);
    let mut tab = device.open();
    finish_daily(&mut tab);
    tab.name("Ada");
    let backup = tab.export();
    tab.press(Button::Post);
    tab.games();
    tab.press(Button::Delete);
    tab.import(backup);
    assert_cannot_resume(&mut tab, 8);
}

#[test]
fn a_double_tap_on_daily_leaves_its_notice() {
    let mut tab = daily(&Device::default());
    tab.press(Button::Daily);
    assert_says(tab.notice(), "the same tiles for everyone");
}

#[test]
fn a_contests_name_is_made_plain_in_the_field_and_left_alone_in_a_link() {
    let typed = |name: &str| {
        let mut tab = Device::default().open();
        tab.send(Msg::Show(Page::Contests));
        tab.fill("contest-name", name);
        tab.press(Button::PlayContest);
        tab.game().clone()
    };
    assert_eq!(typed("Ada’s （３）"), typed("Ada's (3)"));
    assert_ne!(Tab::fresh("#contest=Ada’s （３）").game(), &typed("Ada's (3)"));
}
