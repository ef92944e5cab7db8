//! Every reason that a review can give is checked against the boards, by other means than it was found.

use std::cell::RefCell;
use std::collections::HashMap;

use dial2048_coach::review::reason_against;
use dial2048_core::puzzle::{Flaw, Reason};
use dial2048_core::rules::{Odds, Tile};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;

type Grid = Vec<Vec<u64>>;

fn grid(board: &Board) -> Grid {
    let values: Vec<u64> = board.cells().iter().map(|it| it.map_or(0, Tile::value)).collect();
    values.chunks(board.size().side()).map(<[u64]>::to_vec).collect()
}

fn columns(grid: &Grid) -> Grid {
    (0..grid.len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

fn count(grid: &Grid, value: u64) -> usize {
    grid.iter().flatten().filter(|&&it| it == value).count()
}

fn largest(grid: &Grid) -> u64 {
    *grid.iter().flatten().max().unwrap()
}

fn has_in_corner(grid: &Grid, value: u64) -> bool {
    let last = grid.len() - 1;
    [grid[0][0], grid[0][last], grid[last][0], grid[last][last]].contains(&value)
}

fn are_side_by_side(grid: &Grid, one: u64, other: u64) -> bool {
    let in_line =
        |line: &Vec<u64>| line.windows(2).any(|it| it == [one, other] || it == [other, one]);
    grid.iter().any(in_line) || columns(grid).iter().any(in_line)
}

/// Whether two of `value` have nothing but empty cells between them.
fn can_merge(lines: &Grid, value: u64) -> bool {
    let tiles = |line: &Vec<u64>| Vec::from_iter(line.iter().copied().filter(|&it| it > 0));
    lines.iter().any(|line| tiles(line).windows(2).any(|it| it == [value, value]))
}

fn merges(grid: &Grid, direction: Direction, value: u64) -> bool {
    can_merge(&if matches!(direction, Left | Right) { grid.clone() } else { columns(grid) }, value)
}

/// The chance that the game is over after `spawns` more tiles, each in any empty cell.
fn chance_of_end(board: &Board, odds: Odds, spawns: usize) -> f64 {
    let values = grid(board).concat();
    let empty: Vec<usize> = (0..values.len()).filter(|&cell| values[cell] == 0).collect();
    if spawns == 0 || empty.is_empty() {
        return f64::from(Direction::ALL.iter().all(|&way| board.slide(way).is_blocked()));
    }
    let mut sum = 0.0;
    for &cell in &empty {
        for (tile, weight) in Odds::TILES.into_iter().zip(odds.weights()) {
            let mut values = values.clone();
            values[cell] = tile.value();
            let later = chance_of_end(&Board::from_values(&values).unwrap(), odds, spawns - 1);
            sum += later * f64::from(weight) / f64::from(Odds::TOTAL);
        }
    }
    sum / empty.len() as f64
}

fn is_proved(reason: Reason, question: &Question, played: Direction, better: Direction) -> bool {
    let slides = [played, better].map(|direction| *question.board.slide(direction).board());
    let (before, [worse, best]) = (grid(&question.board), slides.each_ref().map(grid));
    let lacks_pair = |value: u64| {
        !merges(&before, played, value)
            && Direction::ALL.iter().all(|&way| !merges(&worse, way, value))
    };
    let only_best_has_corner = |value: u64| {
        [&before, &worse, &best].map(largest) == [value; 3]
            && has_in_corner(&best, value)
            && !has_in_corner(&worse, value)
    };
    let tile = reason.tile;
    match reason.flaw {
        Flaw::RisksLock => {
            let odds = question.rules.odds(question.level);
            let [risk, other] = slides.map(|it| chance_of_end(&it, odds, question.rules.spawns()));
            question.moves_left != Some(1) && other == 0.0 && risk > 0.0
        }
        Flaw::LeavesCorner => {
            has_in_corner(&before, tile.value()) && only_best_has_corner(tile.value())
        }
        Flaw::MissesCorner => {
            !has_in_corner(&before, tile.value()) && only_best_has_corner(tile.value())
        }
        Flaw::MissesMerge => merges(&before, better, tile.value()) && lacks_pair(tile.value()),
        Flaw::MissesPair => {
            are_side_by_side(&best, tile.value(), tile.value()) && lacks_pair(tile.value())
        }
        Flaw::PartsLargest => {
            let top = tile.value();
            let next = before.concat().into_iter().filter(|&it| it < top).max().unwrap();
            largest(&before) == top
                && [&before, &best, &worse].map(|it| are_side_by_side(it, top, next))
                    == [true, true, false]
                && [top, next].iter().all(|&value| !merges(&before, played, value))
        }
        Flaw::LeavesNoPair => {
            let tiles = |grid: &Grid| grid.concat().into_iter().filter(|&it| it > 0);
            tiles(&best).any(|it| are_side_by_side(&best, it, it))
                && tiles(&worse)
                    .all(|it| !can_merge(&worse, it) && !can_merge(&columns(&worse), it))
        }
        Flaw::LeavesLessRoom => count(&worse, 0) + 2 <= count(&best, 0),
    }
}

/// Boards from half empty to full, with few enough kinds of tile for merges to be common.
fn any_choice() -> impl Strategy<Value = (Question, Direction, Direction)> {
    let board = (3..=6_usize, 1..12_u32, 3..10_u32).prop_flat_map(|(side, crowding, top)| {
        let cell = prop_oneof![1 => Just(0), crowding => (1..=top).prop_map(|rank| 1_u64 << rank)];
        prop::collection::vec(cell, side * side)
    });
    let direction = || prop::sample::select(&Direction::ALL);
    let parts = (
        board,
        prop::sample::select(RuleSet::ALL),
        0..=100_u8,
        1..4_usize,
        direction(),
        direction(),
    );
    parts.prop_filter_map("a board has tiles", |(values, rules, level, left, played, better)| {
        let (board, level) = (Board::from_values(&values).ok()?, Level::new(level)?);
        let moves_left = rules.move_limit().map(|_| left);
        Some((Question { board, rules, level, moves_left, budget: 0 }, played, better))
    })
}

#[test]
fn every_kind_of_reason_is_borne_out_by_the_boards() {
    let seen = RefCell::new(HashMap::new());
    let config = ProptestConfig {
        cases: 40_000,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let check = |(question, played, better): (Question, Direction, Direction)| {
        if let Some(reason) = reason_against(&question, played, better) {
            prop_assert!(
                is_proved(reason, &question, played, better),
                "{reason:?}\n{}",
                question.board
            );
            *seen.borrow_mut().entry(reason.flaw).or_insert(0) += 1;
        }
        Ok(())
    };
    TestRunner::new(config).run(&any_choice(), check).unwrap();
    let seen = seen.into_inner();
    assert!(seen.len() == 8 && seen.values().all(|&cases| cases >= 100), "{seen:?}");
}

#[test]
fn the_plainest_fault_is_named_and_none_is_made_up() {
    let reason = |flaw, value| Some(Reason { flaw, tile: Tile::new(value).unwrap() });
    let cases = [
        // A 2 merges with the one below it, and a 4 with nothing.
        ("8 32 . / 2 16 64 / 16 8 16", Right, Direction::Up, reason(Flaw::RisksLock, 64)),
        ("2 . . / 4 . . / 64 . 8", Right, Left, reason(Flaw::LeavesCorner, 64)),
        ("16 16 . / . 2 . / . . 64", Down, Right, reason(Flaw::MissesMerge, 16)),
        // The 16s can still merge after it.
        ("16 16 . / . . . / . . 64", Down, Right, None),
    ];
    for (board, played, better, reason) in cases {
        assert_eq!(
            reason_against(&question(RuleSet::Classic, board), played, better),
            reason,
            "{board}"
        );
    }
}
