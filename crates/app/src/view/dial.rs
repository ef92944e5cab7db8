//! The dial, with the bonus and the odds that it sets.

use dial2048_core::game::State;
use dial2048_kit::{View, game};

use crate::app::App;
use crate::screens::OnBoard;

pub fn write(app: &App, view: &mut View) {
    let shown = app.shown();
    let rules = shown.game.setup().mode().rules;
    let (can_turn, is_shown) = match app.screens.on_board() {
        OnBoard::Game => (true, shown.state == State::Playing),
        OnBoard::Tutorial(tutorial) => (tutorial.has_dial(), tutorial.has_dial()),
        OnBoard::Replay(replay) => (false, !replay.is_invitation()),
        _ => (false, false),
    };
    game::show_dial(view, app.words(), rules, shown.level);
    view.visible("dial", is_shown && rules.has_dial());
    view.enabled("difficulty", can_turn && rules.has_dial());
    // The board has the dial's room throughout the player's own Classic.
    view.flag("status", "data-no-dial", app.screens.shows_own_game() && !rules.has_dial());
}
