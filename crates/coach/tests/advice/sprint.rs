//! Playing for points with a limit on moves, and working the dial.

use super::*;

fn sprint(board: &str, moves_left: usize) -> Question {
    Question { moves_left: Some(moves_left), ..question(RuleSet::Sprint, board) }
}

#[test]
fn the_last_move_of_a_sprint_takes_the_most_points_even_if_it_locks_the_board() {
    // Merging the 128s locks the board, and merging the 32s does not.
    let board = "128 128 32 / 64 512 32 / 1024 64 1024";
    let mut coach = Coach::new();
    let last = coach.advise(&sprint(board, 1));
    assert!(matches!(last.best(), Some(Left | Right)));
    assert!(last.is_mistake(Down));
    assert_eq!(last.outlook(), 1000);
    assert_eq!(coach.advise(&sprint(board, 300)).outlooks[Left as usize], Some(0));
}

#[test]
fn the_last_moves_of_a_sprint_set_up_the_largest_merge() {
    // Right parts the 512s. Any other move lets the next one merge them.
    let board = "512 . . . / . . . . / . . . . / . 512 64 32";
    let advice = Coach::new().advise(&sprint(board, 2));
    assert!(advice.is_mistake(Right), "{advice:?}");
    assert_eq!(advice.outlook(), 1000);
}

#[test]
fn a_finished_sprint_has_no_best_move() {
    assert_eq!(Coach::new().advise(&sprint("2 2 . / . . . / . . .", 0)).best(), None);
}

#[test]
fn the_dial_goes_up_with_room_and_down_in_danger_wherever_it_stands() {
    let roomy = "64 16 4 2 / 4 . . . / . . . . / . . . .";
    // Only a new 2 can merge.
    let cramped = "512 256 128 64 / 32 64 32 128 / 64 128 64 2 / 32 64 . 32";
    let mut coach = Coach::new();
    for level in [Level::MIN, Level::default(), Level::MAX] {
        let mut dial = |board, left| coach.advise(&Question { level, ..sprint(board, left) }).dial;
        assert_eq!(dial(roomy, 300), Some(Level::MAX));
        assert_eq!(dial(cramped, 300), Some(Level::MIN));
        assert_eq!(dial(cramped, 1), Some(Level::MAX));
    }
    assert_eq!(advise(RuleSet::Variable, cramped).dial, None);
}

#[test]
fn the_outlook_of_a_sprint_that_is_finished_ends_full() {
    let mut coach = Coach::new();
    let mut chart = Vec::new();
    let setup = (RuleSet::Sprint, Size::default(), Level::default());
    let game = play(setup, 6, |question| {
        let advice = coach.advise(&Question { budget: 1000, ..*question });
        chart.push(advice.outlook());
        advice.best()
    });
    assert_eq!(game.count(), 500);
    assert!(chart.iter().all(|&outlook| outlook > 500), "{chart:?}");
    assert_eq!(chart.last(), Some(&1000));
}
