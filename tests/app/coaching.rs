//! Hints and autoplay, with the test standing in for the worker.

use dial2048::rules::{Direction, Level};
use dial2048_app::{Button, Effect, Id, Msg, Page, Timer};
use dial2048_coach::protocol::{Advice, Answer};

use crate::tab::{Tab, assert_says};

const LONE_TILE: &str = "#seed=1&board=0,0,0,0,2,0,0,0,0";
const SPRINT: &str = "#rules=sprint&seed=1&board=0,0,0,0,2,0,0,0,0";

fn arrow(tab: &Tab) -> Option<String> {
    tab.attribute("hint-move", "data-direction")
}

fn is_autoplaying(tab: &Tab) -> bool {
    tab.attribute("autoplay", "aria-pressed").unwrap() == "true"
}

fn up_at(level: u8) -> Advice {
    Advice {
        outlooks: [Some(9), Some(1), Some(1), Some(1)],
        dial: Level::new(level),
        ..Advice::default()
    }
}

#[test]
fn a_hint_shows_until_the_next_move_and_marks_the_game() {
    let mut tab = Tab::fresh(LONE_TILE);
    tab.press(Button::Hint);
    tab.advise(Direction::Down);
    tab.tick(Timer::Speech);
    assert_eq!((arrow(&tab), tab.text("speech")), (Some("down".into()), "Hint: move down.".into()));
    assert!(tab.game().is_assisted());
    tab.play(1);
    assert_eq!(arrow(&tab), None);
}

#[test]
fn a_hint_shows_that_it_is_coming() {
    let mut tab = Tab::fresh(LONE_TILE);
    tab.press(Button::Hint);
    assert!(tab.attribute("hint", "aria-busy").is_some());
    assert_says(tab.line(), "thinking");
    tab.advise(Direction::Down);
    assert_eq!(tab.attribute("hint", "aria-busy"), None);
    assert!(!tab.line().contains("thinking"));
}

#[test]
fn a_hint_to_pass_in_twin_says_why() {
    let mut tab = Tab::fresh("#rules=twin&board=2,0,0,0,0,0,0,0,0");
    tab.take_hint();
    assert_says(tab.line(), "a blocked move counts");
}

#[test]
fn a_hint_in_a_sprint_goes_by_the_room_whatever_the_coach_would_dare_and_leaves_the_dial() {
    let full = "#rules=sprint&seed=1&board=0,0,2,4,8,16,32,64,128";
    for (link, words) in [(SPRINT, "turn the dial up"), (full, "turn the dial down")] {
        for level in [0, 20, 100] {
            let mut tab = Tab::fresh(link);
            tab.press(Button::Hint);
            assert_eq!(tab.question.unwrap().1.moves_left, Some(500));
            tab.answer(up_at(level));
            assert_says(tab.line(), words);
            assert_eq!(tab.text("level"), "20");
        }
    }
}

#[test]
fn turning_the_dial_as_a_hint_says_brings_the_hint_for_that_level() {
    let mut tab = Tab::fresh(SPRINT);
    tab.press(Button::Hint);
    tab.answer(up_at(100));
    for (level, says_up) in [("59", true), ("60", false)] {
        tab.fill("difficulty", level);
        assert_eq!(tab.question.unwrap().1.level.get().to_string(), level);
        tab.answer(up_at(100));
        assert_eq!(arrow(&tab), Some("up".into()));
        assert_eq!(tab.line().contains("turn the dial up"), says_up);
    }
}

#[test]
fn help_says_what_it_costs_from_the_first_move_and_only_over_that_game() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(2);
    tab.press(Button::NewGame);
    tab.take_hint();
    assert_says(tab.notice(), "no record");
    tab.press(Button::BringBack);
    assert_eq!((tab.moves(), tab.notice()), (2, "".into()));
}

#[test]
fn an_answer_for_an_old_position_level_or_id_is_dropped() {
    let changes: [fn(&mut Tab); 3] = [
        |tab| tab.swipe(Direction::Left),
        |tab| tab.fill("difficulty", "100"),
        |tab| _ = tab.press(Button::NewGame),
    ];
    for change in changes {
        let mut tab = Tab::fresh(LONE_TILE);
        tab.press(Button::Hint);
        let (old, _) = tab.question.unwrap();
        change(&mut tab);
        tab.press(Button::Hint);
        tab.advise(Direction::Up);
        tab.send(Msg::Answer(old, Answer::Advice(up_at(20))));
        assert_eq!((arrow(&tab), tab.game().is_assisted()), (None, false));
        tab.advise(Direction::Right);
        assert_eq!(arrow(&tab), Some("right".into()));
    }
}

#[test]
fn autoplay_follows_the_dial_and_stops_on_the_players_move() {
    let mut tab = Tab::fresh(LONE_TILE);
    tab.press(Button::Autoplay);
    tab.fill("difficulty", "100");
    tab.advise(Direction::Up);
    assert_eq!((tab.moves(), tab.question.unwrap().1.level), (0, Level::MAX));

    tab.advise(Direction::Up);
    assert_eq!(tab.question, None, "it pauses between moves");
    tab.tick(Timer::Autoplay);
    tab.swipe(Direction::Down);
    tab.advise(Direction::Up);
    assert_eq!((tab.moves(), is_autoplaying(&tab), tab.game().is_assisted()), (2, false, true));
}

#[test]
fn autoplay_works_the_dial_only_when_asked_and_once_a_move() {
    let mut tab = Tab::fresh(SPRINT);
    tab.press(Button::Autoplay);
    tab.answer(up_at(100));
    assert_eq!((tab.moves(), tab.text("level")), (1, "20".into()));

    let mut tab = Tab::fresh(SPRINT);
    tab.fill("autoplay-dial", "true");
    tab.press(Button::Autoplay);
    tab.answer(up_at(100));
    assert_eq!((tab.moves(), tab.question.unwrap().1.level), (0, Level::MAX));
    tab.answer(up_at(0));
    assert_eq!((tab.moves(), tab.game().last_level()), (1, Some(Level::MAX)));
}

#[test]
fn speed_changes_the_pause_and_not_the_budget() {
    let runs = ["slow", "normal", "fast", "max"].into_iter().map(|speed| {
        let mut tab = Tab::fresh(LONE_TILE);
        tab.press(Button::Autoplay);
        assert!(tab.is_visible("speed-now"), "it is set with the board in view");
        tab.fill("autoplay-speed", speed);
        let (_, question) = tab.question.unwrap();
        tab.advise(Direction::Up);
        (tab.app.delay(Timer::Autoplay), question.budget)
    });
    let (pauses, budgets): (Vec<_>, Vec<_>) = runs.unzip();
    assert!(pauses.is_sorted_by(|a, b| a > b) && pauses[3].is_none(), "{pauses:?}");
    assert_eq!(budgets, [budgets[0]; 4]);
}

#[test]
fn autoplay_stops_at_a_win_and_at_game_over() {
    for (board, state) in
        [("128,128,0,0,0,0,0,0,0", "won"), ("0,32,64,64,128,32,32,64,128", "over")]
    {
        let mut tab = Tab::fresh(&format!("#board={board}"));
        tab.press(Button::Autoplay);
        tab.advise(Direction::Left);
        assert_eq!(
            (tab.attribute("status", "data-state").unwrap(), is_autoplaying(&tab)),
            (state.into(), false)
        );
    }
}

#[test]
fn after_its_win_autoplay_goes_on_with_keep_going_and_with_nothing_else() {
    for (button, goes_on) in
        [(Button::KeepGoing, true), (Button::NewGame, false), (Button::Undo, false)]
    {
        let mut tab = Tab::fresh("#board=128,128,0,0,0,0,0,0,0");
        tab.press(Button::Autoplay);
        tab.advise(Direction::Left);
        tab.press(button);
        assert_eq!((is_autoplaying(&tab), tab.question.is_some()), (goes_on, goes_on));
    }
}

#[test]
fn a_failed_or_silent_coach_is_reported_and_costs_the_game_nothing() {
    for failure in [Msg::CoachFailed, Msg::Tick(Timer::CoachSilent)] {
        let mut tab = Tab::fresh("#seed=1");
        tab.press(Button::Autoplay);
        let (first, _) = tab.question.unwrap();
        assert!((0..60).any(|_| tab.send(failure.clone()).contains(&Effect::DropCoach)));
        tab.play(2);
        assert_says(tab.notice(), "coach");
        assert!(!is_autoplaying(&tab) && !tab.game().is_assisted());
        tab.press(Button::Hint);
        assert!(tab.question.unwrap().0 > first, "it tries again, with a new id");
    }
}

#[test]
fn a_page_that_was_suspended_does_not_give_up_on_the_coach() {
    let mut tab = Tab::fresh(LONE_TILE);
    tab.press(Button::Hint);
    tab.device.wait(crate::device::HOUR);
    tab.tick(Timer::CoachSilent);
    tab.advise(Direction::Up);
    assert_eq!((arrow(&tab), tab.notice()), (Some("up".into()), "".into()));
    assert_eq!(tab.app.delay(Timer::CoachSilent), None);
}

#[test]
fn autoplay_says_that_it_waits_while_the_coach_loads() {
    let mut tab = Tab::fresh(LONE_TILE);
    tab.press(Button::Autoplay);
    assert_says(tab.line(), "thinking");
    tab.advise(Direction::Up);
    tab.tick(Timer::Autoplay);
    assert_eq!(tab.line(), "");
}

#[test]
fn a_win_of_autoplay_waits_behind_the_menu() {
    let mut tab = Tab::fresh("#seed=1&board=128,128,0,0,0,0,0,0,0");
    tab.press(Button::Autoplay);
    tab.show(Page::Contests);
    tab.advise(Direction::Left);
    assert_eq!(
        (tab.attribute("status", "data-state").unwrap(), tab.app.open_screens()),
        ("won".into(), 1)
    );
    assert!(tab.press(Button::Close).contains(&Effect::Focus(Id::KeepGoing)));
}

#[test]
fn a_hint_in_twin_that_slides_a_tile_needs_no_note() {
    let mut tab = Tab::fresh("#rules=twin&board=2,0,0,0,0,0,0,0,0");
    let tip = tab.line();
    tab.press(Button::Hint);
    tab.advise(Direction::Right);
    assert_eq!((arrow(&tab), tab.line()), (Some("right".into()), tip));
}
