//! Studying any position of a reviewed game, with the real coach.

use dial2048::game::Game;
use dial2048::rules::Direction;
use dial2048_app::{Button, Msg};
use dial2048_board::Key;
use dial2048_coach::Coach;

use crate::reviews::{better, ended, review};
use crate::tab::{Tab, assert_says};

fn study_at(moves: usize) -> (Tab, Game) {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press(Button::Explore);
    tab.fill("scrub", &moves.to_string());
    // The question about the moment at which it opened.
    tab.advise(Direction::Up);
    (tab, game)
}

#[test]
fn a_position_compares_the_four_directions_as_a_hint_would() {
    let mut coach = Coach::new();
    let (mut tab, game) = study_at(4);
    let asked = tab.question.unwrap().1;
    tab.consult(&mut coach);
    assert_eq!((tab.moves(), tab.text("study-caption")), (4, "Move 5 of 10".into()));
    let played: Vec<_> =
        tab.rows("ways").into_iter().filter(|row| row.ends_with("played")).collect();
    assert!(played.len() == 1 && played[0].starts_with(game.turns()[4].direction.name()));
    let arrow = tab.attribute("hint-move", "data-direction");
    assert_eq!(arrow.as_deref(), coach.advise(&asked).best().map(Direction::name));

    tab.press(Button::TakeOver);
    tab.press(Button::Hint);
    assert_eq!(tab.question.unwrap().1, asked);
    tab.press(Button::CloseReplay);
    assert_eq!(tab.text("study-caption"), "Move 5 of 10");
}

#[test]
fn the_game_can_be_stepped_through_and_its_own_move_follows_it() {
    let (mut tab, game) = study_at(0);
    tab.swipe(game.turns()[0].direction);
    tab.press(Button::Redo);
    tab.send(Msg::Key(Key::TurnDial(5)));
    assert_eq!(tab.text("study-caption"), "Move 4 of 10");
    tab.send(Msg::Key(Key::TurnDial(-5)));
    assert_eq!(tab.moves(), 2);
    tab.fill("scrub", "99");
    assert_eq!(
        (tab.text("study-caption"), tab.is_enabled("redo")),
        ("The last position".into(), false)
    );
}

#[test]
fn other_moves_can_be_tried_and_taken_back_and_nothing_is_stored() {
    let (mut tab, game) = study_at(4);
    let (cells, stored) = (tab.cells(), tab.device.dump());
    tab.swipe(better(&game, 4));
    tab.play(2);
    assert_eq!(
        (tab.moves(), tab.text("study-caption")),
        (7, "Trying other moves, from move 5".into())
    );
    let tried = tab.cells();
    tab.press(Button::Undo);
    tab.press(Button::Redo);
    assert_eq!(tab.cells(), tried);
    (0..3).for_each(|_| _ = tab.press(Button::Undo));
    assert_eq!((tab.cells(), tab.text("study-caption")), (cells, "Move 5 of 10".into()));
    assert_eq!(tab.device.dump(), stored);
    tab.send(Msg::Back);
    tab.send(Msg::Back);
    assert_eq!(tab.game(), &game);
}

#[test]
fn an_answer_about_another_position_is_never_shown() {
    let (mut tab, _) = study_at(4);
    tab.press(Button::Redo);
    tab.advise(Direction::Up);
    assert_eq!(tab.attribute("hint-move", "data-direction"), None);
    tab.advise(Direction::Down);
    assert_eq!(tab.attribute("hint-move", "data-direction").unwrap(), "down");
}

#[test]
fn without_the_coach_a_study_says_so_and_asks_again_at_the_next_position() {
    let (mut tab, _) = study_at(4);
    tab.question = None;
    tab.send(Msg::CoachFailed);
    assert_says(tab.notice(), "coach");
    assert!(tab.question.is_none() && tab.is_visible("study"));
    tab.press(Button::Redo);
    assert!(tab.question.is_some());
}

#[test]
fn a_position_that_is_set_up_from_a_study_leads_back_to_it() {
    let (mut tab, _) = study_at(4);
    for _ in 0..2 {
        tab.press(Button::SetUp);
        tab.press(Button::AskCoach);
    }
    assert_eq!(tab.text("badge"), "Position");
    tab.send(Msg::Back);
    assert_eq!(tab.text("study-caption"), "Move 5 of 10");
}

#[test]
fn explore_opens_at_the_moment_on_show_and_hint_goes_round_all_the_mistakes() {
    let mut tab = ended();
    review(&mut tab);
    tab.press(Button::Explore);
    assert_eq!((tab.title(), tab.rows("study-marks").len()), ("Explore".into(), 3));
    let visits = [(); 4].map(|()| (tab.moves(), tab.press(Button::Hint)).0);
    assert_eq!(visits, [5, 7, 2, 5]);
}

#[test]
fn a_position_with_a_proof_says_so_and_the_directions_have_bars_and_no_figures() {
    let mut tab = Tab::fresh("#board=4,8,64,2,8,16,4,0,8,128,32,8,1024,256,8,2&level=0");
    tab.swipe(Direction::Up);
    tab.end_game();
    tab.press(Button::Review);
    tab.consult(&mut Coach::new());
    tab.press(Button::Explore);
    tab.consult(&mut Coach::new());
    assert_eq!(tab.text("study-note"), "Survive 5 moves, whatever tiles come: move right.");
    assert_eq!(tab.marks("ways", "data-grade")[3].as_deref(), Some("best"));
    assert!(!tab.rows("ways").concat().contains(|it: char| it.is_ascii_digit()));
}
