//! The four directions, each with the coach's rating of it.

use dial2048_coach::protocol::Advice;
use dial2048_core::rules::Direction;
use dial2048_kit::Row;

use crate::controls::WAYS;
use crate::ids::Slot;
use crate::words::Words;

/// Without `advice` the rows keep their places, and have no ratings.
pub fn rows(advice: Option<&Advice>, words: &Words) -> Vec<Row> {
    let row = |direction: Direction| {
        let grade = advice.map_or("unknown", |advice| match advice.cost(direction) {
            _ if advice.outlook_of(direction).is_none() => "blocked",
            0 => "best",
            _ if advice.is_mistake(direction) => "bad",
            _ => "good",
        });
        Row::default()
            .attribute(Slot::Row, "class", grade)
            .attribute(Slot::Row, "data-direction", direction.name())
            .text(Slot::Title, words.direction(direction))
            .text(Slot::Detail, &advice.map(|it| Words::rating(it, direction)).unwrap_or_default())
    };
    WAYS.map(row).into()
}
