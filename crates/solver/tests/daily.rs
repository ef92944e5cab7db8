//! Proves every day's puzzles again, through the bytes that the page sends.

use std::collections::HashSet;

use dial2048_core::code::checksum;
use dial2048_core::date::Date;
use dial2048_core::puzzle::{Goal, Puzzle};
use dial2048_core::rules::Band;
use dial2048_solver::protocol::{AskSolver, serve};
use dial2048_solver::{Outcome, Solver, daily, legal_moves};

/// The days that have been released, and the checksum of their lines. More may be added after them.
const RELEASED: (usize, u32) = (735, 3_872_857_606);

struct Page;

impl AskSolver for Page {
    fn ask_solver(&self, question: &[u8]) -> Vec<u8> {
        serve(question)
    }
}

fn day(number: usize) -> [Puzzle; 5] {
    let date = Date::parse("2026-12-31").unwrap().plus(number as i64);
    Band::ALL.map(|band| Page.daily(date, band).unwrap())
}

fn days() -> impl Iterator<Item = [Puzzle; 5]> {
    (0..daily::FILE.lines().count()).map(day)
}

#[test]
fn every_puzzle_has_one_answer_and_is_as_short_as_can_be() {
    for puzzle in days().flatten() {
        let mut solver = Solver::new(u32::MAX);
        let answers = solver.answers(&puzzle).unwrap();
        assert_eq!(answers.len(), 1, "{puzzle:?}");
        let shorter = solver.answers(&Puzzle { moves: puzzle.moves - 1, ..puzzle }).unwrap();
        assert!(if puzzle.goal == Goal::Survive { shorter.len() > 1 } else { shorter.is_empty() });

        let merged = puzzle.board.slide(answers[0]).merged();
        let is_obvious = legal_moves(&puzzle.board).all(|other| other.merged() <= merged);
        assert_eq!(is_obvious, puzzle.moves == 2, "{puzzle:?}");
    }
}

#[test]
fn the_page_gets_a_reply_to_every_first_move() {
    for puzzle in days().step_by(5).flatten() {
        let answer = Page.answer(&puzzle).unwrap();
        for way in legal_moves(&puzzle.board).map(|slide| slide.direction()) {
            let expected = if Some(way) == answer { Outcome::Playing } else { Outcome::Wrong };
            let reply = Page.reply(&puzzle, way).unwrap();
            assert_eq!((reply.outcome, reply.is_too_deep), (expected, false), "{puzzle:?}");
        }
    }
}

#[test]
fn each_day_gets_harder_has_both_kinds_and_repeats_no_board() {
    let mut boards = HashSet::new();
    for five in days() {
        assert!(matches!(five.map(|it| it.moves), [2, 3, 4, 5, 6 | 7]));
        let survives = five.iter().filter(|it| it.goal == Goal::Survive).count();
        assert!((1..=2).contains(&survives));
        assert!(five.iter().all(|it| boards.insert(it.board)));
    }
}

#[test]
fn a_released_day_never_changes_and_after_the_last_they_repeat() {
    let released: String = daily::FILE.split_inclusive('\n').take(RELEASED.0).collect();
    assert_eq!(checksum(released.as_bytes()), RELEASED.1);
    assert_eq!(day(0).map(|it| daily::write(&it)).join(" "), released.lines().next().unwrap());
    assert_eq!(day(daily::FILE.lines().count() + 3), day(3));
}
