//! The words that pass between the page and the worker.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn any_question() -> impl Strategy<Value = Question> {
    let ranks = (3..=6_usize).prop_flat_map(|side| prop::collection::vec(0..=30_u32, side * side));
    let rules = prop::sample::select(RuleSet::ALL);
    let parts = (ranks, rules, 0..=100_u8, 0..=500_usize, any::<u32>());
    parts.prop_map(|(ranks, rules, level, left, budget)| {
        let moves_left = rules.move_limit().map(|_| left);
        let values: Vec<u64> = ranks.iter().map(|rank| 1 << rank & !1).collect();
        let board = Board::from_values(&values).unwrap();
        Question { board, rules, level: Level::new(level).unwrap(), moves_left, budget }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_question_survives_the_wire(id: u32, question in any_question()) {
        prop_assert_eq!(Question::decode(&question.encode(id)), Some((id, question)));
    }

    #[test]
    fn advice_survives_the_wire(
        id: u32,
        outlooks in prop::array::uniform4(prop::option::of(0..u32::MAX)),
        dial in prop::option::of(0..=100_u8),
    ) {
        let advice = Advice { outlooks, dial: dial.and_then(Level::new) };
        prop_assert_eq!(Advice::decode(&advice.encode(id)), Some((id, advice)));
    }

    #[test]
    fn a_question_with_a_word_out_of_range_is_refused(
        question in any_question(),
        place: prop::sample::Index,
        garbage in prop_oneof![101..600_u32, 600..=u32::MAX],
    ) {
        let mut words = question.encode(1);
        // Any id and any budget will do.
        let place = 2 + place.index(words.len() - 2);
        let is_moves_left = place == 4 && Some(garbage as usize) <= question.rules.move_limit();
        prop_assume!(!is_moves_left);
        words[place] = garbage;
        prop_assert_eq!(Question::decode(&words), None);
    }

    #[test]
    fn a_message_of_the_wrong_length_is_refused(question in any_question(), length in 0..50_usize) {
        let mut words = question.encode(1);
        let right_length = words.len();
        words.resize(length, 0);
        prop_assert_eq!(Question::decode(&words).is_some(), length == right_length);
        prop_assert_eq!(Advice::decode(&words).is_some(), length == 6);
    }
}
