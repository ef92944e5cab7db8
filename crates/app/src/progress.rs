//! What the reviews of a player's games say together.

use std::cmp::Ordering;

use dial2048_core::date::Date;
use dial2048_core::puzzle::{Exercise, Topic};
use dial2048_core::rules::Size;
use dial2048_store::GameReview;

/// The chart and the trends are of so many of the latest games.
const GAMES_SHOWN: usize = 40;
/// What a player usually gets is the mean of so many.
const GAMES_AVERAGED: usize = 10;
/// Fewer games make no "usually", and fewer mistakes no "most common".
const SEVERAL: usize = 3;
/// So many moments are retried at one go.
pub const RETRIES: usize = 5;

/// Each game's accuracy, the oldest first.
pub fn accuracies(reviews: &[GameReview], size: Size) -> Vec<u64> {
    comparable(reviews, size).iter().filter_map(|it| it.accuracy.map(u64::from)).collect()
}

/// The mean of the last few.
pub fn recent(accuracies: &[u64]) -> Option<u64> {
    let recent = latest(accuracies, GAMES_AVERAGED);
    recent.iter().sum::<u64>().checked_div(recent.len() as u64)
}

/// The same, if there are enough to speak of a habit.
pub fn usual(accuracies: &[u64]) -> Option<u64> {
    recent(accuracies).filter(|_| accuracies.len() >= SEVERAL)
}

/// What the accuracy was at first, if it has really risen or fallen since.
pub fn changed_from(accuracies: &[u64]) -> Option<u64> {
    let at_first = recent(&accuracies[..GAMES_AVERAGED.min(accuracies.len() / 2)])?;
    let change = recent(accuracies)?.cmp(&at_first);
    (change.is_ne() && trend(accuracies) == change).then_some(at_first)
}

/// The kind of mistake that is made most, and which way it is going. That is counted for each choice and
/// not for each move, since a higher dial brings more choices.
pub fn commonest_mistake(reviews: &[GameReview], size: Size) -> Option<(Topic, Ordering)> {
    let reviews = comparable(reviews, size);
    let total = |topic: Topic| {
        reviews.iter().map(|it| it.topics[topic as usize]).fold(0, u64::saturating_add)
    };
    let topic = Topic::ALL.into_iter().max_by_key(|&topic| total(topic))?;
    let rate =
        |it: &&GameReview| it.topics[topic as usize].saturating_mul(10_000) / it.choices.max(1);
    (total(topic) >= SEVERAL as u64)
        .then(|| (topic, trend(&Vec::from_iter(reviews.iter().map(rate)))))
}

/// The moments that have come back: those that were missed before, and then those of the latest games.
pub fn due(reviews: &[GameReview], today: Date) -> Vec<Exercise> {
    let all = reviews.iter().rev().flat_map(|it| &it.moments).filter(|(_, it)| it.is_due(today));
    let with_miss = |wanted| all.clone().filter(move |(_, it)| it.was_missed() == wanted);
    with_miss(true).chain(with_miss(false)).map(|&(exercise, _)| exercise).collect()
}

/// The Mann–Kendall test: how many more pairs of values rise than fall, against what chance would give.
/// It is `Equal` unless a player who never changes would get such a run less than once in a hundred.
fn trend(values: &[u64]) -> Ordering {
    let rises = |(index, value): (usize, &u64)| -> i64 {
        values[..index].iter().map(|earlier| value.cmp(earlier) as i64).sum()
    };
    let (surplus, n): (i64, _) = (values.iter().enumerate().map(rises).sum(), values.len() as i64);
    // Its variance is n(n − 1)(2n + 5) / 18, and 2.58 deviations squared is 120 / 18.
    let is_clear = 18 * 18 * surplus * surplus >= 120 * n * (n - 1) * (2 * n + 5);
    if is_clear { surplus.cmp(&0) } else { Ordering::Equal }
}

/// The latest games of one size that were long enough to have an accuracy.
fn comparable(reviews: &[GameReview], size: Size) -> Vec<&GameReview> {
    let all = Vec::from_iter(reviews.iter().filter(|it| it.size == size && it.accuracy.is_some()));
    latest(&all, GAMES_SHOWN).to_vec()
}

fn latest<T>(all: &[T], count: usize) -> &[T] {
    &all[all.len().saturating_sub(count)..]
}
