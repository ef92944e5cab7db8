//! The whole page, from the views of its parts.

use super::App;
use crate::parts::sheet::{self, Sheet};
use crate::parts::stage::Stage;
use crate::view::{Id, Property, View, board, board::Shown};
use crate::words::Phrase;
use dial2048_core::game::State;
use dial2048_store::{SavedGame, Settings};

impl App {
    pub fn view(&self) -> View<'_> {
        let mut page = View::new(self.announcer.words());
        let view = &mut page;
        self.preferences.view(view);
        board::show(view, self.shown());
        // The styles could find this out with `:has()`, but that would restyle the page at every move.
        view.flag(
            Id::Status,
            "data-panel",
            !self.stage.is_playing() || self.shown().state != State::Playing,
        );
        view.enabled(Id::EndGame, false);
        view.enabled(Id::Autoplay, false);
        view.attribute(Id::Autoplay, "aria-pressed", "false");
        view.visible(Id::AutoplayDialRow, false);
        match &self.stage {
            Stage::Playing => {
                self.session.view(view);
                self.view_way_back(view);
                self.coaching.view(view, self.live_question());
            }
            Stage::Watching(replay) => replay.view(view),
            Stage::Learning(lesson, _) => lesson.view(view),
        }
        self.calendar.view(view, self.own_on_show());
        self.posting.view(view, self.own_on_show());
        self.sharing.view(view);
        self.announcer.view(view);
        if let Some(sheet) = self.sheet {
            self.view_sheet(view, sheet);
        }
        view.bind(Id::Sheet, Property::Open, self.sheet.map(|_| ""));
        page
    }

    pub fn shown(&self) -> Shown<'_> {
        self.stage.shown(&self.session)
    }

    pub const fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    /// If the browser's Back has something to close, the fragment that the address should have.
    pub fn open_screen(&self) -> Option<&str> {
        let is_open = self.sheet.is_some() || !self.stage.is_playing();
        is_open.then(|| self.stage.replay().map_or("", |replay| replay.link()))
    }

    pub(super) fn own_on_show(&self) -> Option<&SavedGame> {
        self.stage.is_playing().then(|| self.session.saved())
    }

    fn view_way_back(&self, view: &mut View) {
        if let Some(stage) = &self.taken_from {
            let is_lesson = matches!(stage, Stage::Learning(..));
            view.visible(Id::BringBack, true);
            view.phrase(
                Id::BringBackText,
                if is_lesson { Phrase::BackToLesson } else { Phrase::BackToReplay },
            );
        }
    }

    fn view_sheet(&self, view: &mut View, sheet: Sheet) {
        let host = &*self.world.host;
        sheet.view(view);
        match (sheet, &self.library) {
            (Sheet::Menu, _) => sheet::view_mode_choice(view, self.shown().game.setup().mode()),
            (Sheet::Games, Some(library)) => {
                library.view_games(view, self.session.saved().id, host);
                self.backups.view(view);
            }
            (Sheet::Record, Some(library)) => library.view_record(view, host),
            (Sheet::Progress, Some(library)) => {
                self.calendar.view_month(view);
                library.view_progress(view, host);
            }
            (Sheet::Contests, _) => self.contests.view(view, &self.session),
            (Sheet::Review, _) => self.reviews.view(view),
            _ => {}
        }
    }
}
