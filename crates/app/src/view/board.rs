//! What lies on and around the canvas: the tiles as text, the coach's arrow, confetti, and the direction buttons.

use dial2048_core::game::State;
use dial2048_core::rules::Direction;
use dial2048_kit::{Row, View, game};

use crate::app::App;
use crate::screens::OnBoard;

/// Pieces of confetti for each degree of a moment's splendour.
const PIECES: usize = 24;

pub fn write(app: &App, view: &mut View) {
    let (shown, screen) = (app.shown(), app.screens.on_board());
    let position = shown.game.position();
    let state = match shown.state {
        State::Playing => "playing",
        State::Won => "won",
        _ => "over",
    };
    view.attribute("status", "data-state", state);
    game::show_cells(view, app.words(), position.board());

    let arrow = match screen {
        OnBoard::Game => app.coaching.hint.as_ref().and_then(|hint| hint.advice?.best()),
        OnBoard::Study(study) => study.verdict().and_then(|verdict| verdict.best()),
        _ => app.screens.solving().and_then(|solving| solving.arrow),
    };
    view.optional_attribute("hint-move", "data-direction", arrow.map(Direction::name));
    let band = position.rules().has_dial().then(|| shown.level.band().name());
    view.optional_attribute("stage", "data-band", band);
    // A veiled board's tiles are only a picture: a swipe does nothing.
    view.flag("stage", "data-veiled", matches!(screen, OnBoard::Replay(it) if it.is_veiled));
    view.style("stage", "--side", position.board().size().side());

    // Rows that are made anew play their animations from the start.
    let (splendour, at_move) =
        app.moments.current.map_or((0, 0), |(moment, at)| (moment.splendour().into(), at));
    let pieces = (0..PIECES * splendour).map(|nth| Row::default().style("--nth", nth));
    view.fresh_list("confetti", at_move, pieces.collect());
    view.style("confetti", "--splendour", splendour);

    let has_buttons = app.settings().direction_buttons;
    view.flag("status", "data-direction-buttons", has_buttons);
    // A screen reader finds the buttons even where they are not shown.
    view.attribute("directions", "class", if has_buttons { "buttons" } else { "unseen" });
}
