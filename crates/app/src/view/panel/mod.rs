//! The panel under the board: that of a result, a replay, a review, a position or a puzzle.

mod chart;
mod main_button;
mod post;
mod puzzles;
mod replay;
mod result;
mod review;
mod study;

use dial2048_core::game::State;
use dial2048_kit::View;

use crate::app::App;
use crate::screens::OnBoard;
pub use main_button::MainButton;
pub use post::on_result;
pub use result::highest_tile;

pub fn write(app: &App, view: &mut View) {
    let shown = match app.screens.on_board() {
        OnBoard::Game => (app.session.game().state() != State::Playing).then_some("result"),
        OnBoard::Replay(_) => Some("replay"),
        OnBoard::Review(_) => Some("review"),
        OnBoard::Study(_) => Some("study"),
        OnBoard::Puzzles(_) => Some("puzzle-set"),
        OnBoard::Tutorial(_) => None,
    };
    // The styles could find this out with `:has()`, but that would restyle the page at every move.
    view.optional_attribute("status", "data-panel", shown);
    for id in ["result", "replay", "review", "study", "puzzle-set"] {
        view.visible(id, shown == Some(id));
    }
    let has_result = shown == Some("result");
    result::write(has_result, app, view);
    post::write(has_result, app, view);
    replay::write(app, view);
    review::write(app, view);
    study::write(app, view);
    puzzles::write(app, view);
}
