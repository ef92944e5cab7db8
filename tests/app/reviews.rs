//! A review's report. Most of these tests stand in for the coach.

use dial2048::game::Game;
use dial2048::rules::{Direction, Level};
use dial2048_app::{Button, Msg, Timer};
use dial2048_coach::Coach;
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
pub fn better(game: &Game, index: usize) -> Direction {
    let (mut before, played) = (game.clone(), game.turns()[index].direction);
    before.seek(index);
    let slides = |direction| !before.position().board().slide(direction).is_blocked();
    Direction::ALL.into_iter().find(|&other| other != played && slides(other)).unwrap()
}

/// Answers up to `limit` questions about `game`. `judge` gives a move's best outlook and its loss,
/// from its index and the budget. Returns those two of each question.
pub fn coach(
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
        tab.answer(Advice { outlooks, ..Advice::default() });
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
fn a_review_lists_every_mistake_worst_first() {
    let mut tab = ended();
    let game = review(&mut tab);
    assert!(tab.is_visible("review-done") && !tab.is_visible("dial-figure"));
    assert_eq!(tab.column("mistake-rows", "title"), ["Move 6", "Move 8", "Move 3"]);
    assert_eq!(
        tab.marks("mistake-rows", "data-cost"),
        ["900", "500", "300"].map(|it| Some(it.into()))
    );
    let played = game.turns()[5].direction.name();
    assert_says(
        &tab.rows("mistake-rows")[0],
        &format!("Safety 10, could be 100 You moved {played}."),
    );
    tab.tick(Timer::Speech);
    assert_says(tab.text("speech"), "Mistakes: 3");

    let picture = tab.pictures("mistake-rows").remove(0);
    tab.press(Button::Mistake);
    assert_eq!(picture, tab.cells().concat().join(" ").replace("empty", "0"));
}

#[test]
fn all_but_the_three_worst_mistakes_fold_away() {
    let mut tab = ended();
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, usize::MAX, |index, _| (FULL_OUTLOOK, 100 + index as u32));
    let shown =
        |tab: &Tab| tab.marks("mistake-rows", "hidden").iter().filter(|it| it.is_none()).count();
    assert_eq!((shown(&tab), tab.pictures("mistake-rows").len()), (3, 3));
    assert_eq!(tab.text("rest-of-mistakes"), "Show smaller mistakes (7)");
    tab.press(Button::RestOfMistakes);
    assert_eq!(shown(&tab), 10);
}

#[test]
fn a_habit_always_comes_with_a_picture_of_its_worst_case() {
    let mut coach = Coach::new();
    let mut counts = Vec::new();
    for seed in 41..47 {
        let mut tab = Tab::fresh(&format!("#seed={seed}"));
        tab.play_out();
        tab.press(Button::Review);
        tab.consult(&mut coach);
        let rows = tab.shows("mistake-rows", "row");
        let worst_case = tab.shows("mistake-rows", "current").iter().position(|&is_habit| is_habit);
        assert_eq!(worst_case.is_some(), tab.is_visible("habit-box"));
        assert!(worst_case.is_none_or(|row| rows[row]), "seed {seed}");
        let shown = rows.iter().filter(|&&is_shown| is_shown).count();
        if shown < rows.len() {
            assert_says(tab.text("rest-of-mistakes"), &format!("({})", rows.len() - shown));
        }
        assert_eq!(tab.pictures("mistake-rows").len(), shown);
        counts.push(shown);
    }
    assert!(counts.contains(&3) && counts.contains(&4), "{counts:?}");
}

#[test]
fn a_sprint_played_well_on_easy_is_told_to_turn_the_dial_up() {
    let mut tab = Tab::fresh("#rules=sprint&level=0&seed=1");
    let mut coach = Coach::new();
    for _ in 0..100 {
        let advice = coach.advise(&Question::about(tab.game(), Level::MIN, PLAY_BUDGET));
        tab.swipe(advice.best().unwrap());
    }
    tab.end_game();
    tab.press(Button::Review);
    tab.consult(&mut coach);
    assert_eq!(tab.text("accuracy"), "100%");
    assert_says(tab.text("dial-advice"), "turn it up");
    assert_eq!(tab.text("legend-up"), format!("A higher dial: +{}", tab.text("dial-cost")));
    let bars =
        ["bars-up", "bars-down"].map(|id| tab.attribute(id, "d").unwrap().matches('z').count());
    assert_eq!(bars, [10, 0]);
}

#[test]
fn careless_play_on_easy_is_not_told_to_turn_the_dial_up() {
    let mut tab = Tab::fresh("#rules=sprint&level=0&seed=1");
    tab.play_out();
    tab.press(Button::Review);
    tab.consult(&mut Coach::new());
    assert_says(tab.text("dial-advice"), "Better moves come first");
    assert_eq!(tab.text("legend-up"), "A higher dial: +0");
}

#[test]
fn a_friends_moves_are_not_called_yours() {
    let mut friend = ended();
    friend.name("Ada");
    let mut tab = Device::another().visit(&friend.share());
    review(&mut tab);
    assert_says(&tab.rows("mistake-rows")[0], "Ada moved");
}

#[test]
fn the_chart_of_a_game_that_locked_ends_at_nothing() {
    let mut tab = Tab::fresh("#seed=1&board=0,32,64,64,128,32,32,64,128");
    tab.swipe(Direction::Left);
    tab.press(Button::Review);
    tab.answer(Advice { outlooks: [Some(FULL_OUTLOOK); 4], ..Advice::default() });
    assert_eq!(tab.column("review-plot", "line"), ["0,0 300,100 "]);
    assert_eq!(tab.text("accuracy"), "–", "no move was better than another");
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
    assert_eq!((asked.len(), confirmed), (14, vec![2, 4, 5, 7]));
    assert!(tab.rows("mistake-rows").is_empty() && tab.is_visible("no-mistakes"));
}

#[test]
fn moves_in_a_game_that_is_already_lost_are_no_lessons() {
    let mut tab = ended();
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, usize::MAX, |index, _| {
        (if index > 5 { FULL_OUTLOOK / 1000 } else { FULL_OUTLOOK }, LOSSES[index])
    });
    assert_eq!(tab.column("mistake-rows", "title"), ["Move 6", "Move 3"]);
}

#[test]
fn a_review_stops_when_closed_resumes_there_and_is_worked_out_once() {
    let mut tab = ended();
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, 5, by_losses);
    assert_eq!(
        ["value", "max"].map(|it| tab.attribute("review-progress", it).unwrap()),
        ["4", "10"]
    );
    tab.press(Button::CloseReplay);
    assert_eq!(coach(&mut tab, &game, usize::MAX, by_losses).len(), 1, "the one that was out");

    tab.press(Button::Review);
    assert_eq!(coach(&mut tab, &game, usize::MAX, by_losses)[0].0, 4);
    tab.press(Button::CloseReplay);
    tab.press(Button::Review);
    assert_eq!((tab.question, tab.rows("mistake-rows").len()), (None, 3));
}

#[test]
fn a_review_whose_coach_fails_says_so_and_can_be_resumed() {
    let mut tab = ended();
    let game = tab.game().clone();
    tab.press(Button::Review);
    coach(&mut tab, &game, 2, by_losses);
    tab.send(Msg::CoachFailed);
    assert_eq!(tab.open_screen(), None);
    assert_says(tab.notice(), "coach");
    tab.press(Button::Review);
    assert_eq!(coach(&mut tab, &game, usize::MAX, by_losses)[0].0, 2);
    assert_eq!((tab.notice(), tab.rows("mistake-rows").len()), ("".into(), 3));
}

#[test]
fn the_moves_of_a_game_that_was_taken_over_are_nobodys() {
    let mut tab = Device::another().visit(&ended().share());
    tab.press(Button::TakeOver);
    tab.end_game();
    review(&mut tab);
    assert_says(&tab.rows("mistake-rows")[0], "The tiles were moved");
}
