//! Seeded inputs for property tests.

use dial2048::rules::{Board, Direction, Level, RuleSet, Size, Turn};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rule_sets() -> impl Strategy<Value = RuleSet> {
    select(RuleSet::ALL)
}

pub fn levels() -> impl Strategy<Value = Level> {
    (0..=100_u8).prop_map(|level| Level::new(level).unwrap())
}

pub fn turns() -> impl Strategy<Value = Turn> {
    (select(&Direction::ALL[..]), levels())
        .prop_map(|(direction, level)| Turn::new(direction, level))
}

/// Sparse, crowded and full boards, of few values or many.
pub fn boards() -> impl Strategy<Value = Board> {
    (select(&Size::ALL[..]), select(&[0.3, 0.8, 0.999][..]), 2..=30_u32)
        .prop_flat_map(|(size, filled, top)| {
            prop::collection::vec(prop::option::weighted(filled, 1..=top), size.cells())
        })
        .prop_filter_map("no tiles", |ranks| {
            let values: Vec<u64> =
                ranks.iter().map(|rank| rank.map_or(0, |rank| 1 << rank)).collect();
            Board::from_values(&values).ok()
        })
}
