//! The stack of open screens: the dialog over a lesson over a replay over the game.

use super::App;
use crate::parts::announcer::Change;
use crate::parts::backups::Backups;
use crate::parts::library::Library;
use crate::parts::sheet::Sheet;
use crate::parts::stage::Stage;
use crate::view::Id;
use crate::words::Phrase;

impl App {
    pub(super) fn show_sheet(&mut self, sheet: Option<Sheet>) {
        if sheet == self.sheet {
            return;
        }
        self.announcer.clear_confirmation();
        self.set_sheet(sheet);
    }

    /// Closes the dialog, and keeps whatever has just been said about `change`.
    pub(super) fn leave_sheet_for(&mut self, change: Change) -> Change {
        self.set_sheet(None);
        change
    }

    fn set_sheet(&mut self, sheet: Option<Sheet>) {
        let Self { world, session, .. } = self;
        match (sheet, &mut self.library) {
            (Some(Sheet::Record), _) => {}
            (Some(Sheet::Games | Sheet::Progress), Some(library)) => {
                library.refresh(session, world)
            }
            (Some(Sheet::Games | Sheet::Progress), None) => {
                let mode = self.stage.shown(session).game.setup().mode();
                self.library = Some(Library::open(mode, session, world));
            }
            _ => (self.library, self.backups) = (None, Backups::default()),
        }
        if sheet == Some(Sheet::Progress) {
            self.calendar.refresh(world);
        }
        self.sheet = sheet;
        self.sharing.clear();
        self.announcer.hold_speech();
        if sheet.is_some() {
            self.announcer.focus(Id::SheetTitle);
        }
    }

    pub(super) fn show_stage(&mut self, stage: Stage) {
        self.stage = stage;
        self.coaching.stop_autoplay();
        self.sharing.clear();
        if self.sheet.is_none() {
            // Off the button that was pressed, so that Space or Enter cannot press it again.
            self.announcer.focus(Id::Board);
        }
    }

    pub(super) fn go_back(&mut self) -> Option<Change> {
        if self.sheet.is_some() || self.stage.is_playing() {
            self.show_sheet(None);
            return None;
        }
        self.stage.close();
        self.announcer.clear_confirmation();
        self.announcer.focus(Id::Board);
        Some(Change::Jump(if self.stage.is_playing() { Phrase::Resumed } else { Phrase::ReplayAt }))
    }
}
