//! The screen of a review. Most of these tests stand in for the coach.

use dial2048::game::Game;
use dial2048::rules::{Direction, Tile};
use dial2048_app::{Button, Msg, Page, Timer};
use dial2048_coach::Coach;
use dial2048_coach::protocol::{Answer, DialCost, Findings, Mistake};
use dial2048_core::puzzle::{Exercise, Flaw, Reason, Slip};

use crate::device::Device;
use crate::puzzles::{board_of, solve, state};
use crate::tab::{Tab, assert_says};

pub fn ended() -> Tab {
    let mut tab = Tab::fresh("#seed=1");
    tab.finish_after(10);
    tab
}

fn at(game: &Game, moves: usize) -> Game {
    let mut before = game.clone();
    before.seek(moves);
    before
}

/// A move that slides, other than the one that was played.
pub fn better(game: &Game, index: usize) -> Direction {
    let slides = |direction| !at(game, index).position().board().slide(direction).is_blocked();
    let played = game.turns()[index].direction;
    Direction::ALL.into_iter().find(|&other| other != played && slides(other)).unwrap()
}

/// A mistake at a move of `game`, with a reason.
pub fn moment(game: &Game, index: usize, cost: u16) -> Mistake {
    let better = better(game, index);
    let slip = Slip {
        board: *at(game, index).position().board(),
        played: game.turns()[index].direction,
        reason: Reason { flaw: Flaw::LeavesCorner, tile: Tile::new(64).unwrap() },
        better,
        is_good: Direction::ALL.map(|way| way == better),
    };
    Mistake { index, cost, exercise: Some(Exercise::Slip(slip)) }
}

fn findings(game: &Game) -> Findings {
    let subtle = Mistake { index: 7, cost: 500, exercise: None };
    let mistakes = vec![moment(game, 5, 900), subtle, moment(game, 2, 300)];
    Findings { accuracy: Some(77), chart: vec![90, 0], mistakes, ..Findings::default() }
}

pub fn review(tab: &mut Tab) -> Game {
    let game = tab.game().clone();
    tab.press(Button::Review);
    tab.find(findings(&game));
    game
}

#[test]
fn it_opens_on_the_worst_moment_and_lists_every_mistake() {
    let mut tab = ended();
    let game = review(&mut tab);
    assert_eq!([tab.title(), tab.text("accuracy")], ["Review 1/2", "77%"]);
    assert_eq!(board_of(&tab), *at(&game, 5).position().board());
    let played = game.turns()[5].direction.name();
    assert_eq!(
        tab.line(),
        format!("Moving {played} pulled 64 from its corner. Find a better move.")
    );
    assert!(tab.is_visible("review-done") && !tab.is_visible("puzzle"));
    assert_eq!(
        tab.marks("mistake-rows", "data-cost"),
        ["900", "500", "300"].map(|it| Some(it.into()))
    );
    let moments = tab.marks("mistake-rows", "data-moment");
    assert_eq!(Vec::from_iter(moments.iter().map(Option::is_some)), [true, false, true]);
}

#[test]
fn next_and_the_chart_lead_to_the_other_moments_and_done_closes_it() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press(Button::Redo);
    assert_eq!(
        (board_of(&tab), tab.text("puzzle-next")),
        (*at(&game, 2).position().board(), "Done".into())
    );
    tab.press_row(Button::Choose, 8);
    assert_eq!(tab.title(), "Review 1/2", "move 8 has no reason, so the nearest is move 6");
    (0..2).for_each(|_| _ = tab.press(Button::Redo));
    assert_eq!((tab.open_screen(), tab.game()), (None, &game));
}

#[test]
fn a_try_is_judged_at_once_and_no_swipe_ever_starts_a_game() {
    let mut tab = ended();
    let game = review(&mut tab);
    for (way, line) in
        [(game.turns()[5].direction, "That is no better."), (better(&game, 5), "Solved!")]
    {
        tab.press(Button::Undo);
        tab.swipe(way);
        let board = board_of(&tab);
        Direction::ALL.into_iter().for_each(|way| tab.swipe(way));
        assert_eq!(
            (tab.line(), board_of(&tab), tab.title()),
            (line.into(), board, "Review 1/2".into())
        );
    }
    tab.press(Button::Hint);
    assert_eq!(tab.attribute("hint-move", "data-direction").unwrap(), better(&game, 5).name());
    assert_eq!((tab.app.own_game().game.clone(), tab.lengths()), (game, vec![10]));
}

#[test]
fn with_the_real_coach_a_moment_with_a_proof_is_a_puzzle() {
    let mut tab = Tab::fresh("#board=4,8,64,2,8,16,4,0,8,128,32,8,1024,256,8,2&level=0&seed=1");
    tab.swipe(Direction::Up);
    tab.end_game();
    tab.press(Button::Review);
    tab.consult(&mut Coach::new());
    assert_eq!([tab.text("puzzle-goal"), tab.text("accuracy")], ["Survive 5 moves", "–"]);
    assert_eq!(
        (tab.line(), tab.is_visible("accuracy-part")),
        ("Moving up lost this chance.".into(), false)
    );
    solve(&mut tab);
    assert_eq!(state(&tab), "solved");
}

#[test]
fn a_game_with_nothing_to_put_forward_says_so_over_its_last_board() {
    let subtle = vec![Mistake { index: 3, cost: 50, exercise: None }];
    for (mistakes, words, explored) in [(vec![], "no mistakes", 0), (subtle, "Explore", 3)] {
        let mut tab = ended();
        let game = tab.game().clone();
        tab.press(Button::Review);
        tab.find(Findings { mistakes, chart: vec![90], ..Findings::default() });
        tab.swipe(Direction::Left);
        assert_says(tab.line(), words);
        assert!(tab.is_visible("review-done") && *tab.game() == game);
        tab.press(Button::Explore);
        assert_eq!(tab.moves(), explored);
    }
}

#[test]
fn the_dial_gets_a_sentence_only_where_it_cost_much() {
    for (points, was_low, sentence) in
        [(450, true, None), (1400, true, Some("A higher dial")), (500, false, Some("A lower dial"))]
    {
        let mut tab = ended();
        let found = findings(tab.game());
        tab.press(Button::Review);
        tab.find(Findings { dial: Some(DialCost { points, was_low }), ..found });
        assert_eq!(crate::seeing::number(&tab.text("dial-cost")), points);
        assert_eq!(tab.is_visible("dial-figure"), sentence.is_some());
        assert_says(tab.text("dial-advice"), sentence.unwrap_or(""));
    }
}

#[test]
fn it_shows_how_far_the_coach_has_got_and_is_worked_out_once() {
    let mut tab = ended();
    let found = findings(tab.game());
    tab.press(Button::Review);
    let (id, query) = tab.review.take().unwrap();
    tab.send(Msg::Answer(id, Answer::Reviewing(4)));
    assert_eq!(
        ["value", "max"].map(|it| tab.attribute("review-progress", it).unwrap()),
        ["4", "10"]
    );
    assert!(!tab.is_visible("review-done") && tab.review.as_ref().unwrap().1 == query);
    tab.find(found);
    tab.press(Button::CloseReplay);
    tab.press(Button::Review);
    tab.tick(Timer::Review);
    assert_eq!((&tab.review, tab.rows("mistake-rows").len()), (&None, 3));
}

#[test]
fn without_the_coach_or_the_solver_it_says_so_and_can_be_opened_again() {
    let mut tab = ended();
    tab.device.is_offline.set(true);
    tab.press(Button::Review);
    assert_eq!(tab.open_screen(), None);
    assert_says(tab.notice(), "Check your connection");
    tab.device.is_offline.set(false);
    tab.press(Button::Review);
    tab.send(Msg::CoachFailed);
    assert_eq!(tab.open_screen(), None);
    assert_says(tab.notice(), "coach");
    review(&mut tab);
    assert_eq!((tab.notice(), tab.rows("mistake-rows").len()), ("".into(), 3));
}

#[test]
fn take_over_plays_on_from_the_moment_in_a_copy_with_a_way_back() {
    let link = ended().share();
    let mut tab = Device::another().visit(&link);
    review(&mut tab);
    assert!(tab.is_enabled("take-over"));
    tab.press(Button::TakeOver);
    tab.play(1);
    assert_eq!((tab.moves(), tab.text("badge")), (6, "Practice".into()));
    tab.press(Button::CloseReplay);
    assert_eq!(tab.title(), "Review 1/2");
    tab.send(Msg::Back);
    assert_eq!((tab.is_visible("challenge"), tab.open_screen()), (true, Some(link)));
}

#[test]
fn taking_over_without_a_move_leaves_no_copy() {
    let mut tab = ended();
    review(&mut tab);
    for _ in 0..20 {
        tab.press(Button::TakeOver);
        tab.hide();
        tab.press(Button::CloseReplay);
    }
    assert_eq!((tab.lengths(), tab.device.keys_with("game:").len()), (vec![10], 1));
}

#[test]
fn the_menu_keeps_the_games_rules_in_a_review_and_in_the_puzzles() {
    for button in [Button::Review, Button::Puzzles] {
        let mut tab = Tab::fresh("#rules=classic&size=5&seed=1");
        tab.finish_after(10);
        review(&mut tab);
        tab.press(button);
        tab.show(Page::Menu);
        assert_eq!(tab.text("mode-now"), "Classic 5×5");
        tab.press(Button::NewGame);
        assert_eq!(tab.title(), "Classic 5×5");
    }
}
