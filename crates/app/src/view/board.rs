//! What lies on and around the canvas: the tiles as text, the coach's arrow, and the direction buttons.

use dial2048_core::game::State;
use dial2048_core::rules::{Band, Direction};
use dial2048_kit::{View, game};

use crate::app::App;
use crate::ids::Id;
use crate::parts::lesson::Progress;
use crate::screens::OnBoard;
use crate::shown::Shown;
use crate::words::Words;

pub struct Board<'a> {
    shown: Shown<'a>,
    arrow: Option<Direction>,
    band: Option<Band>,
    shows_direction_buttons: bool,
}

impl<'a> Board<'a> {
    pub fn of(app: &'a App) -> Self {
        let advice = match app.screens.on_board() {
            OnBoard::Game => app.coaching.hint().and_then(|hint| hint.advice),
            OnBoard::Lesson(lesson) if lesson.progress() == Progress::Revealed => {
                Some(lesson.mistake().advice)
            }
            OnBoard::Study(study) => study.advice(),
            _ => None,
        };
        Self {
            shown: app.shown(),
            arrow: advice.and_then(|advice| advice.best()),
            band: app.band_on_show(),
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
        view.style(Id::Stage, "--side", self.shown.game.position().board().size().side());
        view.flag(Id::Status, "data-direction-buttons", self.shows_direction_buttons);
        // A screen reader finds the buttons even where they are not shown.
        view.attribute(
            Id::Directions,
            "class",
            if self.shows_direction_buttons { "shown" } else { "unseen" },
        );
        game::show_cells(view, words, self.shown.game.position().board());
    }
}
