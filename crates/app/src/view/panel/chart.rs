//! The chart of a review: how safe the board was over the game, with a mark for each mistake.

use dial2048_coach::protocol::Mistake;
use dial2048_kit::Row;

use crate::chart;
use crate::ids::Slot;
use crate::parts::reviews::Reviewed;

/// The one row of an element that holds the chart.
pub fn plot(reviewed: &Reviewed) -> Row {
    let percents = Vec::from_iter(reviewed.findings.chart.iter().map(|&it| u64::from(it)));
    let line = chart::line(&percents, 100);
    let area = format!("0,100 {line}300,100");
    Row::default().attribute(Slot::Area, "points", &area).attribute(Slot::Line, "points", &line)
}

/// Each stands on the line, so many thousandths from the left and percent from the foot. `current` is
/// the number of moves before the position on show.
pub fn marks(reviewed: &Reviewed, current: Option<usize>) -> Vec<Row> {
    let heights = &reviewed.findings.chart;
    let mark = |mistake: &Mistake| {
        let x = 1000 * mistake.index / reviewed.game.moves().max(1);
        let height = heights.get((x * heights.len().saturating_sub(1) + 500) / 1000);
        Row::default()
            .attribute(Slot::Row, "data-cost", &mistake.cost.to_string())
            .flag(Slot::Row, "data-moment", mistake.exercise.is_some())
            .flag(Slot::Row, "data-current", Some(mistake.index) == current)
            .style("--x", x)
            .style("--y", height.copied().unwrap_or(0).into())
    };
    reviewed.findings.mistakes.iter().map(mark).collect()
}
