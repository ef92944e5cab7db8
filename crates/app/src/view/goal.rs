//! The goal of the puzzle on the board, and a dot for each of its moves.

use dial2048_core::puzzle::{Exercise, Goal};
use dial2048_kit::{Row, View};
use dial2048_solver::Outcome;

use crate::app::App;
use crate::ids::Slot;
use crate::screens::OnBoard;

pub fn write(app: &App, view: &mut View) {
    let solving = app.screens.solving();
    let (puzzle, moves_made) = match solving.map(|it| (it.exercise, it.moves)) {
        Some((Exercise::Puzzle(puzzle), moves_made)) => (Some(puzzle), moves_made),
        _ => (None, 0),
    };
    let state = solving.map(|it| match it.outcome {
        Outcome::Playing => "playing",
        Outcome::Wrong => "wrong",
        Outcome::Solved => "solved",
    });
    let (kind, tile) = match puzzle.map(|it| it.goal) {
        Some(Goal::Make(tile)) => (Some("make"), Some(tile.value().to_string())),
        Some(Goal::Survive) => (Some("survive"), None),
        None => (None, None),
    };
    let moves = puzzle.map(|it| it.moves);
    view.visible("puzzle", puzzle.is_some());
    // In a review, the accuracy has the place above the board.
    let is_review = matches!(app.screens.on_board(), OnBoard::Review(_));
    view.place("puzzle", if is_review { "lines" } else { "scores" });
    view.optional_attribute("puzzle", "data-kind", kind);
    view.optional_attribute("puzzle", "data-tile", tile.as_deref());
    view.optional_attribute("puzzle", "data-moves", moves.map(|it| it.to_string()).as_deref());
    view.optional_attribute("puzzle", "data-state", state);
    view.optional_attribute("status", "data-outcome", state);
    let goal = puzzle.map(|it| app.words().goal(&it)).unwrap_or_default();
    view.text("puzzle-goal", &goal);
    // A Chinese character has three bytes, and the width of nearly two letters.
    view.style("puzzle-goal", "--letters", goal.len().max(1));
    let dot = |nth| Row::default().flag(Slot::Row, "data-made", nth < moves_made);
    view.list("puzzle-moves", (0..moves.unwrap_or(0)).map(dot).collect());
}
