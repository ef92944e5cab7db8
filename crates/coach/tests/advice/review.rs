//! Whole games, reviewed as the page reviews them.

use dial2048_coach::protocol::{LOST_OUTLOOK, REVIEW_BUDGET, SUSPECT_COST};

use super::*;

type Game = Vec<(Question, Direction)>;

/// The numbers of the moves that fail screening.
fn suspects(coach: &mut Coach, game: &Game) -> Vec<usize> {
    let is_suspect = |&number: &usize| {
        let (question, played) = game[number];
        coach.advise(&Question { budget: REVIEW_BUDGET, ..question }).cost(played) >= SUSPECT_COST
    };
    (0..game.len()).filter(is_suspect).collect()
}

fn is_mistake(coach: &mut Coach, (question, played): (Question, Direction)) -> bool {
    let advice = coach.advise(&Question { budget: PLAY_BUDGET, ..question });
    advice.cost(played) >= MISTAKE_COST && advice.outlook() >= LOST_OUTLOOK
}

fn mistakes(coach: &mut Coach, game: &Game) -> usize {
    suspects(coach, game).into_iter().filter(|&number| is_mistake(coach, game[number])).count()
}

/// Games that even the coach loses soon: every rule set on 3×3, and Twin at its hardest on 4×4.
fn short_setups() -> impl Iterator<Item = (RuleSet, Size, Level)> {
    let twin = (RuleSet::Twin, Size::default(), Level::new(80).unwrap());
    every_setup().filter(|(_, size, _)| size.side() == 3).chain([twin])
}

#[test]
fn an_autoplayed_game_has_few_suspects_and_no_mistakes_from_first_move_to_last() {
    let mut coach = Coach::new();
    for setup in short_setups() {
        let best = |q: &Question| coach.advise(&Question { budget: PLAY_BUDGET, ..*q }).best();
        let game: Game = play(setup, 1, best).collect();
        assert!(10 * suspects(&mut coach, &game).len() < game.len(), "{setup:?}");
        assert_eq!(mistakes(&mut coach, &game), 0, "{setup:?}");
    }
}

#[test]
fn a_careless_game_has_mistakes_but_not_at_most_moves() {
    let mut coach = Coach::new();
    // On a large board, only Twin ends soon.
    let ends_soon = |&(rules, size, _): &(_, Size, _)| size.side() <= 4 || rules == RuleSet::Twin;
    for setup in every_setup().filter(ends_soon) {
        let game: Game = play(setup, 3, careless()).collect();
        let mistakes = mistakes(&mut coach, &game);
        assert!((1..game.len() / 2).contains(&mistakes), "{setup:?} {mistakes}/{}", game.len());
    }
}

#[test]
fn screening_lets_few_mistakes_through() {
    let mut coach = Coach::new();
    let (mut found, mut all) = (0, 0);
    for setup in every_setup().filter(|(_, size, _)| size.side() <= 4) {
        let game: Game = play(setup, 4, careless()).collect();
        found += mistakes(&mut coach, &game);
        all += game.iter().filter(|&&turn| is_mistake(&mut coach, turn)).count();
    }
    assert!(all >= 30 && 100 * found >= 95 * all, "{found} of {all}");
}

#[test]
fn the_outlook_falls_where_a_game_was_lost() {
    let mut coach = Coach::new();
    for &rules in RuleSet::ALL {
        let setup = (rules, Size::default(), Level::default());
        let outlook = |(question, _)| coach.advise(&Question { budget: REVIEW_BUDGET, ..question });
        let chart: Vec<_> = play(setup, 5, careless()).map(outlook).map(|a| a.outlook()).collect();
        let (early, late) = (&chart[..chart.len() / 2], &chart[chart.len() - 10..]);
        let lowest = |outlooks: &[u16]| *outlooks.iter().min().unwrap();
        assert!(chart[0] > 700 && lowest(late) + 100 < lowest(early), "{rules:?} {chart:?}");
    }
}
