//! The chart of a review: how the coach rated the board over the game, and the moments that mattered.

use dial2048_coach::review::Mistake;
use dial2048_kit::Row;

use crate::chart;
use crate::ids::Slot;
use crate::reviewed::{MOMENTS, Reviewed};

/// Ratings count in thousandths.
const TOP: u64 = 1000;

/// The one row of an element that holds the chart.
pub fn plot(reviewed: &Reviewed) -> Vec<Row> {
    let findings = &reviewed.findings;
    let ratings = chart::lowest_by_column(&findings.ratings);
    let line = chart::line(&ratings, TOP);
    let dots: String = findings
        .mistakes
        .iter()
        .map(|mistake| {
            let (x, y) = place_of(mistake, reviewed);
            format!("M{},{y}h0", 3 * x / 10)
        })
        .collect();
    let row = Row::default()
        .attribute(Slot::Area, "points", &format!("0,100 {line}300,100"))
        .attribute(Slot::Line, "points", &line)
        .attribute(Slot::Dots, "d", &dots);
    vec![row]
}

/// A numbered pin for each of the moments that mattered.
pub fn pins(reviewed: &Reviewed) -> Vec<Row> {
    let moments = reviewed.findings.mistakes.iter().take(MOMENTS);
    let pin = |(nth, mistake): (usize, &Mistake)| {
        let (x, y) = place_of(mistake, reviewed);
        Row::default().text(Slot::Row, &nth.to_string()).style("--x", x).style("--y", y)
    };
    (1..).zip(moments).map(pin).collect()
}

/// A mistake stands at the rating that it left: in thousandths from the left, and percent from the top.
fn place_of(mistake: &Mistake, reviewed: &Reviewed) -> (usize, usize) {
    let rating = usize::from(mistake.advice.outlook().saturating_sub(mistake.cost()));
    (1000 * mistake.index / reviewed.game.moves(), 100 - rating / 10)
}
