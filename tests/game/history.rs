//! Undo, redo, winning and ending.

use dial2048::game::{Game, Setup, State};
use dial2048::rules::{Direction, Level, RuleSet, Size, Turn};

const LEFT: Turn = Turn::new(Direction::Left, Level::MIN);
const RIGHT: Turn = Turn::new(Direction::Right, Level::MIN);

fn practice(board: &str) -> Game {
    Game::new(Setup::practice(RuleSet::Variable, board.parse().unwrap(), 1))
}

#[test]
fn undo_and_redo_walk_the_same_positions_across_checkpoints() {
    let mut game = Game::new(Setup::new(RuleSet::Variable, Size::ALL[3], Level::MIN, 3));
    let mut positions = vec![game.position().clone()];
    for tries in 0..800 {
        let turn = Turn::new(Direction::ALL[tries % 4], Level::new((tries % 101) as u8).unwrap());
        positions.extend(game.play(turn).map(|_| game.position().clone()));
        game.keep_going();
    }
    assert!(positions.len() > 600);
    for position in positions.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(game.position(), position);
    }
    assert!(!game.undo());
    for position in &positions[1..] {
        assert!(game.redo().is_some());
        assert_eq!(game.position(), position);
    }
    assert_eq!(game.redo(), None);
    assert!(game.is_assisted(), "redoing everything does not clear the mark");
}

#[test]
fn a_new_move_forgets_what_was_undone_but_a_blocked_one_does_not() {
    let mut game = practice("2 . . / . . . / . . .");
    game.play(RIGHT);
    game.undo();
    assert_eq!((game.play(LEFT), game.turns()), (None, &[RIGHT][..]));
    let down = Turn::new(Direction::Down, Level::MAX);
    game.play(down);
    assert_eq!(game.turns(), [down]);
}

#[test]
fn a_move_that_wins_and_locks_is_a_win_and_then_game_over() {
    let mut game = practice("128 128 32 / 32 64 128 / 64 32 64");
    game.play(LEFT);
    assert_eq!(game.state(), State::Won);
    game.keep_going();
    assert_eq!(game.state(), State::Over);
}

#[test]
fn the_win_holds_up_play_and_is_announced_once() {
    let mut game = practice("128 128 . / . . . / . . .");
    game.keep_going();
    game.play(LEFT);
    assert_eq!((game.state(), game.play(RIGHT)), (State::Won, None));
    game.undo();
    game.play(LEFT);
    assert_eq!(game.state(), State::Playing);
}

#[test]
fn a_practice_board_with_the_goal_is_past_its_win() {
    let mut game = practice("128 128 512 / . . . / . . .");
    game.play(LEFT);
    assert_eq!(game.state(), State::Playing);
}

#[test]
fn an_ended_game_takes_no_move_undo_or_redo() {
    let mut game = practice("2 . . / . . . / . . .");
    game.play(RIGHT);
    game.play(LEFT);
    game.undo();
    game.end();
    assert_eq!(
        (game.state(), game.play(LEFT), game.undo(), game.redo()),
        (State::Ended, None, false, None)
    );
}
