//! The words that pass between the page and the worker.

use dial2048_coach::protocol::Reason;
use dial2048_coach::protocol::{Answer, Line, Query};
use dial2048_core::rules::Tile;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn any_question() -> impl Strategy<Value = Question> {
    let ranks = (3..=6_usize).prop_flat_map(|side| prop::collection::vec(0..=30_u32, side * side));
    let ranks = ranks.prop_filter("a board needs a tile", |ranks| ranks.iter().any(|&it| it > 0));
    let rules = prop::sample::select(RuleSet::ALL);
    let parts = (ranks, rules, 0..=100_u8, 0..=500_usize, any::<u32>());
    parts.prop_map(|(ranks, rules, level, left, budget)| {
        let moves_left = rules.move_limit().map(|_| left);
        let values: Vec<u64> = ranks.iter().map(|rank| 1 << rank & !1).collect();
        let board = Board::from_values(&values).unwrap();
        Question { board, rules, level: Level::new(level).unwrap(), moves_left, budget }
    })
}

fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL)
}

fn any_reason() -> impl Strategy<Value = Reason> {
    (1..=30_u8, 1..=30_u8).prop_flat_map(|(one, other)| {
        let [tile, next] = [one, other].map(|rank| Tile::from_rank(rank).unwrap());
        prop::sample::select(vec![
            Reason::RisksLock(one),
            Reason::LeavesCorner(tile),
            Reason::MissesMerge(tile),
            Reason::PartsLargest(tile, next),
            Reason::MissesPair(tile),
            Reason::MissesCorner(tile),
            Reason::LeavesLessRoom(one.into(), other.into()),
            Reason::LeavesNoPair,
        ])
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_query_survives_the_wire(
        id: u32,
        question in any_question(),
        moves in prop::array::uniform2(any_direction()),
    ) {
        for query in [Query::Advice(question), Query::Lines(question, moves)] {
            prop_assert_eq!(Query::decode(&query.encode(id)), Some((id, query)));
        }
    }

    #[test]
    fn lines_survive_the_wire(
        id: u32,
        seeds: [u32; 2],
        outlooks: [u16; 2],
        moves in prop::array::uniform2(prop::array::uniform(prop::option::of(any_direction()))),
    ) {
        let line = |it: usize| Line { seed: seeds[it], moves: moves[it], outlook: outlooks[it] };
        let answer = Answer::Lines([0, 1].map(line));
        prop_assert_eq!(Answer::decode(&answer.encode(id)), Some((id, answer)));
    }

    #[test]
    fn advice_survives_the_wire(
        id: u32,
        outlooks in prop::array::uniform4(prop::option::of(0..u32::MAX)),
        dial in prop::option::of(0..=100_u8),
        dial_cost: u32,
        reasons in prop::array::uniform4(prop::option::of(any_reason())),
    ) {
        let dial = dial.and_then(Level::new);
        let answer = Answer::Advice(Advice { outlooks, dial, dial_cost, reasons });
        prop_assert_eq!(Answer::decode(&answer.encode(id)), Some((id, answer)));
    }

    #[test]
    fn a_question_with_a_word_out_of_range_is_refused(
        question in any_question(),
        place: prop::sample::Index,
        garbage in prop_oneof![101..600_u32, 600..=u32::MAX],
    ) {
        let mut words = Query::Lines(question, [Down, Left]).encode(1);
        // Any id and any budget will do.
        let place = 2 + place.index(words.len() - 2);
        let is_moves_left = place == 4 && Some(garbage as usize) <= question.rules.move_limit();
        prop_assume!(!is_moves_left);
        words[place] = garbage;
        prop_assert_eq!(Query::decode(&words), None);
    }

    #[test]
    fn a_message_of_the_wrong_length_is_refused(question in any_question(), length in 0..50_usize) {
        let mut words = Query::Advice(question).encode(1);
        let right_length = words.len();
        words.resize(length, 0);
        prop_assert_eq!(Query::decode(&words).is_some(), [right_length, right_length + 2].contains(&length));
        prop_assert_eq!(Answer::decode(&words).is_some(), [11, 19].contains(&length));
    }
}
