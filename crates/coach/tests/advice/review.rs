//! Whole games, reviewed as the page reviews them.

use dial2048_coach::protocol::{Answer, FULL_OUTLOOK, Findings, Query};
use dial2048_coach::review::{Review, reason_against};
use dial2048_core::game::{Game, Setup};
use dial2048_core::puzzle::{Exercise, Goal};
use dial2048_solver::Solver;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::*;

/// Plays up to `moves` moves with the dial at `level`.
fn game_of(
    setup: Setup,
    level: Level,
    moves: usize,
    mut choose: impl FnMut(&Question) -> Option<Direction>,
) -> Game {
    let mut game = Game::new(setup);
    while game.moves() < moves
        && let Some(direction) = choose(&Question::about(&game, level, PLAY_BUDGET))
    {
        game.keep_going();
        if game.play(Turn::new(direction, level)).is_none() {
            break;
        }
    }
    game
}

fn careless_game((rules, size, level): (RuleSet, Size, Level), seed: u64) -> Game {
    game_of(Setup::new(rules, size, level, seed), level, usize::MAX, careless())
}

/// The coach, less a share of moves made at random.
fn slipping(
    coach: &mut Coach,
    percent: u8,
    seed: u64,
) -> impl FnMut(&Question) -> Option<Direction> {
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(!seed);
    move |question| {
        let advice = coach.advise(&Question { budget: 1000, ..*question });
        let legal = Direction::ALL.into_iter().filter(|&way| advice.outlook_of(way).is_some());
        if whims.random_range(0..100) < percent { legal.choose(&mut whims) } else { advice.best() }
    }
}

fn review_by(game: &Game, advise: impl FnMut(&Question) -> Advice) -> Findings {
    Review::new(game.clone()).finish(advise)
}

fn review(coach: &mut Coach, game: &Game) -> Findings {
    review_by(game, |question| coach.advise(question))
}

/// The position after so many moves, as a hint would ask about it, and the move made in it.
fn position(game: &Game, moves: usize) -> (Question, Direction) {
    let (mut before, turn) = (game.clone(), game.turns()[moves]);
    before.seek(moves);
    (Question::about(&before, turn.level, PLAY_BUDGET), turn.direction)
}

/// Games that even the coach loses soon: every rule set on 3×3, and Twin at its hardest on 4×4.
fn short_setups() -> impl Iterator<Item = (RuleSet, Size, Level)> {
    let twin = (RuleSet::Twin, Size::default(), Level::new(80).unwrap());
    every_setup().filter(|(_, size, _)| size.side() == 3).chain([twin])
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn an_autoplayed_game_is_faultless_from_first_move_to_last() {
    let mut coach = Coach::new();
    for (rules, size, level) in short_setups() {
        let best = |question: &Question| coach.advise(question).best();
        let game = game_of(Setup::new(rules, size, level, 1), level, usize::MAX, best);
        let findings = review(&mut coach, &game);
        assert_eq!((findings.accuracy, findings.mistakes.len()), (Some(100), 0), "{rules:?}");
    }
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn autoplay_that_works_the_dial_loses_nothing_by_it() {
    let mut coach = Coach::new();
    let mut game = Game::new(Setup::new(RuleSet::Sprint, Size::ALL[0], Level::MAX, 2));
    while !game.state().is_finished() {
        let level = coach.advise(&Question::about(&game, Level::MIN, PLAY_BUDGET)).dial.unwrap();
        let best = coach.advise(&Question::about(&game, level, PLAY_BUDGET)).best().unwrap();
        game.play(Turn::new(best, level));
        game.keep_going();
    }
    assert_ne!(game.level_range(), Some((Level::MAX, Level::MAX)));
    assert_eq!(review(&mut coach, &game).dial.unwrap().points, 0);
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn accuracy_rises_as_random_moves_get_fewer() {
    let mut coach = Coach::new();
    let level = Level::default();
    let medians = [100, 60, 40, 25, 12].map(|percent| {
        // A game that is lost very soon has no accuracy, and the next seed takes its place.
        let accuracies = (0..10).filter_map(|seed| {
            let setup = Setup::new(RuleSet::Variable, Size::default(), level, seed);
            let game = game_of(setup, level, 250, slipping(&mut coach, percent, seed));
            review(&mut coach, &game).accuracy
        });
        let mut five = Vec::from_iter(accuracies.take(5));
        five.sort_unstable();
        assert_eq!(five.len(), 5);
        five[2]
    });
    assert!(medians[0] <= 30 && medians.is_sorted_by(|low, high| low < high), "{medians:?}");
}

#[test]
fn forced_moves_earn_nothing() {
    let game = careless_game((RuleSet::Classic, Size::default(), Level::MIN), 1);
    // The first `choices` moves are the best or the worst of two by turns. The rest are forced.
    let accuracy = |choices: usize| {
        let mut review = Review::new(game.clone());
        for (index, turn) in game.turns().iter().enumerate() {
            let played = turn.direction as usize;
            let mut outlooks = [None; 4];
            outlooks[played] = Some(FULL_OUTLOOK / 2);
            if index < choices {
                outlooks[(played + 1) % 4] =
                    Some(if index.is_multiple_of(4) { FULL_OUTLOOK } else { 0 });
            }
            review.step(|_| Advice { outlooks, ..Advice::default() });
        }
        review.finish(|_| unreachable!()).accuracy
    };
    assert_eq!([0, 8, 12, 40].map(accuracy), [None, None, Some(50), Some(50)]);
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn a_careless_game_has_mistakes_worst_first_but_not_at_most_moves() {
    let mut coach = Coach::new();
    // On a large board, only Twin ends soon.
    let ends_soon = |&(rules, size, _): &(_, Size, _)| size.side() <= 4 || rules == RuleSet::Twin;
    for setup in every_setup().filter(ends_soon) {
        let game = careless_game(setup, 3);
        let mistakes = review(&mut coach, &game).mistakes;
        assert!((1..game.moves() / 2).contains(&mistakes.len()), "{setup:?} {}", mistakes.len());
        assert!(mistakes.is_sorted_by(|worse, better| worse.cost >= better.cost));
        for mistake in mistakes {
            let (question, played) = position(&game, mistake.index);
            assert_eq!(mistake.cost, coach.advise(&question).cost(played));
        }
    }
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn the_first_look_lets_few_mistakes_through() {
    let mut coach = Coach::new();
    let (mut found, mut all) = (0, 0);
    for setup in every_setup().filter(|(_, size, _)| size.side() <= 4) {
        let game = careless_game(setup, 4);
        found += review(&mut coach, &game).mistakes.len();
        all += review_by(&game, |it| coach.advise(&Question { budget: PLAY_BUDGET, ..*it }))
            .mistakes
            .len();
    }
    assert!(all >= 30 && 100 * found >= 95 * all, "{found} of {all}");
}

#[test]
fn the_outlook_falls_where_a_game_was_lost() {
    let mut coach = Coach::new();
    for &rules in RuleSet::ALL {
        let game = careless_game((rules, Size::default(), Level::default()), 5);
        let mut chart = review(&mut coach, &game).chart;
        assert_eq!(chart.pop(), Some(0));
        let (early, late) = (&chart[..chart.len() / 2], &chart[chart.len() - 10..]);
        let lowest = |percents: &[u8]| *percents.iter().min().unwrap();
        assert!(chart[0] > 70 && lowest(late) + 10 < lowest(early), "{rules:?} {chart:?}");
    }
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn a_good_sprint_at_a_low_level_is_told_about_what_the_dial_cost() {
    let mut coach = Coach::new();
    let (mut shown, mut gap) = (0, 0);
    for seed in 0..4 {
        let [low, high] = [Level::MIN, Level::MAX].map(|level| {
            let setup = Setup::new(RuleSet::Sprint, Size::default(), level, seed);
            game_of(setup, level, usize::MAX, |question| coach.advise(question).best())
        });
        let cost = review(&mut coach, &low).dial.unwrap();
        assert!(cost.was_low);
        shown += cost.points;
        gap += high.position().score().total() - low.position().score().total();
    }
    assert!(4 * shown.abs_diff(gap) < gap, "{shown} for {gap}");
}

#[test]
fn a_dial_that_was_too_high_is_blamed() {
    let mut coach = Coach::new();
    let setup = Setup::new(RuleSet::Sprint, Size::default(), Level::MAX, 1);
    let game = game_of(setup, Level::MAX, usize::MAX, slipping(&mut coach, 25, 1));
    assert!(game.position().board().is_locked());
    let cost = review(&mut coach, &game).dial.unwrap();
    assert!(!cost.was_low && cost.points > 100, "{cost:?}");
}

#[test]
fn random_keys_are_not_told_that_the_dial_lost_them_much() {
    let mut coach = Coach::new();
    let setup = Setup::new(RuleSet::Sprint, Size::default(), Level::MIN, 1);
    let game = game_of(setup, Level::MIN, usize::MAX, slipping(&mut coach, 100, 1));
    assert!(review(&mut coach, &game).dial.unwrap().points < 100);
}

/// A room's clock ends a Sprint long before its last move.
#[test]
fn a_sprint_that_was_cut_short_says_nothing_of_the_dial() {
    let mut coach = Coach::new();
    let setup = Setup::new(RuleSet::Sprint, Size::default(), Level::default(), 1);
    let mut game = game_of(setup, Level::default(), 60, slipping(&mut coach, 10, 1));
    assert_eq!(review(&mut coach, &game).dial, None);
    game.end();
    assert_eq!(review(&mut coach, &game).dial, None);
}

#[test]
fn a_short_game_and_a_roomy_board_get_no_accuracy() {
    let mut coach = Coach::new();
    for (size, moves) in [(Size::default(), 39), (Size::ALL[3], 200)] {
        let setup = Setup::new(RuleSet::Variable, size, Level::default(), 1);
        let findings = review(&mut coach, &game_of(setup, Level::default(), moves, careless()));
        assert_eq!((findings.accuracy, findings.mistakes), (None, vec![]));
    }
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn every_moment_has_a_proof_or_a_reason_against_the_move_that_was_played() {
    let mut coach = Coach::new();
    let (mut proofs, mut reasons) = (0, 0);
    let setups = every_setup().filter(|(_, size, _)| size.side() <= 4);
    for (setup, seed) in setups.flat_map(|setup| [(setup, 6), (setup, 7)]) {
        let game = careless_game(setup, seed);
        let findings = review(&mut coach, &game);
        assert!(findings.moments().count() <= 3);
        for (index, exercise) in findings.moments() {
            let (question, played) = position(&game, index);
            let advice = coach.advise(&question);
            assert_eq!(*exercise.board(), question.board);
            match exercise {
                Exercise::Puzzle(puzzle) => {
                    let answers = Solver::new(u32::MAX).answers(&puzzle).unwrap();
                    assert!(
                        matches!(*answers, [only] if only != played && !advice.is_mistake(only))
                    );
                    assert!(puzzle.level == question.level && setup.0 != RuleSet::Twin);
                    // A missed Make alone is no moment.
                    assert!(advice.is_mistake(played) || puzzle.goal == Goal::Survive);
                    proofs += 1;
                }
                Exercise::Slip(slip) => {
                    assert_eq!(reason_against(&question, played, slip.better), Some(slip.reason));
                    assert!(slip.is_good[slip.better as usize] && !slip.is_good[played as usize]);
                    assert!(!slip.board.slide(slip.better).is_blocked());
                    reasons += 1;
                }
            }
        }
    }
    assert!(proofs >= 10 && reasons >= 10, "{proofs} and {reasons}");
}

#[test]
fn the_move_that_lost_the_game_is_a_moment_however_little_was_left_to_lose() {
    let board = "32 16 . / 8 16 8 / 16 8 32".parse().unwrap();
    let mut game = Game::new(Setup::practice(RuleSet::Classic, board, 7));
    game.play(Turn::new(Right, Level::MIN));
    let mut coach = Coach::new();
    let findings = review_by(&game, |question| {
        let outlooks = coach.advise(question).outlooks.map(|it| Some(it? / 1000));
        Advice { outlooks, ..Advice::default() }
    });
    assert_eq!((findings.mistakes[0].cost, findings.moments().count()), (1, 1));
}

#[test]
fn no_proof_goes_past_a_sprints_last_move_or_is_given_in_twin() {
    let mut coach = Coach::new();
    let mut proof = |rules, moves_left| {
        let board = "4 8 64 2 / 8 16 4 . / 8 128 32 8 / 1024 256 8 2";
        let question = Question { moves_left, level: Level::MIN, ..question(rules, board) };
        let answer = coach.answer(&Query::Study(question));
        let Some(Answer::Study(verdict)) = answer else { panic!() };
        verdict.proof.map(|(puzzle, answer)| (puzzle.moves, answer))
    };
    assert_eq!(proof(RuleSet::Variable, None), Some((5, Right)));
    assert_eq!(proof(RuleSet::Sprint, Some(4)), None);
    assert_eq!(proof(RuleSet::Twin, None), None);
}

#[test]
fn a_study_finds_the_proof_of_a_make() {
    let mut coach = Coach::new();
    for (board, moves, answer) in [
        ("256 128 64 16 / 2 16 32 16 / . . 2 2 / . . . 2", 6, Down),
        (". . 4 64 / . . 16 8 / 4 . 32 64 / . 2 16 16", 3, Left),
    ] {
        let study = coach.answer(&Query::Study(Question {
            level: Level::MIN,
            ..question(RuleSet::Classic, board)
        }));
        let Some(Answer::Study(verdict)) = study else { panic!() };
        assert_eq!(
            (verdict.proof.map(|(it, _)| it.moves), verdict.best()),
            (Some(moves), Some(answer))
        );
    }
}
