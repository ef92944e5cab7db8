//! The bytes that pass between the page and the worker.

use dial2048_coach::protocol::{Answer, Query};
use dial2048_core::game::{Game, Setup};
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

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_query_survives_the_wire(id: u32, question in any_question()) {
        for query in [Query::Advice(question), Query::Study(question)] {
            prop_assert_eq!(Query::decode(&query.encode(id)), Ok((id, query)));
        }
    }

    #[test]
    fn advice_survives_the_wire(
        id: u32,
        outlooks: [Option<u32>; 4],
        dial in prop::option::of(0..=100_u8),
        dial_cost: u32,
    ) {
        let answer = Answer::Advice(Advice { outlooks, dial: dial.and_then(Level::new), dial_cost });
        prop_assert_eq!(Answer::decode(&answer.encode(id)), Ok((id, answer)));
    }

    #[test]
    fn a_question_of_the_wrong_length_is_refused(question in any_question(), length in 0..60_usize) {
        let mut bytes = Query::Advice(question).encode(1);
        let right_length = bytes.len();
        bytes.resize(length, 0);
        prop_assert_eq!(Query::decode(&bytes).is_ok(), length == right_length);
    }
}

#[test]
fn the_answers_about_a_real_game_survive_the_wire() {
    let setup = (RuleSet::Sprint, Size::default(), Level::MAX);
    let mut game = Game::new(Setup::new(setup.0, setup.1, setup.2, 1));
    let mut queries = Vec::new();
    for (question, direction) in play(setup, 1, careless()) {
        game.play(Turn::new(direction, setup.2));
        queries.push(Query::Study(question));
    }
    queries.extend(std::iter::repeat_n(Query::review(&game), game.moves() / 25 + 1));

    let mut coach = Coach::new();
    let answers = Vec::from_iter(queries.iter().map(|query| {
        let answer = coach.answer(&Query::decode(&query.encode(7)).unwrap().1).unwrap();
        assert_eq!(Answer::decode(&answer.encode(7)), Ok((7, answer.clone())));
        answer
    }));
    let verdicts =
        answers.iter().filter_map(|it| if let Answer::Study(it) = it { Some(it) } else { None });
    assert!(verdicts.clone().any(|it| it.proof.is_some()));
    assert!(verdicts.clone().any(|it| it.reasons != [None; 4]));
    assert!(answers.contains(&Answer::Reviewing(25)));
    assert!(matches!(answers.last(), Some(Answer::Review(it)) if it.moments().count() > 0));
}
