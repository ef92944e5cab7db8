//! The goal of the puzzle on the board, and a dot for each of its moves.

use dial2048_core::puzzle::{Exercise, Goal, Puzzle};
use dial2048_kit::{Row, View};
use dial2048_solver::Outcome;

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::screens::OnBoard;
use crate::words::Words;

pub struct PuzzleGoal {
    puzzle: Option<Puzzle>,
    moves_made: u8,
    outcome: Option<Outcome>,
    /// In a review, the accuracy has the place above the board.
    is_under_board: bool,
}

impl PuzzleGoal {
    pub fn of(app: &App) -> Self {
        let solving = app.screens.solving();
        Self {
            puzzle: match solving.map(|it| *it.exercise()) {
                Some(Exercise::Puzzle(puzzle)) => Some(puzzle),
                _ => None,
            },
            moves_made: solving.map_or(0, |it| it.moves()),
            outcome: solving.map(|it| it.outcome()),
            is_under_board: matches!(app.screens.on_board(), OnBoard::Review(_)),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        let state = self.outcome.map(|outcome| match outcome {
            Outcome::Playing => "playing",
            Outcome::Wrong => "wrong",
            Outcome::Solved => "solved",
        });
        let (kind, tile) = match self.puzzle.map(|it| it.goal) {
            Some(Goal::Make(tile)) => (Some("make"), Some(tile.value().to_string())),
            Some(Goal::Survive) => (Some("survive"), None),
            None => (None, None),
        };
        let moves = self.puzzle.map(|it| it.moves);
        view.visible(Id::Puzzle, self.puzzle.is_some());
        view.place(Id::Puzzle, if self.is_under_board { Id::Lines } else { Id::Scores });
        view.optional_attribute(Id::Puzzle, "data-kind", kind);
        view.optional_attribute(Id::Puzzle, "data-tile", tile.as_deref());
        view.optional_attribute(
            Id::Puzzle,
            "data-moves",
            moves.map(|it| it.to_string()).as_deref(),
        );
        view.optional_attribute(Id::Puzzle, "data-state", state);
        view.optional_attribute(Id::Status, "data-outcome", state);
        let goal = self.puzzle.map(|it| words.goal(&it)).unwrap_or_default();
        view.text(Id::PuzzleGoal, &goal);
        // A Chinese character has three bytes, and the width of nearly two letters.
        view.style(Id::PuzzleGoal, "--letters", goal.len().max(1));
        let dot = |nth| Row::default().flag(Slot::Row, "data-made", nth < self.moves_made);
        view.list(Id::PuzzleMoves, (0..moves.unwrap_or(0)).map(dot).collect());
    }
}
