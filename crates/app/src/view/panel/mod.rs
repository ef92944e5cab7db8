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
use crate::ids::Id;
use crate::screens::OnBoard;
use crate::words::Words;
pub use main_button::MainButton;
pub use post::Posting;
use puzzles::PuzzlesPanel;
use replay::ReplayPanel;
use result::ResultPanel;
pub use result::highest_tile;
use review::ReviewPanel;
use study::StudyPanel;

/// All but the one on show are empty, and are written so, so that no old text can linger.
#[derive(Default)]
pub struct Panel {
    shown: Option<Id>,
    result: ResultPanel,
    posting: Posting,
    replay: ReplayPanel,
    review: ReviewPanel,
    study: StudyPanel,
    puzzles: PuzzlesPanel,
}

impl Panel {
    pub fn of(app: &App) -> Self {
        let (words, mut panel) = (app.words(), Self::default());
        panel.shown = match app.screens.on_board() {
            OnBoard::Game if app.session.game().state() == State::Playing => None,
            OnBoard::Tutorial(_) => None,
            OnBoard::Game => {
                (panel.result, panel.posting) = (ResultPanel::of(app), Posting::of(app));
                Some(Id::Result)
            }
            OnBoard::Replay(replay) => {
                panel.replay = ReplayPanel::of(replay, words);
                Some(Id::Replay)
            }
            OnBoard::Review(review) => {
                panel.review = ReviewPanel::of(review, app);
                Some(Id::Review)
            }
            OnBoard::Study(study) => {
                panel.study = StudyPanel::of(study, words);
                Some(Id::Study)
            }
            OnBoard::Puzzles(puzzles) => {
                panel.puzzles = PuzzlesPanel::of(puzzles, app);
                Some(Id::PuzzleSet)
            }
        };
        panel
    }

    pub fn write(self, view: &mut View, words: &Words) {
        // The styles could find this out with `:has()`, but that would restyle the page at every move.
        view.optional_attribute(Id::Status, "data-panel", self.shown.map(Into::into));
        for id in [Id::Result, Id::Replay, Id::Review, Id::Study, Id::PuzzleSet] {
            view.visible(id, self.shown == Some(id));
        }
        self.result.write(view);
        self.posting.write(view, words);
        self.replay.write(view, words);
        self.review.write(view, words);
        self.study.write(view);
        self.puzzles.write(view, words);
    }
}
