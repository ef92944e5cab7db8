//! The panel under the board: a result, a replay's controls, or a lesson's question.

mod award;
mod lesson;
mod main_button;
mod post;
mod replay;
mod result;

use dial2048_core::game::State;

use super::bindings::{Row, View};
use crate::app::App;
use crate::ids::Id;
use crate::screens::OnBoard;
use crate::words::{Phrase, Words};
pub use main_button::MainButton;
use replay::ReplayControls;
use result::ResultPanel;

pub enum Panel {
    None,
    Result(Box<ResultPanel>),
    Replay(Section, ReplayControls),
    /// With the rows that compare the four directions.
    Lesson(Section, Vec<Row>),
}

/// What a replay and a lesson have in common. In index.html they are one section.
#[derive(Default)]
pub struct Section {
    /// The styles show the controls that fit.
    kind: Option<&'static str>,
    caption: String,
    note: Option<String>,
    /// The words on the button that plays on from here, if it shows.
    take_over: Option<Phrase>,
    has_no_move: bool,
    can_review: bool,
}

impl Panel {
    pub fn of(app: &App) -> Self {
        let words = app.words();
        match app.screens.on_board() {
            OnBoard::Game if app.session.game().state() == State::Playing => Self::None,
            OnBoard::Game => Self::Result(Box::new(ResultPanel::of(app))),
            OnBoard::Replay(shown) => {
                Self::Replay(replay::section(shown, words), ReplayControls::of(shown, words))
            }
            OnBoard::Lesson(shown) => {
                Self::Lesson(lesson::section(shown, words), lesson::comparison(shown, words))
            }
        }
    }

    /// What does not show is written empty, so that no old text can linger.
    pub fn write(self, view: &mut View, words: &Words) {
        // The styles could find this out with `:has()`, but that would restyle the page at every move.
        let name = match self {
            Self::None => None,
            Self::Result(_) => Some("result"),
            Self::Replay(..) => Some("replay"),
            Self::Lesson(..) => Some("lesson"),
        };
        view.optional_attribute(Id::Status, "data-panel", name);
        view.visible(Id::Result, matches!(self, Self::Result(_)));
        view.visible(Id::Replay, matches!(self, Self::Replay(..) | Self::Lesson(..)));

        let mut result = ResultPanel::default();
        let mut section = Section::default();
        let mut controls = ReplayControls::default();
        let mut comparison = Vec::new();
        match self {
            Self::None => {}
            Self::Result(shown) => result = *shown,
            Self::Replay(shared, own) => {
                section = shared;
                controls = own;
            }
            Self::Lesson(shared, rows) => {
                section = shared;
                comparison = rows;
            }
        }
        result.write(view, words);
        section.write(view, words);
        controls.write(view, words);
        view.list(Id::Comparison, comparison);
    }
}

impl Section {
    fn write(&self, view: &mut View, words: &Words) {
        view.optional_attribute(Id::Replay, "data-kind", self.kind);
        view.text(Id::ReplayCaption, &self.caption);
        view.optional_text(Id::ReplayNote, self.note.as_deref());
        view.visible(Id::TakeOver, self.take_over.is_some() && !self.has_no_move);
        view.optional_text(Id::TakeOver, self.take_over.map(|label| words.get(label)));
        view.enabled(Id::TakeOver, !self.has_no_move);
        view.visible(Id::ReplayReview, self.can_review);
    }
}
