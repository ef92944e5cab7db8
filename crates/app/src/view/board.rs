//! What lies on and around the canvas: the tiles as text, the coach's arrow, and the direction buttons.

use dial2048_core::game::State;
use dial2048_core::rules::Direction;

use super::bindings::View;
use crate::app::App;
use crate::ids::Id;
use crate::parts::lesson::Progress;
use crate::screens::OnBoard;
use crate::shown::Shown;
use crate::words::{Phrase, Words};

pub struct Board<'a> {
    shown: Shown<'a>,
    arrow: Option<Direction>,
    note: Option<String>,
    shows_direction_buttons: bool,
}

impl<'a> Board<'a> {
    pub fn of(app: &'a App) -> Self {
        let (advice, note) = match (app.screens.on_board(), app.coaching.hint()) {
            (OnBoard::Game, Some(hint)) => (hint.advice, hint.remark(app.words())),
            (OnBoard::Game, None) if app.coaching.keeps_autoplay_waiting() => {
                (None, Some(app.words().get(Phrase::Thinking).to_owned()))
            }
            (OnBoard::Lesson(lesson), _) if lesson.progress() == Progress::Revealed => {
                (Some(lesson.mistake().advice), None)
            }
            _ => (None, None),
        };
        Self {
            shown: app.shown(),
            arrow: advice.and_then(|advice| advice.best()),
            note,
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
        view.optional_text(Id::HintNote, self.note.as_deref());
        // A screen reader finds the buttons even where they are not shown.
        view.attribute(
            Id::Directions,
            "class",
            if self.shows_direction_buttons { "shown" } else { "unseen" },
        );

        let board = self.shown.game.position().board();
        let empty = words.get(Phrase::Empty);
        for row in board.cells().chunks(board.size().side()) {
            let texts = row
                .iter()
                .map(|tile| tile.map_or_else(|| empty.to_owned(), |tile| tile.value().to_string()));
            view.cells.push(texts.collect());
        }
    }
}
