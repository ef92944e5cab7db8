//! What lies on and around the canvas: the tiles as text, the coach's arrow, confetti, and the direction buttons.

use dial2048_core::game::State;
use dial2048_core::rules::{Band, Direction};
use dial2048_kit::{Row, View, game};

use crate::app::App;
use crate::ids::Id;
use crate::screens::OnBoard;
use crate::shown::Shown;
use crate::words::Words;

/// Pieces of confetti for each degree of a moment's splendour.
const PIECES: usize = 24;

pub struct Board<'a> {
    shown: Shown<'a>,
    arrow: Option<Direction>,
    band: Option<Band>,
    /// Its tiles are only a picture: a swipe does nothing.
    is_veiled: bool,
    splendour: usize,
    celebrated_move: usize,
    shows_direction_buttons: bool,
}

impl<'a> Board<'a> {
    pub fn of(app: &'a App) -> Self {
        let arrow = match app.screens.on_board() {
            OnBoard::Game => app.coaching.hint().and_then(|hint| hint.advice?.best()),
            OnBoard::Study(study) => study.verdict().and_then(|verdict| verdict.best()),
            _ => app.screens.solving().and_then(|solving| solving.arrow()),
        };
        let shown = app.shown();
        Self {
            shown,
            arrow,
            band: shown.game.position().rules().has_dial().then_some(shown.level.band()),
            is_veiled: matches!(app.screens.on_board(), OnBoard::Replay(it) if it.is_veiled()),
            splendour: app.moments.current().map_or(0, |moment| moment.splendour().into()),
            celebrated_move: app.moments.at_move(),
            shows_direction_buttons: app.settings().direction_buttons,
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        let state = match self.shown.state {
            State::Playing => "playing",
            State::Won => "won",
            _ => "over",
        };
        view.attribute(Id::Status, "data-state", state);
        view.optional_attribute(Id::HintMove, "data-direction", self.arrow.map(Direction::name));
        view.optional_attribute(Id::Stage, "data-band", self.band.map(Band::name));
        view.flag(Id::Stage, "data-veiled", self.is_veiled);
        view.style(Id::Stage, "--side", self.shown.game.position().board().size().side());
        // Rows that are made anew play their animations from the start.
        let pieces = (0..PIECES * self.splendour).map(|nth| Row::default().style("--nth", nth));
        view.fresh_list(Id::Confetti, self.celebrated_move, pieces.collect());
        view.style(Id::Confetti, "--splendour", self.splendour);
        view.flag(Id::Status, "data-direction-buttons", self.shows_direction_buttons);
        // A screen reader finds the buttons even where they are not shown.
        view.attribute(
            Id::Directions,
            "class",
            if self.shows_direction_buttons { "buttons" } else { "unseen" },
        );
        game::show_cells(view, words, self.shown.game.position().board());
    }
}
