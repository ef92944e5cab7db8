//! What follows a mistake, beside what follows the better move.

use dial2048_coach::protocol::{Answer, LINE_MOVES, Query};

use super::*;

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn lines_are_legal_follow_the_hint_and_end_better_after_the_better_move() {
    let mut coach = Coach::new();
    let (mut mistakes, mut borne_out) = (0, 0);
    for setup in
        every_setup().filter(|&(rules, size, _)| size.side() <= 4 || rules == RuleSet::Twin)
    {
        let game: Vec<_> = play(setup, 2, careless()).collect();
        for &(question, played) in game.iter().rev().take(10) {
            let question = Question { budget: 2000, ..question };
            let advice = coach.advise(&question);
            if !advice.is_mistake(played) {
                continue;
            }
            let moves = [played, advice.best().unwrap()];
            let Answer::Lines(lines) = coach.answer(&Query::Lines(question, moves)) else {
                panic!()
            };
            let [worse, better] = [0, 1].map(|which| {
                let steps = lines[which].play(&question);
                let (mut next, mut expected) = (question, Some(moves[which]));
                for (step, board) in &steps {
                    assert_eq!(Some(step.slide().direction()), expected);
                    next = Question {
                        board: *board,
                        moves_left: next.moves_left.map(|it| it - 1),
                        ..next
                    };
                    expected = coach.advise(&next).best();
                }
                assert!(steps.len() == LINE_MOVES || next.board.is_locked());
                assert_eq!(lines[which].outlook, coach.advise(&next).outlook());
                lines[which].outlook
            });
            mistakes += 1;
            borne_out += usize::from(better > worse);
        }
    }
    assert!(mistakes >= 20 && borne_out == mistakes, "{borne_out} of {mistakes}");
}

#[test]
fn lines_stop_with_a_sprint() {
    let question =
        Question { moves_left: Some(2), ..question(RuleSet::Sprint, "64 64 . / . 2 . / . . .") };
    let Answer::Lines(lines) = Coach::new().answer(&Query::Lines(question, [Down, Left])) else {
        panic!()
    };
    assert_eq!(lines.map(|line| line.play(&question).len()), [2, 2]);
}
