//! The coach as the page meets it: questions in, advice out.

#![cfg(not(target_arch = "wasm32"))]

mod reasons;
mod review;
mod sprint;
mod wire;

use dial2048_coach::{
    Coach,
    protocol::{Advice, PLAY_BUDGET, Question},
};
use dial2048_core::rules::{
    Board,
    Direction::{self, Down, Left, Right},
    Level, Position, RuleSet, Size, Turn,
};

fn question(rules: RuleSet, board: &str) -> Question {
    Question {
        board: board.parse().unwrap(),
        rules,
        level: Level::MAX,
        moves_left: None,
        budget: PLAY_BUDGET,
    }
}

fn advise(rules: RuleSet, board: &str) -> Advice {
    Coach::new().advise(&question(rules, board))
}

/// Each position of a game with the move made in it, until it is over or `choose` gives up.
fn play(
    (rules, size, level): (RuleSet, Size, Level),
    seed: u64,
    mut choose: impl FnMut(&Question) -> Option<Direction>,
) -> impl Iterator<Item = (Question, Direction)> {
    let mut position = Position::opening(rules, size, level, seed);
    (0..rules.move_limit().unwrap_or(usize::MAX)).map_while(move |moves| {
        let moves_left = rules.move_limit().map(|limit| limit - moves);
        let question = Question { board: *position.board(), rules, level, moves_left, budget: 0 };
        let direction = choose(&question)?;
        position.step(Turn::new(direction, level)).expect("a legal move");
        Some((question, direction))
    })
}

/// A player who goes round the directions without looking.
fn careless() -> impl FnMut(&Question) -> Option<Direction> {
    let mut directions = Direction::ALL.into_iter().cycle();
    move |question| directions.by_ref().take(4).find(|&d| !question.board.slide(d).is_blocked())
}

fn every_setup() -> impl Iterator<Item = (RuleSet, Size, Level)> {
    RuleSet::ALL.iter().flat_map(|&rules| Size::ALL.map(|size| (rules, size, Level::MAX)))
}

#[test]
fn exactly_the_legal_moves_have_an_outlook_whatever_the_budget() {
    let mut coach = Coach::new();
    for setup in every_setup() {
        for ((question, _), budget) in play(setup, 1, careless()).zip((0..150).map(|n| n * 20)) {
            let advice = coach.advise(&Question { budget, ..question });
            let legal = Direction::ALL.map(|direction| {
                let mut position = Position::from_board(question.rules, question.board, 0);
                position.step(Turn::new(direction, question.level)).is_some()
            });
            assert_eq!(advice.outlooks.map(|outlook| outlook.is_some()), legal, "{question:?}");
        }
    }
}

#[test]
fn a_locked_board_has_no_best_move() {
    for &rules in RuleSet::ALL {
        assert_eq!(advise(rules, "2 4 2 / 4 2 4 / 2 4 2").best(), None);
    }
}

#[test]
fn a_forced_move_is_not_searched() {
    let forced = question(RuleSet::Variable, "2 4 8 16 / . . . . / . . . . / . . . .");
    let mut coach = Coach::new();
    let advice = coach.advise(&Question { budget: u32::MAX, ..forced });
    assert_eq!((advice.best(), advice.cost(Down)), (Some(Down), 0));
    // Any search would have changed the outlook.
    assert_eq!(advice, coach.advise(&Question { budget: 0, ..forced }));
}

#[test]
fn twin_weighs_blocked_moves_too() {
    let advice = advise(RuleSet::Twin, "2 4 8 16 / . . . . / . . . . / . . . .");
    let [up, right, down, left] = advice.outlooks.map(Option::unwrap);
    assert_eq!([up, right], [left, left]);
    assert_ne!(up, down);
}

#[test]
fn a_certain_loss_has_outlook_0_and_is_avoided_on_any_budget() {
    // After right, no new tile has an equal neighbour. After down, the 512s can merge.
    let board = "32 128 32 128 / 128 32 128 512 / 32 128 512 64 / 256 1024 32 .";
    let mut coach = Coach::new();
    for budget in [0, PLAY_BUDGET] {
        let advice = coach.advise(&Question { budget, ..question(RuleSet::Variable, board) });
        assert_eq!(advice.outlooks[Right as usize], Some(0));
        assert_eq!((advice.best(), advice.outlook_of(Right)), (Some(Down), Some(0)));
    }
}

#[test]
fn the_odds_in_force_decide_the_outlook() {
    // After right, only a new 16 can merge.
    let board = "64 128 64 / 16 32 128 / 64 32 .";
    let mut coach = Coach::new();
    let mut outlook = |level| {
        let question = Question { level, ..question(RuleSet::Variable, board) };
        coach.advise(&question).outlooks[Right as usize]
    };
    assert_eq!(outlook(Level::MIN), Some(0));
    assert!(outlook(Level::MAX) > Some(0));
}

#[test]
fn a_win_counts_even_if_it_locks_the_board() {
    let outlook = |board| advise(RuleSet::Classic, board).outlooks[Left as usize];
    assert!(outlook("128 128 32 / 64 16 32 / 8 64 8") > Some(0));
    assert_eq!(outlook("64 64 32 / 32 16 32 / 8 64 8"), Some(0));
}

#[test]
fn a_hopeless_game_is_won_before_it_is_lost() {
    // Merging the 8s instead would part the 1024s for good.
    let board = "16 512 32 256 / 1024 1024 128 64 / 8 32 512 256 / 8 128 64 32";
    let advice = advise(RuleSet::Classic, board);
    assert!(matches!(advice.best(), Some(Left | Right)));
    assert!(advice.is_mistake(Down));
}

#[test]
fn a_later_loss_is_better_than_an_earlier_one() {
    // Left locks the board at once. Right allows a merge of the 64s first.
    let advice = advise(RuleSet::Classic, "32 32 512 / 1024 64 2048 / 512 4096 512");
    assert_eq!(advice.outlooks[Left as usize], Some(0));
    assert_eq!(advice.best(), Some(Right));
}

#[test]
fn tiles_too_large_to_pack_still_merge() {
    for tile in [32768, 65536, 1 << 30] {
        let board = format!("{tile} {tile} 8 4 / 4 8 4 2 / 2 4 2 4 / 4 2 4 2");
        let advice = advise(RuleSet::Classic, &board);
        assert_eq!(advice.outlooks.map(|outlook| outlook > Some(0)), [false, true, false, true]);
    }
}

#[test]
fn earlier_questions_do_not_change_an_answer() {
    let games = every_setup().flat_map(|setup| play(setup, 2, careless()).take(8));
    let questions: Vec<_> =
        games.map(|(question, _)| Question { budget: 9000, ..question }).collect();
    let (mut first, mut second) = (Coach::new(), Coach::new());
    let forwards: Vec<_> = questions.iter().map(|question| first.advise(question)).collect();
    let backwards = questions.iter().rev().map(|question| second.advise(question));
    assert!(forwards.into_iter().rev().eq(backwards));
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn even_the_smallest_budget_outlasts_a_careless_player() {
    const ENOUGH: usize = 1000;
    let mut coach = Coach::new();
    // On a large board even a careless player finishes a Sprint.
    let can_be_lost = |&(rules, size, _): &(RuleSet, Size, Level)| {
        rules.move_limit().is_none() || size.side() < 5
    };
    for setup in every_setup().filter(can_be_lost) {
        let (mut coached, mut uncoached) = (Vec::new(), Vec::new());
        for seed in 0..3 {
            let game = play(setup, seed, |question| coach.advise(question).best());
            coached.push(game.take(ENOUGH).count());
            uncoached.push(play(setup, seed, careless()).take(ENOUGH / 2).count());
        }
        let total = |lengths: &[usize]| lengths.iter().sum::<usize>();
        assert!(2 * total(&coached) > 3 * total(&uncoached), "{setup:?} {coached:?} {uncoached:?}");
    }
}
