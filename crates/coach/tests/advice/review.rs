//! Whole games, reviewed as the page reviews them.

use dial2048_coach::protocol::FULL_OUTLOOK;
use dial2048_coach::review::{Findings, Habit, Mistake, Review, STRETCH};
use dial2048_core::game::{Game, Setup};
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

fn review_by(game: &Game, mut advise: impl FnMut(&Question) -> Advice) -> Findings {
    let mut review = Review::new(game.clone());
    while let Some(question) = review.question() {
        review.take_advice(advise(&question));
    }
    review.findings()
}

fn review(coach: &mut Coach, game: &Game) -> Findings {
    review_by(game, |question| coach.advise(question))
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
    assert_eq!(review(&mut coach, &game).dial.unwrap().total(), 0);
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn accuracy_rises_as_random_moves_get_fewer() {
    let mut coach = Coach::new();
    let level = Level::default();
    let medians = [100, 60, 40, 25, 12].map(|percent| {
        let mut accuracies = [0, 1, 2, 3, 4].map(|seed| {
            let setup = Setup::new(RuleSet::Variable, Size::default(), level, seed);
            let game = game_of(setup, level, 250, slipping(&mut coach, percent, seed));
            review(&mut coach, &game).accuracy.unwrap()
        });
        accuracies.sort_unstable();
        accuracies[2]
    });
    assert!(medians[0] <= 30 && medians.is_sorted_by(|low, high| low < high), "{medians:?}");
}

#[test]
fn forced_moves_earn_nothing() {
    let game = careless_game((RuleSet::Classic, Size::default(), Level::MIN), 1);
    // The first `choices` moves are the best or the worst of two by turns. The rest are forced.
    let accuracy = |choices: usize| {
        let mut review = Review::new(game.clone());
        while review.question().is_some() {
            let index = review.game().moves();
            let played = game.turns()[index].direction as usize;
            let mut outlooks = [None; 4];
            outlooks[played] = Some(FULL_OUTLOOK / 2);
            if index < choices {
                outlooks[(played + 1) % 4] =
                    Some(if index.is_multiple_of(4) { FULL_OUTLOOK } else { 0 });
            }
            review.take_advice(Advice { outlooks, ..Advice::default() });
        }
        review.findings().accuracy
    };
    assert_eq!([0, 4, 40].map(accuracy), [None, Some(50), Some(50)]);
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
        assert!(mistakes.is_sorted_by(|worse, better| worse.cost() >= better.cost()));
        for mistake in mistakes {
            assert_eq!(
                (mistake.question.budget, mistake.advice),
                (PLAY_BUDGET, coach.advise(&mistake.question))
            );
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
        let mut chart = review(&mut coach, &game).ratings;
        assert_eq!((chart.pop(), chart.len()), (Some(0), game.moves()));
        let (early, late) = (&chart[..chart.len() / 2], &chart[chart.len() - 10..]);
        let lowest = |outlooks: &[u16]| *outlooks.iter().min().unwrap();
        assert!(chart[0] > 700 && lowest(late) + 100 < lowest(early), "{rules:?} {chart:?}");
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
        assert_eq!((cost.up.len(), cost.down.iter().sum::<u64>()), (500 / STRETCH, 0));
        shown += cost.total();
        gap += high.position().score().total() - low.position().score().total();
    }
    assert!(4 * shown.abs_diff(gap) < gap, "{shown} for {gap}");
}

#[test]
fn a_dial_that_was_too_high_is_blamed_where_the_board_was_full() {
    let mut coach = Coach::new();
    let setup = Setup::new(RuleSet::Sprint, Size::default(), Level::MAX, 1);
    let game = game_of(setup, Level::MAX, usize::MAX, slipping(&mut coach, 25, 1));
    assert!(game.position().board().is_locked());
    let cost = review(&mut coach, &game).dial.unwrap();
    let last: u64 = cost.down.iter().rev().take(3).sum();
    assert_eq!((cost.up.iter().sum::<u64>(), cost.down[0]), (0, 0));
    assert!(last > 100, "{cost:?}");
}

#[test]
fn random_keys_are_not_told_that_the_dial_lost_them_much() {
    let mut coach = Coach::new();
    let setup = Setup::new(RuleSet::Sprint, Size::default(), Level::MIN, 1);
    let game = game_of(setup, Level::MIN, usize::MAX, slipping(&mut coach, 100, 1));
    assert!(review(&mut coach, &game).dial.unwrap().total() < 100);
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn a_player_who_never_moves_up_is_told_so_unless_it_cost_them_only_once() {
    let mut coach = Coach::new();
    let setup = Setup::new(RuleSet::Classic, Size::default(), Level::MIN, 1);
    let anything_but_up = |question: &Question| {
        let mut advice = coach.advise(&Question { budget: 100, ..*question });
        let up = &mut advice.outlooks[Direction::Up as usize];
        *up = up.map(|_| 0);
        advice.best()
    };
    let game = game_of(setup, Level::MIN, usize::MAX, anything_but_up);
    let findings = review(&mut coach, &game);
    assert_eq!(findings.habit, Some(Habit::Shuns(Direction::Up)));
    assert_eq!(Habit::behind(&findings.mistakes[..1], game.turns()), None);
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn a_habit_is_behind_at_least_a_quarter_of_what_the_mistakes_cost() {
    let mut coach = Coach::new();
    let mut habits = 0;
    for seed in 0..20 {
        let game = careless_game((RuleSet::Classic, Size::default(), Level::MIN), seed);
        let Findings { mistakes, habit: Some(habit), .. } = review(&mut coach, &game) else {
            continue;
        };
        let cost = |it: &Mistake| u32::from(it.cost());
        let its: u32 = mistakes.iter().filter(|it| habit.shows_in(it)).map(cost).sum();
        assert!(4 * its >= mistakes.iter().map(cost).sum() && !matches!(habit, Habit::Shuns(_)));
        habits += 1;
    }
    assert!(habits >= 5, "{habits}");
}

/// Makes the largest merge, wherever that puts the largest tile, and favours no direction.
fn greedy(seed: u64) -> impl FnMut(&Question) -> Option<Direction> {
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(!seed);
    move |question| {
        let legal =
            Direction::ALL.into_iter().filter(|&way| !question.board.slide(way).is_blocked());
        legal.max_by_key(|&way| {
            let slide = question.board.slide(way);
            let largest = slide.movements().iter().filter(|it| it.merged).map(|it| it.tile).max();
            (largest, whims.random::<u32>())
        })
    }
}

#[test]
#[ignore = "it plays many whole games: scripts/test coach"]
fn a_greedy_player_is_told_of_the_corner_only_where_the_coach_keeps_to_one() {
    let mut coach = Coach::new();
    for (rules, side, keeps_corner) in
        [(RuleSet::Classic, 4, true), (RuleSet::Twin, 4, false), (RuleSet::Variable, 5, false)]
    {
        let (size, level) = (Size::new(side).unwrap(), Level::MAX);
        let mut adrift = 0;
        for seed in 0..8 {
            let game = game_of(Setup::new(rules, size, level, seed), level, 600, greedy(seed));
            let Findings { mistakes, habit, .. } = review(&mut coach, &game);
            assert!(habit.is_some() || !keeps_corner, "seed {seed}");
            adrift += usize::from(habit == Some(Habit::Adrift));
            for case in mistakes.iter().filter(|it| Habit::Adrift.shows_in(it)) {
                let is_out = |board: &Board| {
                    [0, 3, 12, 15].iter().all(|&at| board.cells()[at] != board.highest())
                };
                let before = case.question.board;
                assert!(
                    keeps_corner && (is_out(&before) || is_out(before.slide(case.played).board()))
                );
            }
        }
        assert_eq!(adrift > 0, keeps_corner, "{rules:?}");
    }
}
