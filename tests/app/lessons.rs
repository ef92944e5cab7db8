//! A review, and the lesson that it leads to. The test stands in for the coach.

use dial2048::game::Game;
use dial2048::rules::Direction;
use dial2048_app::{Button, Msg, parts::coaching};
use dial2048_coach::protocol::{Advice, FULL_OUTLOOK, PLAY_BUDGET, Question};

use crate::device::Device;
use crate::tab::{Tab, assert_says};

/// What each of ten moves gives up, in thousandths.
const LOSSES: [u32; 10] = [0, 0, 300, 0, 1, 900, 0, 500, 0, 0];

pub fn ended() -> Tab {
    let mut tab = Tab::fresh("#seed=1");
    tab.finish_after(10);
    tab
}

/// Which move of `game` the question is about.
fn index_of(game: &Game, question: &Question) -> usize {
    let mut game = game.clone();
    let is_it = |&index: &usize| {
        game.seek(index);
        *game.position().board() == question.board
    };
    (0..LOSSES.len()).find(is_it).unwrap()
}

/// A move that slides, other than the one that was played.
fn better(game: &Game, index: usize) -> Direction {
    let (mut before, played) = (game.clone(), game.turns()[index].direction);
    before.seek(index);
    let slides = |direction| !before.position().board().slide(direction).is_blocked();
    Direction::ALL.into_iter().find(|&other| other != played && slides(other)).unwrap()
}

/// Answers up to `limit` questions about `game`. `judge` gives a move's best outlook and its loss,
/// from its index and the budget. Returns those two of each question.
fn coach(
    tab: &mut Tab,
    game: &Game,
    limit: usize,
    judge: impl Fn(usize, u32) -> (u32, u32),
) -> Vec<(usize, u32)> {
    let mut asked = Vec::new();
    while let Some((_, question)) = tab.question.filter(|_| asked.len() < limit) {
        let index = index_of(game, &question);
        let (best, loss) = judge(index, question.budget);
        let mut outlooks = [None; 4];
        outlooks[better(game, index) as usize] = Some(best);
        outlooks[game.turns()[index].direction as usize] = Some(best - best / 1000 * loss);
        tab.answer(Advice { outlooks, dial: None });
        asked.push((index, question.budget));
    }
    asked
}

fn by_losses(index: usize, _: u32) -> (u32, u32) {
    (FULL_OUTLOOK, LOSSES[index])
}

pub fn review(tab: &mut Tab) -> Game {
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(tab, &game, usize::MAX, by_losses);
    game
}

#[test]
fn a_review_lists_every_mistake_in_order() {
    let mut tab = ended();
    review(&mut tab);
    assert!(tab.is_visible("review-done"));
    assert_eq!(tab.text("agreed"), "70% of the moves were about as safe as the coach’s.");
    assert_eq!(tab.column("mistake-rows", "title"), ["Move 3", "Move 6", "Move 8"]);
    assert_says(&tab.rows("mistake-rows")[1], "90%");
}

#[test]
fn the_chart_of_a_game_that_locked_ends_at_nothing() {
    let mut tab = Tab::fresh("#seed=1&board=0,32,64,64,128,32,32,64,128");
    tab.swipe(Direction::Left);
    tab.press(Button::Review);
    tab.answer(Advice { outlooks: [Some(FULL_OUTLOOK); 4], dial: None });
    assert_eq!(tab.attribute("chart-outlook", "points").unwrap(), "0,0 300,100 ");
    assert_says(tab.text("agreed"), "100%");
}

#[test]
fn only_the_budget_of_a_hint_can_condemn_a_move() {
    let mut tab = ended();
    let game = tab.game().clone();
    tab.press(Button::Review);
    let asked = coach(&mut tab, &game, usize::MAX, |index, budget| {
        (FULL_OUTLOOK, if budget == PLAY_BUDGET { 0 } else { LOSSES[index] })
    });
    let confirmed: Vec<usize> =
        asked.iter().filter(|asked| asked.1 == PLAY_BUDGET).map(|asked| asked.0).collect();
    assert_eq!((asked.len(), confirmed), (13, vec![2, 5, 7]));
    assert!(tab.rows("mistake-rows").is_empty() && tab.is_visible("no-mistakes"));
    assert_says(tab.text("agreed"), "100%");
}

#[test]
fn moves_in_a_game_that_is_already_lost_are_no_lessons() {
    let mut tab = ended();
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, usize::MAX, |index, _| {
        (if index > 5 { FULL_OUTLOOK / 1000 } else { FULL_OUTLOOK }, LOSSES[index])
    });
    assert_eq!(tab.column("mistake-rows", "title"), ["Move 3", "Move 6"]);
}

#[test]
fn a_review_stops_when_closed_resumes_there_and_is_worked_out_once() {
    let mut tab = ended();
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, 5, by_losses);
    tab.press(Button::Close);
    assert_eq!(coach(&mut tab, &game, usize::MAX, by_losses).len(), 1, "the one that was out");

    tab.press(Button::Review);
    assert_eq!(coach(&mut tab, &game, usize::MAX, by_losses)[0].0, 4);
    tab.press(Button::Close);
    tab.press(Button::Review);
    assert_eq!((tab.question, tab.rows("mistake-rows").len()), (None, 3));
}

#[test]
fn a_review_whose_coach_fails_says_so_and_can_be_resumed() {
    let mut tab = ended();
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, 2, by_losses);
    tab.send(Msg::Coaching(coaching::Msg::Failed));
    assert_eq!(tab.open_screen(), None);
    assert_says(tab.notice(), "coach");
    tab.press(Button::Review);
    assert_eq!(coach(&mut tab, &game, usize::MAX, by_losses)[0].0, 2);
    assert_eq!((tab.notice(), tab.rows("mistake-rows").len()), ("".into(), 3));
}

#[test]
fn a_mistake_asks_for_a_better_move_and_a_swipe_is_judged_at_once() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press_row(Button::Mistake, 1);
    assert_eq!((tab.moves(), tab.attribute("hint-move", "data-direction")), (5, None));
    assert_says(tab.text("replay-note"), "Swipe or press an arrow for a better one");
    assert!(tab.rows("comparison").is_empty());

    tab.swipe(game.turns()[5].direction);
    assert_says(tab.text("replay-note"), "is a mistake");
    tab.press(Button::Hint);
    tab.swipe(better(&game, 5));
    assert_says(tab.text("replay-note"), "Yes!");
    assert_eq!((tab.moves(), tab.question), (6, None));
    assert_eq!(tab.column("comparison", "detail")[better(&game, 5) as usize], "100%");
    assert_eq!(tab.column("comparison", "detail")[game.turns()[5].direction as usize], "10%");
}

#[test]
fn the_answer_is_shown_on_request_and_next_and_previous_walk_the_mistakes() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press(Button::Mistake);
    tab.press(Button::Hint);
    assert_eq!(tab.attribute("hint-move", "data-direction").unwrap(), better(&game, 2).name());
    assert_eq!((tab.rows("comparison").len(), tab.is_enabled("undo")), (4, false));
    let visited = [Button::Redo, Button::Redo, Button::Redo, Button::Undo].map(|button| {
        tab.press(button);
        tab.moves()
    });
    assert_eq!(visited, [5, 7, 7, 5]);
    tab.send(Msg::Back);
    assert_eq!((tab.lengths(), tab.game()), (vec![10], &game));
}

#[test]
fn playing_on_from_a_mistake_is_an_assisted_copy_with_a_way_back() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press_row(Button::Mistake, 1);
    assert_eq!(tab.text("take-over"), "Try again from here");
    tab.press(Button::TakeOver);
    tab.play(1);
    let games = tab.games();
    assert!(games[0].contains("Taken over") && !games[1].contains("Taken over"), "{games:?}");
    tab.press(Button::Close);

    assert_eq!(tab.text("bring-back-text"), "Back to the lesson");
    tab.press(Button::BringBack);
    assert_says(tab.text("replay-caption"), "Mistake 2 of 3");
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
    tab.press(Button::BringBack);
    tab.press(Button::Review);
    assert_eq!((tab.question, tab.rows("mistake-rows").len()), (None, 3));
    tab.send(Msg::Back);
    tab.send(Msg::Back);
    assert_eq!((tab.text("badge"), tab.open_screen()), ("Replay".into(), Some(&*link)));
}

#[test]
fn retrying_a_mistake_without_a_move_leaves_no_copy() {
    let mut tab = ended();
    review(&mut tab);
    tab.press(Button::Mistake);
    for _ in 0..20 {
        tab.press(Button::TakeOver);
        tab.hide();
        tab.press(Button::BringBack);
    }
    assert_eq!((tab.lengths(), tab.device.keys_with("game:").len()), (vec![10], 1));
}

#[test]
fn after_a_bad_try_the_next_move_is_another_try_and_after_a_good_one_it_plays_on() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press_row(Button::Mistake, 1);
    tab.swipe(game.turns()[5].direction);
    assert_eq!((tab.moves(), tab.text("take-over")), (5, "Try again from here".into()));
    tab.swipe(better(&game, 5));
    assert_says(tab.text("replay-note"), "Yes!");
    assert_eq!(tab.moves(), 6);
    tab.play(1);
    assert_eq!((tab.moves(), tab.text("badge")), (7, "Taken over".into()));
}

#[test]
fn a_blocked_direction_in_a_lesson_gets_a_word() {
    let mut tab = Tab::fresh("#seed=1&board=2,0,0,0,0,0,0,0,0");
    tab.swipe(Direction::Right);
    tab.press(Button::EndGame);
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, usize::MAX, |_, _| (FULL_OUTLOOK, 900));
    tab.press(Button::Mistake);
    tab.swipe(Direction::Left);
    assert_eq!(tab.notice(), "Nothing moves that way.");
    tab.swipe(Direction::Down);
    assert_eq!(tab.notice(), "");
}
