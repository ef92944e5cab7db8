//! The one line in which the page reports problems and confirms actions.

use super::{App, Effect, text::Phrase};
use crate::store::Problem;

/// Kept as a phrase rather than as words, so that it follows a change of language.
#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub phrase: Phrase,
    /// Fills the phrase's blank, if it has one.
    pub number: usize,
    /// A problem stays until it is dismissed or replaced; a confirmation goes with the next action.
    pub is_problem: bool,
    pub is_about_link: bool,
}

impl Notice {
    pub const fn confirmation(phrase: Phrase, number: usize) -> Self {
        Self { phrase, number, is_problem: false, is_about_link: false }
    }

    pub const fn problem(phrase: Phrase, number: usize) -> Self {
        Self { is_problem: true, ..Self::confirmation(phrase, number) }
    }

    pub const fn bad_link(phrase: Phrase, number: usize) -> Self {
        Self { is_about_link: true, ..Self::problem(phrase, number) }
    }
}

impl App {
    pub(super) fn dismiss_notice(&mut self) {
        self.notice = None;
        self.effects.push(Effect::Focus(if self.sheet.is_some() {
            "sheet-title"
        } else {
            "board"
        }));
    }

    pub(super) fn report_storage(&mut self) {
        // Both can come up as the page opens. Storage news can wait; the link's would be lost.
        if self.notice.is_some_and(|notice| notice.is_about_link) && !self.own.game.can_undo() {
            return;
        }
        let Some(problem) = self.store.take_problem() else { return };
        self.notice = Some(match problem {
            Problem::Recovered => Notice::confirmation(Phrase::SavingAgain, 0),
            Problem::Forked => Notice::confirmation(Phrase::Forked, 0),
            Problem::Newer => Notice::problem(Phrase::SaveNewer, 0),
            Problem::Damaged => Notice::problem(Phrase::SaveDamaged, 0),
            Problem::Full => Notice::problem(Phrase::StorageFull, 0),
            Problem::Blocked => Notice::problem(Phrase::StorageBlocked, 0),
        });
    }
}
