//! What follows from the list of games, and from an import.

use super::App;
use crate::parts::announcer::Change;
use crate::parts::library::{self, Outcome};
use crate::parts::preferences::Preferences;
use crate::parts::replay::Replay;
use crate::parts::sheet::Sheet;
use crate::parts::{backups, posting};

impl App {
    pub(super) fn tell_library(&mut self, msg: library::Msg) -> Option<Change> {
        match self.library.as_mut()?.update(
            msg,
            &mut self.session,
            &mut self.world,
            &mut self.announcer,
        ) {
            Outcome::Nothing => {}
            Outcome::Changed(change) => return Some(change),
            Outcome::Resumed(change) => {
                self.show_sheet(None);
                return Some(change);
            }
            Outcome::Watch(game) => {
                let replay = Replay::of_own(*game, &mut self.world);
                return Some(self.watch(replay));
            }
            Outcome::RecordOpened => self.show_sheet(Some(Sheet::Record)),
            Outcome::RecordDeleted => {
                self.show_sheet(Some(Sheet::Games));
                self.library.as_ref()?.offer_undelete(&mut self.announcer);
            }
        }
        None
    }

    pub(super) fn tell_backups(&mut self, msg: backups::Msg) -> Option<Change> {
        let Self { session, world, announcer, .. } = self;
        let is_import = matches!(msg, backups::Msg::Import(_) | backups::Msg::ImportPasted);
        let mut change = self.backups.update(msg, session, world, announcer);
        if is_import {
            self.preferences = Preferences::open(world, announcer);
            self.calendar.refresh(world);
            self.posting.update(posting::Msg::Retry, session, world, announcer);
            change = change.or(session.follow_storage(world).filter(|_| self.stage.is_playing()));
            if let Some(library) = &mut self.library {
                library.refresh(session, world);
            }
        }
        change
    }
}
