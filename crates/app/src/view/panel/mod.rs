//! The panel under the board: a result, a replay's controls, or one of a review's screens.

mod chart;
mod comparison;
mod lesson;
mod main_button;
mod post;
mod replay;
mod report;
mod result;
mod study;
mod why;

use dial2048_core::game::State;
use dial2048_kit::View;

use crate::app::App;
use crate::ids::Id;
use crate::screens::OnBoard;
use crate::words::{Phrase, Words};
use lesson::LessonControls;
pub use main_button::MainButton;
use post::Posting;
use replay::ReplayControls;
use report::ReportPanel;
use result::ResultPanel;
pub use result::highest_tile;
use study::StudyPanel;

pub enum Panel {
    None,
    Result(ResultPanel, Posting),
    Replay(Section, ReplayControls),
    Report(Box<ReportPanel>),
    Lesson(Section, LessonControls),
    Study(StudyPanel),
}

/// What a replay and a lesson have in common. In index.html they are one section.
#[derive(Default)]
pub struct Section {
    /// The styles show the controls that fit.
    kind: Option<&'static str>,
    /// Whose game it is. The caption goes on from that.
    name: Option<String>,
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
            OnBoard::Game => Self::Result(ResultPanel::of(app), Posting::of(app)),
            OnBoard::Tutorial(_) => Self::None,
            OnBoard::Replay(shown) => {
                Self::Replay(replay::section(shown, words), ReplayControls::of(shown, words))
            }
            OnBoard::Lesson(shown) => {
                Self::Lesson(lesson::section(shown, words), LessonControls::of(shown, app))
            }
            OnBoard::Report(shown) => Self::Report(Box::new(ReportPanel::of(shown, app))),
            OnBoard::Study(shown) => Self::Study(StudyPanel::of(shown, words)),
        }
    }

    /// What does not show is written empty, so that no old text can linger.
    pub fn write(self, view: &mut View, words: &Words) {
        // The styles could find this out with `:has()`, but that would restyle the page at every move.
        let name = match self {
            Self::None => None,
            Self::Result(..) => Some("result"),
            Self::Replay(..) => Some("replay"),
            Self::Lesson(..) => Some("lesson"),
            Self::Report(_) => Some("report"),
            Self::Study(_) => Some("study"),
        };
        view.optional_attribute(Id::Status, "data-panel", name);
        view.visible(Id::Result, matches!(self, Self::Result(..)));
        view.visible(Id::Replay, matches!(self, Self::Replay(..) | Self::Lesson(..)));
        view.visible(Id::Report, matches!(self, Self::Report(_)));
        view.visible(Id::Study, matches!(self, Self::Study(_)));

        let mut result = ResultPanel::default();
        let mut posting = Posting::default();
        let mut section = Section::default();
        let mut controls = ReplayControls::default();
        let mut lesson = LessonControls::default();
        let mut report = ReportPanel::default();
        let mut study = StudyPanel::default();
        match self {
            Self::None => {}
            Self::Result(shown, post) => (result, posting) = (shown, post),
            Self::Replay(shared, own) => {
                section = shared;
                controls = own;
            }
            Self::Lesson(shared, own) => {
                section = shared;
                lesson = own;
            }
            Self::Report(shown) => report = *shown,
            Self::Study(shown) => study = shown,
        }
        result.write(view);
        posting.write(view, words);
        section.write(view, words);
        controls.write(view, words);
        lesson.write(view, words);
        report.write(view);
        study.write(view);
    }
}

impl Section {
    fn write(&self, view: &mut View, words: &Words) {
        view.optional_attribute(Id::Replay, "data-kind", self.kind);
        view.optional_text(Id::ReplayName, self.name.as_deref());
        view.text(Id::ReplayCaption, &self.caption);
        view.optional_text(Id::ReplayNote, self.note.as_deref());
        view.visible(Id::TakeOver, self.take_over.is_some() && !self.has_no_move);
        view.optional_text(Id::TakeOver, self.take_over.map(|label| words.get(label)));
        view.enabled(Id::TakeOver, !self.has_no_move);
        view.visible(Id::ReplayReview, self.can_review);
    }
}
