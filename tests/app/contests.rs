//! Sprint, the Daily and named contests.

use dial2048::game::Game;
use dial2048::rules::{Direction, Level};
use dial2048_app::{Button, Page, Timer};

use crate::bot;
use crate::device::Device;
use crate::tab::{Tab, assert_says};

pub fn daily(device: &Device) -> Tab {
    let mut tab = device.open();
    tab.press(Button::Daily);
    tab
}

pub fn finish_daily(tab: &mut Tab) {
    tab.press(Button::Daily);
    tab.finish_after(8);
}

pub fn daily_state(tab: &Tab) -> String {
    tab.attribute("daily", "data-daily").unwrap()
}

pub fn streak(tab: &mut Tab) -> String {
    tab.show(Page::Games);
    let streak = tab.text("streak");
    tab.press(Button::Close);
    streak.strip_prefix("Streak: ").unwrap().into()
}

pub fn is_practice(tab: &Tab) -> bool {
    tab.text("badge") == "Practice"
}

#[test]
fn a_sprint_counts_its_moves_down_and_using_them_all_is_a_finish() {
    let mut tab = Tab::fresh("#rules=sprint&size=6&seed=1");
    tab.play(3);
    assert_eq!(tab.text("moves-left"), "497");
    while tab.moves() < 500 {
        tab.swipe(bot::best_turn(tab.game().position(), Level::default()).unwrap().direction);
    }
    tab.tick(Timer::Speech);
    assert_says(tab.text("speech"), "500 moves played!");
    Direction::ALL.into_iter().for_each(|direction| tab.swipe(direction));
    assert_eq!((tab.moves(), tab.text("moves-left")), (500, "0".into()));
    assert_eq!(tab.attribute("status", "data-state").unwrap(), "over");
    assert_eq!(tab.records(), ["500"]);
}

#[test]
fn a_contest_has_the_same_tiles_however_its_name_arrives() {
    let mut host = Device::default().visit("#level=90");
    host.show(Page::Contests);
    host.fill("contest-name", "  Class   3B ");
    host.press(Button::ShareContest);
    let link = host.shared_link();
    assert_eq!(link, "#contest=Class%203B&rules=sprint");
    host.press(Button::PlayContest);
    assert_eq!([host.title(), host.text("level")], ["Class 3B", "20"]);
    for link in [&link, "#contest=CLASS+3b", "#contest=Class 3B&size=6&seed=9"] {
        assert_eq!(Device::another().visit(link).game(), host.game(), "{link}");
    }
    assert_ne!(Tab::fresh("#contest=class 3c").game(), host.game());
    assert_eq!(Tab::fresh("#contest=today").title(), "Daily Jan 15");
}

#[test]
fn a_first_attempt_has_no_help_until_it_is_finished() {
    let mut tab = daily(&Device::default());
    tab.play(10);
    assert_eq!(["undo", "hint", "autoplay"].map(|id| tab.is_enabled(id)), [false; 3]);
    for button in [Button::Undo, Button::Hint] {
        tab.press(button);
        assert_says(tab.notice(), "no undo, hint or autoplay");
    }
    tab.press(Button::Autoplay);
    tab.press(Button::Review);
    assert!(!tab.is_visible("review") && !tab.is_visible("puzzles"));
    assert_eq!((tab.moves(), tab.question, tab.game().is_assisted()), (10, None, false));

    tab.games();
    tab.press(Button::Watch);
    assert_eq!(["take-over", "replay-review"].map(|id| tab.is_visible(id)), [false; 2]);
    tab.press(Button::CloseReplay);
    tab.end_game();
    tab.press(Button::Review);
    assert!(tab.is_visible("review"));
}

#[test]
fn opening_a_contest_again_resumes_the_attempt_or_shows_its_result() {
    let mut tab = daily(&Device::default());
    assert_eq!(daily_state(&tab), "unplayed", "a look at the board uses no attempt");
    tab.play(10);
    tab.press(Button::NewGame);
    tab.reload();
    tab.follow("#contest=2027-01-15");
    assert_eq!((tab.moves(), daily_state(&tab), is_practice(&tab)), (10, "begun".into(), false));
    tab.end_game();
    tab.press(Button::NewGame);
    tab.hide();
    let second = daily(&tab.device);
    assert_eq!((second.moves(), daily_state(&second)), (10, "done".into()));
}

#[test]
fn a_later_attempt_is_practice_and_changes_no_result() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    let (first, best) = (tab.game().clone(), tab.text("best"));
    tab.press(Button::PractiseContest);
    assert!(is_practice(&tab) && tab.is_enabled("hint"));
    tab.finish_after(30);
    assert_eq!((tab.text("best"), tab.records()), (best, vec!["8".into()]));
    tab.press(Button::Daily);
    assert_eq!(tab.game(), &first);
}

#[test]
fn undo_after_a_finished_attempt_leaves_the_attempt_as_it_was() {
    let mut tab = daily(&Device::default());
    tab.fill("difficulty", "100");
    tab.play_out();
    let attempt = tab.game().clone();
    tab.press(Button::Undo);
    tab.play_out();
    tab.press(Button::Daily);
    assert_eq!(tab.game(), &attempt);
}

#[test]
fn another_player_on_the_device_has_a_first_attempt_under_their_own_name() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    tab.fill("player", "Ada");
    tab.become_player(" ");
    assert_eq!(tab.notice(), "Type a name first.");
    tab.become_player("Bo");
    assert!(!is_practice(&tab) && !tab.is_enabled("hint"));
    tab.finish_after(20);
    for (name, moves) in [("Ada", 8), ("Bo", 20)] {
        tab.become_player(name);
        assert_eq!((tab.moves(), tab.value("player")), (moves, name.into()));
    }
}

#[test]
fn end_game_in_an_attempt_asks_and_is_final() {
    let mut tab = daily(&Device::default());
    tab.play(8);
    tab.press(Button::EndGame);
    assert_says(tab.asks().unwrap(), "final");
    tab.press(Button::DialogBack);
    tab.play(2);

    let mut deaf = tab.device.open();
    tab.end_game();
    for tab in [&mut tab, &mut deaf] {
        tab.press(Button::Reopen);
        assert!(tab.game().state().is_finished() && !tab.is_visible("reopen"));
    }
    tab.show(Page::Games);
    assert_says(tab.marks("day-rows", "aria-label")[6].as_ref().unwrap(), &tab.text("score"));
}

#[test]
fn giving_up_before_the_first_move_uses_no_attempt() {
    for takes_it_back in [false, true] {
        let mut tab = daily(&Device::default());
        tab.end_game();
        tab.press(if takes_it_back { Button::Reopen } else { Button::Daily });
        tab.play(1);
        assert_eq!((is_practice(&tab), daily_state(&tab)), (false, "begun".into()));
    }
}

#[test]
fn two_tabs_have_one_first_attempt_between_them() {
    let device = Device::default();
    let mut first = daily(&device);
    first.hide();
    let (mut listening, mut deaf) = (daily(&device), daily(&device));
    first.play(10);
    listening.hear_of_storage();
    assert_eq!(listening.game(), first.game());

    deaf.fill("difficulty", "100");
    assert_eq!((deaf.game(), is_practice(&deaf)), (first.game(), false));
    let mut later = daily(&device);
    assert_eq!((later.moves(), later.games().len()), (10, 1));
}

#[test]
fn of_two_first_attempts_the_one_begun_earlier_counts() {
    let (mut early, mut late) = (daily(&Device::default()), daily(&Device::another()));
    early.finish_after(8);
    late.finish_after(30);
    let counted: Game = early.game().clone();
    early.import(late.export());
    late.import(early.export());
    for tab in [&mut early, &mut late] {
        tab.press(Button::Daily);
        assert_eq!((tab.lengths().len(), tab.game()), (2, &counted));
    }
}

#[test]
fn deleting_an_attempt_gives_no_second_one() {
    let mut tab = Device::default().open();
    finish_daily(&mut tab);
    tab.games();
    tab.press(Button::Delete);
    tab.press(Button::Daily);
    assert_says(tab.notice(), "have played these tiles");
    assert_eq!((is_practice(&tab), streak(&mut tab)), (true, "1".into()));
}

#[test]
fn new_game_after_a_contest_returns_to_the_usual_rules() {
    let mut tab = Tab::fresh("#rules=twin&size=5");
    tab.play(3);
    tab.press(Button::Daily);
    tab.play(9);
    tab.press(Button::NewGame);
    assert_eq!(tab.title(), "Twin 5×5");
}
