//! The lesson that a review leads to.

use dial2048::rules::Direction;
use dial2048_app::{Button, Effect, Id, Msg};
use dial2048_coach::{Coach, protocol::FULL_OUTLOOK};

use crate::device::Device;
use crate::reviews::{better, coach, ended, review};
use crate::tab::{Tab, assert_says};

/// The rating that the comparison gives to `direction`.
fn rating(tab: &Tab, direction: Direction) -> String {
    let rows = tab.rows("comparison");
    rows.iter().find_map(|row| row.strip_prefix(direction.name())).unwrap().trim().into()
}

#[test]
fn a_mistake_asks_for_a_better_move_and_a_swipe_is_judged_at_once() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press(Button::Mistake);
    assert_eq!((tab.moves(), tab.attribute("hint-move", "data-direction")), (5, None));
    assert_says(tab.text("replay-note"), "Find a better move");
    assert!(tab.rows("comparison").is_empty());

    tab.swipe(game.turns()[5].direction);
    assert_says(tab.text("replay-note"), "is a mistake");
    assert!(
        tab.rows("comparison").is_empty() && !tab.is_visible("why"),
        "the answer is still open"
    );
    tab.swipe(better(&game, 5));
    assert_says(tab.text("replay-note"), "Yes, ");
    assert_eq!((tab.moves(), tab.question), (6, None));
    assert_eq!(
        [better(&game, 5), game.turns()[5].direction].map(|it| rating(&tab, it)),
        ["100", "10"]
    );
}

#[test]
fn the_answer_is_shown_on_request_and_next_and_previous_walk_the_mistakes() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press(Button::Mistake);
    tab.press(Button::Hint);
    assert_eq!(tab.attribute("hint-move", "data-direction").unwrap(), better(&game, 5).name());
    assert_eq!((tab.rows("comparison").len(), tab.is_enabled("undo")), (4, false));
    let visited = [Button::Redo, Button::Redo, Button::Redo, Button::Undo].map(|button| {
        tab.press(button);
        tab.moves()
    });
    assert_eq!(visited, [7, 2, 2, 7]);
    tab.send(Msg::Back);
    assert!(tab.is_visible("review-done"));
    tab.send(Msg::Back);
    assert_eq!((tab.lengths(), tab.game()), (vec![10], &game));
}

#[test]
fn playing_on_from_a_mistake_is_an_assisted_copy_with_a_way_back() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press(Button::Mistake);
    assert_eq!(tab.text("take-over"), "Play from here");
    tab.press(Button::TakeOver);
    tab.play(1);
    let games = tab.games();
    assert!(games[0].contains("Practice") && !games[1].contains("Practice"), "{games:?}");
    tab.press(Button::Close);

    assert_eq!(["close-replay", "bring-back"].map(|id| tab.is_visible(id)), [true, false]);
    tab.press(Button::CloseReplay);
    assert_says(tab.caption(), "Mistake 1 of 3");
    tab.send(Msg::Back);
    tab.send(Msg::Back);
    assert_eq!(tab.game(), &game);
}

#[test]
fn the_way_back_to_a_friends_replay_and_its_review_stays_open() {
    let link = ended().share();
    let mut tab = Device::another().visit(&link);
    review(&mut tab);
    tab.press(Button::Mistake);
    tab.press(Button::TakeOver);
    tab.play(9);
    tab.press(Button::CloseReplay);
    tab.send(Msg::Back);
    assert_eq!((tab.question, tab.rows("mistake-rows").len()), (None, 3));
    tab.send(Msg::Back);
    assert_eq!((tab.is_visible("challenge"), tab.open_screen()), (true, Some(&*link)));
}

#[test]
fn retrying_a_mistake_without_a_move_leaves_no_copy() {
    let mut tab = ended();
    review(&mut tab);
    tab.press(Button::Mistake);
    for _ in 0..20 {
        tab.press(Button::TakeOver);
        tab.hide();
        tab.press(Button::CloseReplay);
    }
    assert_eq!((tab.lengths(), tab.device.keys_with("game:").len()), (vec![10], 1));
}

#[test]
fn after_a_bad_try_the_next_move_is_another_try_and_after_a_good_one_it_plays_on() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press(Button::Mistake);
    tab.swipe(game.turns()[5].direction);
    assert_eq!((tab.moves(), tab.text("take-over")), (5, "Play from here".into()));
    tab.swipe(better(&game, 5));
    assert_says(tab.text("replay-note"), "Yes, ");
    assert_eq!(tab.moves(), 6);
    tab.play(1);
    assert_eq!((tab.moves(), tab.text("badge")), (7, "Practice".into()));
}

#[test]
fn a_blocked_direction_in_a_lesson_gets_a_word() {
    let mut tab = Tab::fresh("#seed=1&board=2,0,0,0,0,0,0,0,0");
    tab.swipe(Direction::Right);
    tab.end_game();
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, usize::MAX, |_, _| (FULL_OUTLOOK, 900));
    tab.press(Button::Mistake);
    tab.swipe(Direction::Left);
    assert_eq!(tab.notice(), "Nothing moves that way.");
    tab.swipe(Direction::Down);
    assert_eq!(tab.notice(), "");
}

fn marks(tab: &Tab) -> Vec<&'static str> {
    let mark =
        |row: &String| ["Found", "Seen", ""].into_iter().find(|it| row.ends_with(it)).unwrap();
    tab.rows("mistake-rows").iter().map(mark).collect()
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_ends_with_a_summary() {
    let mut tab = ended();
    let game = review(&mut tab);
    assert_eq!(tab.text("lesson-summary"), "");
    tab.press(Button::Hint);
    tab.swipe(better(&game, 5));
    assert!(!tab.is_visible("finish-lesson"));
    tab.reload();
    review(&mut tab);
    assert_eq!(marks(&tab), ["Found", "", ""]);
    assert_says(tab.text("lesson-summary"), "so far");

    tab.press(Button::Hint);
    assert_says(tab.caption(), "Mistake 2 of 3");
    tab.swipe(game.turns()[7].direction);
    tab.swipe(better(&game, 7));
    for button in [Button::Redo, Button::Hint, Button::Hint] {
        tab.press(button);
    }
    tab.swipe(better(&game, 2));
    assert!(tab.is_visible("finish-lesson"));
    assert_eq!(tab.press(Button::FinishLesson).last(), Some(&Effect::Focus(Id::LessonSummary)));
    assert_eq!(marks(&tab), ["Found", "Seen", "Seen"], "only a first try can find it");
    assert_eq!(
        tab.text("lesson-summary"),
        "Lesson done. You found a better move at the first try in 1 of 3."
    );
}

#[test]
fn what_is_done_is_the_players_own_and_two_tabs_and_a_backup_keep_it() {
    let mut tab = ended();
    tab.name("Ada");
    let link = tab.share();
    let mut other = tab.device.open();
    for (tab, row) in [(&mut tab, 0), (&mut other, 2)] {
        review(tab);
        tab.press_row(Button::Mistake, row);
        tab.press(Button::Hint);
        tab.send(Msg::Back);
    }
    tab.hear_of_storage();
    assert_eq!(marks(&tab), ["Seen", "", "Seen"]);

    let mut moved = Device::another().visit(&link);
    let game = review(&mut moved);
    moved.press_row(Button::Mistake, 1);
    moved.swipe(better(&game, 7));
    moved.send(Msg::Back);
    moved.import(tab.export());
    moved.follow(&link);
    review(&mut moved);
    assert_eq!(marks(&moved), ["Seen", "Found", "Seen"]);

    tab.become_player("Bo");
    tab.follow(&link);
    review(&mut tab);
    assert_eq!(marks(&tab), [""; 3]);
}

#[test]
fn imported_lessons_go_to_their_own_player() {
    let mut tab = Device::another().open();
    tab.finish_after(8);
    tab.name("Bo");
    tab.import(include_str!("../fixtures/v3/backup-with-lessons.txt"));
    let link = ended().share();
    for (name, expected) in [("Bo", [""; 3]), ("Ada", ["Seen", "", "Seen"])] {
        tab.become_player(name);
        tab.follow(&link);
        review(&mut tab);
        assert_eq!(marks(&tab), expected, "{name}");
    }
}

#[test]
fn lessons_that_were_stored_by_format_3_are_still_known() {
    let mut tab = Device::another().open();
    tab.import(include_str!("../fixtures/v3/backup-with-lessons.txt"));
    review(&mut tab);
    assert_eq!(marks(&tab), ["Seen", "", "Seen"]);
}

/// The lesson on a move to the right that no new tile survives.
fn fatal_move(coach: &mut Coach) -> Tab {
    let mut tab = Tab::fresh("#rules=classic&seed=1&board=32,16,0,8,16,8,16,8,32");
    tab.swipe(Direction::Right);
    tab.press(Button::Review);
    tab.consult(coach);
    tab.press(Button::Mistake);
    tab
}

#[test]
fn the_answer_says_why_and_shows_what_follows_each_move() {
    let mut coach = Coach::new();
    let mut tab = fatal_move(&mut coach);
    tab.consult(&mut coach);
    assert!(
        tab.rows("why-played").is_empty() && !tab.text("replay-note").contains("ends the game")
    );
    tab.press(Button::Hint);
    assert_says(
        tab.text("replay-note"),
        "You moved right. After that, any new tile ends the game.",
    );
    assert_eq!(tab.rows("why-played"), ["right game over"]);
    assert_eq!(tab.text("why-played-title"), "Mistake: right · Safety 0, then 0");
    assert!(tab.pictures("why-played")[0].ends_with("* 32 16 8 16 8 16 8 32"));
    assert_eq!(tab.rows("why-better").len(), 3);

    tab.press(Button::ShowWhy);
    assert!(tab.attribute("why", "data-covers-board").is_some());
    tab.swipe(Direction::Down);
    assert_eq!(
        (tab.attribute("why", "data-covers-board"), tab.moves()),
        (None, 0),
        "no move is made blind"
    );
}

#[test]
fn without_the_coach_a_lesson_keeps_its_reason_and_asks_again_once_online() {
    let mut coach = Coach::new();
    let mut tab = fatal_move(&mut coach);
    for _ in 0..2 {
        assert!(
            tab.query_for_lines.take().is_some(),
            "it is asked as the lesson opens, and at a key"
        );
        tab.send(Msg::CoachFailed);
        if !tab.is_visible("why") {
            tab.press(Button::Hint);
        }
    }
    assert_says(tab.text("replay-note"), "ends the game");
    assert_says(tab.text("why-note"), "coach");
    assert_eq!(tab.query_for_lines, None);
    tab.send(Msg::Online);
    tab.consult(&mut coach);
    assert_eq!((tab.rows("why-played").len(), tab.notice()), (1, "".into()));
}
