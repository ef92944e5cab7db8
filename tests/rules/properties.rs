//! What holds on every board.

use dial2048::rules::{Board, Direction, Level, Odds, Position, RuleSet, Turn};
use proptest::prelude::*;

use crate::strategies::{boards, rule_sets, seeded, turns};

fn values(board: &Board) -> Vec<u64> {
    board.cells().iter().map(|tile| tile.map_or(0, |tile| tile.value())).collect()
}

fn rotated_clockwise(values: &[u64]) -> Vec<u64> {
    let side = values.len().isqrt();
    (0..values.len()).map(|cell| values[(side - 1 - cell % side) * side + cell / side]).collect()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_tile_sum_grows_only_by_spawns(board in boards(), rules in rule_sets(), turn in turns(), seed: u64) {
        let mut position = Position::from_board(rules, board, seed);
        let spawned: u64 = position.step(turn).map_or(0, |step| step.spawns().map(|spawn| spawn.tile.value()).sum());
        prop_assert_eq!(values(position.board()).iter().sum::<u64>(), values(&board).iter().sum::<u64>() + spawned);
    }

    #[test]
    fn the_four_directions_agree_under_rotation(board in boards(), index in 0..4_usize) {
        let turned = Board::from_values(&rotated_clockwise(&values(&board))).unwrap();
        let (slide, turned_slide) = (board.slide(Direction::ALL[index]), turned.slide(Direction::ALL[(index + 1) % 4]));
        prop_assert_eq!(rotated_clockwise(&values(slide.board())), values(turned_slide.board()));
        prop_assert_eq!(slide.merged(), turned_slide.merged());
    }

    #[test]
    fn movements_and_spawns_rebuild_the_board(board in boards(), rules in rule_sets(), turn in turns(), seed: u64) {
        let mut position = Position::from_board(rules, board, seed);
        let Some(step) = position.step(turn) else { return Ok(()) };
        let (mut before, mut after) = (values(&board), vec![0; board.cells().len()]);
        for movement in step.slide().movements() {
            prop_assert_eq!(std::mem::take(&mut before[movement.from]), movement.tile.value());
            prop_assert_eq!(after[movement.to], if movement.merged { movement.tile.value() } else { 0 });
            after[movement.to] += movement.tile.value();
        }
        for spawn in step.spawns() {
            prop_assert_eq!(std::mem::replace(&mut after[spawn.cell], spawn.tile.value()), 0);
        }
        prop_assert!(before.iter().all(|&value| value == 0), "every tile is reported");
        prop_assert_eq!(after, values(position.board()));
    }

    #[test]
    fn the_game_is_over_exactly_when_no_move_changes_it(board in boards(), rules in rule_sets()) {
        let can_move = Direction::ALL.into_iter().any(|direction| {
            Position::from_board(rules, board, 0).step(Turn::new(direction, Level::MIN)).is_some()
        });
        prop_assert_eq!(board.is_locked(), !can_move);
    }

    #[test]
    fn a_board_reads_back_as_it_prints(board in boards()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}

/// Within 4.5 standard deviations, and exactly for what is impossible.
fn assert_frequency(observed: u32, trials: u32, chance: f64, what: &str) {
    let expected = f64::from(trials) * chance;
    let allowed = 4.5 * (expected * (1.0 - chance)).sqrt();
    assert!(
        (f64::from(observed) - expected).abs() <= allowed,
        "{what}: {observed}, not about {expected}"
    );
}

#[test]
fn spawns_follow_the_odds_and_pick_every_empty_cell_equally() {
    let board: Board = ". . 64 / . . . / . . .".parse().unwrap();
    for &rules in RuleSet::ALL {
        for level in [0, 20, 59, 61, 79, 80, 83, 100].map(|level| Level::new(level).unwrap()) {
            let (mut by_tile, mut by_cell, mut trials) = ([0; 4], [0; 9], 0);
            for seed in 0..50_000 {
                let step = Position::from_board(rules, board, seed)
                    .step(Turn::new(Direction::Left, level));
                for spawn in step.unwrap().spawns() {
                    by_tile[Odds::TILES.iter().position(|&tile| tile == spawn.tile).unwrap()] += 1;
                    by_cell[spawn.cell] += 1;
                    trials += 1;
                }
            }
            let what = format!("{rules:?} at {level:?}");
            for (observed, weight) in by_tile.into_iter().zip(rules.odds(level).weights()) {
                assert_frequency(
                    observed,
                    trials,
                    f64::from(weight) / f64::from(Odds::TOTAL),
                    &what,
                );
            }
            for (cell, observed) in by_cell.into_iter().enumerate() {
                assert_frequency(observed, trials, if cell == 0 { 0.0 } else { 1.0 / 8.0 }, &what);
            }
        }
    }
}
