//! The chart of a review: how the coach rated the board over the game, and the moments that mattered.

use crate::chart;
use crate::ids::Slot;
use crate::reviewed::{MOMENTS, Reviewed};
use crate::view::bindings::Row;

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
            let (x, y) = place_of(reviewed, mistake.index);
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
    let pin = |(nth, index): (usize, usize)| {
        let (x, y) = place_of(reviewed, index);
        Row::default().text(Slot::Row, &nth.to_string()).style("--x", x).style("--y", y)
    };
    (1..).zip(moments.map(|mistake| mistake.index)).map(pin).collect()
}

/// Where the position after so many moves is: in thousandths from the left, and percent from the top.
fn place_of(reviewed: &Reviewed, moves: usize) -> (usize, usize) {
    let rating = usize::from(reviewed.findings.ratings[moves]);
    (1000 * moves / reviewed.game.moves(), 100 - rating / 10)
}
