//! The dial, with the bonus and the odds that it sets.

use dial2048_core::game::State;
use dial2048_core::rules::{Level, RuleSet};
use dial2048_kit::{View, game};

use crate::app::App;
use crate::ids::Id;
use crate::screens::OnBoard;
use crate::words::Words;

pub struct Dial {
    rules: RuleSet,
    level: Level,
    can_turn: bool,
    is_shown: bool,
    /// Whether the board has the dial's room, as it does throughout the player's own Classic.
    leaves_room: bool,
}

impl Dial {
    pub fn of(app: &App) -> Self {
        let shown = app.shown();
        let rules = shown.game.setup().mode().rules;
        let (can_turn, is_shown) = match app.screens.on_board() {
            OnBoard::Game => (true, shown.state == State::Playing),
            OnBoard::Tutorial(tutorial) => (tutorial.has_dial(), tutorial.has_dial()),
            OnBoard::Replay(replay) => (false, !replay.is_invitation()),
            _ => (false, false),
        };
        Self {
            rules,
            level: shown.level,
            can_turn: can_turn && rules.has_dial(),
            is_shown: is_shown && rules.has_dial(),
            leaves_room: app.screens.shows_own_game() && !rules.has_dial(),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        game::show_dial(view, words, self.rules, self.level);
        view.visible(Id::Dial, self.is_shown);
        view.enabled(Id::Difficulty, self.can_turn);
        view.flag(Id::Status, "data-no-dial", self.leaves_room);
    }
}
